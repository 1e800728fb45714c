//! Klondike as the engine plays it.

mod describe;
mod listing;
mod packed;
mod pairs;
mod prospects;
mod stuck;

use jackpeak_rules::Card;

pub(crate) use self::packed::{DrawOne, DrawThree, Klondike};
use crate::{
    engine::{Board, Outlook, Turn, features::Features},
    games::vegas::board::{Vegas, VegasStep},
};

impl<const THREES: bool> Board for Klondike<THREES> {
    type Step = VegasStep;
    type Lister = listing::ByFlip<THREES>;

    const ALL_CARDS: u8 = 52;
    const FEATURES: usize = describe::FEATURES;

    /// The board after a first pass that only looks, which any player can make.
    fn dealt(deal: &[Card; 52]) -> Self {
        Self::with_stock(Vegas::dealt(deal), &deal[28..]).tidied()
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
        let table = self.table.shown(card);
        Self { table, ..*self }.tidied()
    }

    fn describe(&self, features: &mut Features) {
        describe::describe(self, features);
    }

    /// The cards only choose between plans whose chances are alike.
    fn worth(outlook: Outlook) -> f32 {
        outlook.win + outlook.cards / 1000.0
    }
}
