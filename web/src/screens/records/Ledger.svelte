<script lang="ts">
  import { api, type Entry } from '../../api';
  import { linkTo } from '../../state/links';
  import { me } from '../../state/me.svelte';
  import { moment, money, signedMoney, t } from '../../text';
  import Panel from '../../ui/Panel.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Screen from '../Screen.svelte';
  import Exports from './Exports.svelte';
  import Pager, { pageWanted } from './Pager.svelte';

  /** The other kinds never touch the balance of a player who is still here. */
  const KINDS: Partial<Record<Entry['kind'], string>> = {
    welcome: t('ledger-welcome'),
    refill: t('ledger-refill'),
    bet: t('ledger-bet'),
    pay: t('ledger-pay'),
    jackpot: t('ledger-jackpot'),
    refund: t('ledger-refund'),
    correction: t('ledger-correction'),
  };
  const gameLink = (id: string) => `/${me.current?.active.includes(id) ? 'games' : 'review'}/${id}`;
</script>

<Screen title={t('ledger-title')}>
  {#snippet tools()}<p>{t('ledger-about')}</p>{/snippet}
  <Panel>
    <Loaded ask={() => api.ledger(pageWanted())}>
      {#snippet children({ entries, next })}
        <table class="figures" aria-label={t('ledger-title')}>
          <thead>
            <tr>
              <th scope="col">{t('ledger-when')}</th>
              <th scope="col" class="words">{t('ledger-what')}</th>
              <th scope="col">{t('ledger-amount')}</th>
              <th scope="col">{t('ledger-balance')}</th>
            </tr>
          </thead>
          <tbody>
            {#each entries as { id, at, kind, amount, balance, game_id } (id)}
              <tr>
                <td class="aside">{moment(at)}</td>
                <th scope="row" class="words">
                  {#if game_id}<a href={linkTo(gameLink(game_id))}>{KINDS[kind]}</a>{:else}{KINDS[
                      kind
                    ]}{/if}
                </th>
                <td class={{ good: amount > 0 }}>{signedMoney(amount)}</td>
                <td>{money(balance)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
        <Pager {next} />
      {/snippet}
    </Loaded>
  </Panel>
  <Exports />
</Screen>

<style>
  a {
    display: flex;
    align-items: center;
    min-width: var(--target-s);
    min-height: var(--target-s);
    margin-block: calc(var(--space-2) * -1);
    color: inherit;
    text-decoration-color: var(--gold-soft);
  }

  @media (max-width: 30rem) {
    table {
      font-size: var(--text-s);
    }

    /* Four large columns would not fit, so each row takes two lines. */
    :global([data-large]) tr {
      display: grid;
      grid-template-columns: 1fr auto;
      align-items: center;
      padding-block: var(--space-2);
    }

    :global([data-large]) tr > * {
      padding: 0;
    }

    :global([data-large]) tr > :is(:first-child, :last-child) {
      grid-row: 2;
    }
  }
</style>
