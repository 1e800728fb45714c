<script lang="ts">
  import type { Ending, TriPeaksView } from '../../api';
  import { duration, t, whole } from '../../text';
  import type { Session } from '../../table/session.svelte';
  import type { Dealing } from '../commands';
  import Result from '../Result.svelte';

  interface Props {
    session: Session<TriPeaksView>;
    onagain: () => Promise<Dealing>;
    flourish: boolean;
  }

  let { session, onagain, flourish = $bindable() }: Props = $props();

  const TITLES: Record<Ending, string> = {
    cleared: t('peaks-cleared'),
    out_of_time: t('peaks-out-of-time'),
    out_of_moves: t('peaks-out-of-cards'),
    ended: t('game-ended'),
  };

  const { view } = $derived(session);
</script>

<Result
  {session}
  title={TITLES[view.ending ?? 'ended']}
  caption={t('peaks-score')}
  headline={whole(view.score)}
  lines={[
    { name: t('peaks-cards-left'), value: String(view.cards_left) },
    { name: t('peaks-time'), value: duration(view.elapsed_ms) },
    { name: t('peaks-longest-run'), value: String(view.longest_run) },
  ]}
  again={t('peaks-play-again')}
  {onagain}
  bind:flourish
/>
