<!-- A finished game, to step through. It opens where the game turned. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, type Review } from '../../api';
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
  import LineChoice from './LineChoice.svelte';
  import type { OtherLine } from './lines';
  import { Playback } from './playback.svelte';
  import PlaybackBar from './PlaybackBar.svelte';
  import { along, firstPointing, sceneOf, type Pointing, type Scene } from './pointing';
  import ReachGraph from './ReachGraph.svelte';
  import SlipCard from './SlipCard.svelte';
  import { lineText, moveText, verdictText } from './story';
  import { canGoOn, stopsOf } from './timeline';

  /** With `after`, it opens on the slip made after that many moves. */
  let { review, after }: { review: Review; after?: number } = $props();

  const { id, game } = $derived(review);
  const kind = $derived(KINDS[game]);
  const ownStops = $derived(stopsOf(review));
  /** The coach's game or the best line, while it has the table. */
  let playback: Playback | undefined = $state.raw();
  const stops = $derived(playback?.line.stops ?? ownStops);
  const last = $derived(stops.length - 1);
  const slipped = $derived(stops.filter(({ slip }) => slip));
  const [headline, detail] = $derived(playback ? lineText(playback.line) : verdictText(review));

  function opening() {
    const turn = review.slips[review.turning_point ?? 0];
    const stop = slipped.find((it) => it.after === after) ?? slipped.find((it) => it.slip === turn);
    return stop?.frame.move_count ?? 0;
  }

  /** How many moves have been made: of the player's game, and of the one on the table. */
  let ownAt = $state(untrack(opening));
  const at = $derived(playback?.at ?? ownAt);
  let peeking = $state(false);
  const stop = $derived(stops[at]);
  const slip = $derived(stop?.slip);
  let pointing: Pointing | undefined = $derived(slip && firstPointing(slip));
  /** How far the table has left the game, along the slip's line. */
  const strayed = $derived(pointing?.at === 'hindsight' ? pointing.step : 0);
  const scene: Scene | undefined = $derived.by(() => {
    if (!stop) return undefined;
    const { frame, played } = stop;
    return slip && pointing ? sceneOf(slip, frame, pointing) : { frame, move: played };
  });
  const label = $derived.by(() => {
    if (strayed) return t('review-line-table', { step: strayed, moves: slip?.line.length });
    return at ? t('review-table', { move: at }) : t('review-deal');
  });

  const retry = new Task();

  function go(to: number) {
    if (playback) playback.go(to);
    else ownAt = Math.max(0, Math.min(last, to));
  }

  function watch(line?: OtherLine) {
    playback = line && new Playback(line);
    scrollTo(0, 0);
  }

  /** Practice that the player chose to time, such as a daily, stays timed. */
  async function tryAgain(after: number) {
    const from = route.path;
    const played = await api.game(id);
    const seconds = (played.practice && 'seconds' in played && played.seconds) || undefined;
    if (route.path === from)
      await startPractice({ game, seconds, practice: { retry: { id, after } } });
  }

  function show(move: number, what: Pointing) {
    // On a phone the open slip moves up, to lie under the table.
    if (move !== at) scrollTo(0, 0);
    go(move);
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
  <Button {icon} {label} data-repeats aria-disabled={!stops[to]} onclick={() => go(to)} />
{/snippet}

{#if stop && scene}
  {const { frame, move, tone } = $derived(scene)}
  {const goingOn = $derived(at > 0 && canGoOn(stop))}
  <div class="replay">
    <div class="summary panel">
      <div class="verdict">
        <h2>{headline}</h2>
        <p>{detail}</p>
      </div>
      <div class="lines column">
        <LineChoice {review} watched={playback?.line.whose} onwatch={watch} />
      </div>
      <div class="retry column">
        <Button
          kind="yellow"
          icon={playback ? 'left' : 'restart'}
          onclick={() => (playback ? watch() : retry.run(() => tryAgain(goingOn ? stop.after : 0)))}
        >
          {#if playback}
            {t('coach-line-leave')}
          {:else}
            {goingOn ? t('review-retry') : t('review-play-again')}
          {/if}
        </Button>
        <Trouble text={retry.trouble} />
      </div>
    </div>

    <div class="picture">
      <div class="board {game}">
        <Board
          kind={{
            ...kind,
            stock: { ...kind.stock, turnsOver: kind.stock.turnsOver && frame.can_draw },
          }}
          pieces={piecesOf(frame.table, peeking ? frame.hidden : undefined)}
          highlight={move}
          {tone}
          {label}
        />
      </div>

      <div class="timeline panel">
        <div class={['controls', { steady: playback }]}>
          {@render arrow('left', t('review-previous'), at - 1)}
          <p class="caption" aria-live={playback?.playing ? 'off' : 'polite'}>
            {#if !stop.played}
              <b>{t('review-end')}</b>
            {:else if slip}
              <!-- The table may point out any of the slip's moves, and the slip says which. -->
              <b>{t('review-move-number', { number: at + 1, last })}</b>
            {:else}
              <Rich
                id="review-move"
                args={{ number: at + 1, last, move: moveText(frame.table, stop.played) }}
              />
            {/if}
          </p>
          {@render arrow('right', t('review-next'), at + 1)}
        </div>
        <div class={playback ? 'bar' : 'graph'}>
          {#if playback}
            <PlaybackBar {playback} />
          {:else}
            <ReachGraph {stops} all={review.all_cards} bind:at={ownAt} />
          {/if}
        </div>
      </div>
    </div>

    <div class="slips panel">
      {#if slipped.length}
        <ul class="column" aria-label={t('review-slips')}>
          {#each slipped as each (each.after)}
            {#if each.slip}
              <SlipCard
                {review}
                slip={each.slip}
                frame={each.frame}
                pointing={each === stop ? pointing : undefined}
                onshow={(what) => show(each.frame.move_count, what)}
              />
            {/if}
          {/each}
        </ul>
      {:else if !playback}
        <p>
          {review.frames.every(({ exact }) => exact)
            ? t('review-no-slips')
            : t('review-no-slips-found')}
        </p>
      {/if}
      <div>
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
    padding: clamp(var(--space-3), 1.6vw, var(--space-5));
  }

  .picture {
    display: contents;
  }

  .board {
    isolation: isolate;
  }

  h2 {
    margin-bottom: var(--space-1);
    color: var(--gold);
    font-size: clamp(var(--text-l), 2vw, var(--text-xl));
  }

  .timeline {
    gap: var(--space-1);
    padding: var(--space-3) var(--space-4) var(--space-2);
  }

  /* The arrows stay put, however long a move's name is. */
  .controls {
    display: grid;
    grid-template-columns: auto minmax(0, 34rem) auto;
    gap: var(--space-2);
    align-items: start;
    justify-content: center;
  }

  /* Nor does the pause button move while a line plays. */
  @media (max-width: 30rem) {
    .steady {
      min-height: 3.75em;
    }
  }

  .caption {
    align-self: center;
    line-height: 1.25;
    text-align: center;
  }

  .caption :global(b) {
    font-weight: 650;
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

    .lines,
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

  /* With room beside it, the table and its graph fill the window, and the words scroll by. */
  @media (min-width: 44rem) and (orientation: landscape) and (height > 30rem) {
    .replay {
      --chart-height: clamp(4rem, 14dvh, 9rem);
      /* What the header and the margins take, and the main menu where it is at the foot. */
      --around: 7rem;
      grid-template:
        'picture summary' auto
        'picture slips' 1fr / minmax(0, 1fr) clamp(18rem, 30vw, 25rem);
      gap: var(--space-4);
      align-items: start;
    }

    .picture {
      position: sticky;
      top: var(--space-4);
      display: flex;
      flex-direction: column;
      grid-area: picture;
      gap: var(--space-2);
      height: calc(100dvh - var(--around));
      min-height: 28rem;
    }

    .board {
      position: static;
      flex: 1 1 0;
      height: auto;
      min-height: 0;
    }

    .summary {
      grid-area: summary;
    }

    .slips {
      grid-area: slips;
    }
  }

  @media (max-width: 70rem) {
    .replay {
      --around: 9.25rem;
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
</style>
