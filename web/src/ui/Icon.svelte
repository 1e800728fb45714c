<script lang="ts">
  import * as ICONS from './icons';

  let { name }: { name: keyof typeof ICONS } = $props();
  const Drawing = $derived(ICONS[name]);
</script>

<span aria-hidden="true"><Drawing size="100%" /></span>

<style>
  span {
    display: inline-flex;
    flex: none;
    width: 1.25em;
    height: 1.25em;
    vertical-align: -0.25em;
  }
</style>
