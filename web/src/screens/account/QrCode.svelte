<script lang="ts">
  import { encode } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();

  const { size, data } = $derived(encode(text, { ecc: 'M', border: 4 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={squares} />
</svg>

<style>
  /* A camera needs black on white, whatever the theme. */
  svg {
    display: block;
    width: min(16rem, 100%);
    margin-inline: auto;
    border-radius: var(--radius-m);
    background: #fff;
    fill: #000;
    forced-color-adjust: none;
  }
</style>
