<!-- Asks the house about the table that was kept, and then follows the game from there. -->
<script lang="ts">
  import { api, refusedAs, type Game } from '../../api';
  import Loaded from '../../ui/Loaded.svelte';
  import { Along } from './along.svelte';
  import AlongTable from './AlongTable.svelte';
  import { blank } from './draft';
  import type { Kept } from './kept';

  let { game, steps, onedit }: { game: Game; steps: string[]; onedit: (to: Kept) => void } =
    $props();

  async function follow(signal: AbortSignal) {
    try {
      return new Along(
        game,
        steps,
        await api.table(game, steps.at(-1) ?? '', undefined, signal),
        signal,
      );
    } catch (error) {
      // What was kept is no table, and asking again will not make it one.
      if (refusedAs(error, 'invalid')) onedit({ steps: [], draft: blank(game) });
      throw error;
    }
  }
</script>

<Loaded ask={follow}>
  {#snippet children(along)}
    <AlongTable {game} {along} onedit={(draft) => onedit({ steps: along.steps, draft })} />
  {/snippet}
</Loaded>
