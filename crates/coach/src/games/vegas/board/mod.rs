//! Vegas as the engine plays it.

mod describe;
mod packed;

use jackpeak_rules::Card;

use self::packed::first_place;
pub(crate) use self::packed::{Act, Vegas, VegasStep};
use crate::{
    engine::{Board, Outlook, Prices, Stepwise, Turn, bits, features::Features, plans::EveryStep},
    games::piles::tableau::{bit_of, card_at},
};

impl Stepwise for Vegas {
    /// Two kinds of step are left out, as another order does at least as well. A pile is not
    /// emptied onto another until a king waits for it. And a flip that was possible before some
    /// other step is not made after it: made first, it shows its card in time for that decision.
    fn steps(&self, mut visit: impl FnMut(VegasStep, Self)) {
        let (from, mut rest) = (self.tableau, *self);
        let act;
        (act, rest.turn) = match self.stock {
            0 => (Act::Stop, Turn::Over),
            left => (Act::Draw, Turn::Card(52 - left)),
        };
        visit(VegasStep { from, act }, rest);

        let mut passed = self.passed;
        for (pile, bit) in self.bases().filter(|&(pile, _)| self.down[pile] > 0) {
            for step in self.moves_of(bit).into_iter().flatten() {
                let flip = 1 << (2 * pile + usize::from(matches!(step.act, Act::Up(_))));
                if self.passed & flip == 0 {
                    passed |= flip;
                    visit(step, self.after(step, Some(pile)));
                }
            }
        }
        let mut take = |step, pile| {
            let next = self.after(step, pile);
            visit(step, Self { passed, ..next });
        };
        for (pile, bit) in self.bases().filter(|&(pile, _)| self.down[pile] == 0) {
            let ways = if self.king_waits() { 3 } else { 1 };
            for &step in self.moves_of(bit)[..ways].iter().flatten() {
                take(step, Some(pile));
            }
        }
        if let Some(&top) = self.waste().last() {
            // A card that can go straight up would settle there anyway. Up comes last, so that
            // it is the first to be followed.
            let ways = if from.wanted() >> top & 1 != 0 { 1 } else { 3 };
            for &step in self.moves_of(top.into())[..ways].iter().rev().flatten() {
                take(step, None);
            }
        }
    }

    fn earned(&self, _: &Self) -> f32 {
        0.0
    }
}

impl Board for Vegas {
    type Step = VegasStep;
    type Lister = EveryStep<Self>;

    const ALL_CARDS: u8 = 52;
    const FEATURES: usize = describe::FEATURES;
    /// Only the cards pay.
    const PRICES: Prices = Prices {
        bonus: 0.0,
        at_hand: 0.0,
        delay: 0.0,
    };

    fn dealt(deal: &[Card; 52]) -> Self {
        let mut board = Self::EMPTY;
        for pile in 0..7 {
            board.lay(pile, pile as u8, bit_of(deal[first_place(pile) + pile]));
        }
        board
    }

    fn cards(&self) -> u8 {
        self.tableau.home.count_ones() as u8
    }

    fn turn(&self) -> Turn {
        self.turn
    }

    fn unseen(&self) -> impl Iterator<Item = (Card, u8)> {
        bits(self.unseen).map(|bit| (card_at(bit), 1))
    }

    fn shown(&self, card: Card) -> Self {
        let mut next = *self;
        (next.turn, next.passed) = (Turn::Player, 0);
        match self.flipped_pile() {
            Some(pile) => next.lay(pile, self.down[pile] - 1, bit_of(card)),
            None => {
                next.discard(bit_of(card));
                next.stock -= 1;
            }
        }
        next
    }

    fn describe(&self, features: &mut Features) {
        describe::describe(self, features);
    }

    fn worth(outlook: Outlook) -> f32 {
        outlook.cards / 10.0
    }
}
