<!-- Checks a receipt that the player saved earlier. The file never leaves the browser. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import Findings from './Findings.svelte';
  import { isSealed, type Sealed } from './verify';

  const MOST_BYTES = 1_000_000;
  let picker: HTMLInputElement;
  /** A receipt, or why the file is not one. */
  let read: Sealed | string = $state.raw('');

  async function open(file: File): Promise<typeof read> {
    if (file.size > MOST_BYTES) return `${file.name} is over 1 MB, too large to be a receipt.`;
    try {
      const found: object = Object(JSON.parse(await file.text()));
      return isSealed(found)
        ? found
        : `${file.name} is not a real game’s receipt: it lacks a commitment, a seed or the deal.`;
    } catch {
      return `${file.name} is not a receipt: it cannot be read as JSON.`;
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
<div><Button icon="receipt" onclick={() => picker.click()}>Check a saved receipt</Button></div>
<div aria-live="polite">
  {#if typeof read === 'string'}
    <Trouble text={read} />
  {:else}
    <Findings receipt={read} id={'id' in read ? String(read.id) : ''} open />
  {/if}
</div>
