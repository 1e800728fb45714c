//! Klondike as the engine plays it.

mod closing;
mod describe;
mod listing;
mod packed;
mod pairs;
mod prospects;
mod stuck;
mod talon;
mod way;

use arrayvec::ArrayVec;
use jackpeak_rules::Card;

pub(crate) use self::packed::{DrawOne, DrawThree, Klondike};
use crate::{
    engine::{Board, Outlook, Prices, Turn, bits, features::Features},
    games::{
        piles::tableau::{bit_of, card_at},
        vegas::board::{Vegas, VegasStep},
    },
};

impl<const THREES: bool> Board for Klondike<THREES> {
    type Step = VegasStep;
    type Lister = listing::ByFlip<THREES>;

    const ALL_CARDS: u8 = 52;
    const FEATURES: usize = describe::FEATURES;
    const PRICES: Prices = Prices {
        bonus: 0.0008,
        at_hand: 0.0002,
        delay: 0.015,
    };

    fn dealt(deal: &[Card; 52]) -> Self {
        Self::on(Vegas::dealt(deal), 0).tidied()
    }

    fn cards(&self) -> u8 {
        self.table.cards()
    }

    fn turn(&self) -> Turn {
        self.table.turn
    }

    fn unseen(&self) -> impl Iterator<Item = (Card, u8)> {
        self.table.unseen()
    }

    fn shown(&self, card: Card) -> Self {
        let mut next = *self;
        match self.to_draw {
            0 => next.table = self.table.shown(card),
            _ => next.discover(bit_of(card)),
        }
        match next.turn() {
            Turn::Player => next.tidied(),
            Turn::Card(_) | Turn::Over => next,
        }
    }

    /// Three cards can come in too many ways. So a draw is a sample, with each card once in each place.
    fn outcomes(&self) -> impl Iterator<Item = (Self, u8)> {
        let unseen: ArrayVec<usize, 52> = bits(self.table.unseen).collect();
        let (count, turned) = (unseen.len(), usize::from(self.to_draw.max(1)));
        (0..count).map(move |first| {
            let cards = (0..turned).map(|nth| unseen[(first + nth * (count / turned)) % count]);
            (cards.fold(*self, |board, bit| board.shown(card_at(bit))), 1)
        })
    }

    fn begin_alike(&self, one: VegasStep, other: VegasStep) -> bool {
        one == other || self.must_reach(one) && self.must_reach(other)
    }

    fn describe(&self, features: &mut Features) {
        describe::describe(self, features);
    }

    /// The cards only choose between plans whose chances are alike.
    fn worth(outlook: Outlook) -> f32 {
        outlook.win + outlook.cards / 1000.0
    }
}
