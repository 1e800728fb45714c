<!-- Asks before the undo that would mark a real game as assisted. -->
<script lang="ts">
  import { settings } from '../../state/settings.svelte';
  import type { Session } from '../../table/session.svelte';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Switch from '../../ui/Switch.svelte';

  let { session }: { session: Session } = $props();

  const close = () => (session.undoInQuestion = false);

  function undo() {
    session.play({ move: 'undo', agreed: true });
    close();
  }
</script>

<Dialog title={t('klondike-undo-title')} onclose={close}>
  <p>{t('klondike-undo-cost')}</p>
  <Switch label={t('klondike-undo-ask')} bind:checked={settings.askBeforeMarking} />
  {#snippet actions()}
    <Button autofocus onclick={close}>{t('game-keep-playing')}</Button>
    <Button kind="yellow" icon="undo" onclick={undo}>{t('klondike-undo-anyway')}</Button>
  {/snippet}
</Dialog>
