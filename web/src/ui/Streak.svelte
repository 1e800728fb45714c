<!-- A streak as a flame and a number. `words` say it in full. -->
<script lang="ts">
  import { whole } from '../text';
  import Icon from './Icon.svelte';

  let { length, words }: { length: number; words: string } = $props();
</script>

<span class="streak" title={words}>
  <Icon name="streak" />
  <span class="sr-only">{words}</span>
  <span aria-hidden="true">{whole(length)}</span>
</span>

<style>
  .streak {
    position: relative;
    color: var(--gold);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
