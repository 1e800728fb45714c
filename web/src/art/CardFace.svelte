<!-- A card's face, in the look that the player has chosen. -->
<script lang="ts" module>
  import { t } from '../text';

  const INDEXES = Object.fromEntries(
    [...'A23456789TJQK'].map((sign) => [sign, t('name-index', { sign })]),
  );
</script>

<script lang="ts">
  import { settings } from '../state/settings.svelte';
  import ClearFace, { type Shown } from './ClearFace.svelte';
  import PictureFace from './PictureFace.svelte';
  import { colourOf, type Suit } from './suits';

  let { card, shown }: { card: string; shown?: Shown } = $props();

  const clear = $derived(
    settings.faces === 'clear' || (settings.large && settings.faces !== 'picture'),
  );
  const rank = $derived(card.charAt(0));
  const suit = $derived(card.charAt(1) as Suit);
  const index = $derived(INDEXES[rank] ?? rank);
</script>

<svg
  viewBox="0 0 100 140"
  preserveAspectRatio="none"
  class={{ clear }}
  style:fill={colourOf(suit)}
  aria-hidden="true"
  data-face
>
  {#if clear}
    <ClearFace {suit} {index} {shown} />
  {:else}
    <PictureFace {rank} {suit} {index} />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: var(--card-radius);
    background: linear-gradient(165deg, #fff, var(--paper) 45%, #f4eedf);
    box-shadow: inset 0 0 0 1px rgb(60 45 20 / 0.18);
    font: 700 32px var(--typeface);
    /* Otherwise the rank is laid out again whenever its card is scaled. */
    text-rendering: geometricPrecision;
    forced-color-adjust: none;
    user-select: none;
    pointer-events: none;
  }

  .clear {
    background: var(--paper);
  }
</style>
