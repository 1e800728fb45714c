<!-- How often Klondike's stock may be gone through. Null is no limit. -->
<script lang="ts">
  import { me } from '../state/me.svelte';
  import { passesName, t } from '../text';
  import Select from '../ui/Select.svelte';

  let { passes = $bindable() }: { passes: number | null } = $props();

  const options = $derived(
    [null, ...(me.current?.pass_limits ?? [])].map((limit): [number | null, string] => [
      limit,
      limit ? passesName(limit) : t('screen-any-passes'),
    ]),
  );
</script>

<Select label={t('screen-passes')} {options} bind:value={passes} />
