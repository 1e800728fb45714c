<!-- Pips or a court. Rank and suit share the top quarter, so that a fanned card reads at 45 px wide. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { pictureOf } from './courts.svelte';
  import { indexSign, pipSigns, type Suit } from './suits';

  let { rank, suit, index }: { rank: string; suit: Suit; index: string } = $props();
</script>

<text x="6" y="28.5" class={{ ten: rank === 'T' }}>{index}</text>
<path d={indexSign(rank, suit)} />
{#if 'JQK'.includes(rank)}
  <image
    href={pictureOf(rank + suit)}
    x="6"
    y="40"
    width="88"
    height="94"
    preserveAspectRatio="none"
  />
  <rect class="line" x="5.5" y="39.5" width="89" height="95" rx="2" />
{:else}
  <path d={pipSigns(rank, suit)} />
{/if}
{#if rank === 'A'}
  <circle class="line" cx="50" cy="85" r="39" />
  <circle class="line beads" cx="50" cy="85" r="35" pathLength="48" />
{/if}

<style>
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
