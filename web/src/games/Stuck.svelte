<!-- Says that no move is left. Closed, it still leaves the way to the result. -->
<script lang="ts">
  import { t } from '../text';
  import Button from '../ui/Button.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    text: string;
    spoken: string;
    /** The words on the button that ends the game. */
    ending?: string;
    onend: () => unknown;
    /** None where no move can be taken back. */
    onback?: () => unknown;
  }

  let { text, spoken, ending = t('game-end'), onend, onback }: Props = $props();
</script>

<Notice icon="flag" {text} {spoken}>
  {#if onback}<Button size="s" onclick={onback}>{t('game-step-back')}</Button>{/if}
  <Button kind="yellow" size="s" onclick={onend}>{ending}</Button>
  {#snippet left()}
    <Button kind="yellow" size="s" icon="flag" onclick={onend}>{ending}</Button>
  {/snippet}
</Notice>
