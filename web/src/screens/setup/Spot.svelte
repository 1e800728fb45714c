<!-- A part of the picture that the player can turn to. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    chosen: boolean;
    /** Its place in the picture's grid. */
    area: string;
    onchoose: () => void;
    children: Snippet;
  }

  let { label, chosen, area, onchoose, children }: Props = $props();
</script>

<div class={{ chosen }} style:grid-area={area}>
  {@render children()}
  <input
    class="cover"
    type="radio"
    name="place"
    aria-label={label}
    checked={chosen}
    onclick={onchoose}
  />
</div>

<style>
  div {
    position: relative;
    display: flex;
    justify-content: space-around;
    min-height: 0;
    padding-top: 2px;
    border-radius: calc(var(--card) * 0.12);
  }

  .chosen {
    background: rgb(255 226 122 / 0.16);
    box-shadow: 0 0 0 2px var(--yellow);
  }

  input {
    border-radius: inherit;
  }
</style>
