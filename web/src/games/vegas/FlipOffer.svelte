<!-- Offers to turn cards automatically, in the first result that this browser shows and no other. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { settings } from '../../state/settings.svelte';
  import { t } from '../../text';
  import Switch from '../../ui/Switch.svelte';

  const due = !settings.autoFlipOffered && !settings.autoFlip;

  onMount(() => void (settings.autoFlipOffered = true));
</script>

{#if due}
  <div class="well">
    <Switch
      label={t('vegas-offer-flip')}
      note={t('vegas-offer-flip-note')}
      bind:checked={settings.autoFlip}
    />
  </div>
{/if}
