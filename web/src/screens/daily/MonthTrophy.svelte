<!-- A month's stars, on their way to the next trophy. -->
<script lang="ts">
  import type { Dailies } from '../../api';
  import { t } from '../../text';
  import Trophy from '../../ui/Trophy.svelte';

  let { dailies, month }: { dailies: Dailies; month: string } = $props();

  const { stars, trophy } = $derived(
    dailies.months.find((it) => it.month === month) ?? { stars: 0, trophy: null },
  );
  const next = $derived(dailies.trophies.find((it) => it.stars > stars));
</script>

<div class="row" data-testid="month-trophy">
  <Trophy {trophy} />
  <p>
    <b>
      {t('daily-stars', { stars })}
      {#if trophy}· {t('daily-trophy', { trophy })}{/if}
    </b>
    {#if next}
      <span class="bar"><span style:width="{(100 * stars) / next.stars}%"></span></span>
      <span class="aside">
        {t('daily-to-trophy', { more: next.stars - stars, trophy: next.trophy })}
      </span>
    {/if}
  </p>
</div>

<style>
  div {
    --medal: 2.75rem;
    gap: var(--space-3);
    align-items: center;
  }

  p {
    display: grid;
    flex: 1;
    gap: 0.2em;
    line-height: 1.2;
  }

  b {
    font-weight: 600;
  }

  .bar {
    display: flex;
    height: 0.4rem;
    overflow: hidden;
    border-radius: 0.2rem;
    background: var(--well);
  }

  .bar span {
    background: var(--gold);
  }
</style>
