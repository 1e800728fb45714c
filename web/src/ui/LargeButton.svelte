<!-- Switches "Large and clear". -->
<script lang="ts">
  import { settings } from '../state/settings.svelte';
  import { t } from '../text';
  import Button from './Button.svelte';

  /** `worded`: there is room for its name beside its picture. */
  let { worded }: { worded: boolean } = $props();
</script>

{#snippet name()}{t('settings-large')}{/snippet}

<Button
  icon="large"
  label={worded ? undefined : t('settings-large')}
  aria-pressed={settings.large}
  onclick={() => (settings.large = !settings.large)}
  children={worded ? name : undefined}
/>
