<!-- The end of a marathon's board: what it earned, or if it was lost, the whole marathon. -->
<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { api, type Marathon, type Standing, type TriPeaksView } from '../../api';
  import { me } from '../../state/me.svelte';
  import { today } from '../../state/today';
  import { clock, gradeName, t, whole } from '../../text';
  import Icon from '../../ui/Icon.svelte';
  import type { ResultProps } from '../commands';
  import Result from '../Result.svelte';
  import { endingTitle } from './endings';
  import type { Tally } from './tally.svelte';

  interface Props extends ResultProps<TriPeaksView> {
    marathon: Marathon;
    tally: Tally;
  }

  let { session, marathon, tally, onagain }: Props = $props();

  const { view } = $derived(session);
  const { board } = $derived(marathon);
  const cleared = $derived(view.status === 'won');

  const earned = (points: number) => t('peaks-earned', { points });
  const runs = $derived({ name: t('marathon-runs'), value: earned(tally.of('runs')) });
  const lines = $derived(
    cleared
      ? [
          runs,
          { name: t('marathon-stock-bonus'), value: earned(tally.of('stock')) },
          { name: t('result-time'), value: earned(tally.of('time')) },
        ]
      : [{ name: t('marathon-boards-cleared'), value: String(board - 1) }, runs],
  );

  const again = $derived.by(() => {
    const next = view.next_board;
    // The player may have gone on since an old board, or begun another marathon.
    const waiting = me.current?.marathon;
    const isLatest = !session.old || (waiting?.points === tally.total && !me.marathonBoard);
    if (next && isLatest) {
      const terms = { grade: gradeName(next.grade), time: clock(next.seconds * 1000) };
      return t('marathon-next', { board: board + 1, ...terms });
    }
    return session.old && waiting
      ? t('marathon-resume', { board: waiting.board })
      : t('marathon-new');
  });

  // The result stands without it, so a failure to load it is not shown.
  let standing: Standing | null = $state.raw(null);
  const id = $derived(view.id);
  $effect(() => {
    if (cleared) return;
    api.result(id, today(), getAbortSignal()).then(
      ({ by_points }) => (standing = by_points),
      () => undefined,
    );
  });

  function count() {
    const signal = getAbortSignal();
    untrack(() => void tally.count(signal));
  }
</script>

<!-- The headline is read out before the count begins, and so gives the whole total, once. -->
<Result
  {session}
  title={cleared ? t('marathon-cleared', { board }) : endingTitle(view)}
  headline={{
    name: cleared ? t('marathon-total') : t('marathon-name'),
    value: whole(tally.begun ? tally.counted : tally.total),
  }}
  {lines}
  {again}
  {onagain}
  proud={standing?.new_best}
>
  <p class={['cluster', { cleared }]} role="status" {@attach count}>
    {#if standing?.new_best}
      <b><Icon name="trophy" /> {t('marathon-new-best')}</b>
    {:else if standing?.previous_points}
      <span>{t('marathon-best', { points: standing.previous_points })}</span>
    {/if}
    {#if me.current?.shared && standing?.place && standing.players > 1}
      <span>
        <Icon name="chart" />
        {t('lobby-daily-place', { place: standing.place, players: standing.players })}
      </span>
    {/if}
    {#if !cleared && session.helped}<span><Icon name="hint" /> {t('game-with-help')}</span>{/if}
  </p>
  {#if !cleared && marathon.interrupted && !view.interrupted}<p class="aside">
      {t('result-interrupted')}
    </p>{/if}
</Result>

<style>
  .cluster {
    gap: var(--space-1) var(--space-4);
    justify-content: center;
    min-height: 1.45em;
    color: var(--ink-soft);
  }

  .cleared {
    display: none;
  }

  b {
    color: var(--gold);
    font-weight: 600;
  }
</style>
