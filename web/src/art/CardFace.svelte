<!-- Rank and suit share the top quarter, so that a fanned card reads at 45 px wide. -->
<script lang="ts" module>
  import courts from 'virtual:courts';
  import { t } from '../text';

  const INDEXES = Object.fromEntries(
    [...'A23456789TJQK'].map((sign) => [sign, t('name-index', { sign })]),
  );

  // Fetched ahead, so that no court turns up blank.
  for (const picture of Object.values(courts)) new Image().src = picture ?? '';
</script>

<script lang="ts">
  import { indexSign, pipSigns, type Suit } from './suits';

  let { card }: { card: string } = $props();

  const rank = $derived(card.charAt(0));
  const suit = $derived(card.charAt(1) as Suit);
</script>

<svg viewBox="0 0 100 140" preserveAspectRatio="none" class={suit} aria-hidden="true">
  <text x="6" y="28.5" class={{ ten: rank === 'T' }}>
    {INDEXES[rank]}
  </text>
  <path d={indexSign(rank, suit)} />
  {#if courts[card]}
    <image href={courts[card]} x="6" y="40" width="88" height="94" preserveAspectRatio="none" />
    <rect class="line" x="5.5" y="39.5" width="89" height="95" rx="2" />
  {:else}
    <path d={pipSigns(rank, suit)} />
  {/if}
  {#if rank === 'A'}
    <circle class="line" cx="50" cy="85" r="39" />
    <circle class="line beads" cx="50" cy="85" r="35" pathLength="48" />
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
    forced-color-adjust: none;
    user-select: none;
    pointer-events: none;
  }

  .C {
    fill: var(--clubs);
  }

  .D {
    fill: var(--diamonds);
  }

  .H {
    fill: var(--hearts);
  }

  .S {
    fill: var(--spades);
  }

  text {
    font: 700 32px var(--typeface);
    /* Otherwise it is laid out again whenever its card is scaled. */
    text-rendering: geometricPrecision;
  }

  /* As narrow as the queen, so that its suit shows in a sideways fan. */
  .ten {
    letter-spacing: -0.02em;
    transform: scaleX(0.82);
  }

  .line {
    fill: none;
    stroke: #c9a24d;
    stroke-width: 1.1;
  }

  .beads {
    stroke-dasharray: 0 1;
    stroke-linecap: round;
    stroke-width: 1.6;
  }
</style>
