//! From a position to its description, and back.

use arrayvec::ArrayVec;

use super::{Column, Layout, Slot, Table, is_covered};
use crate::{
    Card, Deal, Pile, Position, Seen, Suit,
    deal::Shown,
    peaks::{self, Place},
    piles::{self, first_place},
};

fn slots(cards: &[Card]) -> Vec<Slot> {
    cards.iter().copied().map(Some).collect()
}

fn cards<const N: usize>(slots: &[Slot]) -> ArrayVec<Card, N> {
    slots.iter().flatten().copied().collect()
}

/// Names every card.
impl From<&Position> for Table {
    fn from(position: &Position) -> Self {
        let face_down = position.face_down();
        let (layout, waste) = match position.seen() {
            Seen::Piles(seen) => {
                let layout = Layout::Piles {
                    columns: Pile::ALL.map(|pile| Column {
                        down: slots(face_down[pile.index()]),
                        up: slots(seen.up(pile)),
                    }),
                    foundations: Suit::ALL.map(|suit| seen.foundation(suit)),
                    turnovers: seen.turnovers(),
                };
                (layout, slots(seen.waste()))
            }
            Seen::Peaks(seen) => {
                let (places, dealt) = (seen.peaks(), position.deal().cards());
                let left = |at: usize| (places[at] != Place::Gone).then_some(Some(dealt[at]));
                (
                    Layout::Peaks(std::array::from_fn(left)),
                    vec![Some(seen.waste())],
                )
            }
        };
        let mut table = Self {
            game: position.seen().game(),
            layout,
            waste,
            stock: slots(position.stock()),
        };
        // TriPeaks keeps only the top of its waste.
        table.waste.splice(..0, slots(&table.unused()));
        table
    }
}

/// Names the cards that were seen.
impl From<&Seen> for Table {
    fn from(seen: &Seen) -> Self {
        let unseen = seen.unseen();
        let position = seen.imagine(&unseen).expect("these are the unseen cards");
        Self::from(&position).forgetting(&unseen)
    }
}

/// A deal that is made up to suit a table.
struct Dealing {
    cards: [Slot; 52],
    hidden: [bool; 52],
}

impl Dealing {
    fn put(&mut self, from: usize, cards: &[Slot], hidden: bool) {
        let places = from..from + cards.len();
        self.cards[places.clone()].copy_from_slice(cards);
        self.hidden[places].fill(hidden);
    }

    /// The other cards have moved since the deal, so it does not matter where they began.
    fn finish(self) -> (Deal, Shown) {
        let mut moved = (Card::ALL.into_iter()).filter(|&card| !self.cards.contains(&Some(card)));
        let card = |slot: Slot| {
            slot.or_else(|| moved.next())
                .expect("no card is there twice")
        };
        let deal = Deal(self.cards.map(card));
        let mut shown = Shown::NOTHING;
        for place in (0..52).filter(|&place| !self.hidden[place]) {
            shown.turn(&deal, place);
        }
        (deal, shown)
    }
}

impl Table {
    /// The position of a table that names every card.
    pub(super) fn laid_out(&self) -> Position {
        let mut dealing = Dealing {
            cards: [None; 52],
            hidden: [false; 52],
        };
        let undrawn = 52 - self.stock.len();
        match self.layout {
            Layout::Piles {
                ref columns,
                foundations,
                turnovers,
            } => {
                for (pile, Column { down, up }) in Pile::ALL.into_iter().zip(columns) {
                    let base = &up[..up.len().min(1)];
                    dealing.put(first_place(pile), down, true);
                    dealing.put(first_place(pile) + down.len(), base, false);
                }
                dealing.put(undrawn, &self.stock, turnovers == 0);
                let (deal, shown) = dealing.finish();
                let seen = piles::Seen {
                    game: self.game,
                    shown,
                    stock: self.stock.len() as u8,
                    known_stock: cards(if turnovers > 0 { &self.stock } else { &[] }),
                    waste: cards(&self.waste),
                    turnovers,
                    foundations,
                    down: columns.each_ref().map(|column| column.down.len() as u8),
                    up: columns.each_ref().map(|column| cards(&column.up)),
                    points: 0,
                };
                Position::described(deal, Seen::Piles(seen))
            }
            Layout::Peaks(ref peaks) => {
                let mut gone = 0;
                for (place, slot) in peaks.iter().enumerate() {
                    dealing.put(place, slot.as_slice(), is_covered(peaks, place));
                    gone |= u32::from(slot.is_none()) << place;
                }
                dealing.put(undrawn - 1, &self.waste[self.waste.len() - 1..], false);
                dealing.put(undrawn, &self.stock, true);
                let (deal, shown) = dealing.finish();
                let (stock, waste) = (self.stock.len() as u8, deal.0[undrawn - 1]);
                let seen = peaks::Seen::described(shown, gone, stock, waste);
                Position::described(deal, Seen::Peaks(seen))
            }
        }
    }
}
