<!-- What surrounds every screen away from the table. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Backdrop from '../art/Backdrop.svelte';
  import Logo from '../art/Logo.svelte';
  import { t } from '../text';
  import { linkTo } from '../state/links';
  import BegunDialog from '../games/BegunDialog.svelte';
  import { me } from '../state/me.svelte';
  import { route } from '../state/router.svelte';
  import { settings } from '../state/settings.svelte';
  import Button from '../ui/Button.svelte';
  import Icon, { type IconName } from '../ui/Icon.svelte';
  import LargeButton from '../ui/LargeButton.svelte';
  import Money from '../ui/Money.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import SettingsDialog from '../dialogs/SettingsDialog.svelte';
  import { Task } from '../ui/task.svelte';

  interface Props {
    title: string;
    /** The screen speaks for itself, so only a screen reader is given its title. */
    untitled?: boolean;
    /** It shows a table, which on a small phone needs the header's room. */
    snug?: boolean;
    /** It needs the whole of a phone, and has its own way back. */
    full?: boolean;
    /** The part of the main menu that it belongs to, if its address does not say. */
    within?: string;
    /** Controls beside the title. */
    tools?: Snippet;
    children: Snippet;
  }

  let {
    title,
    untitled = false,
    snug = false,
    full = false,
    within,
    tools,
    children,
  }: Props = $props();

  const DOORS: [path: string, name: string, icon: IconName][] = [
    ['/', t('screen-play'), 'play'],
    ['/practice', t('screen-practice'), 'practice'],
    ['/history', t('screen-history'), 'history'],
    ['/statistics', t('screen-statistics'), 'chart'],
    ['/leaderboard', t('screen-scores'), 'trophy'],
  ];
  const here = $derived(within ?? `/${route.path.split('/')[1]}`);

  /** The doors are then at the foot, which leaves the header room. */
  const tablet = new MediaQuery('(44rem <= width <= 70rem) and (height > 30rem)');
  const phone = new MediaQuery('max-width: 28rem');
  const crowded = $derived(phone.current && (settings.large || me.current?.shared));
  const arrival = new Task();
  let adjusting = $state(false);
  let heading: HTMLElement;

  onMount(() => {
    scrollTo(0, 0);
    heading.focus({ preventScroll: true });
    void arrival.run(() => me.refresh());
  });
</script>

<svelte:head>
  <title>{here === '/' ? t('name-product') : t('screen-title', { title })}</title>
</svelte:head>

<Backdrop />
<div class={['screen', { snug, full }]}>
  <header>
    <a class="logo" href={linkTo('/')}><Logo named={!crowded} /></a>
    <nav aria-label={t('screen-main')}>
      {#each DOORS as [href, name, icon] (href)}
        <a href={linkTo(href)} aria-current={href === here ? 'page' : undefined}>
          <Icon name={icon} />{name}
        </a>
      {/each}
    </nav>
    <div class="own">
      {#if me.current}
        <Button href="/ledger" icon="coins" title={t('screen-statement')}>
          <span class="sr-only">{t('screen-balance')}</span>
          <Money pence={me.current.balance} />
        </Button>
      {/if}
      <LargeButton worded={tablet.current && !settings.large} />
      {#if me.current?.shared}<Button
          href="/account"
          icon="user"
          label={t('screen-account')}
        />{/if}
      <Button icon="settings" label={t('screen-settings')} onclick={() => (adjusting = true)} />
    </div>
  </header>
  <main>
    <div class={untitled ? 'sr-only' : 'title apart'}>
      <h1 bind:this={heading} tabindex="-1">{title}</h1>
      {#if tools}<div class="cluster">{@render tools()}</div>{/if}
    </div>
    <Trouble text={arrival.trouble} />
    {@render children()}
  </main>
</div>

<BegunDialog />
{#if adjusting}
  <SettingsDialog onclose={() => (adjusting = false)} />
{/if}

<style>
  .screen {
    --gutter: clamp(var(--space-3), 2.4vw, var(--space-5));
    display: flex;
    flex-direction: column;
    max-width: 82rem;
    min-height: 100dvh;
    margin: auto;
    padding: 0 max(var(--gutter), env(safe-area-inset-left), env(safe-area-inset-right))
      var(--gutter);
  }

  header {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: var(--space-2);
    align-items: center;
    padding: clamp(var(--space-2), 2vh, var(--space-5)) 0;
  }

  .logo {
    display: flex;
    align-items: center;
    justify-self: start;
    min-width: var(--target);
    min-height: var(--target);
    font-size: clamp(1.2rem, 5vw, 1.75rem);
    text-decoration: none;
  }

  nav {
    display: flex;
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: 2rem;
    background: var(--glass);
  }

  nav a {
    display: flex;
    gap: 0.4em;
    align-items: center;
    min-height: calc(var(--target-s) + 0.125rem);
    padding: 0 0.95em;
    border-radius: 2rem;
    color: var(--ink);
    font-weight: 500;
    text-decoration: none;
  }

  nav a:hover {
    background: var(--raised);
  }

  nav [aria-current] {
    background: rgb(0 0 0 / 0.35);
    color: var(--gold);
  }

  .own {
    display: flex;
    gap: clamp(var(--space-1), 1vw, var(--space-2));
    justify-self: end;
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gutter);
  }

  /* Its panels go side by side by the size of their text, which a media query cannot know. */
  .screen:not(.snug, .full) main {
    container-type: inline-size;
  }

  .title {
    flex-wrap: wrap;
    gap: var(--space-3);
    min-height: 2.75rem;
  }

  h1 {
    font-size: clamp(var(--text-xl), 4vw, var(--text-xxl));
    outline: none;
  }

  @media (max-width: 70rem) {
    header {
      display: flex;
      flex-wrap: wrap;
      justify-content: space-between;
    }
  }

  /* Upright, the doors go under the thumb. */
  @media (max-width: 70rem) and (min-height: 30.01rem), (max-width: 39rem) {
    :global(html):has(.screen) {
      scroll-padding-bottom: 5rem;
    }

    .screen {
      padding-bottom: calc(4.75rem + env(safe-area-inset-bottom));
    }

    nav {
      position: fixed;
      inset: auto 0 0;
      z-index: 2;
      justify-content: center;
      padding: var(--space-1) var(--space-1) max(var(--space-1), env(safe-area-inset-bottom));
      border-width: 1px 0 0;
      border-radius: 0;
      background: var(--panel);
    }

    nav a {
      flex: 0 1 7rem;
      flex-direction: column;
      gap: 0;
      padding: var(--space-2) 0 var(--space-1);
      border-radius: var(--radius-m);
      font-size: var(--text-xs);
    }

    nav a > :global(span) {
      font-size: var(--text-m);
    }
  }

  /* Sideways on a phone there is room for the doors' pictures alone. */
  @media (39rem < width <= 70rem) and (max-height: 30rem) {
    nav a {
      gap: 0;
      padding: 0 var(--space-3);
      font-size: 0;
    }

    nav a > :global(span) {
      font-size: var(--text-m);
    }
  }

  @media (max-width: 39rem) and (max-height: 45rem) {
    .snug header {
      padding: var(--space-1);
    }

    .snug :is(.logo, .own) {
      display: none;
    }
  }

  @media (max-width: 39rem), (max-height: 44rem) {
    .screen.full {
      padding-block: var(--space-1) env(safe-area-inset-bottom);
    }

    .full header {
      display: none;
    }
  }

  @media (max-width: 26rem) {
    .own :global([href$='/ledger']) {
      padding: 0 0.8em;
    }

    .own :global([href$='/ledger'] > :first-child) {
      display: none;
    }
  }

  @media (forced-colors: active) {
    nav [aria-current] {
      text-decoration: underline;
    }
  }
</style>
