<script lang="ts">
  import type { Game, Practice } from '../api';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Code from './fairness/Code.svelte';
  import { shareLink } from './share';

  let { game, practice, onclose }: { game: Game; practice: Practice; onclose: () => void } =
    $props();

  const link = $derived(shareLink(game, practice));
  const local = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  let said = $state('');
  let box: HTMLElement | undefined = $state();

  async function copy() {
    box?.querySelector('input')?.select();
    try {
      await navigator.clipboard.writeText(link);
      said = 'Link copied.';
    } catch {
      // A page on a plain-HTTP home network has only the older way.
      said = document.execCommand('copy')
        ? 'Link copied.'
        : 'The link is selected: copy it by hand.';
    }
  }
</script>

<Dialog title="Share this deal" {onclose}>
  <div bind:this={box}>
    <Field label="Link" value={link} readonly>
      <Button kind="yellow" onclick={copy} autofocus>Copy</Button>
    </Field>
    <p class="aside" role="status">{said || 'It deals the same cards, from the start.'}</p>
  </div>
  {#if local}
    <p class="aside">
      This address opens on your computer alone. A friend can paste the link into the Practice page
      of their own Jackpeak.
    </p>
  {/if}
  {#if practice.number}<Code name="Deal number" text={String(practice.number)} />{/if}
</Dialog>
