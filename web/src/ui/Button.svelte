<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { linkTo } from '../state/links';
  import Icon, { type IconName } from './Icon.svelte';

  interface Props extends HTMLButtonAttributes {
    kind?: 'plain' | 'yellow' | 'quiet' | 'danger';
    size?: 's' | 'm' | 'l';
    icon?: IconName;
    /** The accessible name and tooltip. A button with no text needs one. */
    label?: string;
    /** Makes it a link. */
    href?: string;
    download?: string;
  }

  let {
    kind = 'plain',
    size = 'm',
    icon,
    label,
    href,
    children,
    class: more,
    ...rest
  }: Props = $props();
</script>

<svelte:element
  this={href ? 'a' : 'button'}
  href={href && linkTo(href)}
  type={href ? undefined : 'button'}
  class={['button', kind, size, { round: !children }, more]}
  aria-label={label}
  title={label}
  {...rest}
>
  {#if icon}<Icon name={icon} />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    --height: var(--target);
    display: inline-flex;
    flex: none;
    gap: 0.45em;
    align-items: center;
    justify-content: center;
    min-width: var(--height);
    max-width: 100%;
    min-height: var(--height);
    padding: 0.1em min(1.15em, 4.4vw);
    border: 1px solid var(--line);
    border-radius: 2rem;
    background: linear-gradient(rgb(255 255 255 / 0.13), rgb(255 255 255 / 0.05))
      color-mix(in srgb, var(--panel) 80%, transparent);
    color: var(--ink);
    font-weight: 550;
    line-height: 1.1;
    text-decoration: none;
    text-align: center;
    user-select: none;
    transition:
      scale var(--quick) var(--ease-out),
      filter var(--quick);
  }

  .s {
    --height: var(--target-s);
    padding-inline: min(0.9em, 3.5vw);
    font-size: var(--text-s);
  }

  .l {
    --height: calc(var(--target) + 0.5rem);
    padding-inline: 1.4em;
    font-size: calc(var(--text-m) * 1.125);
  }

  .round {
    width: var(--height);
    padding: 0;
  }

  .yellow {
    border-color: #b98500;
    background: linear-gradient(#ffe676, var(--yellow) 50%, #f7b814) var(--yellow);
    box-shadow:
      inset 0 1px 0 rgb(255 255 255 / 0.7),
      0 3px 10px rgb(0 0 0 / 0.3);
    color: var(--on-yellow);
    font-weight: 650;
  }

  :is(.yellow, .plain) :global(.lucide-play) {
    fill: currentColor;
  }

  .quiet {
    border-color: transparent;
    background: none;
  }

  .danger {
    border-color: #e0695f;
    background: #a5261f;
  }

  .button[aria-pressed='true']:not(.yellow) {
    border-color: var(--gold);
    color: var(--gold);
  }

  @media (hover: hover) {
    .button:hover {
      filter: brightness(1.1);
    }

    .plain:hover,
    .quiet:hover {
      background-color: rgb(255 255 255 / 0.12);
    }
  }

  .button:active {
    scale: 0.96;
  }

  .button:is(:disabled, [aria-disabled='true']) {
    opacity: 0.45;
    filter: none;
    scale: none;
    cursor: default;
  }
</style>
