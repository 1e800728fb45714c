<!-- The verdict on a real game's receipt, and the checks behind it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { t } from '../../text';
  import Icon from '../../ui/Icon.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Code from './Code.svelte';
  import { checkReceipt } from './check';
  import type { Finding, Sealed } from './verify';

  interface Props {
    receipt: Sealed;
    /** The game that the receipt is meant to be for. */
    id: string;
    /** It was read from a file, and not just given by the house. */
    file?: boolean;
    open?: boolean;
    children?: Snippet;
  }

  let { receipt, id, file = false, open = false, children: more }: Props = $props();

  const VERDICTS = {
    failed: t('receipt-failed'),
    unknown: t('receipt-partly'),
    passed: t('receipt-fair'),
  };
  const MARKS = { failed: 'alert', unknown: 'unknown', passed: 'check' } as const;
</script>

{#snippet group(title: string, findings: Finding[])}
  {#if findings.length}
    <div>
      <p class="eyebrow">{title}</p>
      <ul aria-label={title}>
        {#each findings as { state, text }, at (at)}
          <li class="row"><span class={state}><Icon name={MARKS[state]} /></span>{text}</li>
        {/each}
      </ul>
    </div>
  {/if}
{/snippet}

<!-- No verdict may stand beside a receipt that it was not given for. -->
{#key receipt}
  <Loaded
    ask={(signal) => checkReceipt(receipt, { id, file }, signal)}
    waiting={t('receipt-checking')}
  >
    {#snippet children({ verdict, byBrowser, byHouse, unchecked })}
      <details open={open || verdict === 'failed'}>
        <summary class="row">
          <span class={verdict}><Icon name={verdict === 'failed' ? 'alert' : 'shield'} /></span>
          <b>{VERDICTS[verdict]}</b>
          <span class="more"><Icon name="right" /></span>
        </summary>
        <div class="stack">
          {@render group(t('receipt-by-browser'), byBrowser)}
          {@render group(t('receipt-by-house'), byHouse)}
          {@render group(t('receipt-by-nobody'), unchecked)}
          <Code name={t('receipt-commitment')} text={receipt.commitment} />
          <Code name={t('receipt-server-seed')} text={receipt.server_seed} />
          <Code name={t('receipt-client-seed')} text={receipt.client_seed} />
          <Code name={t('receipt-deal')} text={receipt.deal} />
          {@render more?.()}
        </div>
      </details>
    {/snippet}
  </Loaded>
{/key}

<style>
  details {
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--raised);
    font-size: var(--text-s);
    text-align: left;
  }

  summary {
    padding: var(--space-3);
    border-radius: var(--radius-m);
  }

  summary::-webkit-details-marker {
    display: none;
  }

  b {
    flex: 1;
    font-weight: 550;
  }

  [open] .more {
    rotate: 90deg;
  }

  .stack {
    padding: 0 var(--space-3) var(--space-3);
  }

  ul {
    display: grid;
    margin-top: var(--space-1);
    gap: var(--space-1);
  }

  .passed {
    color: var(--good);
  }

  .failed {
    color: var(--bad);
  }
</style>
