<!-- Three peaks over a lake, in the theme's colours. It fills its positioned parent. -->
<script lang="ts">
  import * as shapes from './scenery';

  /** Unless `bright`, nothing in it is as light as a card: the sun is hidden and the snow is dull. */
  let { bright = false }: { bright?: boolean } = $props();

  const id = $props.id();
  const { SHORE } = shapes;
</script>

<div class="sky" aria-hidden="true">
  <svg class="stars" viewBox="0 0 100 100" preserveAspectRatio="xMidYMin slice">
    <path d={shapes.stars} />
  </svg>
  <svg class="land" viewBox="0 0 1600 1000">
    <radialGradient id="{id}-halo">
      <stop stop-color="var(--sun)" stop-opacity="0.75" />
      <stop offset="0.25" stop-color="var(--sky-low)" stop-opacity="0.4" />
      <stop offset="1" stop-color="var(--sky-low)" stop-opacity="0" />
    </radialGradient>
    <linearGradient id="{id}-mist" x2="0" y2="1">
      <stop offset="0.35" stop-color="var(--haze)" stop-opacity="0" />
      <stop offset="1" stop-color="var(--haze)" />
    </linearGradient>
    <linearGradient id="{id}-lake" x2="0" y2="1">
      <stop stop-color="var(--sky)" stop-opacity="0.35" />
      <stop offset="1" stop-color="var(--night)" />
    </linearGradient>
    <circle cx="590" cy={bright ? 400 : 520} r="480" fill="url(#{id}-halo)" />
    {#if bright}<circle cx="590" cy="400" r="62" fill="var(--sun)" />{/if}
    <g id="{id}-range">
      <path d={shapes.farHills} fill="var(--haze)" opacity="0.8" />
      {#each shapes.mountains as { body, shade, snow }, at (at)}
        <clipPath id="{id}-{at}"><path d={body} /></clipPath>
        <path d={body} fill="var(--rock-lit)" />
        <path d={snow} fill="var(--snow)" opacity={bright ? 1 : 0.6} clip-path="url(#{id}-{at})" />
        <path d={shade} fill="var(--rock)" opacity="0.66" clip-path="url(#{id}-{at})" />
        <path d={body} fill="url(#{id}-mist)" />
      {/each}
      <path d={shapes.foothills} fill="var(--forest)" opacity="0.55" />
      <path d={shapes.treeLine} fill="var(--forest)" />
    </g>
    <rect y={SHORE} width="1600" height="240" fill="var(--sky)" />
    <use href="#{id}-range" transform="translate(0 {SHORE * 1.42}) scale(1 -0.42)" opacity="0.6" />
    <rect y={SHORE} width="1600" height="241" fill="url(#{id}-lake)" />
    <path d={shapes.ripples} stroke="var(--sun)" stroke-width="1.5" opacity="0.16" />
    <path
      d="{shapes.nearPines}M0 940Q260 945 480 1001H0ZM1600 1001H1120Q1340 945 1600 940Z"
      fill="var(--night)"
    />
    <rect y="999" width="1600" height="1000" fill="var(--night)" />
  </svg>
</div>

<style>
  .sky {
    position: absolute;
    inset: 0;
    overflow: hidden;
    container-type: size;
    background: linear-gradient(var(--sky-high), var(--sky) 32%, var(--sky-low) 60%);
  }

  svg {
    position: absolute;
  }

  .stars {
    width: 100%;
    height: 100%;
    opacity: var(--stars);
    stroke: #fff;
    stroke-linecap: round;
    stroke-width: 0.13;
  }

  /* All three peaks stay in view: lifted on a tall screen, and sunk on a wide one. */
  .land {
    bottom: calc(max(0px, 30cqh - 36cqw) + min(0px, 56cqh - 35cqw));
    left: 50%;
    width: max(100cqw, min(160cqh, 185cqw));
    overflow: visible;
    translate: -50%;
  }
</style>
