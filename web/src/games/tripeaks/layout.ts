import {
  CARD_RATIO,
  cardSize,
  clamp,
  type Box,
  type Covered,
  type Layout,
  type Place,
  type Size,
} from '../../table/geometry';
import type { Piece, Pile } from '../../table/pieces';

/** Each row's cards, by how many places from the left they lie. */
const ROWS = [
  [1.5, 4.5, 7.5],
  [1, 2, 4, 5, 7, 8],
  [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5],
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
];

/** The 28 places in deal order. The first three are the summits. */
export const PEAK_PLACES = ROWS.flatMap((places, row) => places.map((across) => ({ row, across })));

/** Whether one place is drawn, by way of any others, over another. */
export function liesOver(over: number, under: number): boolean {
  const [a, b] = [PEAK_PLACES[over], PEAK_PLACES[under]];
  return !!a && !!b && a.row > b.row && 2 * Math.abs(a.across - b.across) <= a.row - b.row;
}

const STOCK_SIZE = 23;
/** From one card to the next along a row, in card widths. */
const PITCH = 1.06;
/** An upright table has height to spare and no width, so there each row is a fan of larger cards. */
const FANNED_PITCH = 0.61;
// In card heights.
const LEAST_ROW_STEP = 0.44;
const LEAST_GAP = 0.2;
const TIGHTEST_GAP = 0.05;

/** In a fan the uncovered cards lie over all the rest. Being below 0, all lie under a card in flight. */
const layerOf = ({ index, side }: Piece) => index - PEAK_PLACES.length * (side === 'up' ? 1 : 2);

export function triPeaksLayout(size: Size, wasteOnLeft: boolean): Layout {
  const pitch = size.h > size.w * 0.8 ? FANNED_PITCH : PITCH;
  const least = 3 * LEAST_ROW_STEP + 2 + LEAST_GAP;
  const card = cardSize(Math.min(size.w / (9 * pitch + 1.2), size.h / least / CARD_RATIO));

  // Spare height goes to the rows, then to a larger stock and waste, then to the sky.
  const spare = size.h / card.h - least;
  const rowStep = card.h * (LEAST_ROW_STEP + clamp(spare / 7, 0, 0.4));
  const large = cardSize(card.w * (1 + clamp((spare - 0.6) / 4, 0, 0.7)));
  const peaksHeight = 3 * rowStep + card.h;
  const sky = size.h - peaksHeight - large.h;
  const below = Math.min(sky * 0.12, card.h * 0.5, sky - card.h * LEAST_GAP);
  const top = (sky - below - card.h * LEAST_GAP) * 0.6;
  const width = card.w * (9 * pitch + 1);
  const left = (size.w - width) / 2;

  // From the playing hand's edge inwards: waste, yellow button, stock.
  const y = size.h - below - large.h;
  const inset = pitch === PITCH ? 0 : card.w * 0.2;
  const inwards = (offset: number, shape: Size): Box => ({
    ...shape,
    x: wasteOnLeft ? left + inset + offset : left + width - inset - offset - shape.w,
    y: y + (large.h - shape.h) / 2,
  });
  const gap = large.w * 0.16;
  const button = Math.max(44, large.w * 0.72);
  const stockAt = large.w + button + 2 * gap;
  const stepWithin = (span: number) =>
    clamp((span - 2 * inset - stockAt - large.w) / (STOCK_SIZE - 1), 0, large.w * 0.05);
  const waste = inwards(0, large);
  const slots = new Map<Pile, Box>([
    ['stock', inwards(stockAt, large)],
    ['waste', waste],
  ]);

  function place(piece: Piece, pile: Piece[], covered: Covered): Place {
    const { pile: name, index } = piece;
    const depth = pile.length - 1 - index;
    if (name === 'waste') return { ...waste, buried: depth > 1 };
    if (name === 'stock') {
      // A notice at the bottom takes the other half.
      const step = stepWithin(covered.bottom ? width / 2 : width);
      const box = inwards(stockAt + Math.min(depth, STOCK_SIZE - 1) * step, large);
      return { ...box, buried: depth >= STOCK_SIZE };
    }
    const { row, across } = PEAK_PLACES[index] ?? { row: 0, across: 0 };
    // Under a notice the peaks slide away, and then their rows close up.
    const floor = Math.min(y - card.h * TIGHTEST_GAP, size.h - covered.bottom);
    const rows = clamp((floor - covered.top - card.h) / 3, 0, rowStep);
    const summit = Math.min(Math.max(top, covered.top), floor - card.h - 3 * rows);
    const box = { ...card, x: left + across * pitch * card.w, y: summit + row * rows };
    if (pitch === PITCH) return box;
    const beside = PEAK_PLACES[index + 1]?.across === across + 1;
    const next = beside && pile.find((it) => it.index === index + 1);
    const layer = layerOf(piece);
    return { ...box, layer, shown: next && layerOf(next) > layer ? { w: pitch, h: 1 } : undefined };
  }

  return { card, slots, place, arrow: inwards(large.w + gap, { w: button, h: button }) };
}
