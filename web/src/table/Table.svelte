<!-- The table to play on: cards underneath, and over them a button for each thing to press. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { motion } from '../state/motion.svelte';
  import { play } from '../sound';
  import { settings } from '../state/settings.svelte';
  import { t } from '../text';
  import { modals } from '../ui/modals.svelte';
  import PlayButton from '../ui/PlayButton.svelte';
  import { roomAboveSheet } from '../ui/sheet.svelte';
  import At from './At.svelte';
  import Badge from './Badge.svelte';
  import Cards from './Cards.svelte';
  import { dealDelayMs, DEALING_MS, GATHERING_MS } from './deal';
  import { arrange, centre, landing, UNCOVERED, wheel } from './geometry';
  import type { Covered, Layout, Point } from './geometry';
  import { Hand } from './hand.svelte';
  import { Keyboard } from './keyboard';
  import { shortcutOf } from './keys';
  import type { Kind } from './kind';
  import { Lag } from './lag.svelte';
  import { layoutFor } from './layout';
  import { stockNow } from './moves';
  import { DECK, sameSlot, type Piece } from './pieces';
  import { Pointers } from './pointers';
  import type { Playable } from './playable.svelte';
  import { allSpots, nearest, stops, type Spot } from './spots';
  import { Sweep, type Sweeper } from './sweep';

  interface Props {
    kind: Kind;
    label: string;
    /** None before the first deal. */
    session: Playable | undefined;
    highlight?: string | null;
    tone?: 'good' | 'bad';
    covered?: Covered;
    /** The screen's own shortcuts, by key in lower case. */
    commands: Record<string, () => unknown>;
    sweeper?: Sweeper;
    /** Told how much of the table's foot the stock takes. */
    onfoot?: (height: number) => void;
    /** Drawn over the cards. It must take no input. */
    overlay?: Snippet<[Layout]>;
  }

  let {
    kind,
    label,
    session,
    highlight,
    tone,
    covered,
    commands,
    sweeper,
    onfoot,
    overlay,
  }: Props = $props();

  let element: HTMLElement;
  let bar: HTMLElement | undefined = $state();
  let [w, h] = $state([0, 0]);
  let dealing: 'gathering' | 'dealing' | null = $derived(
    session?.fresh && !untrack(() => motion.off) ? 'gathering' : null,
  );

  const layout = $derived(layoutFor(kind, { w, h }));
  const placed = $derived(arrange(layout, session?.pieces ?? DECK, covered));
  const spots = $derived(session?.open ? allSpots(kind, layout, placed, session.view.legal) : []);

  $effect(() => onfoot?.(layout.foot ?? 0));

  const hand = new Hand({
    get session() {
      return session;
    },
    get kind() {
      return kind;
    },
    get layout() {
      return layout;
    },
    get placed() {
      return placed;
    },
    get spots() {
      return spots;
    },
  });
  const lag = new Lag();
  const pointers = new Pointers(hand, lag, new Sweep(() => sweeper));
  const keyboard = new Keyboard(hand, focus);

  const buttons = $derived.by(lag.held(() => spots.filter(({ name }) => name)));
  const lit = $derived.by(
    lag.held(() => hand.targets.flatMap((pile) => landing(layout, placed, pile) ?? [])),
  );
  const dragging = $derived.by(lag.held(() => hand.carriedBy !== null));
  const drawn = $derived.by(() => {
    if (dealing === 'gathering') return arrange(layout, DECK);
    if (!session?.flourish) return placed;
    return wheel(placed, layout.card, { w, h: Math.min(h, roomAboveSheet(element)) });
  });

  $effect(() => {
    if (!session?.fresh) return;
    const deal = () => {
      play('deal');
      dealing &&= 'dealing';
    };
    const [gatheringMs, dealingMs] = untrack(() => [
      motion.paced(GATHERING_MS),
      motion.paced(DEALING_MS),
    ]);
    const timers = [
      setTimeout(deal, gatheringMs),
      setTimeout(() => (dealing = null), gatheringMs + dealingMs),
    ];
    return () => timers.forEach(clearTimeout);
  });

  // The deal never makes a quick player wait.
  $effect.pre(() => {
    if (session && !session.idle) dealing = null;
  });

  function delayMs(piece: Piece): number {
    if (session?.flourish) return placed.findIndex((it) => sameSlot(it, piece)) * 18;
    return dealing === 'dealing' ? motion.paced(dealDelayMs(kind, piece)) : 0;
  }

  /** Where a piece would lie, in the window's coordinates. */
  export function locate(piece: Piece): Point {
    const { x, y } = centre(layout.place(piece, [piece], UNCOVERED));
    const { left, top } = element.getBoundingClientRect();
    return { x: x + left, y: y + top };
  }

  /** The table is one stop for Tab. This is the spot within it, or the nearest if that has gone. */
  let visited: Spot | undefined = $state.raw();
  const current = $derived.by(() => {
    const was = visited;
    if (!was) return stops(buttons)[0];
    const neighbours = buttons.filter(({ pile }) => pile === was.pile);
    return buttons.find(({ key }) => key === was.key) ?? nearest(neighbours, was.box) ?? buttons[0];
  });

  function focus(spot: Spot | undefined) {
    element.querySelector<HTMLElement>(`[data-spot="${spot?.key}"]`)?.focus();
  }

  // When the focused card or button leaves the page, the table takes the focus.
  let usingKeys = false;
  $effect(() => {
    if (!buttons.length) return;
    void tick().then(() => {
      if (document.activeElement !== document.body) return;
      if (usingKeys) focus(untrack(() => current));
      else bar?.focus();
    });
  });

  function handled(event: KeyboardEvent): boolean {
    const { key, ctrlKey, metaKey, altKey, shiftKey, repeat, target } = event;
    const shortcut = shortcutOf(event);
    const run = (name: string) => (commands[name]?.(), name in commands);
    if (altKey) return false;
    if (ctrlKey || metaKey) {
      return (shortcut === 'z' && run(shiftKey ? 'y' : 'u')) || (shortcut === 'y' && run('y'));
    }
    // Only undo and redo may be held down: no card is to go by unseen.
    if (repeat && shortcut && shortcut !== 'u' && shortcut !== 'y') return true;
    const onSpot = target instanceof HTMLElement && target.dataset.spot;
    if (current && onSpot && keyboard.onTable(key, current)) return true;
    if (current && key.startsWith('Arrow')) return (focus(current), true);
    if (!shortcut || !settings.shortcuts) return false;
    return run(shortcut) || (!!current && keyboard.shortcut(shortcut, current));
  }

  function onkeydown(event: KeyboardEvent) {
    usingKeys = true;
    lag.catchUp();
    if (!modals.top && handled(event)) event.preventDefault();
  }

  // A press is placed by where it falls, not by the button there, which may be a frame behind.
  function onpointerdown(event: PointerEvent) {
    usingKeys = false;
    if (!element.contains(event.target as Node)) return;
    const { left, top } = element.getBoundingClientRect();
    pointers.down(event, { x: event.clientX - left, y: event.clientY - top });
  }

  // Chromium would take a flicked card for a fling, and spend the next tap on stopping that.
  const holdsTouches = (table: HTMLElement) =>
    on(table, 'touchmove', (event) => event.preventDefault(), { passive: false });

  const waiting = $derived(session?.waiting.length ? session.waiting : undefined);
  const stock = $derived(buttons.find(({ pile }) => pile === 'stock'));
  const drawCost = $derived(session?.drawCost);
</script>

<svelte:window
  {onkeydown}
  {onpointerdown}
  onpointermove={pointers.move}
  onpointerup={pointers.up}
  onpointercancel={pointers.cancel}
/>

<div
  class="table"
  role="application"
  aria-label={label}
  data-step={session?.idle && !lag.behind ? session.view.step : undefined}
  data-behind={lag.behind ? '' : undefined}
  oncontextmenu={(event) => event.preventDefault()}
  {@attach holdsTouches}
  bind:this={element}
  bind:clientWidth={w}
  bind:clientHeight={h}
>
  {#if w && h}
    {#if layout.arrow}
      <At box={layout.arrow}>
        <PlayButton
          label={t('table-turn-next')}
          data-repeats
          icon="arrow"
          disabled={!stock?.piece}
          onclick={() => stock && hand.tap(stock)}
        />
      </At>
    {/if}
    <Cards
      {layout}
      stock={stockNow(kind, session?.open && session.view.legal)}
      placed={drawn}
      moversOnly={lag.behind}
      highlight={hand.card || !session?.open ? null : highlight}
      {tone}
      {delayMs}
      {lit}
      held={hand.cards}
      carriedBy={hand.carriedBy}
      {waiting}
      refused={session?.refused}
    />
    {#if stock?.piece && !dealing}
      <Badge box={stock.piece}>{stock.piece.index + 1}</Badge>
    {:else if stock?.turnsOver && drawCost}
      <Badge box={stock.box}>{t('table-cost', { points: drawCost })}</Badge>
    {/if}
    {@render overlay?.(layout)}
    <!-- Orca passes keys on from inside a toolbar, but not from inside a mere application. -->
    <div
      class="bar"
      role="toolbar"
      aria-label={t('table-label', { shortcuts: settings.shortcuts })}
      tabindex="-1"
      bind:this={bar}
    >
      {#each buttons as spot (spot.key)}
        <At box={spot.box}>
          <button
            class={[
              'spot',
              { live: spot.card || spot.turnsOver || (spot.piece && spot.pile !== 'waste') },
            ]}
            aria-label={spot.name}
            tabindex={spot === current ? 0 : -1}
            data-spot={spot.key}
            onfocus={() => (visited = spot)}
            onmousedown={(event) => event.preventDefault()}
            onclick={(event) => pointers.click(event, spot)}
          ></button>
        </At>
      {/each}
    </div>
    {#if dragging}<div class="dragging"></div>{/if}
  {/if}
</div>

<style>
  .table {
    position: absolute;
    inset: 0;
    touch-action: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }

  .bar {
    height: 100%;
    outline: none;
  }

  .spot {
    padding: 0;
    border: 0;
    border-radius: calc(var(--size) * 0.07);
    background: none;
    cursor: default;
    touch-action: none;
    forced-color-adjust: none;
  }

  .live {
    cursor: pointer;
  }

  /* A sheet of its own: set on the table, the cursor would restyle every card. */
  .dragging {
    position: fixed;
    inset: 0;
    cursor: grabbing;
  }

  /* Two rings, so that one shows on the felt and the other on a white card. */
  .spot:focus-visible {
    outline: 3px solid var(--yellow);
    outline-offset: 2px;
    box-shadow: 0 0 0 7px rgb(0 0 0 / 0.75);
  }

  @media (forced-colors: active) {
    .spot:focus-visible {
      outline-color: Highlight;
    }
  }
</style>
