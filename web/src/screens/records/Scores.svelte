<!-- The TriPeaks leaderboard of each time limit. -->
<script lang="ts">
  import { api, type Score } from '../../api';
  import { me } from '../../state/me.svelte';
  import { timeLimit } from '../../state/time-limit';
  import { Rich, day, duration, limitName, playerName, t, whole } from '../../text';
  import Choice from '../../ui/Choice.svelte';
  import Empty from '../Empty.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import { limits } from '../../dialogs/choices';

  let seconds = $derived(timeLimit.seconds);
</script>

{#snippet board(title: string, scores: Score[], named: boolean)}
  <table class="figures">
    <caption class="eyebrow">{title}</caption>
    <thead>
      <tr>
        <th scope="col">{t('scores-place')}</th>
        <th scope="col" class="words">{named ? t('scores-player') : t('scores-day')}</th>
        <th scope="col">{t('scores-score')}</th>
        <th scope="col">{t('scores-time')}</th>
      </tr>
    </thead>
    <tbody>
      {#each scores as { name, you, score, elapsed_ms, at }, place (place)}
        <tr class={{ mine: named && you }}>
          <td>
            {#if score}<span class="place" data-place={place + 1}>{place + 1}</span>{/if}
          </td>
          <th scope="row" class="words">
            {#if !named}{day(at)}{:else if you}<Rich
                id="scores-you"
                args={{ name: playerName(name, me.current) }}
              />{:else}<bdi>{playerName(name, me.current)}</bdi>{/if}
          </th>
          <td>{whole(score)}</td>
          <td>{duration(elapsed_ms, 1)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<Choice label={t('scores-limit')} options={limits()} bind:value={seconds} />
<Loaded ask={() => api.leaderboard({ seconds })}>
  {#snippet children({ players, mine, seconds })}
    <!-- A game with no card cleared has no place. Only its own player sees it. -->
    {const placed = $derived(players.filter(({ score }) => score))}
    {#if me.current?.shared && placed.length}{@render board(t('scores-house'), placed, true)}{/if}
    {#if mine.length}
      {@render board(t('scores-mine'), mine, false)}
    {:else}
      <Empty>{t('scores-none', { limit: limitName(seconds) })}</Empty>
    {/if}
  {/snippet}
</Loaded>
<p class="aside">{t('scores-about')}</p>

<style>
  caption {
    color: var(--gold);
    text-align: left;
  }

  tr > :first-child {
    width: 3.5rem;
  }

  .words {
    overflow-wrap: anywhere;
  }

  .place {
    display: grid;
    place-items: center;
    width: 1.75rem;
    height: 1.75rem;
    border-radius: 50%;
    font-weight: 650;
  }

  [data-place='1'] {
    background: #f3cd7a;
    color: var(--on-yellow);
  }

  [data-place='2'] {
    background: #d5dae0;
    color: var(--on-yellow);
  }

  [data-place='3'] {
    background: #dba06d;
    color: var(--on-yellow);
  }
</style>
