<!-- A finished game, to step through. It opens where the game turned. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Review } from '../../api';
  import { startPractice } from '../../games/practice.svelte';
  import Board from '../../table/Board.svelte';
  import { Rich, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Switch from '../../ui/Switch.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import { Task } from '../../ui/task.svelte';
  import HiddenStock from './HiddenStock.svelte';
  import ReachGraph from './ReachGraph.svelte';
  import SlipCard from './SlipCard.svelte';
  import { canGoOn, moveText, verdict } from './story';

  let { review }: { review: Review } = $props();

  const { id, game, frames, slips } = $derived(review);
  const last = $derived(frames.length - 1);
  const [headline, detail] = $derived(verdict(review));

  /** How many moves have been made on the table shown. */
  let at = $state(untrack(() => slips[review.turning_point ?? 0]?.after ?? 0));
  let peeking = $state(false);
  const frame = $derived(frames[at]);
  const played = $derived(frames[at + 1]?.move ?? null);
  const slip = $derived(slips.find(({ after }) => after === at));
  let picked: { at: number; move: string | null } | undefined = $state();
  const pointed = $derived(picked?.at === at ? picked.move : (slip?.better[0] ?? played));
  const goingOn = $derived(canGoOn(review, at));

  const retry = new Task();
  const go = (to: number) => (at = Math.max(0, Math.min(last, to)));

  function step({ key, target, altKey, metaKey }: KeyboardEvent) {
    // The slider and an open dialog have their own use for the arrows.
    if (altKey || metaKey || (target instanceof Element && target.closest('[type=range], dialog')))
      return;
    go(at + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0));
  }
</script>

<svelte:window onkeydown={step} />

{#if frame}
  <div class="replay">
    <div class="verdict">
      <Panel>
        <div>
          <p class="eyebrow">{t('review-of', { game })}</p>
          <h2>{headline}</h2>
          <p>{detail}</p>
        </div>
        <Button
          kind="yellow"
          icon="restart"
          onclick={() =>
            retry.run(() =>
              startPractice({ game, practice: { retry: { id, after: goingOn ? at : 0 } } }),
            )}
        >
          {goingOn ? t('review-retry') : t('review-play-again')}
        </Button>
        <Trouble text={retry.trouble} />
      </Panel>
    </div>

    <div class="board {game}">
      <Board
        {game}
        table={frame.table}
        hidden={peeking ? frame.hidden : undefined}
        highlight={pointed}
        tone={slip && (pointed === slip.move ? 'bad' : 'good')}
        label={at ? t('review-table', { move: at }) : t('review-deal')}
      />
    </div>

    <div class="timeline">
      <Panel>
        <div class="controls">
          <div class="cluster steps">
            <Button
              icon="first"
              label={t('review-first')}
              aria-disabled={!at}
              onclick={() => go(0)}
            />
            <Button
              icon="left"
              data-repeats
              label={t('review-previous')}
              aria-disabled={!at}
              onclick={() => go(at - 1)}
            />
            <Button
              icon="right"
              data-repeats
              label={t('review-next')}
              aria-disabled={at === last}
              onclick={() => go(at + 1)}
            />
            <Button
              icon="last"
              label={t('review-last')}
              aria-disabled={at === last}
              onclick={() => go(last)}
            />
          </div>
          <p class="caption" aria-live="polite">
            <span>
              {#if played}<Rich
                  id="review-move"
                  args={{ number: at + 1, last, move: moveText(frame, played) }}
                />{:else}<b>
                  {t('review-end')}
                </b>{/if}
            </span>
            <span class="aside">
              <span class="best">{t('review-best', { best: frame.best, exact: frame.exact })}</span>
              <span class="scored">{t('review-scored', { cards: frame.cards })}</span>
            </span>
          </p>
        </div>
        <ReachGraph {review} bind:at />
      </Panel>
    </div>

    <div class="slips">
      <Panel>
        <Switch label={t('review-peek')} bind:checked={peeking} />
        {#if peeking}<HiddenStock cards={frame.hidden.stock} />{/if}
        {#if slips.length}
          <ul aria-label={t('review-slips')}>
            {#each slips as each (each.after)}
              <SlipCard
                slip={each}
                frame={frames[each.after] ?? frame}
                open={each === slip}
                shown={pointed}
                onshow={(move) => (picked = { at: go(each.after), move })}
              />
            {/each}
          </ul>
        {:else}
          <p class="aside">
            {frames.every(({ exact }) => exact) ? t('review-no-slips') : t('review-no-slips-found')}
          </p>
        {/if}
      </Panel>
    </div>
  </div>
{/if}

<style>
  .replay {
    --chart-height: 6rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .replay > div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .board {
    height: min(80vw, 42dvh);
    isolation: isolate;
  }

  .board.tripeaks {
    height: min(66vw, 40dvh);
  }

  h2 {
    margin: var(--space-1) 0;
    color: var(--gold);
    font-size: clamp(var(--text-l), 2vw, var(--text-xl));
  }

  .timeline > :global(section) {
    gap: var(--space-1);
    padding: var(--space-3) var(--space-4) var(--space-2);
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    align-items: center;
    justify-content: center;
  }

  .steps {
    gap: var(--space-1);
  }

  .caption {
    display: grid;
    flex: 1 1 16rem;
    line-height: 1.35;
  }

  .caption :global(b) {
    font-weight: 650;
  }

  .best {
    margin-right: var(--space-3);
    color: var(--gold);
  }

  .scored {
    color: var(--good);
    white-space: nowrap;
  }

  ul {
    position: relative;
    display: grid;
    gap: var(--space-2);
    margin: calc(var(--space-2) * -1);
    padding: var(--space-2);
    overflow-y: auto;
  }

  /* With room beside the table, all of it fits the window. */
  @media (min-width: 44rem) and (orientation: landscape) and (height > 30rem) {
    .replay {
      flex: 1 1 0;
      grid-template:
        'board verdict' auto
        'board slips' minmax(0, 1fr)
        'timeline slips' auto / minmax(0, 1fr) clamp(17rem, 29vw, 23rem);
      gap: var(--space-4);
      min-height: 28rem;
      --chart-height: clamp(5rem, 14dvh, 9rem);
    }

    .replay .board {
      grid-area: board;
      height: auto;
    }

    .verdict {
      grid-area: verdict;
    }

    .timeline {
      grid-area: timeline;
    }

    .slips {
      grid-area: slips;
    }
  }

  /* On a phone held sideways, the table stays while the rest scrolls by. */
  @media (min-width: 36rem) and (max-height: 30rem) {
    .replay {
      grid-template-columns: minmax(0, 1fr) 19rem;
    }

    .replay .board {
      position: sticky;
      top: var(--space-2);
      grid-area: 1 / 1 / 4;
      height: calc(100dvh - 4.5rem);
    }
  }

  @media (max-width: 30rem), (max-height: 30rem) {
    .verdict {
      font-size: var(--text-s);
    }

    .verdict .eyebrow {
      display: none;
    }

    h2 {
      margin-top: 0;
    }
  }
</style>
