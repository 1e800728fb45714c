<!-- A screen that cannot be shown, and the way on from there. -->
<script lang="ts">
  import Backdrop from '../art/Backdrop.svelte';
  import { reloadIfPossible } from '../state/loading';
  import { route } from '../state/router.svelte';
  import { t } from '../text';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    detail: string;
    /** A reload may help, and an installed app has no button of its own for that. */
    reload?: boolean;
  }

  let { title, detail, reload = false }: Props = $props();
</script>

<svelte:head><title>{t('ui-page-title', { title })}</title></svelte:head>

<Backdrop />
<main>
  <h1>{title}</h1>
  <p>{detail}</p>
  <div class="cluster">
    {#if reload}
      <Button kind="yellow" icon="restart" onclick={reloadIfPossible}>{t('ui-reload')}</Button>
    {/if}
    {#if route.path !== '/'}
      <Button kind={reload ? 'plain' : 'yellow'} icon="home" href="/">{t('ui-go-to-lobby')}</Button>
    {/if}
  </div>
</main>

<style>
  main {
    display: grid;
    gap: var(--space-4);
    place-content: center;
    justify-items: center;
    min-height: 100dvh;
    padding: var(--space-5);
    text-align: center;
  }

  p {
    max-width: 36em;
  }

  .cluster {
    justify-content: center;
  }
</style>
