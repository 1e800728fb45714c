<script lang="ts">
  import { stake } from '../../state/stake';
  import { me } from '../../state/me.svelte';
  import { money, paragraph, t } from '../../text';
  import Dialog from '../../ui/Dialog.svelte';
  import Illustration from './Illustration.svelte';
  import Odds from './Odds.svelte';
  import { lit, row, type Picture } from './pictures';

  let { onclose }: { onclose: () => void } = $props();

  const STEPS: { title: string; text: string; shows: string; picture: Picture }[] = [
    {
      title: t('rules-up'),
      text: t('rules-up-text'),
      shows: t('rules-up-shows'),
      picture: {
        width: 2.3,
        height: 1.9,
        cards: [...row('AH 2H', 0, 0.25, 0.65), ...lit(row('3H', 1.3, 0.25, 0))],
      },
    },
    {
      title: t('rules-down'),
      text: t('rules-down-text'),
      shows: t('rules-down-shows'),
      picture: {
        width: 1,
        height: 2.1,
        cards: [...row('KS QH', 0, 0, 0, 0.35), ...lit(row('JC', 0, 0.7, 0))],
      },
    },
    {
      title: t('rules-one-pass'),
      text: t('rules-one-pass-text'),
      shows: t('rules-one-pass-shows'),
      picture: {
        width: 3.3,
        height: 1.9,
        cards: [
          { x: 0, y: 0.25 },
          ...row('4C 9D', 1.2, 0.25, 0.55),
          ...lit(row('7S', 2.3, 0.25, 0)),
        ],
      },
    },
  ];
  const COUNTS = [10, 11, 26, 52];

  const bets = $derived(me.current?.bets ?? []);
  const chosen = $derived(stake(undefined).bet);
</script>

<Dialog title={t('rules-vegas')} {onclose} wide>
  <ul class="steps">
    {#each STEPS as { title, text, shows, picture } (title)}
      <li>
        <Illustration {picture} label={shows} />
        <div>
          <h3>{title}</h3>
          <p class="aside">{text}</p>
        </div>
      </li>
    {/each}
  </ul>
  <ul class="notes aside">
    <li>
      {t('rules-drag')}
    </li>
    <li>{t('rules-flip')}</li>
    <li>{t('rules-back-down')}</li>
    <li>{t('rules-undo')}</li>
    <li>{t('rules-money')}</li>
  </ul>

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
        <tr class={{ mine: bet === chosen }}>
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
  <Odds />
  <p class="aside">{t('rules-play-money')}</p>
</Dialog>

<style>
  .steps {
    --picture-height: 8.5rem;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-4);
  }

  .steps li {
    display: grid;
    gap: var(--space-3);
    align-content: start;
  }

  h3 {
    color: var(--gold);
  }

  .steps h3 {
    margin-bottom: var(--space-1);
    font-size: var(--text-m);
  }

  .notes {
    padding-left: 1.2em;
    list-style: disc;
  }

  @media (max-width: 36rem) {
    .steps {
      --picture-height: 7rem;
      grid-template-columns: 1fr;
    }

    .steps li {
      grid-template-columns: 8rem 1fr;
    }

    table {
      font-size: var(--text-xs);
    }
  }
</style>
