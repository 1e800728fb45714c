<script lang="ts">
  import { me } from '../../state/me.svelte';
  import { day, money, playerName, t } from '../../text';
  import Panel from '../../ui/Panel.svelte';

  let { most }: { most?: number } = $props();
</script>

<Panel title={t('lobby-winners')} icon="trophy">
  {#if me.winners.length}
    <ul>
      {#each me.winners.slice(0, most) as { name, amount, at, assisted }, place (place)}
        <li>
          <bdi>{playerName(name, me.current)}</bdi>
          <span class="aside">
            {assisted ? t('lobby-won-with-hints', { day: day(at) }) : day(at)}
          </span>
          <b>{money(amount)}</b>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="aside">
      {t('lobby-no-winners')}
    </p>
  {/if}
</Panel>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: var(--space-1) var(--space-3);
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: baseline;
  }

  bdi {
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    color: var(--gold);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: right;
  }
</style>
