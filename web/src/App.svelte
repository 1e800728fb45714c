<script lang="ts">
  import { getAbortSignal, untrack, type Component } from 'svelte';
  import { reason, t } from './text';
  import { connection } from './api';
  import { routes } from './routes';
  import { me } from './state/me.svelte';
  import { followHistory, followLink, match, navigate, route } from './state/router.svelte';
  import DeadEnd from './ui/DeadEnd.svelte';
  import OutOfTouch from './ui/OutOfTouch.svelte';
  import { repeats } from './ui/repeats';
  import Upheaval from './ui/Upheaval.svelte';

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
    void connection
      .watching(open(path))
      .catch(reloadOnceReachable)
      .catch(() => 'broken' as const)
      .then((opened) => {
        if (path === route.path) screen = opened;
      });
  });

  // An address that names a game or a page of records was the last player's.
  $effect.pre(() => {
    if (!me.upheaval) return;
    untrack(() => {
      const named = typeof screen === 'object' && 'id' in screen.params;
      if (named) screen = undefined;
      navigate(named ? '/' : route.path, { replace: true });
    });
  });

  $effect(() => repeats.watch(getAbortSignal()));

  // A hidden tab has no use for the jackpot, and its timers are too slow to hold the stream.
  $effect(() => {
    if (visibility === 'hidden') return;
    greet();
    return me.followJackpot();
  });
</script>

<!-- Another window may have played. -->
<svelte:window onpopstate={followHistory} onfocus={greet} onoffline={() => connection.check()} />
<svelte:document onclick={followLink} bind:visibilityState={visibility} />

{#if refusal && !me.current}
  <DeadEnd title={t('app-refused')} detail={refusal} />
{:else if screen === 'missing'}
  <DeadEnd title={t('app-missing')} detail={t('app-missing-detail')} />
{:else if screen === 'broken'}
  <DeadEnd title={t('app-broken')} detail={t('app-broken-detail')} />
{:else if screen}
  {#key me.upheaval}<screen.Page {...screen.params} />{/key}
{/if}
<Upheaval />
<OutOfTouch />
