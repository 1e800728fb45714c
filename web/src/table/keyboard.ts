// The keys that move about the table and play its cards. The keys dialog lists them.
import { t } from '../text';
import { voice } from '../ui/voice.svelte';
import type { Hand } from './hand.svelte';
import { isColumn, isSuit, RANKS, type Pile } from './pieces';
import { nearest, stops, type Spot } from './spots';

export class Keyboard {
  readonly #hand: Hand;
  readonly #focus: (spot: Spot | undefined) => void;

  constructor(hand: Hand, focus: (spot: Spot | undefined) => void) {
    this.#hand = hand;
    this.#focus = focus;
  }

  get #stops() {
    return stops(this.#hand.table.spots);
  }

  #top(pile: Pile | undefined) {
    return this.#stops.find((spot) => spot.pile === pile);
  }

  /** A key pressed with the focus on the table. True if it meant something. */
  onTable(key: string, spot: Spot): boolean {
    const hand = this.#hand;
    if (key === 'ArrowLeft') this.#across(spot, -1);
    else if (key === 'ArrowRight') this.#across(spot, 1);
    else if (key === 'ArrowUp') this.#along(spot, -1);
    else if (key === 'ArrowDown') this.#along(spot, 1);
    else if (key === 'Escape' && hand.card) hand.putOn('stock');
    else if (key === ' ' && spot.card && !spot.loose && !hand.card) this.#lift(spot);
    else if (key === ' ' || key === 'Enter') hand.tap(spot);
    else return false;
    return true;
  }

  /** A letter or digit, in lower case, pressed anywhere. True if it meant something. */
  shortcut(key: string, spot: Spot): boolean {
    const stock = this.#top('stock');
    if (key === 'd' && stock) this.#hand.tap(stock);
    else if (key === 'w') this.#focus(this.#top('waste'));
    else if (this.#hand.table.kind.keys === 'ranks') return this.#rank(key, spot);
    else if (isColumn(key)) this.#goTo(this.#top(key));
    else if (key === 'f') this.#goTo(this.#foundation(spot));
    else return false;
    return true;
  }

  #lift(spot: Spot) {
    this.#hand.lift(spot);
    this.#focus(this.#top(this.#hand.targets[0]));
  }

  /** With a card in hand, naming a pile puts it there. */
  #goTo(spot: Spot | undefined) {
    if (spot && this.#hand.card) this.#hand.putOn(spot.pile);
    this.#focus(spot);
  }

  /** The held card's own foundation, else the one after `spot`. */
  #foundation(spot: Spot) {
    const all = this.#stops.filter(({ pile }) => isSuit(pile));
    const own = all.find(({ pile }) => pile === this.#hand.card?.charAt(1));
    return own ?? all[(all.indexOf(spot) + 1) % all.length];
  }

  /** With a card in hand, only the piles that take it are visited. */
  #across(spot: Spot, by: number) {
    const { card, targets } = this.#hand;
    const ring = this.#stops.filter(({ pile }) => !card || targets.includes(pile));
    const at = ring.findIndex((it) => (spot.loose ? it === spot : it.pile === spot.pile));
    this.#focus(ring.at((at + by) % ring.length));
  }

  /** Along a column, and off its end to the nearest pile that way. */
  #along(spot: Spot, by: number) {
    const pile = this.#hand.table.spots.filter((it) => it.name && it.pile === spot.pile);
    const next = isColumn(spot.pile) ? pile[pile.indexOf(spot) + by] : undefined;
    const field = ({ pile, loose }: Spot) => isColumn(pile) || !!loose;
    const beyond = this.#stops.filter(
      (it) => field(it) !== field(spot) && (it.box.y - spot.box.y) * by >= 0,
    );
    this.#focus(next ?? nearest(beyond, spot.box));
  }

  /** A rank's key plays the uncovered card of that rank, or goes round them if several. */
  #rank(key: string, spot: Spot): boolean {
    const rank = { '0': 'T', '1': 'A' }[key] ?? key.toUpperCase();
    if (!/^[A2-9TJQK]$/.test(rank)) return false;
    const found = this.#stops.filter(({ card }) => card?.startsWith(rank));
    const [only, other] = found;
    if (!only) voice.tell(t('table-no-such-rank', { rank: RANKS.indexOf(rank) + 1 }));
    else if (!other) this.#hand.tap(only);
    else {
      this.#focus(found[(found.indexOf(spot) + 1) % found.length]);
      voice.tell(t('table-several-of-rank', { count: found.length }));
    }
    return true;
  }
}
