<!-- What the player's bets gave back, beside the coach's measured return. -->
<script lang="ts">
  import type { GameStats, Odds } from '../../api';
  import { percent, t } from '../../text';

  let { mine, odds }: { mine: GameStats; odds: Odds } = $props();

  const ofStake = (pence: number) => (mine.staked ? pence / mine.staked : null);
  const { coach } = $derived(odds.vegas);
  const groups = $derived({
    [t('stats-without-jackpot')]: [ofStake(mine.paid), coach.return_without_jackpot],
    [t('stats-with-jackpot')]: [ofStake(mine.paid + mine.jackpot_paid), coach.return_with_jackpot],
  });
  const most = $derived(Math.max(1.2, ...Object.values(groups).flat().map(Number)));
</script>

<div class="groups">
  {#each Object.entries(groups) as [title, returns] (title)}
    <div role="group" aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      {#each returns as fraction, at (at)}
        <p>
          <span>{at ? t('stats-coach') : t('stats-you')}</span>
          <span class="track" style:--even="{100 / most}%">
            <span class={{ coach: at }} style:width="{(100 * (fraction ?? 0)) / most}%"></span>
          </span>
          <b>{fraction === null ? '–' : percent(fraction)}</b>
        </p>
      {/each}
    </div>
  {/each}
</div>
<p class="aside">{t('stats-return-about')}</p>

<style>
  /* One grid, so that all four bars have one scale. */
  .groups {
    display: grid;
    grid-template-columns: auto minmax(2rem, 1fr) auto;
    gap: var(--space-3) var(--space-2);
  }

  .groups :is(div, p) {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  h3 {
    grid-column: 1 / -1;
  }

  .track {
    --bar-height: 0.7rem;
    position: relative;
  }

  .track::after {
    content: '';
    position: absolute;
    inset: -0.4rem auto -0.4rem var(--even);
    border-left: 1px solid var(--ink);
  }

  .coach {
    --bar-colour: var(--luck);
  }

  b {
    font-weight: 600;
    text-align: right;
  }
</style>
