//! What classic Klondike adds to the Vegas table: more passes through the stock, and points.

use arrayvec::ArrayVec;

use crate::{Card, Rules};

/// The part of a Klondike game that a Vegas game lacks. It holds only cards that were seen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Klondike {
    draws_three: bool,
    /// How often the waste was turned over.
    pub(crate) turnovers: u32,
    pub(crate) points: u16,
    /// The stock once it is made of the waste, the next card to be drawn first.
    pub(crate) known_stock: ArrayVec<Card, 24>,
}

/// What changes the points, besides turning the waste over.
#[derive(Clone, Copy)]
pub(crate) enum Scoring {
    WasteToTableau,
    ToFoundation,
    Flip,
    OffFoundation,
}

impl Klondike {
    /// The start of a game, if these rules are Klondike's.
    pub(crate) fn new(rules: Rules) -> Option<Self> {
        let draws_three = match rules {
            Rules::Vegas | Rules::TriPeaks => return None,
            Rules::Klondike1 => false,
            Rules::Klondike3 => true,
        };
        Some(Self {
            draws_three,
            turnovers: 0,
            points: 0,
            known_stock: ArrayVec::new(),
        })
    }

    pub(crate) fn rules(&self) -> Rules {
        match self.draws_three {
            false => Rules::Klondike1,
            true => Rules::Klondike3,
        }
    }

    pub(crate) fn cards_a_draw(&self) -> u8 {
        if self.draws_three { 3 } else { 1 }
    }

    pub(crate) fn turn_over(&mut self, waste: ArrayVec<Card, 24>) {
        self.known_stock = waste;
        self.turnovers = self.turnovers.saturating_add(1);
        self.add_points(match (self.draws_three, self.turnovers) {
            (false, _) => -100,
            (true, ..=3) => 0,
            (true, 4..) => -20,
        });
    }

    pub(crate) fn score(&mut self, scoring: Scoring) {
        self.add_points(match scoring {
            Scoring::WasteToTableau | Scoring::Flip => 5,
            Scoring::ToFoundation => 10,
            Scoring::OffFoundation => -15,
        });
    }

    /// Points never fall below 0.
    fn add_points(&mut self, points: i16) {
        self.points = self.points.saturating_add_signed(points);
    }
}
