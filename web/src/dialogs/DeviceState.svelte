<!-- On the static site: whether this browser will keep the games, and play with no network. -->
<script lang="ts">
  import { device } from '../state/device.svelte';
  import { t } from '../text';
  import Icon from '../ui/Icon.svelte';

  void device.look();
  device.checkOffline();
</script>

{#snippet line(good: boolean, text: string)}
  <li class={['row', { good }]}><Icon name={good ? 'check' : 'alert'} /><span>{text}</span></li>
{/snippet}

<ul class="aside">
  {#if device.lasting !== undefined}
    {@render line(device.lasting, t('site-lasting', { lasting: device.lasting }))}
  {/if}
  {#if device.offline}
    {@render line(device.offline === 'ready', t('site-offline', { state: device.offline }))}
  {/if}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    margin: 0;
    padding: 0;
  }

  li {
    color: var(--gold);
  }

  .good {
    color: inherit;
  }
</style>
