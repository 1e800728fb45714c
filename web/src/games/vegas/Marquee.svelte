<!-- The lit sign over the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    /** The lamps chase each time that this changes. */
    value?: unknown;
    children: Snippet;
  }

  let { name, value, children }: Props = $props();

  const id = $props.id();
</script>

<div class="marquee" role="group" aria-labelledby={id}>
  {#key value}
    <svg aria-hidden="true">
      <rect class="halo" pathLength="44" />
      <rect pathLength="44" />
    </svg>
  {/key}
  <span class="eyebrow" {id}>{name}</span>
  <strong class="gold-text">{@render children()}</strong>
</div>

<style>
  /* Everything is in em, so the screen sizes the sign by its font size alone. */
  .marquee {
    position: relative;
    display: grid;
    justify-items: center;
    padding: 0.42em var(--marquee-sides, 1.1em) 0.36em;
    border: 1px solid #f6dc9a;
    border-radius: 0.62em;
    background:
      radial-gradient(70% 90% at 50% 100%, rgb(255 170 60 / 0.2), transparent),
      linear-gradient(#4a0d16, #22050a) #22050a;
    box-shadow:
      0 0 0 0.05em #8a6120,
      0 0 1.2em rgb(255 196 84 / 0.26),
      0 0.15em 0.4em rgb(0 0 0 / 0.45);
    line-height: 1;
    white-space: nowrap;
  }

  span {
    padding-left: 0.3em;
    color: var(--gold);
    font-size: max(0.625rem, 0.32em);
    font-weight: 600;
    letter-spacing: 0.3em;
  }

  strong {
    max-width: 100%;
    overflow: hidden;
    font-size: var(--marquee-text, 1em);
    line-height: calc(var(--marquee-line, 1) * 1.1em);
    text-overflow: ellipsis;
  }

  svg {
    position: absolute;
    top: 0.17em;
    left: 0.17em;
    width: calc(100% - 0.34em);
    height: calc(100% - 0.34em);
    overflow: visible;
  }

  rect {
    width: 100%;
    height: 100%;
    rx: 0.46em;
    fill: none;
    stroke: #fff2c4;
    stroke-dasharray: 0 1;
    stroke-linecap: round;
    stroke-width: 0.095em;
  }

  .halo {
    stroke: rgb(255 178 54 / 0.3);
    stroke-width: 0.21em;
  }

  @media (prefers-reduced-motion: no-preference) {
    rect {
      animation: chase 1.2s steps(12);
    }
  }

  @keyframes chase {
    to {
      stroke-dashoffset: -4;
    }
  }
</style>
