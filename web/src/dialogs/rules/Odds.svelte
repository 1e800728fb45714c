<!-- What Jackpot Vegas gives back, as measured. -->
<script lang="ts">
  import { api } from '../../api';
  import { decimal, percent, t } from '../../text';
  import Loaded from '../../ui/Loaded.svelte';

  const ROWS = [
    [t('odds-won'), 'win_rate'],
    [t('odds-cards'), 'cards'],
    [t('odds-without-jackpot'), 'return_without_jackpot'],
    [t('odds-with-jackpot'), 'return_with_jackpot'],
  ] as const;
</script>

<Loaded ask={api.odds}>
  {#snippet children({ deals, vegas })}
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
              <td>
                {figure === null
                  ? t('odds-unknown')
                  : field === 'cards'
                    ? decimal(figure, 2)
                    : percent(figure)}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="aside">
      {t('odds-about', { deals })}
    </p>
  {/snippet}
</Loaded>
