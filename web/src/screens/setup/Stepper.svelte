<!-- One count of a pile, with a button each way. -->
<script lang="ts">
  import type { Piece } from '../../table/pieces';
  import { t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import { voice } from '../../ui/voice.svelte';
  import type { Count } from './draft';

  let { count, onresize }: { count: Count; onresize: (to: Piece[] | undefined) => void } = $props();

  const name = $derived(t('setup-count', { of: count.of }));

  function step(by: number) {
    if (count.value + by < 0) return;
    onresize(count.to(count.value + by));
    voice.announce(t('setup-counted', { name, count: count.value }));
  }
</script>

<div role="group" aria-label={name}>
  <Button
    size="s"
    icon="minus"
    label={t('setup-fewer')}
    aria-disabled={!count.value}
    data-repeats
    onclick={() => step(-1)}
  />
  <span><b>{count.value}</b> <span class="aside">{name}</span></span>
  <Button size="s" icon="plus" label={t('setup-more')} data-repeats onclick={() => step(1)} />
</div>

<style>
  div {
    display: flex;
    flex: 0 1 13rem;
    align-items: center;
    border-radius: 2rem;
    background: var(--well);
  }

  div > span {
    display: grid;
    flex: 1;
    line-height: 1.1;
    text-align: center;
  }

  .aside {
    font-size: var(--text-xs);
  }
</style>
