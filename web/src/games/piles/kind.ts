// The table of seven piles, which Vegas and Klondike share.
import type { Hidden, PilesView, VegasTable } from '../../api';
import type { Stock } from '../../table/kind';
import { COLUMNS, SUITS, inPile, isColumn, isSuit } from '../../table/pieces';
import { backs, faces, foundation, stack, withStockAndWaste } from '../../table/pieces';
import { readPile } from '../../table/words';
import { t } from '../../text';
import type { GameKind, Turned } from '../kind';
import { pilesLayout } from './layout';

const piles = [...SUITS, ...COLUMNS];

export function pilePieces(table: VegasTable, hidden?: Hidden) {
  const foundations = SUITS.flatMap((suit) => foundation(suit, table.foundations[suit]));
  const tableau = COLUMNS.flatMap((column, at) => {
    const { down = 0, up = [] } = table.tableau[at] ?? {};
    return stack(column, [...backs(hidden?.table[at], down), ...faces(up)]);
  });
  return withStockAndWaste([...foundations, ...tableau], table, hidden);
}

type Shared = Omit<GameKind<PilesView>, 'family' | 'icon' | 'afterMove'>;

export const sevenPiles = (stock: Stock): Shared => ({
  histogram: t('stats-by-foundations'),
  piles,
  stock,
  waste: 'source',
  keys: 'piles',
  pieces: pilePieces,
  layout: pilesLayout,
  // A row at a time, as a person would.
  dealtAfter: ({ pile, index }) =>
    isColumn(pile) ? index * 7 - (index * (index + 1)) / 2 + Number(pile) - 1 : undefined,
  click: ({ clicks }, card) => clicks[card],
  mayShowCard: (move) => move === 'draw' || move.startsWith('flip-'),
  pitch: (_, pieces, to) => (to && isSuit(to) ? inPile(pieces, to).length : 0),
  readPiles: (pieces) => piles.map((pile) => readPile(pieces, pile)),
  turnedUp(view) {
    const { table, step, last_move } = view;
    if (last_move !== 'draw')
      return table.tableau.flatMap(({ down, up }, pile): Turned[] =>
        step === 0 || last_move === `flip-${pile + 1}`
          ? [[(pile * (pile + 1)) / 2 + down, up[0]]]
          : [],
      );
    // A later pass shows no new card, and its order is no longer the deal's.
    if ('turnovers' in view && view.turnovers > 0) return [];
    // The first pass has 24 cards, so each of its draws is a whole one.
    const drawn = table.waste.slice(-stock.draws).reverse();
    return drawn.map((card, back) => [51 - table.stock - back, card]);
  },
});
