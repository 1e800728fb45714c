<script lang="ts">
  import { me } from '../../state/me.svelte';
  import { gameName, t } from '../../text';
  import Panel from '../../ui/Panel.svelte';
  import Winners from '../lobby/Winners.svelte';
  import Screen from '../Screen.svelte';
  import DailyScores from './DailyScores.svelte';
  import Scores from './Scores.svelte';
  import WeeklyScores from './WeeklyScores.svelte';
</script>

<Screen title={t('scores-title')}>
  <div class="panels columns">
    <div class="panels">
      <Panel title={gameName('tripeaks')} icon="peaks"><Scores /></Panel>
    </div>
    <div class="panels">
      {#if me.current?.shared}
        <DailyScores />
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
