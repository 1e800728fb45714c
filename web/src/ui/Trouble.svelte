<!-- Why something failed. It draws nothing while there is no `text`. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  let { text }: { text: string } = $props();
</script>

{#if text}<p class="row" role="alert"><Icon name="alert" /><span>{text}</span></p>{/if}

<style>
  p {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--bad);
    border-radius: var(--radius-s);
    background: #471512;
    text-align: left;
    overflow-wrap: anywhere;
  }
</style>
