<!-- A random deal, or a winnable one of some grade. -->
<script lang="ts">
  import type { Grade } from '../api';
  import { GRADES } from '../games/grades';
  import { t } from '../text';
  import Select from '../ui/Select.svelte';

  let { winnable = $bindable() }: { winnable: Grade | null } = $props();

  const DEALS = [null, ...GRADES].map((grade): [Grade | null, string] => [
    grade,
    t('screen-deal-name', { grade }),
  ]);
</script>

<Select label={t('screen-deal')} options={DEALS} bind:value={winnable} />
