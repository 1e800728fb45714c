<!-- Asks the server about the table that was kept, and then follows the game from there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, refusedAs } from '../../api';
  import Loaded from '../../ui/Loaded.svelte';
  import { Along } from './along.svelte';
  import AlongTable from './AlongTable.svelte';
  import type { Steps } from './steps.svelte';

  let { steps }: { steps: Steps } = $props();

  /** Nothing if the steps have led back to a table that is being set up. */
  async function follow(signal: AbortSignal): Promise<Along | undefined> {
    const step = untrack(() => steps.last);
    if ('sheet' in step) return undefined;
    try {
      const now = await api.table(steps.game, step.table, undefined, signal, step.terms);
      return new Along(steps, step, now, signal);
    } catch (error) {
      if (!refusedAs(error, 'invalid')) throw error;
      // What was kept is no table, and asking again will not make it one.
      steps.back();
      return follow(signal);
    }
  }
</script>

<Loaded ask={follow}>
  {#snippet children(along)}{#if along}<AlongTable {steps} {along} />{/if}{/snippet}
</Loaded>
