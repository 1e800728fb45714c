<!-- What was last said or hinted, above the screen's own notices. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Hint } from '../api';
  import { voice } from '../ui/voice.svelte';
  import { expectation } from './advice.svelte';
  import Notice from './Notice.svelte';

  let { hint, children }: { hint: Hint | undefined; children: Snippet } = $props();
</script>

<div>
  {#if voice.shown}
    {#key voice.shown}<Notice icon="info" text={voice.shown} />{/key}
  {:else if hint}
    <Notice icon="hint" text={hint.reason} aside={expectation(hint)} />
  {/if}
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    inset: var(--notices-inset, auto var(--space-2) var(--space-2));
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    pointer-events: none;
  }
</style>
