<!-- The verdict on a real game's receipt, and the checks behind it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fairness } from '../../state/fairness.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Code from './Code.svelte';
  import { verify, type Sealed } from './verify';
  import { sightings } from './sightings';

  interface Props {
    receipt: Sealed;
    /** The game that the receipt is meant to be for. */
    id: string;
    open?: boolean;
    children?: Snippet;
  }

  let { receipt, id, open = false, children }: Props = $props();

  const VERDICTS = {
    failed: 'This receipt fails the check',
    unknown: 'The shuffle matches the receipt',
    passed: 'Fair deal, checked in this browser',
  };
  const MARKS = { failed: 'alert', unknown: 'unknown', passed: 'check' } as const;

  const findings = $derived(verify(receipt, fairness.pledge(id), sightings(id)));
  const worst = $derived(
    (['failed', 'unknown'] as const).find((state) => findings.some((it) => it.state === state)) ??
      'passed',
  );
</script>

<details open={open || worst === 'failed'}>
  <summary>
    <span class={worst}><Icon name={worst === 'failed' ? 'alert' : 'shield'} /></span>
    <b>{VERDICTS[worst]}</b>
    <span class="more"><Icon name="right" /></span>
  </summary>
  <div class="stack">
    <ul>
      {#each findings as { state, text } (text)}
        <li><span class={state}><Icon name={MARKS[state]} /></span>{text}</li>
      {/each}
    </ul>
    <Code name="Commitment" text={receipt.commitment} />
    <Code name="The house’s seed" text={receipt.server_seed} />
    <Code name="Your seed" text={receipt.client_seed} />
    <Code name="Deal" text={receipt.deal} />
    {@render children?.()}
  </div>
</details>

<style>
  details {
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--raised);
    font-size: var(--text-s);
    text-align: left;
  }

  summary,
  li {
    display: flex;
    gap: var(--space-2);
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
    gap: var(--space-1);
  }

  .passed {
    color: var(--good);
  }

  .failed {
    color: var(--bad);
  }
</style>
