<script lang="ts">
  import type { KlondikeView } from '../../api';
  import { t, whole } from '../../text';
  import type { ResultProps } from '../commands';
  import Result from '../Result.svelte';
  import { timeLines } from '../result/time-taken';

  let { session, onagain }: ResultProps<KlondikeView> = $props();

  const { view } = $derived(session);
</script>

<Result
  {session}
  title={view.status === 'won' ? t('vegas-won') : t('game-ended')}
  headlines={[{ name: t('klondike-points'), value: whole(view.points) }]}
  lines={[
    { name: t('vegas-cards-up'), value: t('vegas-cards-of-all', { cards: view.cards }) },
    ...timeLines(t('klondike-time'), view),
    { name: t('klondike-moves'), value: whole(view.move_count) },
    { name: t('klondike-passes'), value: whole(view.turnovers + 1) },
  ]}
  again={t('vegas-new-game')}
  {onagain}
/>
