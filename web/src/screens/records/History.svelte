<script lang="ts">
  import { api, type Game } from '../../api';
  import { isKlondike } from '../../games/klondike/chosen';
  import { linkTo } from '../../state/links';
  import { navigate, route } from '../../state/router.svelte';
  import { Rich, t } from '../../text';
  import Dialog from '../../ui/Dialog.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import Empty from '../Empty.svelte';
  import ReceiptCheck from '../../dialogs/fairness/ReceiptCheck.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import GameChoice from '../GameChoice.svelte';
  import { gameWanted } from '../learn/address';
  import PassesChoice from '../PassesChoice.svelte';
  import Screen from '../Screen.svelte';
  import Exports from './Exports.svelte';
  import HistoryRow from './HistoryRow.svelte';
  import Pager, { pageWanted } from './Pager.svelte';

  const game = $derived(gameWanted());
  const passes = $derived(
    (isKlondike(game) && Number(new URLSearchParams(route.search).get('passes'))) || null,
  );
  let receiptOf: string | undefined = $state();

  function choose(game: Game | undefined, passes: number | null) {
    const limit = passes && isKlondike(game) ? `&passes=${passes}` : '';
    navigate(game ? `/history?game=${game}${limit}` : '/history', { replace: true });
  }
</script>

<Screen title={t('history-title')}>
  {#snippet tools()}
    <GameChoice
      label={t('history-game')}
      {game}
      all={t('history-all')}
      onchoose={(to) => choose(to, passes)}
    >
      {#if isKlondike(game)}
        <PassesChoice bind:passes={() => passes, (to) => choose(game, to)} />
      {/if}
    </GameChoice>
  {/snippet}
  <Panel>
    <Loaded ask={() => api.history({ game, passes, ...pageWanted() })}>
      {#snippet children({ games: all, next, set_aside })}
        {const games = $derived(all.filter(({ ending, untouched }) => !(ending && untouched)))}
        {#if set_aside.length}<Trouble
            text={t('history-set-aside', { games: set_aside.length })}
          />{/if}
        {#if games.length}
          <ul aria-label={t('history-games')}>
            {#each games as summary (summary.id)}
              <HistoryRow {summary} onreceipt={() => (receiptOf = summary.id)} />
            {/each}
          </ul>
        {:else if !set_aside.length && !next}
          <Empty>
            <Rich id="history-empty">
              {#snippet link(text: string)}<a href={linkTo('/')}>{text}</a>{/snippet}
            </Rich>
          </Empty>
        {/if}
        <Pager {next} />
      {/snippet}
    </Loaded>
  </Panel>
  <Exports />
</Screen>

{#if receiptOf}
  <Dialog title={t('history-receipt')} onclose={() => (receiptOf = undefined)} wide>
    <ReceiptCheck id={receiptOf} open />
  </Dialog>
{/if}

<style>
  ul {
    margin-top: calc(var(--space-3) * -1);
  }
</style>
