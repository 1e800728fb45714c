<!-- A number, by one tap. -->
<script lang="ts">
  import Key from './Key.svelte';

  interface Props {
    label: string;
    counts: number[];
    chosen: number | null;
    /** How many keys make a row. */
    across: number;
    onpick: (count: number) => void;
  }

  let { label, counts, chosen, across, onpick }: Props = $props();
</script>

<div role="group" aria-label={label} data-cards style:--across={across}>
  {#each counts as count (count)}
    <Key lit={count === chosen} aria-pressed={count === chosen} onclick={() => onpick(count)}>
      {count}
    </Key>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
  }
</style>
