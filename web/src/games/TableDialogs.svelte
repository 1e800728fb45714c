<!-- The dialogs that all tables share. -->
<script lang="ts" module>
  export type TableDialog = 'menu' | 'rules' | 'settings' | 'keys' | 'fairness' | 'share';
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Game, View } from '../api';
  import FairnessDialog from '../dialogs/fairness/FairnessDialog.svelte';
  import ShareDialog from '../dialogs/ShareDialog.svelte';
  import SettingsDialog from '../dialogs/SettingsDialog.svelte';
  import { sound } from '../sound';
  import { settings } from '../state/settings.svelte';
  import { t } from '../text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { hasHints } from './advice.svelte';
  import KeysDialog, { type KeyLine } from './KeysDialog.svelte';

  interface Props {
    game: Game;
    view: View | undefined;
    dialog: TableDialog;
    keys: KeyLine[];
    rules: Snippet;
    onopen: (dialog: TableDialog) => void;
    onclose: () => void;
  }

  let { game, view, dialog, keys, rules, onopen, onclose }: Props = $props();

  const inPlay = $derived(view?.status === 'playing' || view?.status === 'paused');
</script>

{#if dialog === 'menu'}
  <Dialog title={t('game-menu')} {onclose}>
    <div class="menu">
      <Button icon="rules" onclick={() => onopen('rules')}>{t('game-rules')}</Button>
      <Button icon="settings" onclick={() => onopen('settings')}>{t('game-settings')}</Button>
      <Button
        icon={sound.muted ? 'mute' : 'sound'}
        aria-pressed={!sound.muted}
        onclick={() => (sound.muted = !sound.muted)}
      >
        {t('game-sound')}
      </Button>
      <Button
        icon="hand"
        aria-pressed={settings.leftHanded}
        onclick={() => (settings.leftHanded = !settings.leftHanded)}
      >
        {t('game-left-handed')}
      </Button>
      <Button icon="keyboard" onclick={() => onopen('keys')}>{t('game-keys')}</Button>
      <Button icon="shield" onclick={() => onopen('fairness')}>{t('game-fair-deals')}</Button>
      <Button icon="practice" href="/practice/{game}">{t('game-practice')}</Button>
      <Button icon="home" href="/">{t('game-lobby')}</Button>
    </div>
  </Dialog>
{:else if dialog === 'keys'}
  <KeysDialog own={keys} hints={hasHints(game, view?.practice)} {onclose} />
{:else if dialog === 'rules'}
  {@render rules()}
{:else if dialog === 'settings'}
  <SettingsDialog {onclose} />
{:else if dialog === 'fairness'}
  <FairnessDialog {onclose} commitment={(inPlay && view?.commitment) || undefined} />
{:else if view?.practice}
  <ShareDialog {game} practice={view.practice} {onclose} />
{/if}

<style>
  .menu {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
