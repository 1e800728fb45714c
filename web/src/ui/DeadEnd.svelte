<!-- A screen that cannot be shown, and the way on from there. -->
<script lang="ts">
  import Backdrop from '../art/Backdrop.svelte';
  import { t } from '../text';
  import Button from './Button.svelte';

  let { title, detail }: { title: string; detail: string } = $props();
</script>

<svelte:head><title>{t('ui-page-title', { title })}</title></svelte:head>

<Backdrop />
<main>
  <h1>{title}</h1>
  <p>{detail}</p>
  <Button kind="yellow" icon="home" href="/">{t('ui-go-to-lobby')}</Button>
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
</style>
