<!-- The streak, and what this game did for its day. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { DailyResult } from '../../api';
  import { t } from '../../text';
  import Icon from '../../ui/Icon.svelte';

  let { result, children }: { result: DailyResult; children: Snippet } = $props();

  const day = $derived.by(() => {
    if (result.earned) return 'earned';
    if (result.day_won) return 'won';
    return result.attempt === 'shown' ? 'forfeited' : 'open';
  });
</script>

<div class={['streak', { alight: result.day_won }]}>
  <span class="medal"><Icon name="streak" /></span>
  <p>
    <strong class={{ 'gold-text': result.day_won }}>
      {t('practice-streak', { days: result.streak })}
    </strong>
    <span class="aside">{t('daily-day', { day, attempts: result.attempts })}</span>
  </p>
  {@render children()}
</div>

<style>
  .streak {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }

  .medal {
    --medal: 2.75rem;
    color: var(--ink-soft);
    font-size: var(--text-xl);
  }

  .alight .medal {
    background: radial-gradient(circle at 50% 20%, #fff0b8, #eeb233) #eeb233;
    box-shadow: 0 0 1.25rem var(--gold-soft);
    color: var(--on-yellow);
    animation: kindle calc(var(--slow) * 1.5) var(--ease-spring);
  }

  p {
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }

  strong {
    display: block;
    font-size: var(--text-l);
    line-height: 1.15;
  }

  @keyframes kindle {
    from {
      transform: scale(0.4);
    }
  }
</style>
