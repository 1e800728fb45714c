<!-- Whether the deal of a lost game could have been won, once that is known. -->
<script lang="ts">
  import type { DealVerdict } from '../../api';
  import { t } from '../../text';
  import Icon from '../../ui/Icon.svelte';

  let { verdict }: { verdict: DealVerdict['verdict'] | undefined } = $props();
</script>

<p aria-live="polite">
  {#if verdict === 'winnable'}
    <span style:color="var(--gold)"><Icon name="hint" /></span>
    {t('result-winnable')}
  {:else if verdict === 'unwinnable'}
    <span style:color="var(--luck)"><Icon name="luck" /></span>
    {t('result-unwinnable')}
  {/if}
</p>

<style>
  /* Its room is kept, so that no button moves when the answer comes. */
  p {
    min-height: 1.45em;
    font-size: var(--text-s);
    text-align: center;
  }
</style>
