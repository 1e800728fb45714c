<!-- The player's best marathons, once there is something to tell. -->
<script lang="ts">
  import type { MarathonStats } from '../../api';
  import { t, whole } from '../../text';
  import Panel from '../../ui/Panel.svelte';
  import Tallies from './Tallies.svelte';

  let { record }: { record: MarathonStats } = $props();
</script>

{#if record.played || record.most_boards}
  <Panel title={t('marathon-name')} icon="trophy">
    <Tallies
      figures={{
        [t('stats-played')]: whole(record.played),
        [t('marathon-most-boards')]: whole(record.most_boards),
        [t('stats-most-points')]: whole(record.best_points),
      }}
    />
  </Panel>
{/if}
