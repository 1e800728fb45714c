<!-- The length of the run, on the waste. It grows, glows and throws more sparks as the run does. -->
<script lang="ts">
  import { motion } from '../../state/motion.svelte';
  import { play } from '../../sound';
  import { t } from '../../text';

  interface Props {
    run: number;
    /** What its last card earned, if that was taken just now. */
    earned: number | undefined;
  }

  let { run, earned }: Props = $props();

  /** One card is not yet a run. */
  const SHORTEST = 2;
  /** A run this long has all the glow that there is. */
  const HOTTEST = 14;

  const length = $derived(run);
  const fresh = $derived(!!earned);
  const sparks = $derived(length < 3 ? 0 : Math.min(length, HOTTEST) * 2);

  $effect(() => {
    if (fresh) play('run', length);
  });
</script>

<div class="waste" style:--heat={Math.min(length / HOTTEST, 1)} aria-hidden="true">
  {#key length}
    {#if earned && !motion.off}
      {#each { length: sparks }, at (at)}
        <i style:rotate="{at / sparks}turn" style:--reach={at % 2 ? 1 : 0.7}></i>
      {/each}
      <span class="earned">{t('peaks-earned', { points: earned })}</span>
    {/if}
    {#if length >= SHORTEST}
      <span class="run" data-run={length}>{t('peaks-run', { cards: length })}</span>
    {/if}
  {/key}
</div>

<style>
  .waste {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    pointer-events: none;
  }

  .waste > * {
    grid-area: 1 / 1;
  }

  span {
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.3;
    white-space: nowrap;
  }

  .run {
    place-self: end center;
    padding: 0.08em 0.45em;
    margin-bottom: 7%;
    border: 1px solid #fff3c4;
    border-radius: 1em;
    background: hsl(calc(50 - 26 * var(--heat)) 100% 62%);
    box-shadow: 0 0 calc(1.2em * var(--heat)) calc(0.3em * var(--heat)) #ff9d2e;
    color: var(--on-yellow);
    font-size: max(var(--text-xs), var(--size) * (0.14 + 0.08 * var(--heat)));
    line-height: 1.15;
    text-align: center;
    white-space: normal;
    animation: pop var(--slow) var(--ease-out);
  }

  .earned {
    place-self: start center;
    color: var(--glow);
    font-size: calc(max(var(--text-s), var(--size) * 0.2) * (1 + 0.4 * var(--heat)));
    opacity: 0;
    text-shadow:
      0 0 0.15em #000,
      0 0.05em 0.3em #000;
    translate: 0 -100%;
    animation: float 900ms ease-out;
  }

  i {
    place-self: center;
    width: calc(var(--size) * (0.12 + 0.1 * var(--heat)));
    aspect-ratio: 1;
    background: var(--glow);
    clip-path: polygon(50% 0, 60% 40%, 100% 50%, 60% 60%, 50% 100%, 40% 60%, 0 50%, 40% 40%);
    opacity: 0;
    animation: fly 650ms var(--ease-out);
  }

  @keyframes pop {
    from {
      transform: scale(1.45);
    }
  }

  @keyframes float {
    0%,
    55% {
      opacity: 1;
    }

    100% {
      transform: translateY(-0.7em);
    }
  }

  @keyframes fly {
    from {
      opacity: 1;
      transform: translateY(calc(var(--size) * -0.5));
    }

    70% {
      opacity: 1;
    }

    to {
      transform: translateY(calc(var(--size) * var(--reach) * (-1 - 0.8 * var(--heat))));
    }
  }
</style>
