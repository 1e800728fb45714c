<!-- The way from Practice to a screen of its own. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import type { IconName } from '../../ui/icons';
  import Panel from '../../ui/Panel.svelte';

  interface Props {
    title: string;
    icon: IconName;
    href: string;
    action: string;
    children: Snippet;
  }

  let { title, icon, href, action, children }: Props = $props();
</script>

<Panel {title} {icon}>
  <div class="cluster">
    <p class="aside">{@render children()}</p>
    <Button {href}>{action}</Button>
  </div>
</Panel>

<style>
  p {
    flex: 1 1 10rem;
  }
</style>
