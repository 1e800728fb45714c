<!-- Puts its content over a box of the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Box } from './geometry';

  let { box, children }: { box: Box; children: Snippet } = $props();
</script>

<div
  style:left="{Math.round(box.x)}px"
  style:top="{Math.round(box.y)}px"
  style:width="{box.w}px"
  style:height="{box.h}px"
  style:--size="{box.w}px"
>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    display: grid;
    grid-template: 100% / 100%;
  }
</style>
