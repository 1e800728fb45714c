<!-- A table is described by choosing a place on its picture, and then a card from the deck. -->
<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { abandoned, api, type Game } from '../../api';
  import { KINDS } from '../../games/kinds';
  import Board from '../../table/Board.svelte';
  import { inPile, isSuit, RANKS, type Piece } from '../../table/pieces';
  import { paragraph, reason, t } from '../../text';
  import Button from '../../ui/Button.svelte';
  import { Task } from '../../ui/task.svelte';
  import Trouble from '../../ui/Trouble.svelte';
  import { voice } from '../../ui/voice.svelte';
  import Desk from '../Desk.svelte';
  import CardPicker from './CardPicker.svelte';
  import { asDrawn, at, blank, describe, named, nextToName, unnamed } from './draft';
  import { withFoundation, type Place } from './draft';
  import { keepTable } from './kept';
  import PileTools from './PileTools.svelte';
  import Places from './Places.svelte';
  import { placeLabel, placeName } from './words';

  interface Props {
    game: Game;
    draft: Piece[];
    /** The steps of the game that was being played along, if any. The last Undo goes back to it. */
    before: string[];
    onplay: (steps: string[]) => void;
  }

  let { game, draft, before, onplay }: Props = $props();

  /** The table after each change, the latest last. */
  let past: Piece[][] = $state.raw([]);
  let pieces = $state.raw(untrack(() => draft));
  const firstUnnamed = () => unnamed(game, pieces, true)[0];
  let place: Place | undefined = $state.raw(firstUnnamed());
  /** What the house finds wrong with the table. */
  let fault = $state('');
  const asking = new Task();

  const suit = $derived(place && isSuit(place.pile) ? place.pile : undefined);
  const used = $derived(pieces.flatMap(({ card, pile }) => (pile !== suit && card) || []));
  const forgettable = $derived(!!place && !suit && !!at(pieces, place)?.card);
  const title = $derived(
    place ? t('setup-choose', { place: placeName(pieces, place) }) : t('setup-ready'),
  );

  function show(to: Piece[]) {
    pieces = to;
    asking.trouble = '';
    // After a reload there are no changes to undo, and going back would throw them all away.
    keepTable(game, { steps: past.length ? [] : before, draft: to });
  }

  function change(to: Piece[] | undefined) {
    if (!to) return voice.tell(t('setup-none-to-spare'));
    past = [...past, pieces];
    show(to);
  }

  /** After a pile has grown or shrunk, its first card that wants a name, or else its top. */
  function resized(to: Piece[] | undefined) {
    change(to);
    if (!place || place.pile === 'peaks') return;
    const { pile } = place;
    const wanted = unnamed(game, pieces, true).find((it) => it.pile === pile);
    place = wanted ?? inPile(pieces, pile).at(-1) ?? { pile, index: 0 };
  }

  function pick(card: string) {
    const here = place;
    const own = card.charAt(1);
    if (suit && isSuit(own)) {
      place = { pile: own, index: 0 };
      resized(withFoundation(game, pieces, own, RANKS.indexOf(card.charAt(0)) + 1));
      return voice.announce(placeLabel(pieces, place));
    }
    if (!here || !at(pieces, here)) return voice.tell(t('setup-no-place'));
    place = nextToName(game, pieces, here);
    change(named(pieces, here, card));
    voice.announce(paragraph(placeLabel(pieces, here), title));
  }

  function undo() {
    const last = past.at(-1);
    if (!last) return before.length && onplay(before);
    past = past.slice(0, -1);
    show(last);
    place = firstUnnamed();
    voice.announce(paragraph(t('table-undone'), title));
  }

  function clear() {
    change(blank(game));
    place = firstUnnamed();
    voice.announce(title);
  }

  async function ask() {
    const wanted = firstUnnamed();
    if (!wanted) return onplay([(await api.table(game, describe(game, pieces))).text]);
    place = wanted;
    voice.tell(t('setup-name-first'));
  }

  $effect(() => {
    void api.table(game, describe(game, pieces), undefined, getAbortSignal()).then(
      () => (fault = ''),
      (error: unknown) => abandoned(error) || (fault = reason(error)),
    );
  });
</script>

<Desk wide>
  {#snippet table()}
    <Board kind={KINDS[game]} pieces={asDrawn(pieces, true)} label={t('setup-picture', { game })}>
      {#snippet overlay(layout, placed)}
        <Places {game} {pieces} {layout} {placed} bind:place />
      {/snippet}
    </Board>
  {/snippet}

  <h2>{title}</h2>
  <PileTools {game} {pieces} bind:place onresize={resized} />
  <CardPicker label={title} {used} onpick={pick} />
  <Trouble text={fault || asking.trouble} />

  {#snippet actions()}
    <Button
      icon="undo"
      label={t('setup-undo')}
      aria-disabled={!past.length && !before.length}
      data-repeats
      onclick={undo}
    />
    <Button icon="restart" label={t('setup-clear')} onclick={clear} />
    <Button
      icon="unknown"
      label={t('setup-forget')}
      aria-disabled={!forgettable}
      onclick={() => place && forgettable && change(named(pieces, place, null))}
    />
    <Button kind="yellow" icon="hint" onclick={() => asking.run(ask)}>{t('setup-ask')}</Button>
  {/snippet}
</Desk>
