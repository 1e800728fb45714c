<!-- Fetches a finished game's receipt, checks it, and offers it as a file. -->
<script lang="ts">
  import { api, type Receipt } from '../../api';
  import { fairness } from '../../state/fairness.svelte';
  import { Rich, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Code from './Code.svelte';
  import Findings from './Findings.svelte';
  import { isSealed } from './verify';

  let { id, open = false }: { id: string; open?: boolean } = $props();

  /** The file is the receipt that was checked, and not a second answer from the house. */
  const asFile = (receipt: Receipt) =>
    `data:application/json,${encodeURIComponent(`${JSON.stringify(receipt, null, 2)}\n`)}`;
</script>

{#snippet save(receipt: Receipt)}
  <Button size="s" icon="download" href={asFile(receipt)} download="jackpeak-receipt-{id}.json">
    {t('receipt-save')}
  </Button>
{/snippet}

<Loaded ask={(signal) => api.receipt(id, signal)} waiting={t('receipt-checking')}>
  {#snippet children(receipt)}
    {#if isSealed(receipt)}
      <Findings {receipt} {id} {open}>
        {@render save(receipt)}
        <p class="aside"><Rich id="receipt-verify" /></p>
      </Findings>
    {:else if receipt.commitment || fairness.pledge(id)}
      <Trouble text={t('receipt-no-seeds')} />
      {@render save(receipt)}
    {:else}
      <p class="aside">
        {t('receipt-practice')}
      </p>
      <Code name={t('receipt-deal')} text={receipt.deal} />
      {@render save(receipt)}
    {/if}
  {/snippet}
</Loaded>
