<!-- The dialogs that both tables share. The large ones load when first opened. -->
<script lang="ts" module>
  export type Sheet = 'menu' | 'rules' | 'settings' | 'keys' | 'fairness';
</script>

<script lang="ts">
  import type { Game } from '../api';
  import { sound } from '../sound';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Keys from './Keys.svelte';

  interface Props {
    game: Game;
    /** Of the real game in play. */
    commitment?: string;
    sheet: Sheet;
    onopen: (sheet: Sheet) => void;
    onclose: () => void;
  }

  let { game, commitment, sheet, onopen, onclose }: Props = $props();
</script>

{#if sheet === 'menu'}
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
{:else if sheet === 'keys'}
  <Keys {game} {onclose} />
  <!--SHEETS-->
{/if}

<style>
  .menu {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
