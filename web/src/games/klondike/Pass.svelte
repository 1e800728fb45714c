<!-- On the stock: which pass this is, where there is a limit. -->
<script lang="ts">
  import { settings } from '../../state/settings.svelte';
  import Badge from '../../table/Badge.svelte';
  import type { Box } from '../../table/geometry';
  import { t } from '../../text';

  let { box, pass, passes }: { box: Box; pass: number; passes: number } = $props();

  /** The narrowest card that holds the words, in pixels. */
  const worded = $derived(box.w >= (settings.large ? 88 : 68));
</script>

<Badge {box} high data-pass>
  {worded ? t('klondike-pass', { pass, passes }) : t('klondike-pass-short', { pass, passes })}
</Badge>
