<!-- A table to look at, as in a review. It fills its parent. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../text';
  import Badge from './Badge.svelte';
  import Cards from './Cards.svelte';
  import { arrange, type Layout, type Placed } from './geometry';
  import type { Kind } from './kind';
  import { layoutFor } from './layout';
  import { readTable } from './narrate';
  import { topOf, type Piece } from './pieces';

  interface Props {
    kind: Kind;
    pieces: Piece[];
    /** A move to point out. */
    highlight?: string | null;
    tone?: 'good' | 'bad';
    label: string;
    /** Drawn over the cards. */
    overlay?: Snippet<[Layout, Placed[]]>;
  }

  let { kind, pieces, highlight, tone, label, overlay }: Props = $props();

  let [w, h] = $state([0, 0]);
  const layout = $derived(layoutFor(kind, { w, h }));
  const placed = $derived(arrange(layout, pieces));
  const stock = $derived(topOf(placed, 'stock'));
</script>

<div
  role="img"
  aria-label={t('table-picture', { label, table: readTable({ kind, pieces }) })}
  bind:clientWidth={w}
  bind:clientHeight={h}
>
  {#if w && h}
    <Cards {layout} stock={kind.stock} {placed} {highlight} {tone} />
    {#if stock}<Badge box={stock} data-stock-count>{stock.index + 1}</Badge>{/if}
  {/if}
</div>
{#if w && h}{@render overlay?.(layout, placed)}{/if}

<style>
  div {
    position: relative;
    width: 100%;
    height: 100%;
  }
</style>
