<!-- A game elsewhere: the coach's move, and the question of which card has turned up. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Game } from '../../api';
  import { drawPaceMs, oddsOf } from '../../games/advice.svelte';
  import { prepareSound } from '../../sound';
  import { arrange } from '../../table/geometry';
  import { readTable } from '../../table/narrate';
  import type { Piece } from '../../table/pieces';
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
  import CardPicker from './CardPicker.svelte';
  import { at, blank } from './draft';
  import Mark from './Mark.svelte';
  import { placeName } from './words';

  let { game, along, onedit }: { game: Game; along: Along; onedit: (draft: Piece[]) => void } =
    $props();

  const advice = untrack(() => new Advice(game, along));
  const { moves, hint } = $derived(advice);
  const move = $derived(moves?.[0]);

  const title = $derived.by(() => {
    if (along.asked) return t('along-which', { place: placeName(along.known, along.asked) });
    if (along.now.won) return t('along-won');
    if (!moves) return t('along-thinking');
    return move ? t('along-move', { move: movesName(along.pieces, moves) }) : t('along-stop');
  });
  const why = $derived(hint && causeText(hint.cause));
  const odds = $derived(hint?.move && t('along-odds', { odds: oddsOf(game, hint) }));

  const follow = () => moves && along.idle && along.playLine(moves, drawPaceMs());
  const say = () => voice.announce(paragraph(title, why, odds));
  const commands = {
    u: () => along.undo(),
    h: say,
    p: follow,
    r: () => voice.announce(readTable(along)),
  };

  let picker: CardPicker | undefined = $state();
  let main: HTMLElement | undefined = $state();

  $effect(prepareSound);
  $effect(() => {
    if (!along.open || moves) say();
  });
  // The focus goes to the deck while a card is asked for, and then to the next move.
  $effect(() => (picker ? picker.focus() : main?.focus({ preventScroll: true })));
</script>

<Desk wide>
  {#snippet table()}
    <Table
      kind={along.kind}
      label={gameName(game)}
      session={along}
      highlight={along.idle ? move : null}
      tone="good"
      {commands}
    >
      {#snippet overlay(layout)}
        {const box = $derived(along.asked && at(arrange(layout, along.pieces), along.asked))}
        {#if box}<Mark {box} blank chosen />{/if}
      {/snippet}
    </Table>
  {/snippet}

  <div class="words">
    {#if along.open}
      <p class="eyebrow">{advice.followsLine ? t('along-solver') : t('along-coach')}</p>
    {/if}
    <h2 data-move={along.idle ? move : undefined}>{title}</h2>
    {#if why}<p>{why}</p>{/if}
    {#if odds}<p class="aside">{odds}</p>{/if}
  </div>
  {#if along.asked}
    <CardPicker
      label={title}
      used={along.known.flatMap(({ card }) => card ?? [])}
      onpick={(card) => along.name(card)}
      bind:this={picker}
    />
  {:else if along.now.deal}
    <AllKnown
      {game}
      deal={along.now.deal}
      solution={along.solution}
      bind:following={advice.wantsLine}
    />
  {/if}
  {#if advice.trouble}
    <div class="cluster">
      <Trouble text={advice.trouble} />
      <Button size="s" icon="restart" onclick={advice.askAgain}>{t('ui-ask-again')}</Button>
    </div>
  {/if}

  {#snippet actions()}
    <Button
      icon="undo"
      label={t('setup-undo')}
      aria-disabled={!along.canUndo}
      data-repeats
      onclick={along.undo}
    />
    <Button icon="edit" label={t('along-edit')} onclick={() => onedit(along.known)} />
    {#if !along.asked}
      {const over = $derived(along.now.won || moves?.length === 0)}
      <Button
        kind="yellow"
        icon={over ? 'restart' : 'check'}
        aria-disabled={!over && !move}
        onclick={over ? () => onedit(blank(game)) : follow}
        {@attach (button: HTMLElement) => void (main = button)}
      >
        {over ? t('setup-clear') : t('along-follow')}
      </Button>
    {/if}
  {/snippet}
</Desk>

<style>
  .words {
    display: grid;
    gap: var(--space-1);
    line-height: 1.3;
  }
</style>
