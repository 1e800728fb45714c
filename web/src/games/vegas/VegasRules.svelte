<script lang="ts">
  import PilesRules from '../piles/PilesRules.svelte';
  import { stake } from './stake';
  import { me } from '../../state/me.svelte';
  import { money, paragraph, t } from '../../text';
  import HowToBet from './HowToBet.svelte';
  import Odds from './Odds.svelte';
  import { lit, row, type Step } from '../rules/pictures';

  let { onclose }: { onclose: () => void } = $props();

  const ONE_PASS: Step = {
    title: t('rules-one-pass'),
    text: t('rules-one-pass-text'),
    shows: t('rules-one-pass-shows'),
    picture: {
      width: 3.3,
      height: 1.9,
      cards: [{ x: 0, y: 0.25 }, ...row('4C 9D', 1.2, 0.25, 0.55), ...lit(row('7S', 2.3, 0.25, 0))],
    },
  };
  const NOTES = [
    t('rules-drag'),
    t('rules-flip'),
    t('rules-send-safe'),
    t('rules-back-down'),
    t('rules-undo'),
  ];
  const COUNTS = [10, 11, 26, 52];

  const bets = $derived(me.current?.bets ?? []);
  const chosen = $derived(stake(undefined));
</script>

<PilesRules
  title={t('rules-vegas')}
  up={t('rules-up-text')}
  stock={ONE_PASS}
  notes={NOTES}
  {onclose}
>
  <h3>{t('rules-how-to-bet')}</h3>
  <HowToBet stake={chosen} />

  <h3>{t('rules-pay-table')}</h3>
  <table class="figures" aria-label={t('rules-pay-table')}>
    <thead>
      <tr>
        <th scope="col">{t('rules-bet')}</th>
        <th scope="col">{t('rules-win-rate')}</th>
        {#each COUNTS as cards (cards)}<th scope="col">{t('rules-cards', { cards })}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each bets as bet, at (bet)}
        {const rate = $derived(me.current?.win_rates[at] ?? 0)}
        <tr class={{ mine: bet === chosen.bet }}>
          <th scope="row">{money(bet)}</th>
          {#each [1, ...COUNTS] as cards (cards)}<td>{money(rate * cards)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="aside">
    {paragraph(
      t('rules-profit'),
      me.current
        ? t('rules-jackpot-stands', { jackpot: me.current.jackpot })
        : t('rules-jackpot-grows'),
    )}
  </p>

  <h3>{t('rules-odds')}</h3>
  <Odds chosen={chosen.bet} />
  <p class="aside">{t('rules-play-money')}</p>
</PilesRules>

<style>
  @media (max-width: 36rem) {
    table {
      font-size: var(--text-xs);
    }

    /* Large figures leave room for the first card that pays a profit, and for a win. */
    :global([data-large]) tr > :is(:nth-child(3), :nth-child(5)) {
      display: none;
    }
  }
</style>
