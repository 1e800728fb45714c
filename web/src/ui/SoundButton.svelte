<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';
  import { play, sound } from '../sound';
  import { t } from '../text';

  let props: ComponentProps<typeof Button> = $props();

  function toggle() {
    sound.muted = !sound.muted;
    play('move', 3);
  }
</script>

<Button
  icon={sound.muted ? 'mute' : 'sound'}
  label={sound.muted ? t('ui-sound-on') : t('ui-sound-off')}
  onclick={toggle}
  {...props}
/>
