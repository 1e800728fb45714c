<script lang="ts">
  import { onMount } from 'svelte';
  import { api, type Ending, type GameResult, type TriPeaksView } from '../../api';
  import { today } from '../../state/today';
  import { t, whole } from '../../text';
  import type { ResultProps } from '../commands';
  import Result from '../Result.svelte';
  import { timeLines } from '../result/time-taken';
  import Standing from './Standing.svelte';

  let { session, onagain }: ResultProps<TriPeaksView> = $props();

  const TITLES: Record<Ending, string> = {
    cleared: t('peaks-cleared'),
    out_of_time: t('peaks-out-of-time'),
    out_of_moves: t('peaks-out-of-cards'),
    ended: t('game-ended'),
  };

  const { view } = $derived(session);

  // The result stands without its places, so a failure to load them is not shown.
  let places: GameResult | undefined = $state.raw();
  onMount(async () => {
    if (!view.practice) places = await api.result(view.id, today()).catch(() => undefined);
  });
</script>

<Result
  {session}
  title={TITLES[view.ending ?? 'ended']}
  headlines={[
    { name: t('peaks-score'), value: whole(view.score) },
    { name: t('peaks-points'), value: whole(view.points) },
  ]}
  lines={[
    { name: t('peaks-cards-left'), value: String(view.cards_left) },
    ...timeLines(t('peaks-time'), view),
    { name: t('peaks-longest-run'), value: String(view.longest_run) },
  ]}
  again={t('peaks-play-again')}
  {onagain}
>
  {#if places?.by_points}<Standing byPoints={places.by_points} byScore={places.by_score} />{/if}
</Result>
