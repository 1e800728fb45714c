<script lang="ts">
  import type { Ending, TriPeaksView } from '../../api';
  import { t, whole } from '../../text';
  import type { ResultProps } from '../commands';
  import Result from '../Result.svelte';
  import { timeLines } from '../result/time-taken';

  let { session, onagain }: ResultProps<TriPeaksView> = $props();

  const TITLES: Record<Ending, string> = {
    cleared: t('result-cleared'),
    out_of_time: t('result-out-of-time'),
    out_of_moves: t('result-out-of-cards'),
    ended: t('result-ended'),
  };

  const { view } = $derived(session);
</script>

<Result
  {session}
  title={TITLES[view.ending ?? 'ended']}
  headline={{ name: t('peaks-score'), value: whole(view.score) }}
  lines={[
    { name: t('result-run-points'), value: whole(view.points) },
    { name: t('peaks-cards-left'), value: String(view.cards_left) },
    ...timeLines(t('result-time'), view),
    { name: t('result-longest-run'), value: String(view.longest_run) },
  ]}
  again={t('result-play-again')}
  {onagain}
/>
