<!-- One move among those compared, with its odds. Given `onshow`, a press points it out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    move: string;
    colour: string;
    odds?: string;
    shown?: boolean;
    onshow?: () => void;
    /** Controls at its end. */
    children?: Snippet;
  }

  let { title, move, colour, odds, shown = false, onshow, children }: Props = $props();
</script>

{#snippet words()}
  <span class="what" aria-live="polite">
    <span class="eyebrow">{title}</span>
    <span class="move">{move}</span>
  </span>
  {#if odds}<b>{odds}</b>{/if}
{/snippet}

<div class={['option', { shown }]} style:--tone={colour}>
  {#if onshow}
    <button type="button" class="words" aria-pressed={shown} onclick={onshow}>
      {@render words()}
    </button>
  {:else}
    <p class="words">{@render words()}</p>
  {/if}
  {@render children?.()}
</div>

<style>
  .option,
  .words {
    display: flex;
    align-items: center;
    border-radius: var(--radius-s);
  }

  .option {
    border: 2px solid transparent;
    background: var(--well);
    line-height: 1.2;
  }

  .shown {
    border-color: var(--tone);
  }

  .words {
    flex: 1;
    gap: var(--space-2);
    min-height: var(--target-s);
    padding: clamp(var(--space-1), 0.8vh, var(--space-2)) var(--space-2);
    border: 0;
    background: none;
    text-align: left;
  }

  .what {
    display: grid;
    flex: 1;
  }

  .eyebrow,
  b {
    color: var(--tone);
  }

  b {
    max-width: 45%;
    font-weight: 650;
    text-align: right;
  }

  .move::first-letter {
    text-transform: uppercase;
  }
</style>
