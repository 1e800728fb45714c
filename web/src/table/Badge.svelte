<!-- A figure on a card, such as the stock's count. A screen reader hears it elsewhere. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import At from './At.svelte';
  import type { Box } from './geometry';

  interface Props extends HTMLAttributes<HTMLElement> {
    box: Box;
    /** At the card's head, and not its foot. */
    high?: boolean;
  }

  let { box, high = false, children, ...rest }: Props = $props();
</script>

<At {box}><span class={{ high }} aria-hidden="true" {...rest}>{@render children?.()}</span></At>

<style>
  span {
    place-self: end center;
    min-width: 1.9em;
    padding-inline: 0.3em;
    margin-block: 7%;
    border: 1px solid var(--gold-soft);
    border-radius: 0.75em;
    background: #1a0d0d;
    font-size: max(var(--text-xs), var(--size) * 0.14);
    font-weight: 600;
    line-height: 1.3;
    text-align: center;
  }

  .high {
    align-self: start;
    min-width: auto;
    color: var(--gold);
    line-height: 1.15;
  }
</style>
