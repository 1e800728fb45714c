<!-- Checks a receipt that the player saved earlier.  -->
<script lang="ts">
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import Findings from './Findings.svelte';
  import { isSealed, type Sealed } from './verify';

  const MOST_BYTES = 1_000_000;
  let picker: HTMLInputElement;
  /** A receipt, or why the file is not one. */
  let read: Sealed | string = $state.raw('');

  async function open(file: File): Promise<typeof read> {
    if (file.size > MOST_BYTES) return t('receipt-too-large', { file: file.name });
    try {
      const found: object = Object(JSON.parse(await file.text()));
      return isSealed(found) ? found : t('receipt-unsealed', { file: file.name });
    } catch {
      return t('receipt-not-json', { file: file.name });
    }
  }

  async function pick() {
    const file = picker.files?.[0];
    if (file) read = await open(file);
    // Lets the same file be chosen again after an edit.
    picker.value = '';
  }
</script>

<input type="file" accept=".json,application/json" hidden bind:this={picker} onchange={pick} />
<div><Button icon="receipt" onclick={() => picker.click()}>{t('receipt-open')}</Button></div>
<div aria-live="polite">
  {#if typeof read === 'string'}
    <Trouble text={read} />
  {:else}
    <Findings
      receipt={read}
      id={'id' in read && typeof read.id === 'string' ? read.id : ''}
      file
      open
    />
  {/if}
</div>
