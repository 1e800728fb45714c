<!-- A table with a panel: beside it where there is room, and else under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../text';
  import Icon from '../ui/Icon.svelte';
  import Panel from '../ui/Panel.svelte';
  import { voice } from '../ui/voice.svelte';

  interface Props {
    table: Snippet;
    children: Snippet;
    /** The row of buttons at the panel's foot. */
    actions: Snippet;
    /** The panel holds a whole deck. */
    wide?: boolean;
  }

  let { table, children, actions, wide = false }: Props = $props();

  $effect(() => () => voice.clear());
</script>

<div class={['desk', { wide }]}>
  <div class="table">{@render table()}</div>
  <Panel>
    {@render children()}
    {#if voice.shown}<p class="aside" data-notice><Icon name="info" /> {voice.shown}</p>{/if}
    <div class="acts row">{@render actions()}</div>
  </Panel>
</div>

<div class="sr-only" role="log" aria-label={t('game-announcements')} aria-live="polite">
  {#each voice.lines.filter(({ under }) => !under) as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  /* The panel keeps room for what is to come, so that the cards stay as they are when it does. */
  .desk {
    --panel-width: clamp(17rem, 29vw, 23rem);

    display: grid;
    flex: 1;
    grid-template: minmax(13rem, 1fr) minmax(17rem, auto) / minmax(0, 1fr);
    gap: var(--space-2);
  }

  .wide {
    --panel-width: clamp(21rem, 38vw, 32rem);
  }

  .table {
    position: relative;
    isolation: isolate;
  }

  .desk :global(h2) {
    font-size: clamp(var(--text-l), 2vw, var(--text-xl));
  }

  .acts {
    margin-top: auto;
  }

  .acts > :global(:not(.round)) {
    flex: 1;
  }

  @media (min-width: 36rem) and (orientation: landscape) {
    .desk {
      grid-template: minmax(14rem, 1fr) / minmax(0, 1fr) var(--panel-width);
      gap: var(--gutter);
    }

    .desk > :global(section) {
      align-self: start;
    }

    .wide > :global(section) {
      min-height: min(23rem, 100%);
    }
  }

  @media (max-width: 30rem), (max-height: 30rem) {
    .desk > :global(section) {
      gap: var(--space-2);
      padding: var(--space-3);
    }

    .wide > :global(section) {
      padding: var(--space-2);
    }

    .wide :global(h2) {
      font-size: var(--text-m);
    }
  }
</style>
