<script lang="ts">
  import { api, type KlondikeGame } from '../../api';
  import { percent, t } from '../../text';
  import Loaded from '../../ui/Loaded.svelte';
  import PilesRules from '../piles/PilesRules.svelte';
  import { lit, row, type Step } from '../rules/pictures';

  interface Props {
    game: KlondikeGame;
    passes: number | null;
    onclose: () => void;
  }

  let { game, passes, onclose }: Props = $props();

  /** Draw three charges for no pass before this one. */
  const FIRST_CHARGED_PASS = 5;
  const free = $derived(game === 'klondike3' && !!passes && passes < FIRST_CHARGED_PASS);

  const stock: Step = $derived({
    title: t('rules-klondike-draw', { game }),
    text: t('rules-klondike-draw-text', { game, passes: passes ?? 0 }),
    shows: t('rules-klondike-draw-shows'),
    picture: {
      width: 3.3,
      height: 1.9,
      slots: [{ x: 0, y: 0.25, icon: 'restart' }],
      cards: [...row('4C 9D', 1.2, 0.25, 0.55), ...lit(row('7S', 2.3, 0.25, 0))],
    },
  });
  const NOTES = [
    t('rules-drag'),
    t('rules-klondike-flip'),
    t('rules-send-safe'),
    t('rules-klondike-undo'),
  ];
  const points = $derived([
    [t('rules-points-foundation'), t('rules-points-foundation-worth')],
    [t('rules-points-tableau'), t('rules-points-tableau-worth')],
    [t('rules-points-flip'), t('rules-points-flip-worth')],
    [t('rules-points-down'), t('rules-points-down-worth')],
    ...(free
      ? []
      : [[t('rules-points-turnover', { game }), t('rules-points-turnover-worth', { game })]]),
  ]);
</script>

<PilesRules
  title={t('rules-klondike', { game })}
  up={t('rules-klondike-up-text')}
  {stock}
  notes={NOTES}
  {onclose}
>
  <h3>{t('klondike-points')}</h3>
  <table class="figures" aria-label={t('klondike-points')}>
    <tbody>
      {#each points as [name, figure] (name)}
        <tr><th scope="row">{name}</th><td>{figure}</td></tr>
      {/each}
    </tbody>
  </table>
  <p class="aside">{t('rules-points-about')}</p>

  <!-- The odds were measured with no limit. -->
  {#if !passes}
    <h3>{t('rules-odds')}</h3>
    <Loaded ask={api.odds}>
      {#snippet children(odds)}
        {const { deals, simple, coach } = $derived(odds[game])}
        <p class="aside">
          {t('rules-klondike-odds', {
            deals,
            simple: percent(simple.win_rate, 0),
            coach: percent(coach.win_rate, 0),
          })}
        </p>
      {/snippet}
    </Loaded>
  {/if}
</PilesRules>
