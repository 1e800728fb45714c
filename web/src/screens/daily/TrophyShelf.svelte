<!-- Every trophy that has been earned, newest first. -->
<script lang="ts">
  import type { Month } from '../../api';
  import { noonOf } from '../../state/today';
  import { date, t } from '../../text';
  import Panel from '../../ui/Panel.svelte';
  import Trophy from '../../ui/Trophy.svelte';

  let { months, onpick }: { months: Month[]; onpick: (month: string) => void } = $props();

  const earned = $derived(months.filter(({ trophy }) => trophy).reverse());
</script>

{#if earned.length}
  <Panel title={t('daily-trophies')} icon="trophy">
    <ul>
      {#each earned as { month, trophy } (month)}
        <li>
          <button type="button" onclick={() => onpick(month)}>
            <Trophy {trophy} />
            {date(noonOf(`${month}-01`), { month: 'short', year: 'numeric' })}
            <span class="sr-only">{t('daily-trophy', { trophy })}</span>
          </button>
        </li>
      {/each}
    </ul>
  </Panel>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.5em, 1fr));
    gap: var(--space-2);
  }

  button {
    --medal: 2.75rem;
    position: relative;
    display: grid;
    gap: var(--space-1);
    justify-items: center;
    width: 100%;
    padding: 0;
    border: 0;
    background: none;
    font-size: var(--text-xs);
  }
</style>
