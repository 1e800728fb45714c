//! TriPeaks as the engine plays it.

mod describe;
mod packed;

use jackpeak_rules::{
    Card,
    peaks::{PLACES, run_points},
};

use self::packed::rank_of;
pub(crate) use self::packed::{PeaksStep, TriPeaks};
use crate::engine::{
    Board, Outlook, Prices, Stepwise, Turn, bits, features::Features, plans::EveryStep,
};

impl Stepwise for TriPeaks {
    fn steps(&self, mut visit: impl FnMut(PeaksStep, Self)) {
        let waste = usize::from(self.waste.expect("it is the player's turn"));
        let mut can_take = false;
        for rank in [(waste + 1) % 13, (waste + 12) % 13] {
            for place in bits(self.open[rank].into()) {
                visit(PeaksStep::Take(place as u8), self.taking(rank, place));
                can_take = true;
            }
        }
        let mut rest = *self;
        if self.stock > 0 {
            (rest.waste, rest.run) = (None, 0);
            visit(PeaksStep::Draw, rest);
        } else if !can_take {
            rest.over = true;
            visit(PeaksStep::Stop, rest);
        }
    }

    /// Run points, in hundreds. Every win earns the same for its peaks.
    fn earned(&self, end: &Self) -> f32 {
        let run = self.run + end.cards() - self.cards();
        ((run_points(run) - run_points(self.run)) / 100) as f32
    }
}

impl Board for TriPeaks {
    type Step = PeaksStep;
    type Lister = EveryStep<Self>;

    const ALL_CARDS: u8 = PLACES as u8;
    const FEATURES: usize = describe::FEATURES;
    const PRICES: Prices = Prices {
        bonus: 0.002,
        at_hand: 0.0,
        delay: 0.0,
    };

    fn dealt(deal: &[Card; 52]) -> Self {
        let mut board = Self::COVERED;
        board.turning = 0x3FF << 18;
        while let Turn::Card(place) = board.turn() {
            board = board.shown(deal[usize::from(place)]);
        }
        board
    }

    fn cards(&self) -> u8 {
        PLACES as u8 - self.left.count_ones() as u8
    }

    fn turn(&self) -> Turn {
        match self.waste {
            _ if self.over => Turn::Over,
            _ if self.turning != 0 => Turn::Card(self.turning.trailing_zeros() as u8),
            None => Turn::Card(52 - self.stock),
            Some(_) => Turn::Player,
        }
    }

    fn unseen(&self) -> impl Iterator<Item = (Card, u8)> {
        let ranks = Card::ALL.into_iter().zip(self.unseen);
        ranks.filter(|&(_, count)| count > 0)
    }

    fn shown(&self, card: Card) -> Self {
        let (mut next, rank) = (*self, rank_of(card));
        next.unseen[rank] -= 1;
        if self.turning == 0 {
            next.waste = Some(rank as u8);
            next.stock -= 1;
        } else {
            next.open[rank] |= 1 << self.turning.trailing_zeros();
            next.turning &= self.turning - 1;
        }
        next
    }

    fn describe(&self, features: &mut Features) {
        describe::describe(self, features);
    }

    /// The win comes first. The cards decide when it is out of reach.
    fn worth(outlook: Outlook) -> f32 {
        outlook.win + outlook.cards / 200.0
    }
}
