<!-- A game elsewhere: the coach's move, and the question of which card has turned up. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { drawPaceMs, oddsOf } from '../../games/advice.svelte';
  import { prepareSound } from '../../sound';
  import { arrange, outline } from '../../table/geometry';
  import { readTable } from '../../table/narrate';
  import Table from '../../table/Table.svelte';
  import { movesName } from '../../table/words';
  import { causeText, gameName, paragraph, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import { voice } from '../../ui/voice.svelte';
  import Desk from '../Desk.svelte';
  import { Advice } from './advice.svelte';
  import AllKnown from './AllKnown.svelte';
  import type { Along } from './along.svelte';
  import { sheetOf } from './answers';
  import Bar from './Bar.svelte';
  import Correction from './Correction.svelte';
  import { at } from './draft';
  import { entryOf } from './entry';
  import Mark from './Mark.svelte';
  import OtherMoves from './OtherMoves.svelte';
  import type { Steps } from './steps.svelte';
  import TurnedUp from './TurnedUp.svelte';
  import { placeName } from './words';

  let { steps, along }: { steps: Steps; along: Along } = $props();

  const { game } = untrack(() => steps);
  const advice = untrack(() => new Advice(game, along));
  const { moves, hint } = $derived(advice);
  const { terms } = $derived(along.step);
  const move = $derived(moves?.[0]);
  const over = $derived(along.now.won || moves?.length === 0);

  const title = $derived.by(() => {
    if (along.asked) return t('along-which', { place: placeName(along.known, along.asked) });
    if (along.now.won) return t('along-won');
    if (!moves) return t('along-thinking');
    return move ? t('along-move', { move: movesName(along.pieces, moves) }) : t('along-stop');
  });
  const adviser = $derived.by(() => {
    if (advice.followsLine) return t('along-solver');
    return terms.goal.code === 'just_win' ? t('along-coach') : causeText(terms.goal);
  });
  const why = $derived(along.isBlind ? t('along-blind') : hint && causeText(hint.cause));
  const odds = $derived(hint?.move && t('along-odds', { odds: oddsOf(game, hint) }));
  const sure = $derived(hint?.move && causeText(hint.sureness));

  let correcting = $state(false);
  let listingMoves = $state(false);

  const follow = () => moves && along.idle && along.playLine(moves, drawPaceMs());
  const edit = () => steps.add({ terms, sheet: sheetOf(entryOf(along.now.table)) });
  const say = () => voice.announce(paragraph(title, why, odds, sure));
  const commands = {
    u: () => along.undo(),
    h: say,
    p: follow,
    r: () => voice.announce(readTable(along)),
  };

  $effect(prepareSound);
  $effect(() => {
    if (!along.open || moves) say();
  });
</script>

<Bar
  {game}
  {terms}
  turnovers={along.turnovers}
  onterms={(terms, turnovers) => along.setTerms(terms, turnovers)}
  onnew={steps.newTable}
/>
<Desk keypad="over">
  {#snippet table(covered)}
    <Table
      kind={along.kind}
      label={gameName(game)}
      session={along}
      highlight={along.idle ? move : null}
      tone="good"
      {covered}
      {commands}
    >
      {#snippet overlay(layout)}
        {const placed = $derived(arrange(layout, along.pieces, covered))}
        {const piece = $derived(along.asked && at(placed, along.asked))}
        {#if piece}<Mark box={outline(placed, piece)} />{/if}
      {/snippet}
    </Table>
  {/snippet}

  {#if correcting}
    <Correction {along} ondone={() => (correcting = false)} />
  {:else if along.asked}
    <TurnedUp {along} asked={along.asked} {title} />
  {:else}
    <div class="words">
      {#if along.open}
        <p class="adviser apart">
          <span>{adviser}</span>
          {#if terms.passes}
            <span>{t('klondike-pass', { pass: along.turnovers + 1, passes: terms.passes })}</span>
          {/if}
        </p>
      {/if}
      <h2 data-move={along.idle ? move : undefined}>{title}</h2>
      {#if why}<p>{why}</p>{/if}
      {#if odds}<p class="aside">{paragraph(odds, sure)}</p>{/if}
    </div>
    {#if along.now.deal}
      <AllKnown
        {game}
        passes={terms.passes}
        deal={along.now.deal}
        solution={along.solution}
        bind:following={advice.wantsLine}
      />
    {/if}
  {/if}
  {#if advice.trouble}
    <div class="cluster">
      <Trouble text={advice.trouble} />
      <Button size="s" icon="restart" onclick={advice.askAgain}>{t('ui-ask-again')}</Button>
    </div>
  {/if}

  {#snippet actions()}
    {#if correcting}
      <Button icon="close" label={t('ui-close')} onclick={() => (correcting = false)} />
      <Button icon="edit" onclick={edit}>{t('along-edit')}</Button>
    {:else}
      <Button
        icon="undo"
        label={t('setup-undo')}
        aria-disabled={!steps.previous}
        data-repeats
        onclick={along.undo}
      />
      <Button icon="edit" label={t('along-correct')} onclick={() => (correcting = true)} />
      {#if along.open}
        <Button onclick={() => (listingMoves = true)}>{t('along-else')}</Button>
      {/if}
      {#if along.asked?.pile === 'waste'}
        <Button icon="unknown" onclick={along.cannotSee}>{t('along-unseen')}</Button>
      {:else if !along.asked}
        <Button
          kind="yellow"
          aria-disabled={!over && !move}
          onclick={over ? steps.newTable : follow}
          {@attach (button: HTMLElement) => button.focus({ preventScroll: true })}
        >
          {over ? t('setup-clear') : t('along-follow')}
        </Button>
      {/if}
    {/if}
  {/snippet}
</Desk>

{#if listingMoves}
  <OtherMoves {along} advised={move} onedit={edit} onclose={() => (listingMoves = false)} />
{/if}

<style>
  .words {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
    line-height: 1.3;
  }

  .adviser {
    gap: var(--space-2);
    color: var(--gold);
    font-size: var(--text-s);
  }

  .adviser > span + span {
    flex: none;
  }

  .words h2 {
    font-size: var(--text-l);
  }
</style>
