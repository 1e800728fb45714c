<!-- One past mistake, to be put right on a real table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Puzzle } from '../../api';
  import { prepareSound } from '../../sound';
  import { UNCOVERED } from '../../table/geometry';
  import { readMoves, readTable } from '../../table/narrate';
  import Table from '../../table/Table.svelte';
  import { lessonText, oddsTexts, paragraph, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { IconName } from '../../ui/icons';
  import Panel from '../../ui/Panel.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import { voice } from '../../ui/voice.svelte';
  import LessonView from '../review/LessonView.svelte';
  import MoveOption from '../review/MoveOption.svelte';
  import { moveText } from '../review/story';
  import { PuzzleSeat, type Stage } from './puzzle-seat.svelte';

  let { puzzle, onnext }: { puzzle: Puzzle; onnext: () => Promise<unknown> } = $props();

  const STAGES: Record<Stage, { title: string; icon: IconName; colour: string }> = {
    set: { title: t('puzzle-set'), icon: 'puzzle', colour: 'var(--gold)' },
    same: { title: t('puzzle-same'), icon: 'undo', colour: 'var(--bad)' },
    wrong: { title: t('puzzle-wrong'), icon: 'undo', colour: 'var(--bad)' },
    shown: { title: t('puzzle-shown'), icon: 'hint', colour: 'var(--gold)' },
    best: { title: t('puzzle-best'), icon: 'check', colour: 'var(--good)' },
    'as-good': { title: t('puzzle-as-good'), icon: 'check', colour: 'var(--good)' },
  };

  const leaving = new AbortController();
  const seat = untrack(() => new PuzzleSeat(puzzle, leaving.signal));
  const { game, table } = seat.view;
  const { title, icon, colour } = $derived(STAGES[seat.stage]);
  const { lesson } = $derived(seat);

  const moving = new Task();
  const next = () => moving.run(onnext);
  const readOut = () => voice.announce(readTable(game, seat.pieces));
  const commands = {
    h: seat.showMe,
    n: next,
    r: readOut,
    m: () => voice.announce(readMoves(seat.view)),
  };

  $effect(prepareSound);
  $effect(() => {
    untrack(readOut);
    return () => {
      leaving.abort();
      voice.clear();
    };
  });
  // Said at each answer, even if it is the same as the last.
  $effect(() => {
    if (seat.tried) voice.announce(paragraph(title, lesson && lessonText(lesson)));
  });
</script>

<div class="puzzle">
  <div class="table">
    <Table
      {game}
      session={seat}
      highlight={seat.idle ? lesson?.move : null}
      tone="good"
      flourish={false}
      covered={UNCOVERED}
      {commands}
    />
  </div>

  <Panel>
    <div>
      <p class={['eyebrow', { crowded: lesson }]}>{t('puzzle-of', { game, move: puzzle.after + 1 })}</p>
      <h2 style:color={colour}><Icon name={icon} /> {title}</h2>
    </div>
    <div class="more">
      {#if lesson}
        <LessonView {game} {table} {lesson} played={t('puzzle-played')} />
        {#if seat.tried && seat.stage === 'as-good'}
          {const odds = $derived({ ...lesson.odds, better: seat.tried.answer.chances })}
          <MoveOption
            title={t('puzzle-yours')}
            move={moveText(table, seat.tried.move)}
            colour="var(--good)"
            odds={oddsTexts(game, { ...lesson, odds }).better}
          />
        {/if}
      {:else}
        <p>{seat.tried ? t('puzzle-again') : t('puzzle-about')}</p>
        <MoveOption
          title={t('puzzle-played')}
          move={moveText(table, puzzle.played)}
          colour="var(--bad)"
        />
      {/if}
      {#if voice.shown}<p class="aside" data-notice><Icon name="info" /> {voice.shown}</p>{/if}
      <Trouble text={moving.trouble} />
    </div>
    <div class="acts">
      {#if seat.solved}
        <Button icon="review" href="/review/{puzzle.id}?after={puzzle.after}">
          {t('puzzle-review')}
        </Button>
        <!-- The table's buttons have gone, and the focus with them. -->
        <Button
          kind="yellow"
          icon="arrow-right"
          onclick={next}
          {@attach (button: HTMLElement) => button.focus({ preventScroll: true })}
        >
          {t('puzzle-next')}
        </Button>
      {:else}
        <Button icon="hint" aria-disabled={!!lesson} onclick={seat.showMe}>
          {t('puzzle-show')}
        </Button>
        <Button icon="arrow-right" onclick={next}>{t('puzzle-skip')}</Button>
      {/if}
    </div>
  </Panel>
</div>

<div class="sr-only" role="log" aria-label={t('game-announcements')} aria-live="polite">
  {#each voice.lines as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  /* The panel keeps room for the answer, so that the cards stay as they are when it comes. */
  .puzzle {
    display: grid;
    flex: 1;
    grid-template: minmax(14rem, 1fr) minmax(17rem, auto) / minmax(0, 1fr);
    gap: var(--space-2);
  }

  .table {
    position: relative;
    isolation: isolate;
  }

  h2 {
    margin-top: var(--space-1);
    font-size: clamp(var(--text-l), 2vw, var(--text-xl));
  }

  .more {
    display: grid;
    gap: var(--space-2);
    line-height: 1.3;
  }

  .acts {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    margin-top: auto;
  }

  @media (min-width: 36rem) and (orientation: landscape) {
    .puzzle {
      grid-template: minmax(14rem, 1fr) / minmax(0, 1fr) clamp(17rem, 29vw, 23rem);
      gap: var(--gutter);
    }

    .puzzle > :global(section) {
      align-self: start;
    }
  }

  @media (max-width: 30rem), (max-height: 30rem) {
    .puzzle > :global(section) {
      gap: var(--space-2);
      padding: var(--space-3);
    }

    .crowded {
      display: none;
    }

    .more {
      gap: var(--space-1);
      font-size: var(--text-s);
    }
  }
</style>
