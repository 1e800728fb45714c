<!-- Asks before a hint that would leave this attempt only its first star. -->
<script lang="ts">
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  let { onanswer }: { onanswer: (agreed: boolean) => void } = $props();
</script>

<Dialog title={t('peaks-hint-title')} onclose={() => onanswer(false)}>
  <p>{t('daily-hint-cost')}</p>
  {#snippet actions()}
    <Button autofocus onclick={() => onanswer(false)}>{t('game-keep-playing')}</Button>
    <Button kind="yellow" icon="hint" onclick={() => onanswer(true)}>{t('peaks-hint-take')}</Button>
  {/snippet}
</Dialog>
