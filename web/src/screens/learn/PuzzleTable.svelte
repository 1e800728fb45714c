<!-- One past mistake, to be put right on a real table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Puzzle } from '../../api';
  import { prepareSound } from '../../sound';
  import { readMoves, readTable } from '../../table/narrate';
  import Table from '../../table/Table.svelte';
  import { causeText, gameName, oddsTexts, paragraph, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Icon, { type IconName } from '../../ui/Icon.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import { voice } from '../../ui/voice.svelte';
  import Desk from '../Desk.svelte';
  import LessonView from '../review/LessonView.svelte';
  import MoveOption from '../review/MoveOption.svelte';
  import { moveText } from '../review/story';
  import { PuzzleAttempt, type Stage } from './puzzle-attempt.svelte';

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
  const attempt = untrack(() => new PuzzleAttempt(puzzle, leaving.signal));
  const { game, passes, table: posed } = attempt.view;
  const { title, icon, colour } = $derived(STAGES[attempt.stage]);
  const { lesson } = $derived(attempt);

  const moving = new Task();
  const next = () => moving.run(onnext);
  const readOut = () => voice.announce(readTable(attempt));
  const commands = {
    h: attempt.showMe,
    n: next,
    r: readOut,
    m: () => voice.announce(readMoves(attempt.kind, attempt.view)),
  };

  $effect(prepareSound);
  $effect(() => {
    untrack(readOut);
    return () => leaving.abort();
  });
  // Said at each answer, even if it is the same as the last.
  $effect(() => {
    if (attempt.tried) voice.announce(paragraph(title, lesson && causeText(lesson.cause)));
  });
</script>

<Desk>
  {#snippet table()}
    <Table
      kind={attempt.kind}
      label={gameName(game)}
      session={attempt}
      highlight={attempt.idle ? lesson?.move : null}
      tone="good"
      {commands}
    />
  {/snippet}

  <div>
    <p class={['eyebrow', { crowded: lesson }]}>
      {gameName(game, passes)}
    </p>
    <h2 style:color={colour}><Icon name={icon} /> {title}</h2>
  </div>
  <div class="more column">
    {#if lesson}
      <LessonView {game} table={posed} {lesson} played={t('puzzle-played')} />
      {#if attempt.tried?.move && attempt.stage === 'as-good'}
        {const odds = $derived({ ...lesson.odds, better: attempt.tried.answer.chances })}
        <MoveOption
          title={t('puzzle-yours')}
          move={moveText(posed, attempt.tried.move)}
          colour="var(--good)"
          odds={oddsTexts(game, { ...lesson, odds }).better}
        />
      {/if}
    {:else}
      <p>{attempt.tried ? t('puzzle-again') : t('puzzle-about')}</p>
      <MoveOption
        title={t('puzzle-played')}
        move={moveText(posed, puzzle.played)}
        colour="var(--bad)"
      />
    {/if}
    <Trouble text={moving.trouble} />
  </div>
  {#snippet actions()}
    {#if attempt.solved}
      <Button icon="review" href="/review/{puzzle.id}?after={puzzle.after}">
        {t('puzzle-review')}
      </Button>
      <!-- The table's buttons have gone, and the focus with them. -->
      <Button
        kind="yellow"
        icon="arrow"
        onclick={next}
        {@attach (button: HTMLElement) => button.focus({ preventScroll: true })}
      >
        {t('puzzle-next')}
      </Button>
    {:else}
      <Button icon="hint" aria-disabled={!!lesson} onclick={attempt.showMe}>
        {t('puzzle-show')}
      </Button>
      <Button icon="arrow" onclick={next}>{t('puzzle-skip')}</Button>
    {/if}
  {/snippet}
</Desk>

<style>
  h2 {
    margin-top: var(--space-1);
  }

  .more {
    line-height: 1.3;
  }

  @media (max-width: 30rem), (max-height: 30rem) {
    .crowded {
      display: none;
    }

    .more {
      gap: var(--space-1);
      font-size: var(--text-s);
    }
  }
</style>
