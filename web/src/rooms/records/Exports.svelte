<script lang="ts">
  import { API } from '../../api';
  import Button from '../../ui/Button.svelte';

  const FILES = {
    'games.csv': 'Games as CSV',
    'ledger.csv': 'Statement as CSV',
    'export.json': 'Everything as JSON',
  };
</script>

<div class="cluster">
  {#each Object.entries(FILES) as [file, name] (file)}
    <Button size="s" icon="download" href="{API}/me/{file}" download="jackpeak-{file}">
      {name}
    </Button>
  {/each}
</div>
