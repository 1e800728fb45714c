<script lang="ts">
  import { api } from '../../api';
  import { t } from '../../text';
  import Download from '../../ui/Download.svelte';

  const FILES = {
    'games.csv': t('records-games-csv'),
    'ledger.csv': t('records-ledger-csv'),
    'export.json': t('records-json'),
  };
</script>

<div class="cluster">
  {#each Object.entries(FILES) as [file, name] (file)}
    <Download name="jackpeak-{file}" file={() => api.file(file)}>
      {name}
    </Download>
  {/each}
</div>
