<!-- A screen that cannot be shown, and the way on from there. -->
<script lang="ts">
  import Backdrop from '../art/Backdrop.svelte';
  import Button from './Button.svelte';

  let { title, detail }: { title: string; detail: string } = $props();
</script>

<svelte:head><title>{title} · Jackpeak</title></svelte:head>

<Backdrop />
<main>
  <h1>{title}</h1>
  <p>{detail}</p>
  <Button kind="yellow" icon="home" href="/">Go to the lobby</Button>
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
