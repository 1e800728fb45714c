<!-- Mistakes a game over time, the commonest kind, and the way to the puzzles. -->
<script lang="ts">
  import { api, type Game, type Mistakes } from '../../api';
  import { decimal, mistakeAdvice, mistakeName, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Panel from '../../ui/Panel.svelte';
  import MistakesChart, { SPAN } from '../charts/MistakesChart.svelte';
  import { puzzlesAddress } from '../learn/address';
  import Reviewed from '../learn/Reviewed.svelte';

  let { game }: { game: Game } = $props();

  type Sort = 'real' | 'practice';
  const SORTS: [Sort, string][] = [
    ['real', t('mistakes-real')],
    ['practice', t('mistakes-practice')],
  ];

  let chosen: Sort = $state('real');

  /** A player with games of one sort alone is shown those. */
  function sortOf({ real, practice }: Mistakes): Sort {
    if (!practice.games.length) return 'real';
    return real.games.length ? chosen : 'practice';
  }
</script>

<Panel title={t('mistakes-title')} icon="puzzle">
  <Reviewed ask={(signal) => api.mistakes(game, signal)}>
    {#snippet children(mistakes)}
      {const sort = $derived(sortOf(mistakes))}
      {const { games, average, kinds } = $derived(mistakes[sort])}
      {const commonest = $derived(kinds[0])}
      {const all = $derived(kinds.reduce((sum, { count }) => sum + count, 0))}
      {#if mistakes.real.games.length && mistakes.practice.games.length}
        <Choice
          label={t('mistakes-sort')}
          options={SORTS}
          bind:value={() => sort, (to) => (chosen = to)}
        />
      {/if}
      {#if average !== null && commonest}
        <div class="found">
          <div class="stack">
            <p class="average row">
              <b>{decimal(average, 1)}</b>
              <span class="aside">{t('mistakes-average', { games: games.length })}</span>
            </p>
            <MistakesChart {games} />
            <p class="aside cluster key" aria-hidden="true">
              <span class="bars">{t('mistakes-by-game')}</span>
              <span class="trend">{t('mistakes-trend', { games: SPAN })}</span>
            </p>
          </div>
          <div class="commonest">
            <h3 class="eyebrow">{t('mistakes-commonest')}</h3>
            <p class="kind row">
              <b>{mistakeName(commonest.kind)}</b>
              <span class="aside">{t('mistakes-share', { count: commonest.count, all })}</span>
            </p>
            <p>{mistakeAdvice(commonest.kind)}</p>
            <Button
              kind={mistakes.puzzles ? 'yellow' : 'plain'}
              icon="puzzle"
              href={puzzlesAddress(game, commonest.kind)}
            >
              {t('learn-title')}
            </Button>
          </div>
        </div>
      {:else if average !== null}
        <p>{t('mistakes-none')}</p>
      {:else if !mistakes.waiting}
        <p class="aside">{t('mistakes-empty')}</p>
      {/if}
    {/snippet}
  </Reviewed>
</Panel>

<style>
  .found {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  .stack {
    gap: var(--space-1);
  }

  .average,
  .kind {
    align-items: baseline;
    line-height: 1.2;
  }

  b {
    color: var(--gold);
    font-size: var(--text-l);
    font-weight: 600;
  }

  .average b {
    font-size: var(--text-xxl);
  }

  .kind span {
    margin-left: auto;
    white-space: nowrap;
  }

  .key {
    column-gap: var(--space-4);
  }

  .key span::before {
    content: '';
    display: inline-block;
    width: 0.7rem;
    height: 0.7rem;
    margin-right: var(--space-1);
    border-radius: 2px;
    background: var(--luck);
    forced-color-adjust: none;
  }

  .key .trend::before {
    height: 3px;
    background: var(--gold);
    vertical-align: middle;
  }

  .commonest {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-4);
    border-radius: var(--radius-m);
    background: var(--raised);
  }

  .commonest > :global(a) {
    margin-top: auto;
  }
</style>
