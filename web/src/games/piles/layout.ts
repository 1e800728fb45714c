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
import type { Grip } from '../../table/kind';
import { COLUMNS, SUITS, isColumn, type Piece, type Pile } from '../../table/pieces';

// Down the table, in card heights.
/** The least of a covered card that still shows its rank and suit. */
const READABLE_STEP = 0.22;
const THINNEST_BACK = 0.035;
/** Cards are sized so that nine face up on six face down fit. A taller pile is drawn smaller. */
const TALL_PILE = 6 * THINNEST_BACK + 8 * READABLE_STEP + 1;
const ROW_GAP = 0.14;
/** The step from one face to the next while the pile has room: on a low table, and on a tall one. */
const ROOMY_STEPS = { normal: [0.27, 0.48], large: [0.4, 0.6] } as const;

// Across the table, in card widths.
const LEAST_GAP = 0.06;
const WIDEST_GAP = 0.22;
const WASTE_STEP = 0.58;

const WASTE_SHOWN = 3;

/** Where a card lies in a tableau pile that starts at `slot` and must end within `length`. */
function fanned(index: number, pile: Piece[], slot: Box, length: number, large: boolean): Place {
  const covered = pile.slice(0, -1);
  const backs = covered.filter(({ side }) => side === 'down' || side === 'turning').length;
  const faces = covered.length - backs;
  const h = Math.min(slot.h, length / (backs * THINNEST_BACK + faces * READABLE_STEP + 1));
  const w = h / CARD_RATIO;
  const spare = length / h - 1;
  // A tall screen spreads the cards, which makes each a larger target for a finger.
  const [least, most] = ROOMY_STEPS[large ? 'large' : 'normal'];
  const roomy = clamp(spare / (large ? 8 : 11), least, most);
  // The backs give way first, then the faces.
  const back = clamp((spare - faces * roomy) / (backs || 1), THINNEST_BACK, roomy * 0.42);
  const face = Math.min(roomy, (spare - backs * back) / (faces || 1));
  const steps = Math.min(index, backs) * back + Math.max(0, index - backs) * face;
  const shown = index < covered.length ? { w: 1, h: face } : undefined;
  return { x: slot.x + (slot.w - w) / 2, y: slot.y + steps * h, w, h, shown };
}

export function pilesLayout(size: Size, grip: Grip): Layout {
  const { finger, leftHanded, stockBelow = false, large = false } = grip;
  // The stock lies on the left by custom, but under the right thumb on a touch screen.
  const stockOnRight = finger !== leftHanded;
  const card = cardSize(
    Math.min(size.w / (7 + 8 * LEAST_GAP), size.h / (1 + ROW_GAP + TALL_PILE) / CARD_RATIO),
  );
  const pitch = card.w + Math.min((size.w - 7 * card.w) / 8, card.w * WIDEST_GAP);
  const x = (column: number) => (size.w - card.w) / 2 + (column - 3) * pitch;
  // A row of its own for the stock must not make the cards smaller.
  const hasFoot = stockBelow && size.h / card.h >= 2 * (1 + ROW_GAP) + TALL_PILE;
  const foot = hasFoot ? card.h * (1 + ROW_GAP) : 0;
  const stockY = hasFoot ? size.h - card.h : 0;
  const spare = (size.h - foot) / card.h - 1 - TALL_PILE;
  const tableauY = card.h * (1 + clamp(spare / 8, ROW_GAP, 0.3));
  const wasteStep = Math.min(card.w * WASTE_STEP, pitch / 2);

  const slots = new Map<Pile, Box>([
    ['stock', { ...card, x: x(stockOnRight ? 6 : 0), y: stockY }],
    [
      'waste',
      { ...card, x: stockOnRight ? x(5) - wasteStep * (WASTE_SHOWN - 1) : x(1), y: stockY },
    ],
  ]);
  const firstSuit = hasFoot ? 1.5 : stockOnRight ? 0 : 3;
  SUITS.forEach((suit, at) => slots.set(suit, { ...card, x: x(firstSuit + at), y: 0 }));
  COLUMNS.forEach((pile, at) => slots.set(pile, { ...card, x: x(at), y: tableauY }));

  function place({ pile: name, index }: Piece, pile: Piece[], covered: Covered): Place {
    const slot = slots.get(name) ?? { ...card, x: 0, y: 0 };
    const depth = pile.length - 1 - index;
    if (isColumn(name)) {
      // Only a pile that would run under a notice makes way for it.
      const [length, floor] = [size.h - foot - slot.y, size.h - covered.bottom];
      const last = fanned(pile.length - 1, pile, slot, length, large);
      const shortened = Math.max(floor - slot.y, card.h / 2);
      return fanned(index, pile, slot, last.y + last.h > floor ? shortened : length, large);
    }
    if (name === 'waste') {
      const at = Math.max(0, Math.min(pile.length, WASTE_SHOWN) - 1 - depth);
      const shown = depth ? { w: wasteStep / card.w, h: 1 } : undefined;
      return { ...slot, x: slot.x + at * wasteStep, buried: depth >= WASTE_SHOWN, shown };
    }
    if (name === 'stock') {
      // Every sixth card is drawn, a little higher than the last, so that the deck has thickness.
      const rise = Math.floor(Math.min(index, 23) / 6) * card.w * 0.012;
      return { ...slot, y: slot.y - rise, buried: depth > 1 && (index % 6 > 0 || index > 23) };
    }
    return { ...slot, buried: depth > 1 };
  }

  return { card, slots, place, foot };
}
