<!-- Shows a move without making it: a ring on the cards, and an arrow to where they would go. -->
<script lang="ts">
  import At from './At.svelte';
  import { centre, distance, landing, outline } from './geometry';
  import type { Box, Layout, Placed, Point } from './geometry';
  import { journey } from './moves';

  interface Props {
    layout: Layout;
    placed: Placed[];
    move: string;
    tone?: 'good' | 'bad';
  }

  let { layout, placed, move, tone }: Props = $props();

  const trip = $derived(journey(placed, move));
  /** A draw on an empty stock has no card to ring. */
  const ringed = $derived(
    trip?.pieces[0]
      ? outline(placed, trip.pieces[0])
      : move === 'draw' && layout.slots.get('stock'),
  );
  const target = $derived(trip && !trip.turns ? landing(layout, placed, trip.to) : undefined);

  /** Where the line from the middle of `box` to `point` leaves it. */
  function edgeOf(box: Box, point: Point): Point {
    const { x, y } = centre(box);
    const [dx, dy] = [point.x - x, point.y - y];
    const share = Math.min(box.w / 2 / Math.abs(dx), box.h / 2 / Math.abs(dy), 0.8);
    return { x: x + dx * share, y: y + dy * share };
  }

  const arrow = $derived.by(() => {
    if (!trip?.pieces[0] || !target) return null;
    // It starts below one card's rank and stops at the other's edge, so that both can be read.
    const { x, y, w, h } = trip.pieces[0];
    const from = { x: x + w / 2, y: y + h * 0.7 };
    const to = edgeOf(target, from);
    // The curve bows downwards or sideways, where there is always room.
    const bow = 0.2 * Math.sign(to.x - from.x || 1);
    const via = {
      x: (from.x + to.x) / 2 - (to.y - from.y) * bow,
      y: (from.y + to.y) / 2 + (to.x - from.x) * bow,
    };
    const head = (layout.card.w * 0.22) / distance(via, to);
    const [dx, dy] = [(via.x - to.x) * head, (via.y - to.y) * head];
    const barb = (side: number) => `${to.x + dx + dy * side},${to.y + dy - dx * side}`;
    const tip = `${to.x},${to.y}`;
    return `M${from.x},${from.y} Q${via.x},${via.y} ${tip} M${barb(0.7)} L${tip} L${barb(-0.7)}`;
  });
</script>

{#if ringed}
  <div class={['pointer', tone]} data-shows={move}>
    <At box={ringed}><div class="ring"></div></At>
    {#if target}<At box={target}><div class="ring target"></div></At>{/if}
    {#if arrow}<svg><path class="edge" d={arrow} /><path d={arrow} /></svg>{/if}
  </div>
{/if}

<style>
  .pointer {
    --colour: var(--yellow);
    --line: max(3px, var(--card-w) / 26);
    position: absolute;
    inset: 0;
    forced-color-adjust: none;
  }

  .good {
    --colour: var(--good);
  }

  .bad {
    --colour: var(--bad);
  }

  .ring {
    border-radius: calc(var(--card-w) * 0.07);
    outline: var(--line) solid var(--colour);
    box-shadow: 0 0 calc(var(--line) * 5) var(--line) var(--colour);
  }

  .target {
    outline-style: dashed;
    box-shadow: none;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--colour);
    stroke-width: calc(var(--line) * 1.4);
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .edge {
    stroke: rgb(0 0 0 / 0.7);
    stroke-width: calc(var(--line) * 2.3);
  }

  .ring:not(.target) {
    animation: beckon calc(0.5s * var(--pace)) ease-in-out 4 alternate;
  }

  @keyframes beckon {
    to {
      transform: scale(1.05);
    }
  }
</style>
