<script lang="ts">
  import type { Ending, TriPeaksView } from '../../api';
  import { duration, whole } from '../../text';
  import type { Session } from '../../table/session.svelte';
  import Result from '../Result.svelte';

  interface Props {
    session: Session<TriPeaksView>;
    onagain: () => Promise<boolean>;
    flourish: boolean;
  }

  let { session, onagain, flourish = $bindable() }: Props = $props();

  const TITLES: Record<Ending, string> = {
    cleared: 'You cleared the peaks!',
    out_of_time: 'Out of time',
    out_of_moves: 'Out of cards',
    ended: 'Game ended',
  };

  const { view } = $derived(session);
</script>

<Result
  {session}
  title={TITLES[view.ending ?? 'ended']}
  caption="Score"
  headline={whole(view.score)}
  lines={[
    { name: 'Cards left', value: String(view.cards_left) },
    { name: 'Time', value: duration(view.elapsed_ms) },
    { name: 'Longest run', value: String(view.longest_run) },
  ]}
  again="Play again"
  {onagain}
  bind:flourish
/>
