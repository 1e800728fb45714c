<!-- Help with a game from elsewhere: its table is set up, and then played along. -->
<script lang="ts">
  import type { Game } from '../../api';
  import { isGame } from '../../games/kinds';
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
    {#if stage.draft}
      <Editor {game} draft={stage.draft} before={stage.steps} onplay={(steps) => go({ steps })} />
    {:else}
      <PlayAlong {game} steps={stage.steps} onedit={go} />
    {/if}
  {/key}
</Screen>
