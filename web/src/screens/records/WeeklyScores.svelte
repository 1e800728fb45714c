<!-- The week's Vegas table. The reader's own row is shown even before it has a place. -->
<script lang="ts">
  import { api } from '../../api';
  import Ranking from '../../dialogs/boards/Ranking.svelte';
  import { me } from '../../state/me.svelte';
  import { noonOf } from '../../state/today';
  import { day, decimal, paragraph, playerName, t, whole } from '../../text';
  import Loaded from '../../ui/Loaded.svelte';
  import Panel from '../../ui/Panel.svelte';
</script>

<Panel title={t('scores-weekly')} icon="coins">
  <Loaded ask={() => api.weeklyBoard()}>
    {#snippet children({ from, to, least_games, players, mine })}
      {const rows = $derived(
        mine && !players.some(({ you }) => you) ? [...players, mine] : players,
      )}
      {#if rows.length}
        <Ranking
          title={t('scores-week', { from: day(noonOf(from)), to: day(noonOf(to)) })}
          columns={[t('scores-player'), t('scores-average'), t('scores-games')]}
          rows={rows.map(({ place, name, you, average, games }) => ({
            place,
            name: playerName(name, me.current),
            you,
            figures: [decimal(average, 1), whole(games)],
          }))}
        />
      {:else}
        <p>{t('scores-weekly-none')}</p>
      {/if}
      <p class="aside">
        {paragraph(
          t('scores-weekly-about', { games: least_games }),
          !!mine &&
            mine.games < least_games &&
            t('scores-weekly-short', { games: least_games - mine.games }),
        )}
      </p>
    {/snippet}
  </Loaded>
</Panel>
