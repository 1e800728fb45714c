<!-- What Jackpot Vegas gives back, as measured. -->
<script lang="ts">
  import { api } from '../../api';
  import { decimal, money, percent, t } from '../../text';
  import Loaded from '../../ui/Loaded.svelte';

  /** The bet to pick out. */
  let { chosen }: { chosen: number } = $props();

  const ROWS = [
    [t('odds-won'), 'win_rate'],
    [t('odds-cards'), 'cards'],
  ] as const;
</script>

<Loaded ask={api.odds}>
  {#snippet children({ deals, vegas, bets })}
    {const players = $derived([vegas.simple, vegas.coach])}
    <table class="figures" aria-label={t('rules-odds')}>
      <thead>
        <tr>
          <th scope="col">{t('odds-measured')}</th><th scope="col">{t('odds-simple')}</th><th
            scope="col"
          >
            {t('odds-coach')}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each ROWS as [name, field] (field)}
          <tr>
            <th scope="row">{name}</th>
            {#each players as { [field]: figure }, at (at)}
              <td>{field === 'cards' ? decimal(figure, 2) : percent(figure)}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <table class="figures" aria-label={t('odds-returns')}>
      <thead>
        <tr>
          <th scope="col" rowspan="2">{t('odds-returns')}</th>
          <th scope="colgroup" colspan="2">{t('odds-without-jackpot')}</th>
          <th scope="colgroup" colspan="2">{t('odds-with-jackpot')}</th>
        </tr>
        <tr class="players">
          {#each { length: 2 }, at (at)}
            <th scope="col">{t('odds-simple')}</th>
            <th scope="col">{t('odds-coach')}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each bets as { bet, simple, coach } (bet)}
          <tr class={{ mine: bet === chosen }}>
            <th scope="row">{money(bet)}</th>
            <td>{percent(simple.without_jackpot)}</td>
            <td>{percent(coach.without_jackpot)}</td>
            <td>{percent(simple.with_jackpot)}</td>
            <td>{percent(coach.with_jackpot)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="aside">
      {t('odds-about', { deals })}
    </p>
  {/snippet}
</Loaded>

<style>
  .players th {
    padding-top: 0;
    text-align: right;
  }

  @media (max-width: 36rem) {
    table {
      font-size: var(--text-s);
    }
  }
</style>
