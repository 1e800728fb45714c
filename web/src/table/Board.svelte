<!-- A table to look at, as in a review. It fills its parent. -->
<script lang="ts">
  import type { Frame, Game } from '../api';
  import { t } from '../text';
  import Cards from './Cards.svelte';
  import { arrange } from './geometry';
  import { KINDS } from './kinds';
  import { layoutFor } from './layout';
  import { readTable } from './narrate';
  import { piecesOf } from './pieces';

  interface Props {
    game: Game;
    table: Frame['table'];
    /** Face-down cards to show. */
    hidden?: Frame['hidden'];
    /** A move to point out. */
    highlight?: string | null;
    tone?: 'good' | 'bad';
    label: string;
  }

  let { game, table, hidden, highlight, tone, label }: Props = $props();

  let [w, h] = $state([0, 0]);
  const layout = $derived(layoutFor(game, { w, h }));
  const pieces = $derived(piecesOf(table, hidden));
</script>

<div
  role="img"
  aria-label={t('table-picture', { label, table: readTable(game, pieces) })}
  bind:clientWidth={w}
  bind:clientHeight={h}
>
  {#if w && h}<Cards
      {layout}
      stock={KINDS[game].stock}
      placed={arrange(layout, pieces)}
      {highlight}
      {tone}
    />{/if}
</div>

<style>
  div {
    position: relative;
    width: 100%;
    height: 100%;
  }
</style>
