<script lang="ts">
  import type { TriPeaksView } from '../../api';
  import { t, whole } from '../../text';
  import type { ResultProps } from '../commands';
  import Result from '../Result.svelte';
  import { timeLines } from '../result/time-taken';
  import { endingTitle } from './endings';

  let { session, onagain }: ResultProps<TriPeaksView> = $props();

  const { view } = $derived(session);
</script>

<Result
  {session}
  title={endingTitle(view)}
  headline={{ name: t('peaks-score'), value: whole(view.score) }}
  lines={[
    { name: t('peaks-cards-left'), value: String(view.cards_left) },
    ...timeLines(t('result-time'), view),
    { name: t('result-longest-run'), value: String(view.longest_run) },
  ]}
  again={t('result-play-again')}
  {onagain}
/>
