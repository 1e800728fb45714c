<!-- A card in the picture of a table that is being set up. It is `--card` wide and `--tall` high. -->
<script lang="ts">
  import CardBack from '../../art/CardBack.svelte';
  import Suit from '../../art/Suit.svelte';
  import { colourOf, type Suit as SuitName } from '../../art/suits';
  import Icon from '../../ui/Icon.svelte';
  import { isNamed } from './cards';
  import Index from './Index.svelte';

  interface Props {
    /** None for an empty place. */
    word?: string | null;
    down?: boolean;
    /** Its suit may be the other of its colour. */
    unsure?: boolean;
    /** It is what the question is about. */
    lit?: boolean;
    /** A figure on it: how many cards it stands for. */
    count?: number;
  }

  let { word, down = false, unsure = false, lit = false, count }: Props = $props();
</script>

<div class={['card', { empty: !word, down, lit }]} aria-hidden="true">
  {#if isNamed(word)}
    {const suit = $derived(word.charAt(1) as SuitName)}
    <div class="corner"><Index card={word} {unsure} /></div>
    {#if !unsure}<div class="pip" style:color={colourOf(suit)}><Suit {suit} /></div>{/if}
  {:else if word && down}
    <CardBack />
  {:else if word}
    <div class="pip"><Icon name="unknown" /></div>
  {/if}
  {#if count}<b>{count}</b>{/if}
</div>

<style>
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    width: var(--card);
    height: var(--tall);
    border-radius: var(--card-radius);
    background: var(--paper);
    box-shadow: var(--shadow-card);
    color: #6f7380;
    forced-color-adjust: none;
  }

  .empty {
    background: var(--slot-fill);
    box-shadow: inset 0 0 0 1px var(--slot-line);
  }

  .down:has(.corner) {
    filter: brightness(0.72);
  }

  .lit {
    --paper: var(--glow);
  }

  .corner {
    height: var(--corner);
    border-radius: inherit;
    font-size: calc(var(--corner) * 0.95);
  }

  .pip {
    display: grid;
    flex: 1;
    place-items: center;
    font-size: calc(var(--card) * 0.55);
  }

  b {
    position: absolute;
    top: 1px;
    left: 50%;
    min-width: 1.7em;
    border-radius: 1em;
    background: #1a0d0d;
    color: var(--ink);
    font-size: max(var(--text-xs), var(--card) * 0.2);
    line-height: 1.2;
    text-align: center;
    translate: -50%;
  }

  .card:not(.down) b {
    top: auto;
    bottom: 1px;
  }
</style>
