<!-- Help with a game from elsewhere: its table is set up, and then played along. -->
<script lang="ts">
  import type { Game } from '../../api';
  import { isGame } from '../../dialogs/choices';
  import { t } from '../../text';
  import Screen from '../Screen.svelte';
  import Editor from './Editor.svelte';
  import { keepTable, keptTable, type Kept } from './kept';
  import PlayAlong from './PlayAlong.svelte';

  let { game: named }: { game: string } = $props();

  const game: Game = $derived(isGame(named) ? named : 'tripeaks');
  let stage = $derived(keptTable(game));

  function go(to: Kept) {
    keepTable(game, to);
    stage = to;
  }
</script>

<Screen title={t('setup-title')} within="/practice" untitled snug>
  {#key stage}
    {#if 'steps' in stage}
      <PlayAlong {game} steps={stage.steps} onedit={(draft) => go({ draft })} />
    {:else}
      <Editor {game} draft={stage.draft} ondone={(text) => go({ steps: [text] })} />
    {/if}
  {/key}
</Screen>
