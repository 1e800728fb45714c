<!-- A message with tags in it. Each is drawn by the snippet of its name, or else as that element. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { parts, type Args } from './catalogue';

  interface Props {
    id: string;
    args?: Args;
    [tag: string]: Snippet<[string]> | string | Args | undefined;
  }

  let { id, args, ...snippets }: Props = $props();
</script>

{#each parts(id, args) as { tag, text }, at (at)}
  {const draw = $derived(tag && snippets[tag])}
  {#if typeof draw === 'function'}
    {@render draw(text)}
  {:else if tag}
    <svelte:element this={tag}>{text}</svelte:element>
  {:else}
    {text}
  {/if}
{/each}
