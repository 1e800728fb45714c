<script lang="ts">
  import type { Component } from 'svelte';
  import { reason } from './api';
  import DeadEnd from './ui/DeadEnd.svelte';
  import Offline from './Offline.svelte';
  import { routes } from './routes';
  import { me } from './state/me.svelte';
  import { followHistory, followLink, match, route } from './state/router.svelte';

  type Params = Record<string, string>;
  let screen: { Page: Component<Params>; params: Params } | 'missing' | 'broken' | undefined =
    $state.raw();
  let refusal: string | undefined = $state();
  let visibility = $state(document.visibilityState);

  async function open(path: string): Promise<typeof screen> {
    for (const [pattern, load] of Object.entries(routes)) {
      const params = match(pattern, path);
      if (params) return { Page: (await load()).default as Component<Params>, params };
    }
    return 'missing';
  }

  /** A browser remembers a script that failed to load, so only a reload asks for it again. */
  async function reloadOnceReachable(): Promise<typeof screen> {
    // If the very first screen fails, reloading might never end.
    if (!screen) return 'broken';
    await me.refresh();
    location.reload();
    return screen;
  }

  // Coming back to a tab both shows it and focuses it, and one question does for both.
  let greeting: Promise<unknown> | undefined;
  function greet() {
    greeting ??= me
      .refresh()
      .then(
        () => (refusal = undefined),
        (error: unknown) => (refusal = reason(error)),
      )
      .finally(() => (greeting = undefined));
  }

  // The old screen stays until the new one has loaded, so nothing flashes.
  $effect(() => {
    const { path } = route;
    void open(path)
      .catch(reloadOnceReachable)
      .catch(() => 'broken' as const)
      .then((opened) => {
        if (path === route.path) screen = opened;
      });
  });

  // A browser allows few connections to one host, so a hidden tab gives its stream up.
  $effect(() => {
    if (visibility === 'hidden') return;
    greet();
    return me.followJackpot();
  });
</script>

<!-- Another window may have signed in or out. -->
<svelte:window onpopstate={followHistory} onfocus={greet} />
<svelte:document onclick={followLink} bind:visibilityState={visibility} />

{#if refusal && !me.current}
  <DeadEnd title="Jackpeak cannot seat you just now" detail={refusal} />
{:else if screen === 'missing'}
  <DeadEnd title="There is no such page" detail="The address may be mistyped." />
{:else if screen === 'broken'}
  <DeadEnd
    title="This page could not be loaded"
    detail="Check that Jackpeak is running, then reload."
  />
{:else if screen}
  <screen.Page {...screen.params} />
{/if}
<Offline />

<style>
  /* Text and buttons grow with the cards on a very large screen. */
  :global(html) {
    font-size: max(100%, 40% + 1.05vmin);
  }
</style>
