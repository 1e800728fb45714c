<script lang="ts">
  import type { KlondikeView } from '../../api';
  import { settings } from '../../state/settings.svelte';
  import { t, whole } from '../../text';
  import type { ResultProps } from '../commands';
  import Result from '../Result.svelte';
  import type { Line } from '../result/Sums.svelte';
  import { timeLines } from '../result/time-taken';

  let { session, onagain }: ResultProps<KlondikeView> = $props();

  const { view } = $derived(session);
  const won = $derived(view.status === 'won');
  const moves: Line = $derived({
    name: t('result-moves'),
    value: whole(view.move_count),
    measure: 'moves',
  });
  const points = $derived({ name: t('result-points'), value: whole(view.points) });
  const figures = $derived(
    settings.klondikeFigures ? [points, ...timeLines(t('result-time'), view), moves] : [moves],
  );
  const cards: Line = $derived({
    name: t('result-foundations'),
    value: t('result-cards-of-all', { cards: view.cards }),
    measure: 'cards',
  });
  const headline = $derived(won ? undefined : cards);
  // A win leaves the scoreboard undimmed, so its figures are in sight already.
  const lines = $derived(won ? [] : figures);
</script>

<Result
  {session}
  title={won ? t('result-won') : t('result-ended')}
  {headline}
  {lines}
  again={t('vegas-new-game')}
  {onagain}
/>
