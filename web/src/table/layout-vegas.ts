import {
  CARD_RATIO,
  cardSize,
  clamp,
  type Box,
  type Layout,
  type Place,
  type Point,
  type Size,
} from './geometry';
import { COLUMNS, SUITS, isColumn, type Piece, type Pile } from './pieces';

// Steps down a fan, as shares of a card's height.
/** The least that still shows rank and suit. */
export const READABLE_STEP = 0.22;
const THINNEST_BACK = 0.035;
/** Six face-down cards under a run from king to ace. Cards are sized so that this always fits. */
const TALLEST_PILE = 6 * THINNEST_BACK + 12 * READABLE_STEP + 1;
const ROW_GAP = 0.16;

// Across, as shares of a card's width.
const LEAST_GAP = 0.06;
const WIDEST_GAP = 0.24;
const SIDE_GAP = 0.12;

const WASTE_SHOWN = 3;
/** Players know the top row best, so the side columns must earn their place with larger cards. */
const SIDES_MUST_GAIN = 1.12;

interface Plan {
  card: Size;
  slots: Map<Pile, Box>;
  wasteStep: Point;
}

/** The left edges of `count` columns, centred in `room`, with `spare` kept out of the gaps. */
function columns(room: Size, card: Size, count: number, spare = 0) {
  const free = room.w - spare - count * card.w;
  const pitch = card.w + Math.min(free / (count + 1), card.w * WIDEST_GAP);
  const left = (room.w - pitch * (count - 1) - card.w) / 2;
  return (column: number) => left + column * pitch;
}

const widthFor = (room: Size, across: number, down: number) =>
  Math.min(room.w / across, room.h / down / CARD_RATIO);

/** Stock, waste and foundations in a row above the tableau. */
function topRow(room: Size, stockOnRight: boolean): Plan {
  const card = cardSize(widthFor(room, 7 + 8 * LEAST_GAP, 1 + ROW_GAP + TALLEST_PILE));
  const x = columns(room, card, 7);
  const spare = room.h / card.h - 1 - TALLEST_PILE;
  const tableauY = card.h * (1 + clamp(spare / 4, ROW_GAP, 0.3));
  const step = card.w * 0.52;
  const slots = new Map<Pile, Box>([
    ['stock', { ...card, x: x(stockOnRight ? 6 : 0), y: 0 }],
    ['waste', { ...card, x: stockOnRight ? x(5) - step * (WASTE_SHOWN - 1) : x(1), y: 0 }],
  ]);
  SUITS.forEach((suit, at) => slots.set(suit, { ...card, x: x(stockOnRight ? at : at + 3), y: 0 }));
  COLUMNS.forEach((pile, at) => slots.set(pile, { ...card, x: x(at), y: tableauY }));
  return { card, slots, wasteStep: { x: step, y: 0 } };
}

/** Stock and waste on one side and the foundations on the other, for a low, wide window. */
function sideColumns(room: Size, stockOnRight: boolean): Plan {
  const pitch = 1.05;
  const across = 9 + 10 * LEAST_GAP + 2 * SIDE_GAP;
  const card = cardSize(widthFor(room, across, Math.max(3 * pitch + 1, TALLEST_PILE)));
  const aside = card.w * SIDE_GAP;
  const x = columns(room, card, 9, 2 * aside);
  const [left, right] = [x(0) - aside, x(8) + aside];
  const [stockX, foundationX] = stockOnRight ? [right, left] : [left, right];
  const slots = new Map<Pile, Box>([
    ['stock', { ...card, x: stockX, y: 0 }],
    ['waste', { ...card, x: stockX, y: card.h * (1 + ROW_GAP) }],
  ]);
  SUITS.forEach((suit, at) => slots.set(suit, { ...card, x: foundationX, y: at * pitch * card.h }));
  COLUMNS.forEach((pile, at) => slots.set(pile, { ...card, x: x(at + 1), y: 0 }));
  return { card, slots, wasteStep: { x: 0, y: card.h * 0.32 } };
}

/** How far down its pile a card lies, in card heights, when `length` of them may be used. */
function fanned(index: number, pile: Piece[], length: number): number {
  const covered = pile.slice(0, -1);
  const backs = covered.filter(({ side }) => side === 'down' || side === 'turning').length;
  const faces = covered.length - backs;
  // A tall screen spreads the cards, which makes each a larger target for a finger.
  const roomy = clamp(length / 12, 0.28, 0.42);
  // The backs give way first, then the faces.
  const back = clamp((length - faces * roomy) / (backs || 1), THINNEST_BACK, roomy * 0.42);
  const face = Math.min(roomy, (length - backs * back) / (faces || 1));
  return Math.min(index, backs) * back + Math.max(0, index - backs) * face;
}

export function vegasLayout(room: Size, stockOnRight: boolean): Layout {
  const [row, sides] = [topRow(room, stockOnRight), sideColumns(room, stockOnRight)];
  const { card, slots, wasteStep } = sides.card.w > row.card.w * SIDES_MUST_GAIN ? sides : row;

  function place({ pile: name, index }: Piece, pile: Piece[]): Place {
    const slot = slots.get(name) ?? { ...card, x: 0, y: 0 };
    const depth = pile.length - 1 - index;
    if (isColumn(name)) {
      return { ...slot, y: slot.y + card.h * fanned(index, pile, (room.h - slot.y) / card.h - 1) };
    }
    if (name === 'waste') {
      const at = Math.max(0, Math.min(pile.length, WASTE_SHOWN) - 1 - depth);
      const [x, y] = [slot.x + at * wasteStep.x, slot.y + at * wasteStep.y];
      return { ...card, x, y, buried: depth >= WASTE_SHOWN };
    }
    if (name === 'stock') {
      // Every sixth card is drawn, a little higher than the last, so that the deck has thickness.
      const rise = Math.floor(Math.min(index, 23) / 6) * card.w * 0.012;
      return { ...slot, y: slot.y - rise, buried: depth > 1 && (index % 6 > 0 || index > 23) };
    }
    return { ...slot, buried: depth > 1 };
  }

  return { card, slots, place };
}
