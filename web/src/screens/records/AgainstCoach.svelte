<!-- The player's games beside the coach's of the same deals, which takes out the luck of the deal. -->
<script lang="ts">
  import { api, type Game, type Versus } from '../../api';
  import Standing, { STANDING_COLOURS } from '../../games/result/Standing.svelte';
  import { t, whole } from '../../text';
  import Panel from '../../ui/Panel.svelte';
  import Reviewed from '../learn/Reviewed.svelte';
  import { trendOf } from './trend';

  let { game, passes }: { game: Game; passes: number | null } = $props();

  const STANDINGS: Versus[] = ['ahead', 'level', 'behind'];
  const STRIP_GAMES = 20;
</script>

<Panel title={t('coach-record')} icon="flag">
  <Reviewed ask={(signal) => api.againstCoach({ game, passes }, signal)}>
    {#snippet children(record)}
      {const strip = $derived(record.latest.slice(-STRIP_GAMES).map(({ player }) => player))}
      {const count = (standing: Versus) => strip.filter((it) => it === standing).length}
      {const trend = $derived(record.waiting ? undefined : trendOf(record.latest))}
      {#if STANDINGS.some((standing) => record[standing])}
        <div class="record">
          <dl>
            {#each STANDINGS as standing (standing)}
              <div>
                <dt class="aside"><Standing {standing} /> {t('coach-tally', { standing })}</dt>
                <dd style:color={STANDING_COLOURS[standing]}>{whole(record[standing])}</dd>
              </div>
            {/each}
          </dl>
          {#if strip.length > 1}
            <div class="lately">
              <div
                class="strip"
                role="img"
                aria-label={t('coach-strip', {
                  ahead: count('ahead'),
                  level: count('level'),
                  behind: count('behind'),
                })}
                style:--games={STRIP_GAMES}
              >
                {#each strip as standing, at (at)}
                  <i class={standing} style:background={STANDING_COLOURS[standing]}></i>
                {/each}
              </div>
              <p class="aside">{trend ? t('coach-trend', trend) : t('coach-latest')}</p>
            </div>
          {/if}
        </div>
      {:else if !record.waiting}
        <p class="aside">{t('coach-record-empty')}</p>
      {/if}
    {/snippet}
  </Reviewed>
</Panel>

<style>
  .record {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-6);
    align-items: center;
  }

  dl {
    display: flex;
    flex: 1 1 16rem;
    gap: var(--space-2);
    justify-content: space-around;
    text-align: center;
  }

  dd {
    font-size: var(--text-xxl);
    font-weight: 600;
    line-height: 1.1;
  }

  .lately {
    flex: 1 1 18rem;
    text-align: center;
  }

  .strip {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 2.75rem;
    margin-bottom: var(--space-2);
    background: linear-gradient(var(--line), var(--line)) center / 100% 1px no-repeat;
    forced-color-adjust: none;
  }

  i {
    width: calc(100% / var(--games) - 4px);
    height: 50%;
    margin-inline: 2px;
    border-radius: 3px;
  }

  .ahead {
    align-self: start;
  }

  .level {
    height: 6px;
  }

  .behind {
    align-self: end;
  }
</style>
