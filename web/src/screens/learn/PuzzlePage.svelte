<!-- Finds the puzzle that the address names, and the one after it. -->
<script lang="ts">
  import { api } from '../../api';
  import { whileHere } from '../../state/leaving.svelte';
  import { navigate } from '../../state/router.svelte';
  import { t } from '../../text';
  import Loaded from '../../ui/Loaded.svelte';
  import Screen from '../Screen.svelte';
  import { gameWanted, kindWanted, ofKind, puzzleAddress, puzzlesAddress } from './address';
  import PuzzleTable from './PuzzleTable.svelte';

  let { id, after }: { id: string; after: string } = $props();

  /** One that was skipped does not come round again in the same sitting. */
  const passed: string[] = [];

  async function next() {
    const [game, kind] = [gameWanted(), kindWanted()];
    passed.push(puzzleAddress({ id, after: Number(after) }));
    const { puzzles } = await whileHere((signal) => api.puzzles(game, signal));
    const found = ofKind(puzzles, kind).find(
      (it) => !it.solved && !passed.includes(puzzleAddress(it)),
    );
    navigate(found ? puzzleAddress(found, game, kind) : puzzlesAddress(game, kind));
  }
</script>

<Screen title={t('learn-title')} within="/practice" untitled snug>
  <Loaded ask={(signal) => api.puzzle(id, Number(after), signal)}>
    {#snippet children(puzzle)}
      {#key puzzle}<PuzzleTable {puzzle} onnext={next} />{/key}
    {/snippet}
  </Loaded>
</Screen>
