<script lang="ts">
  import { getAbortSignal, untrack, type Component } from 'svelte';
  import { reason, t } from './text';
  import { connection } from './api';
  import FindingDeal from './games/FindingDeal.svelte';
  import { routes } from './routes';
  import { reloadIfPossible, retryStyles } from './state/loading';
  import { me } from './state/me.svelte';
  import { followHistory, followLink, match, navigate, route } from './state/router.svelte';
  import Button from './ui/Button.svelte';
  import DeadEnd from './ui/DeadEnd.svelte';
  import Dialog from './ui/Dialog.svelte';
  import OutOfTouch from './ui/OutOfTouch.svelte';
  import { repeats } from './ui/repeats';
  import Upheaval from './ui/Upheaval.svelte';

  type Params = Record<string, string>;
  let screen: { Page: Component<Params>; params: Params } | 'missing' | 'broken' | undefined =
    $state.raw();
  /** The path of the last screen that opened, and its whole address as it last stood. */
  let openedPath: string | undefined = $state();
  let shownAt = '/';
  let unloaded = $state(false);
  let visibility = $state(document.visibilityState);

  async function open(path: string): Promise<typeof screen> {
    for (const [pattern, load] of Object.entries(routes)) {
      const params = match(pattern, path);
      if (params) return { Page: (await load()).default as Component<Params>, params };
    }
    return 'missing';
  }

  /** For a screen that could not be fetched. If no reload can fetch it, the player stays where they are. */
  async function recover(path: string): Promise<typeof screen> {
    // If the very first screen fails, reloading might never end.
    if (!screen) return 'broken';
    await me.refresh();
    if (path !== route.path || (await reloadIfPossible()) || path !== route.path) return screen;
    if (typeof screen !== 'object') return 'broken';
    unloaded = true;
    navigate(shownAt, { replace: true });
    return screen;
  }

  // Coming back to a tab both shows it and focuses it, and one question does for both.
  let greeting: Promise<unknown> | undefined;
  function greet() {
    greeting ??= me
      .refresh()
      .catch(() => undefined)
      .finally(() => (greeting = undefined));
  }

  // The old screen stays until the new one has loaded, so nothing flashes.
  $effect(() => {
    const { path } = route;
    void connection
      .watching(open(path))
      .then((opened) => {
        retryStyles();
        if (path === route.path) openedPath = path;
        return opened;
      })
      .catch(() => recover(path))
      .catch(() => 'broken' as const)
      .then((opened) => {
        if (path === route.path) screen = opened;
      });
  });

  $effect(() => {
    if (route.path === openedPath) shownAt = route.path + route.search;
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

{#if me.refusal && !me.current}
  <DeadEnd title={t('app-refused')} detail={reason(me.refusal)} reload />
{:else if screen === 'missing'}
  <DeadEnd title={t('app-missing')} detail={t('app-missing-detail')} />
{:else if screen === 'broken'}
  <DeadEnd title={t('app-broken')} detail={t('app-broken-detail')} reload />
{:else if screen}
  {#key me.upheaval}<screen.Page {...screen.params} />{/key}
{/if}
{#if unloaded}
  <Dialog title={t('app-broken')} onclose={() => (unloaded = false)}>
    <p>{t('site-not-downloaded')}</p>
    {#snippet actions()}
      <Button kind="yellow" onclick={() => (unloaded = false)}>{t('player-continue')}</Button>
    {/snippet}
  </Dialog>
{/if}
{#if !me.refusal}<Upheaval />{/if}
<FindingDeal />
<OutOfTouch />
