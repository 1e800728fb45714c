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
  const RETURNS = [
    [t('odds-without-jackpot'), 'without_jackpot'],
    [t('odds-with-jackpot'), 'with_jackpot'],
  ] as const;
</script>

{#snippet head(name: string)}
  <thead>
    <tr>
      <th scope="col">{name}</th>
      <th scope="col">{t('odds-simple')}</th>
      <th scope="col">{t('odds-coach')}</th>
    </tr>
  </thead>
{/snippet}

<Loaded ask={api.odds}>
  {#snippet children({ deals, vegas, bets })}
    {const players = $derived([vegas.simple, vegas.coach])}
    <table class="figures" aria-label={t('rules-odds')}>
      {@render head(t('odds-measured'))}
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
    <h4>{t('odds-returns')}</h4>
    <div class="returns">
      {#each RETURNS as [name, field] (field)}
        <table class="figures" aria-label={name}>
          {@render head(name)}
          <tbody>
            {#each bets as { bet, simple, coach } (bet)}
              <tr class={{ mine: bet === chosen }}>
                <th scope="row">{money(bet)}</th>
                <td>{percent(simple[field])}</td>
                <td>{percent(coach[field])}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/each}
    </div>
    <p class="aside">
      {t('odds-about', { deals })}
    </p>
  {/snippet}
</Loaded>

<style>
  h4 {
    margin: 0;
    font-weight: 600;
  }

  .returns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18em, 100%), 1fr));
    gap: var(--space-4);
  }

  @media (max-width: 36rem) {
    table {
      font-size: var(--text-s);
    }
  }
</style>
