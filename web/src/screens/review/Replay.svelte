<!-- A finished game, to step through. It opens where the game turned. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, type Review, type Slip } from '../../api';
  import { KINDS, piecesOf } from '../../games/kinds';
  import { startPractice } from '../../games/start';
  import { route } from '../../state/router.svelte';
  import Board from '../../table/Board.svelte';
  import { Rich, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Switch from '../../ui/Switch.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import { Task } from '../../ui/task.svelte';
  import HiddenStock from './HiddenStock.svelte';
  import { along, firstPointing, sceneOf, type Pointing, type Scene } from './pointing';
  import ReachGraph from './ReachGraph.svelte';
  import SlipCard from './SlipCard.svelte';
  import { canGoOn, moveText, verdictText } from './story';

  /** With `after`, it opens on the slip made after that many moves. */
  let { review, after }: { review: Review; after?: number } = $props();

  const { id, game, frames, slips } = $derived(review);
  const last = $derived(frames.length - 1);
  const [headline, detail] = $derived(verdictText(review));

  const opening = () => slips.find((it) => it.after === after) ?? slips[review.turning_point ?? 0];

  /** How many moves of the game have been made. */
  let at = $state(untrack(opening)?.after ?? 0);
  let peeking = $state(false);
  const slip = $derived(slips.find(({ after }) => after === at));
  let pointing: Pointing | undefined = $derived(slip && firstPointing(slip));
  /** How far the table has left the game, along the slip's line. */
  const strayed = $derived(pointing?.at === 'hindsight' ? pointing.step : 0);
  const played = $derived(frames[at + 1]?.move ?? null);
  const scene: Scene | undefined = $derived.by(() => {
    const frame = frames[at];
    return frame && (slip && pointing ? sceneOf(slip, frame, pointing) : { frame, move: played });
  });
  const label = $derived.by(() => {
    if (strayed) return t('review-line-table', { step: strayed, moves: slip?.line.length });
    return at ? t('review-table', { move: at }) : t('review-deal');
  });
  const goingOn = $derived(canGoOn(review, at));

  const retry = new Task();
  const go = (to: number) => (at = Math.max(0, Math.min(last, to)));

  /** Practice that the player chose to time, such as a daily, stays timed. */
  async function tryAgain(after: number) {
    const from = route.path;
    const played = await api.game(id);
    const seconds = (played.practice && 'seconds' in played && played.seconds) || undefined;
    if (route.path === from)
      await startPractice({ game, seconds, practice: { retry: { id, after } } });
  }

  function show(wanted: Slip, what: Pointing) {
    // On a phone the open slip moves up, to lie under the table.
    if (wanted !== slip) scrollTo(0, 0);
    go(wanted.after);
    pointing = what;
  }

  function step({ key, target, altKey, metaKey }: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const within = (selector: string) => target instanceof Element && !!target.closest(selector);
    // The slider and an open dialog have their own use for the arrows.
    if (!by || altKey || metaKey || within('[type=range], dialog')) return;
    if (slip && (strayed || within('[data-line]'))) pointing = along(slip, pointing, by);
    else go(at + by);
  }
</script>

<svelte:window onkeydown={step} />

{#snippet arrow(icon: 'left' | 'right', label: string, to: number)}
  <Button {icon} {label} data-repeats aria-disabled={!frames[to]} onclick={() => go(to)} />
{/snippet}

{#if scene}
  {const { frame, move, tone } = $derived(scene)}
  <div class="replay">
    <div class="summary panel">
      <div class="verdict">
        <p class="eyebrow">{t('review-of', { game })}</p>
        <h2>{headline}</h2>
        <p>{detail}</p>
      </div>
      <div class="retry column">
        <Button
          kind="yellow"
          icon="restart"
          onclick={() => retry.run(() => tryAgain(goingOn ? at : 0))}
        >
          {goingOn ? t('review-retry') : t('review-play-again')}
        </Button>
        <Trouble text={retry.trouble} />
      </div>
    </div>

    <div class="board {game}">
      <Board
        kind={KINDS[game]}
        pieces={piecesOf(frame.table, peeking ? frame.hidden : undefined)}
        highlight={move}
        {tone}
        {label}
      />
    </div>

    <div class="timeline panel">
      <div class="controls">
        <div class="steps">
          <Button
            icon="first"
            label={t('review-first')}
            aria-disabled={!at}
            onclick={() => go(0)}
          />
          {@render arrow('left', t('review-previous'), at - 1)}
          {@render arrow('right', t('review-next'), at + 1)}
          <Button
            icon="last"
            label={t('review-last')}
            aria-disabled={at === last}
            onclick={() => go(last)}
          />
        </div>
        <p class="caption" aria-live="polite">
          <span class="move">
            {#if strayed && move}
              <Rich id="review-line-move" args={{ move: moveText(frame.table, move) }} />
            {:else if strayed}
              <b>{t('review-line-end')}</b>
            {:else if played}
              <Rich
                id="review-move"
                args={{ number: at + 1, last, move: moveText(frame.table, played) }}
              />
            {:else}
              <b>{t('review-end')}</b>
            {/if}
          </span>
          <span class="aside">
            <span class="best">{t('review-best', { best: frame.best, exact: frame.exact })}</span>
            <span class="scored">{t('review-scored', { cards: frame.cards })}</span>
          </span>
        </p>
      </div>
      <div class="graph"><ReachGraph {review} bind:at /></div>
    </div>

    <div class="slips panel">
      {#if slips.length}
        <ul class="column" aria-label={t('review-slips')}>
          {#each slips as each (each.after)}
            <SlipCard
              {review}
              slip={each}
              frame={frames[each.after] ?? frame}
              pointing={each === slip ? pointing : undefined}
              onshow={(what) => show(each, what)}
            />
          {/each}
        </ul>
      {:else}
        <p class="aside">
          {frames.every(({ exact }) => exact) ? t('review-no-slips') : t('review-no-slips-found')}
        </p>
      {/if}
      <div class="peek">
        <Switch label={t('review-peek')} bind:checked={peeking} />
        {#if peeking}<HiddenStock cards={frame.hidden.stock} />{/if}
      </div>
    </div>
  </div>
{/if}

<style>
  .replay {
    --chart-height: 6rem;
    --inset: var(--space-3);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .panel {
    min-height: 0;
    padding: clamp(var(--space-3), 1.6vw, var(--space-5));
  }

  .board {
    isolation: isolate;
  }

  h2 {
    margin: var(--space-1) 0;
    color: var(--gold);
    font-size: clamp(var(--text-l), 2vw, var(--text-xl));
  }

  .timeline {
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
    display: flex;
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
    margin: calc(var(--space-2) * -1);
    padding: var(--space-2);
    overflow-y: auto;
  }

  .peek {
    margin-top: auto;
  }

  /* Upright, the open slip lies right under the table, which stays while the rest scrolls by. */
  @media (orientation: portrait), (width < 36rem) {
    .replay {
      gap: var(--space-2);
    }

    .summary,
    .timeline {
      display: contents;
    }

    .verdict {
      text-align: center;
    }

    .board {
      position: sticky;
      top: 0;
      z-index: 1;
      height: min(85vw, 37dvh);
      margin: 0 calc(var(--gutter) * -1);
      padding: var(--space-1) var(--space-2);
      background: var(--felt);
      box-shadow: 0 0 var(--space-2) var(--space-1) var(--felt);
    }

    .board.tripeaks {
      height: min(75vw, 31dvh);
    }

    :global(html):has(.replay) {
      scroll-padding-top: 38dvh;
    }

    ul > :global(.open) {
      order: -1;
    }

    .graph,
    .retry {
      order: 1;
    }

    .graph {
      padding: var(--space-2);
      border-radius: var(--radius-l);
      background: var(--panel);
    }

    .retry {
      order: 2;
    }
  }

  /* Sideways, the table has a column to itself. */
  @media (orientation: landscape) and (width >= 36rem) {
    .replay {
      grid-template-columns: minmax(0, 1fr) 19rem;
    }

    .board {
      position: sticky;
      top: var(--space-2);
      grid-area: 1 / 1 / 4;
      height: calc(100dvh - 4.5rem);
    }

    .slips {
      order: -1;
    }
  }

  /* With room beside the table, all of it fits the window. */
  @media (min-width: 44rem) and (orientation: landscape) and (height > 30rem) {
    .replay {
      flex: 1 1 0;
      grid-template:
        'board summary' auto
        'board slips' minmax(0, 1fr)
        'timeline slips' auto / minmax(0, 1fr) clamp(18rem, 30vw, 25rem);
      gap: var(--space-4);
      min-height: 28rem;
      --chart-height: clamp(5rem, 14dvh, 9rem);
    }

    .board {
      position: static;
      grid-area: board;
      height: auto;
      min-height: 0;
    }

    .summary {
      grid-area: summary;
    }

    .timeline {
      grid-area: timeline;
    }

    .slips {
      grid-area: slips;
    }
  }

  @media (max-width: 30rem), (max-height: 30rem) {
    .replay {
      --inset: var(--space-2);
      font-size: var(--text-s);
    }

    .verdict {
      line-height: 1.25;
    }

    .verdict .eyebrow {
      display: none;
    }

    h2 {
      margin-top: 0;
    }

    /* Each slip is a panel of its own, which saves the room of a second border. */
    .slips {
      --raised: var(--panel);
      gap: var(--space-2);
      padding: 0;
      border: 0;
      background: none;
      box-shadow: none;
    }

    .slips > :not(ul) {
      padding: var(--space-1) var(--space-2);
      border-radius: var(--radius-m);
      background: var(--panel);
    }
  }

  /* One row: back, what is shown, on. The graph goes to either end. */
  @media (max-width: 30rem) and (orientation: portrait) {
    .controls {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr) auto;
      gap: var(--space-2);
    }

    .steps {
      display: contents;
    }

    .steps > :global(:is(:first-child, :last-child)) {
      display: none;
    }

    .caption {
      grid-area: 1 / 2;
      line-height: 1.25;
      text-align: center;
    }

    :global(html:not([data-large])) .move {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
</style>
