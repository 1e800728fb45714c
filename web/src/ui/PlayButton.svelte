<!-- The big yellow button with an arrow in its centre. `--size` sets its width. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';

  interface Props extends HTMLButtonAttributes {
    label: string;
    icon?: 'play' | 'arrow';
  }

  let { label, icon = 'play', class: more, ...rest }: Props = $props();
</script>

<button type="button" class={[icon, more]} aria-label={label} title={label} {...rest}>
  <Icon name={icon} />
</button>

<style>
  button {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size, 4rem);
    height: var(--size, 4rem);
    padding: 0;
    border: 1px solid #b98500;
    border-radius: 50%;
    background: radial-gradient(circle at 50% 22%, #fff0a0, var(--yellow) 50%, #f0a90a)
      var(--yellow);
    box-shadow:
      inset 0 0.05em 0.03em rgb(255 255 255 / 0.8),
      inset 0 -0.12em 0.12em rgb(170 95 0 / 0.45),
      0 0 0 0.16em rgb(255 226 122 / 0.22),
      0 0.22em 0.55em rgb(0 0 0 / 0.4);
    color: var(--on-yellow);
    font-size: calc(var(--size, 4rem) * 0.38);
    transition: scale var(--quick) var(--ease-spring);
  }

  .play :global(svg) {
    fill: currentColor;
    translate: 3%;
  }

  .arrow :global(svg) {
    stroke-width: 3.4;
  }

  @media (hover: hover) {
    button:hover {
      scale: 1.05;
    }
  }

  button:active {
    scale: 0.94;
  }

  button:is(:disabled, [aria-disabled='true']) {
    opacity: 0.5;
    filter: grayscale(0.7);
    scale: none;
    cursor: default;
  }
</style>
