<script lang="ts">
  import type { Ending, Summary } from '../../api';
  import { KINDS } from '../../games/kinds';
  import {
    Rich,
    duration,
    gameName,
    gradeName,
    limitName,
    moment,
    practiceName,
    signedMoney,
    t,
  } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Suit from '../../art/Suit.svelte';

  let { summary, onreceipt }: { summary: Summary; onreceipt: () => void } = $props();

  const ENDINGS: Record<Ending, string> = {
    cleared: t('history-won'),
    out_of_time: t('history-out-of-time'),
    out_of_moves: t('history-out-of-moves'),
    ended: t('history-ended'),
  };

  const { id, game, ending, practice, bet, seconds, points, score, marathon } = $derived(summary);
  const { icon, suit, timed } = $derived(KINDS[game]);
  const net = $derived(summary.paid + summary.jackpot_paid - bet);
  const notes = $derived(
    [
      moment(summary.started_at),
      practice && practiceName({ ...practice, date: summary.daily?.date ?? null }),
      marathon
        ? gradeName(summary.winnable)
        : summary.winnable && t('screen-deal-name', { grade: summary.winnable }),
      seconds ? limitName(seconds) : timed && !practice && t('history-relaxed'),
      (summary.assisted || marathon?.helped) && t('history-assisted'),
      summary.interrupted && t('history-interrupted'),
    ].filter(Boolean),
  );
</script>

<li>
  <span class={['medal', { won: ending === 'cleared' }]}>
    {#if ending === 'cleared'}<Icon name="trophy" />{:else if suit}<Suit {suit} />{:else}<Icon
        name={icon}
      />{/if}
  </span>
  <div class="what">
    <b>
      {marathon ? t('marathon-history', { board: marathon.board }) : gameName(game, summary.passes)}
    </b>
    <span class="aside">{notes.join(' · ')}</span>
  </div>
  <div class="how">
    <span>{ending ? ENDINGS[ending] : t('history-unfinished')}</span>
    <span class="aside">
      {t('history-cards', { cards: summary.cards, time: duration(summary.elapsed_ms) })}
    </span>
  </div>
  <b class={['gain', { good: net > 0 }]}>
    {#if ending && bet}{signedMoney(net)}{:else if ending && points != null}<Rich
        id="history-points"
        args={{ points }}
      >
        {#snippet unit(text: string)}<span class="aside">{text}</span>{/snippet}
      </Rich>{/if}
    {#if ending && score !== null}<span class="aside score">
        {t('history-score', { score })}
      </span>{/if}
  </b>
  <div class="acts">
    {#if ending}
      <Button size="s" icon="review" href="/review/{id}">{t('history-review')}</Button>
      <Button size="s" icon="receipt" label={t('history-receipt')} onclick={onreceipt} />
    {:else}
      <Button size="s" kind="yellow" icon="play" href="/games/{id}">{t('history-resume')}</Button>
    {/if}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template: 'badge what how gain acts' / auto 3fr 2fr 7.5rem 9.5rem;
    gap: var(--space-1) var(--space-3);
    align-items: center;
    padding: var(--space-3) 0;
    line-height: 1.3;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  b {
    font-weight: 600;
  }

  .medal {
    --medal: 2.5rem;
    grid-area: badge;
  }

  .won {
    background: var(--gold);
    color: var(--panel);
  }

  .what,
  .how {
    display: grid;
  }

  .what {
    grid-area: what;
  }

  .how {
    grid-area: how;
  }

  .gain {
    white-space: nowrap;
    grid-area: gain;
    text-align: right;
  }

  .gain span {
    font-weight: 400;
  }

  .score {
    display: block;
  }

  .acts {
    display: flex;
    grid-area: acts;
    gap: var(--space-1);
    justify-content: end;
  }

  @container (max-width: 40em) {
    li {
      grid-template: 'badge what what gain' 'how how acts acts' / auto 1fr auto auto;
    }
  }
</style>
