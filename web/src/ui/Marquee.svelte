<!-- A casino sign ringed with bulbs. Sized by the font. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div>
  {#each [0, 1] as phase (phase)}
    <span class={{ late: phase }} aria-hidden="true">
      <svg>
        <rect rx="0.34em" width="100%" height="100%" pathLength="44" stroke-dashoffset={phase} />
      </svg>
    </span>
  {/each}
  {@render children()}
</div>

<style>
  div {
    position: relative;
    display: grid;
    justify-items: center;
    padding: 0.5em 0.9em 0.42em;
    border: 0.04em solid #dba948;
    border-radius: 0.5em;
    background: radial-gradient(80% 110% at 50% 0, #3a1410, #140608) #140608;
    box-shadow:
      inset 0 0 0 0.27em #5c2a12,
      inset 0 0 0 0.29em #dba948,
      0 0 1.2em rgb(255 190 80 / 0.35),
      0 0.2em 0.5em rgb(0 0 0 / 0.5);
    line-height: 1.05;
  }

  span {
    position: absolute;
    inset: 0.135em;
    display: var(--ornament, block);
    filter: drop-shadow(0 0 0.09em #ffc24d);
    /* It chases for a moment, then rests. */
    animation: chase calc(var(--slow) * 2) 6 steps(2, jump-none);
  }

  .late {
    animation-direction: reverse;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  rect {
    fill: none;
    stroke: #fff3c9;
    stroke-dasharray: 0 2;
    stroke-linecap: round;
    stroke-width: 0.11em;
  }

  @media (forced-colors: active) {
    div {
      padding-block: 0.3em;
      line-height: 1.3;
    }

    span {
      display: none;
    }
  }

  @keyframes chase {
    to {
      opacity: 0.3;
    }
  }
</style>
