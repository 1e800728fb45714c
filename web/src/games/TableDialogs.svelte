<!-- The dialogs that both tables share. -->
<script lang="ts" module>
  export type TableDialog = 'menu' | 'rules' | 'settings' | 'keys' | 'fairness' | 'share';
</script>

<script lang="ts">
  import type { Game, View } from '../api';
  import FairnessDialog from '../dialogs/fairness/FairnessDialog.svelte';
  import ShareDialog from '../dialogs/ShareDialog.svelte';
  import TriPeaksRules from '../dialogs/rules/TriPeaksRules.svelte';
  import VegasRules from '../dialogs/rules/VegasRules.svelte';
  import SettingsDialog from '../dialogs/SettingsDialog.svelte';
  import { sound } from '../sound';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import KeysDialog from './KeysDialog.svelte';

  interface Props {
    game: Game;
    view: View | undefined;
    dialog: TableDialog;
    onopen: (dialog: TableDialog) => void;
    onclose: () => void;
  }

  let { game, view, dialog, onopen, onclose }: Props = $props();

  const inPlay = $derived(view?.status === 'playing' || view?.status === 'paused');
</script>

{#if dialog === 'menu'}
  <Dialog title="Menu" {onclose}>
    <div class="menu">
      <Button icon="rules" onclick={() => onopen('rules')}>Rules</Button>
      <Button icon="settings" onclick={() => onopen('settings')}>Settings</Button>
      <Button
        icon={sound.muted ? 'mute' : 'sound'}
        aria-pressed={!sound.muted}
        onclick={() => (sound.muted = !sound.muted)}
      >
        Sound
      </Button>
      <Button
        icon="hand"
        aria-pressed={settings.leftHanded}
        onclick={() => (settings.leftHanded = !settings.leftHanded)}
      >
        Left-handed
      </Button>
      <Button icon="keyboard" onclick={() => onopen('keys')}>Keys</Button>
      <Button icon="shield" onclick={() => onopen('fairness')}>Fair deals</Button>
      <Button icon="practice" href="/practice/{game}">Practice</Button>
      <Button icon="home" href="/">Lobby</Button>
    </div>
  </Dialog>
{:else if dialog === 'keys'}
  <KeysDialog {game} {onclose} />
{:else if dialog === 'rules' && game === 'vegas'}
  <VegasRules {onclose} />
{:else if dialog === 'rules'}
  <TriPeaksRules {onclose} onplay={onclose} />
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
