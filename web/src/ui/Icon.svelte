<script lang="ts" module>
  import * as ICONS from './icons';

  export type IconName = keyof typeof ICONS;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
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
