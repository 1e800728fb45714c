<!-- The table of seven piles, with the names that the rules use for its parts. -->
<script lang="ts">
  import { t } from '../../text';
  import Illustration from '../rules/Illustration.svelte';
  import { row, type Picture } from '../rules/pictures';

  const PITCH = 1.2;
  /** Far enough from the stock for both names. */
  const WASTE_X = 1.65;
  const TABLEAU_Y = 2.2;
  const BACK_STEP = 0.1;

  const pile = (top: string, at: number) =>
    row([...Array<string>(at).fill('??'), top].join(' '), at * PITCH, TABLEAU_Y, 0, BACK_STEP);

  const picture: Picture = {
    width: 6 * PITCH + 1,
    height: 4.8,
    cards: [
      ...row('??', 0, 0, 0),
      ...row('4C 9D 7S', WASTE_X, 0, 0.3),
      ...['KS', '5H', '8C', '6S', '2D', 'TC', '9H'].flatMap(pile),
    ],
    slots: (['C', 'D', 'H', 'S'] as const).map((suit, at) => ({ x: (3 + at) * PITCH, y: 0, suit })),
    names: [
      { x: 0, y: 1.47, width: 1, text: t('rules-part-stock') },
      { x: WASTE_X, y: 1.47, width: 1.6, text: t('rules-part-waste') },
      { x: 3 * PITCH, y: 1.47, width: 3 * PITCH + 1, text: t('rules-part-foundations') },
      { x: 0, y: 4.27, width: 6 * PITCH + 1, text: t('rules-part-tableau') },
    ],
  };
</script>

<div><Illustration {picture} label={t('rules-parts-shows')} /></div>

<style>
  div {
    --picture-height: min(17rem, 56vw);
  }
</style>
