<!-- For a dialog that asks before a game is ended: what that costs in a daily deal. -->
<script lang="ts">
  import type { View } from '../api';
  import { t } from '../text';

  let { view }: { view: View | undefined } = $props();
</script>

{#if view?.daily?.attempt === 'clean'}<p>{t('begun-first-attempt')}</p>{/if}
