<!-- Whether the deal of a finished game could have been won. -->
<script lang="ts">
  import type { DealVerdict } from '../../api';
  import { t } from '../../text';
  import Icon from '../../ui/Icon.svelte';

  /** Undefined while the house is searching. */
  let { verdict }: { verdict: DealVerdict['verdict'] | 'won' | undefined } = $props();

  const MARKS = {
    won: ['check', 'var(--good)'],
    winnable: ['hint', 'var(--gold)'],
    unwinnable: ['luck', 'var(--luck)'],
    unknown: ['unknown', null],
  } as const;
  const [icon, colour] = $derived(MARKS[verdict ?? 'unknown']);
</script>

<p class="row" aria-live="polite">
  <span style:color={colour}><Icon name={icon} /></span>
  {t('game-deal-verdict', { verdict })}
</p>

<style>
  p {
    font-size: var(--text-s);
  }

  span {
    display: flex;
    align-items: center;
    height: 1.45em;
  }
</style>
