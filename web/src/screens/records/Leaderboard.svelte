<script lang="ts">
  import type { Game } from '../../api';
  import { KINDS } from '../../games/kinds';
  import { today } from '../../state/today';
  import { me } from '../../state/me.svelte';
  import { gameName, t } from '../../text';
  import Panel from '../../ui/Panel.svelte';
  import GameChoice from '../GameChoice.svelte';
  import Winners from '../lobby/Winners.svelte';
  import Screen from '../Screen.svelte';
  import DailyScores from './DailyScores.svelte';
  import Scores from './Scores.svelte';
  import WeeklyScores from './WeeklyScores.svelte';

  let game: Game = $state('tripeaks');
</script>

<Screen title={t('scores-title')}>
  {#snippet tools()}
    <GameChoice
      label={t('history-game')}
      {game}
      only={(it) => !KINDS[it].staked}
      onchoose={(to) => (game = to ?? game)}
    />
  {/snippet}
  <div class="panels columns">
    <div class="panels">
      <Panel title={gameName(game)} icon={KINDS[game].icon}>
        {#key game}<Scores {game} />{/key}
      </Panel>
    </div>
    <div class="panels">
      {#if me.current?.shared}
        <DailyScores date={today()} />
        <WeeklyScores />
      {/if}
      <Winners />
    </div>
  </div>
</Screen>

<style>
  div {
    align-items: start;
  }

  @container (min-width: 49em) {
    .columns {
      grid-template-columns: minmax(0, 3fr) minmax(24rem, 2fr);
    }
  }
</style>
