//! A series of steps, as far as a search has followed it.

use super::packed::Klondike;
use crate::{
    engine::Plan,
    games::vegas::board::{Act, VegasStep},
};

#[derive(Clone, Copy)]
pub(super) struct Way<const THREES: bool> {
    first: Option<VegasStep>,
    pub(super) board: Klondike<THREES>,
    /// In moves.
    pub(super) cost: u16,
    /// One once it has drawn, as another plan may turn a card at once. Two if that buried a safe card.
    delays: u8,
}

impl<const THREES: bool> Way<THREES> {
    pub(super) fn from(board: Klondike<THREES>) -> Self {
        Self {
            first: None,
            board,
            cost: 0,
            delays: 0,
        }
    }

    pub(super) fn then(&self, step: VegasStep) -> Self {
        let (board, cost) = self.board.after(step);
        let draws = step.act == Act::Draw || self.board.must_reach(step);
        let delays = match self.delays {
            0 if draws => 1 + u8::from(self.board.safe(self.board.top()) != 0),
            delays => delays,
        };
        Self {
            delays,
            first: self.first.or(Some(step)),
            board,
            cost: self.cost + cost,
        }
    }

    /// The plan that ends with this step.
    pub(super) fn ending(&self, step: VegasStep) -> Plan<Klondike<THREES>> {
        let end = self.then(step);
        Plan {
            delays: end.delays,
            ..Plan::new(self.first.unwrap_or(step), end.board, -f32::from(end.cost))
        }
    }
}
