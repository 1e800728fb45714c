// What a move sounds like, and what is said of it and of the table.
import type { View } from '../api';
import { play } from '../sound';
import { paragraph, t } from '../text';
import type { Kind } from './kind';
import { cardOf, journey, stockNow, turnsWasteOver } from './moves';
import { faceUp, inPile, isColumn, topOf, type Piece } from './pieces';
import type { Playable } from './playable.svelte';
import { moveName, readPile } from './words';

/** Heard as the card sets off. The pitch climbs along a run, and up a foundation. */
export function soundMove({ kind, view, pieces }: Playable & { view: View }, move: string) {
  const trip = journey(pieces, move);
  if (move === 'draw' && !trip) play('deal');
  else if (trip?.turns) play('flip');
  else play('move', kind.pitch(view, pieces, trip?.to));
}

/** A table in play, or a picture of one. */
export function readTable({
  kind,
  pieces,
  open,
  view,
}: Pick<Playable, 'kind' | 'pieces'> & Partial<Playable>) {
  const turnsOver = turnsWasteOver(pieces, stockNow(kind, open && view?.legal));
  const stock = turnsOver ? t('table-stock-turns-over') : readPile(pieces, 'stock');
  return paragraph(stock, readPile(pieces, 'waste'), ...kind.readPiles(pieces));
}

const readMove = (pieces: Piece[], move: string) =>
  t('table-read-move', { move: moveName(pieces, move) });

/** Every legal move, as a sighted player would find them by looking. */
export function readMoves(kind: Kind, { table, legal }: View): string {
  const pieces = kind.pieces(table);
  return paragraph(...legal.map((move) => readMove(pieces, move))) || t('table-no-moves');
}

/** What now lies open on the pile that a move left. */
function leftBehind(before: Piece[], after: Piece[], move: string): string | undefined {
  const pile = journey(before, move)?.pieces[0]?.pile;
  if (!pile || !(pile === 'waste' || isColumn(pile))) return;
  const top = topOf(after, pile);
  return t('table-left-behind', { pile, card: top && (top.card ?? 'down') });
}

/** The cards drawn from a stock of `had`, the last of them on top, and what is left. */
function describeDraw(
  kind: Kind,
  { table, status, legal }: View,
  after: Piece[],
  had: number,
): string {
  const count = table.stock;
  if (!had) return t('table-turned-over', { count });
  // The answer to a repeated draw may be of a game that has since been paused.
  const drawn = faceUp(inPile(after, 'waste').slice(count - had));
  const card = drawn.pop();
  return paragraph(
    card && t('table-drew', { card, before: drawn, more: drawn.length }),
    turnsWasteOver(after, stockNow(kind, status === 'playing' && legal))
      ? t('table-stock-turns-over')
      : t('table-stock-left', { count }),
  );
}

/** The move, the cards that it turned, and what it did to the money or the chances. */
export function describeMove(kind: Kind, from: View, to: View, move: string): string {
  const [before, after] = [kind.pieces(from.table), kind.pieces(to.table)];
  const known = new Set(before.map(({ card }) => card));
  const turned = after.filter(({ card, pile }) => card && !known.has(card) && pile !== 'waste');
  const pile = turned[0]?.pile;

  const said: (string | undefined)[] = [];
  if (move === 'undo') said.push(t('table-undone'));
  else if (move === 'draw') said.push(describeDraw(kind, to, after, from.table.stock));
  else if (cardOf(move)) said.push(readMove(before, move), leftBehind(before, after, move));
  if (pile && move !== 'undo') said.push(t('table-turned', { cards: faceUp(turned), pile }));
  return paragraph(...said, kind.afterMove(from, to));
}
