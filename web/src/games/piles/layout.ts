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
/** King to ace on six face down. */
const TALLEST_PILE = TALL_PILE + 4 * READABLE_STEP;
const ROW_GAP = 0.14;
/** What large words add to a notice, which lies between the piles and a stock below them. */
const LARGE_NOTICE = 1;
/** The step from one face to the next while the pile has room: on a low table, and on a tall one. */
const ROOMY_STEPS = { normal: [0.27, 0.66], large: [0.4, 0.66] } as const;

// Across the table, in card widths.
const LEAST_GAP = 0.06;
const WIDEST_GAP = 0.22;
const WASTE_STEP = 0.58;
/** In the stock's row the foundations are a little small and close, so that they read as a group. */
const PACKED = { w: 0.94, gap: 0.04 };
/** In a row of their own the stock and the waste may be this much larger. */
const MOST_GROWTH = 0.45;

const WASTE_SHOWN = 3;

interface Fan {
  length: number;
  room: number;
  large: boolean;
}

/**
 * Where a card lies in a tableau pile that starts at `slot`. The pile's cards are sized to end within
 * `length`. A notice may leave it less `room`, which closes the fan and makes no card smaller.
 */
function fanned(index: number, pile: Piece[], slot: Box, { length, room, large }: Fan): Place {
  const covered = pile.slice(0, -1);
  const backs = covered.filter(({ side }) => side === 'down' || side === 'turning').length;
  const faces = covered.length - backs;
  const h = Math.min(slot.h, length / (backs * THINNEST_BACK + faces * READABLE_STEP + 1));
  const w = h / CARD_RATIO;
  // A tall screen spreads the cards, which makes each a larger target for a finger.
  const [least, most] = ROOMY_STEPS[large ? 'large' : 'normal'];
  const roomy = clamp((length / h - 2) / 5.5, least, most);
  const roomyBack = roomy * 0.42 + (roomy - least) * 0.3;
  const spare = Math.max(0, room / h - 1);
  // The backs give way first, then the faces.
  const thinnest = Math.min(THINNEST_BACK, spare / (covered.length || 1));
  const back = clamp((spare - faces * roomy) / (backs || 1), thinnest, roomyBack);
  const face = Math.min(roomy, (spare - backs * back) / (faces || 1));
  const steps = Math.min(index, backs) * back + Math.max(0, index - backs) * face;
  const shown = index < covered.length ? { w: 1, h: Math.max(face, READABLE_STEP) } : undefined;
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
  // A row of its own for the stock must not make any pile's cards smaller.
  const spareForFoot = size.h / card.h - 2 * (1 + ROW_GAP) - TALLEST_PILE;
  const hasFoot = stockBelow && spareForFoot >= (large ? LARGE_NOTICE : 0);
  const stock = hasFoot ? cardSize(card.w * (1 + Math.min(spareForFoot / 3, MOST_GROWTH))) : card;
  // A thumb that misses the stock must not press the buttons below.
  const below = Math.min(spareForFoot / 5, 0.25) * card.h;
  const stockY = hasFoot ? size.h - below - stock.h : 0;
  const foot = hasFoot ? size.h - stockY + card.h * ROW_GAP : 0;
  const spare = (size.h - foot) / card.h - 1 - TALL_PILE;
  const tableauY = card.h * (1 + clamp(spare / 8, ROW_GAP, 0.3));
  const wasteStep = hasFoot ? stock.w * WASTE_STEP : Math.min(card.w * WASTE_STEP, pitch / 2);

  /** The left edge of something `w` wide that lies `offset` in from the stock's end of the row. */
  const inwards = (offset: number, w: number) =>
    stockOnRight ? x(6) + card.w - offset - w : x(0) + offset;
  const inset = hasFoot ? card.w * 0.2 : 0;
  const wasteAt = hasFoot ? inset + stock.w * 1.16 : pitch;
  const wasteX = inwards(wasteAt, stock.w + wasteStep * (WASTE_SHOWN - 1));
  const slots = new Map<Pile, Box>([
    ['stock', { ...stock, x: inwards(inset, stock.w), y: stockY }],
    ['waste', { ...stock, x: wasteX, y: stockY }],
  ]);

  const suit = hasFoot ? card : cardSize(card.w * PACKED.w);
  const suitPitch = hasFoot ? pitch : suit.w + card.w * PACKED.gap;
  const suitsW = 3 * suitPitch + suit.w;
  const suitsX = hasFoot ? x(1.5) : inwards(6 * pitch + card.w - suitsW, suitsW);
  SUITS.forEach((pile, at) =>
    slots.set(pile, { ...suit, x: suitsX + at * suitPitch, y: (card.h - suit.h) / 2 }),
  );
  COLUMNS.forEach((pile, at) => slots.set(pile, { ...card, x: x(at), y: tableauY }));

  function place({ pile: name, index }: Piece, pile: Piece[], covered: Covered): Place {
    const slot = slots.get(name) ?? { ...card, x: 0, y: 0 };
    const depth = pile.length - 1 - index;
    if (isColumn(name)) {
      const length = size.h - foot - slot.y;
      const room = Math.min(length, size.h - covered.bottom - slot.y);
      return fanned(index, pile, slot, { length, room, large });
    }
    if (name === 'waste') {
      const at = Math.max(0, Math.min(pile.length, WASTE_SHOWN) - 1 - depth);
      const shown = depth ? { w: wasteStep / slot.w, h: 1 } : undefined;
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
