<!-- Whether the deal of a finished game could have been won. -->
<script lang="ts">
  import type { DealVerdict } from '../../api';
  import { t } from '../../text';
  import Icon from '../../ui/Icon.svelte';

  /** Undefined while the house is searching. */
  let { verdict }: { verdict: DealVerdict['verdict'] | 'won' | undefined } = $props();

  const ICONS = { won: 'check', winnable: 'hint', unwinnable: 'luck', unknown: 'unknown' } as const;
</script>

<p aria-live="polite">
  <span class={verdict}><Icon name={ICONS[verdict ?? 'unknown']} /></span>
  {t('game-deal-verdict', { verdict })}
</p>

<style>
  p {
    display: flex;
    gap: var(--space-2);
    font-size: var(--text-s);
  }

  span {
    display: flex;
    align-items: center;
    height: 1.45em;
  }

  .won {
    color: var(--good);
  }

  .winnable {
    color: var(--gold);
  }

  .unwinnable {
    color: var(--luck);
  }
</style>
