<script lang="ts">
  import { api } from '../../api';
  import Download from '../../ui/Download.svelte';

  const FILES = {
    'games.csv': 'Games as CSV',
    'ledger.csv': 'Statement as CSV',
    'export.json': 'Everything as JSON',
  };
</script>

<div class="cluster">
  {#each Object.entries(FILES) as [file, name] (file)}
    <Download name="jackpeak-{file}" file={() => api.file(file)}>
      {name}
    </Download>
  {/each}
</div>
