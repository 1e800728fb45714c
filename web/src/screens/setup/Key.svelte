<!-- One key for an answer. The gaps between keys belong to them, so that no tap falls between two. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  let { lit = false, children, ...rest }: HTMLButtonAttributes & { lit?: boolean } = $props();
</script>

<button type="button" class={{ lit }} {...rest}><span>{@render children?.()}</span></button>

<style>
  button {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    min-width: 0;
    height: 100%;
    min-height: var(--key);
    padding: 2px;
    border: 0;
    border-radius: var(--radius-s);
    outline-offset: -2px;
    background: none;
    font-size: 1.1875rem;
    font-weight: 650;
    transition:
      opacity var(--quick),
      scale var(--quick);
  }

  span {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    place-items: center;
    border-radius: 0.375rem;
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  .lit span {
    --paper: var(--yellow);

    background: var(--yellow);
    color: var(--on-yellow);
    forced-color-adjust: none;
  }

  button:active {
    scale: 0.94;
  }

  @media (hover: hover) {
    button:hover {
      filter: brightness(0.88);
    }
  }

  button[aria-disabled='true'] {
    opacity: 0.16;
    scale: none;
    cursor: default;
  }

  button[aria-disabled='true']:focus-visible {
    opacity: 0.6;
  }
</style>
