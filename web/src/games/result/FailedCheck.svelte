<!-- Checks a finished game's receipt, and says nothing unless it fails. History has the whole report. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { api } from '../../api';
  import { checkReceipt } from '../../dialogs/fairness/check';
  import { isSealed } from '../../dialogs/fairness/verify';
  import { paragraph, t } from '../../text';
  import Trouble from '../../ui/Trouble.svelte';

  let { id }: { id: string } = $props();

  let fault = $state('');

  async function faultOf(id: string, signal: AbortSignal): Promise<string> {
    const receipt = await api.receipt(id, signal);
    if (!isSealed(receipt)) return t('receipt-no-seeds');
    const { verdict, byBrowser, byHouse } = await checkReceipt(
      receipt,
      { id, file: false },
      signal,
    );
    if (verdict !== 'failed') return '';
    const failures = [...byBrowser, ...byHouse].filter(({ state }) => state === 'failed');
    return paragraph(t('result-check-failed'), ...failures.map(({ text }) => text));
  }

  // A receipt that could not be fetched has not failed.
  $effect(() => {
    void faultOf(id, getAbortSignal()).then(
      (found) => (fault = found),
      () => undefined,
    );
  });
</script>

<Trouble text={fault} />
