<script lang="ts">
  import { gameName, t } from '../../text';
  import Panel from '../../ui/Panel.svelte';
  import Winners from '../lobby/Winners.svelte';
  import Screen from '../Screen.svelte';
  import Scores from './Scores.svelte';
</script>

<Screen title={t('scores-title')}>
  <div>
    <Panel title={gameName('tripeaks')} icon="clock"><Scores /></Panel>
    <Winners />
  </div>
</Screen>

<style>
  div {
    display: grid;
    gap: var(--gutter);
    align-items: start;
  }

  @media (min-width: 44rem) {
    div {
      grid-template-columns: 3fr 2fr;
    }
  }
</style>
