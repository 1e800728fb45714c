// What a move sounds like, and what is said of it.
import type { View } from '../api';
import { play } from '../sound';
import { cardName, money } from '../text';
import { cardOf, journey } from './moves';
import { inPile, isColumn, isSuit, piecesOf, topOf, type Piece } from './pieces';
import { cardCount, moveName, pieceNames, pileName, sentences } from './words';

/** Heard as the card sets off. The pitch climbs along a run, and up a foundation. */
export function soundMove(view: View, pieces: Piece[], move: string) {
  const trip = journey(pieces, move);
  if (trip?.turns) play('flip');
  else if (view.game === 'tripeaks') play('move', view.run);
  else play('move', trip && isSuit(trip.to) ? inPile(pieces, trip.to).length : 0);
}

/** Every legal move, as a sighted player would find them by looking. */
export function readMoves(view: View): string {
  const pieces = piecesOf(view.table);
  const moves = view.legal.map((move) => moveName(pieces, move));
  return moves.length ? sentences(...moves) : 'No moves.';
}

/** What now lies open on the pile that a move left. */
function leftBehind(before: Piece[], after: Piece[], move: string): string | undefined {
  const from = journey(before, move)?.pieces[0]?.pile;
  if (!from || !cardOf(move) || !(from === 'waste' || isColumn(from))) return;
  const top = topOf(after, from);
  const state = !top ? 'is empty' : top.card ? `shows ${cardName(top.card)}` : 'has a card to turn';
  return `${pileName(from)} ${state}`;
}

/** The move, the cards that it turned, and what it did to the money or the chances. */
export function describeMove(from: View, to: View, move: string): string {
  const [before, after] = [piecesOf(from.table), piecesOf(to.table)];
  const known = new Set(before.map(({ card }) => card));
  const fresh = after.filter(({ card }) => card && !known.has(card));
  const turned = fresh.filter(({ pile }) => pile !== 'waste');

  const parts: (string | false | undefined)[] = [];
  if (move === 'undo') parts.push('undone');
  else if (move === 'draw') {
    parts.push(`drew ${pieceNames(inPile(after, 'waste').slice(-1))}`);
    parts.push(to.table.stock ? `${to.table.stock} in stock` : 'the stock is finished');
  } else if (cardOf(move)) parts.push(moveName(before, move), leftBehind(before, after, move));
  if (turned[0]) {
    const on = isColumn(turned[0].pile) ? ` on ${pileName(turned[0].pile)}` : '';
    parts.push(`turned ${pieceNames(turned)}${on}`);
  }

  if (to.game === 'tripeaks') {
    const playable = to.legal.filter(cardOf).map(cardName).join(', ');
    parts.push(to.status === 'playing' && (playable ? `can play ${playable}` : 'nothing to play'));
  } else if (to.cards !== from.cards) {
    parts.push(to.practice ? `${cardCount(to.cards)} up` : `amount won ${money(to.amount_won)}`);
  }
  return sentences(...parts);
}
