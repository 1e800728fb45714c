//! What training asks of a board, beyond what the engine does.

use std::num::NonZeroU8;

use jackpeak_rules::{Card, Passes};

use crate::{
    engine::{Board, Plan, Turn},
    games::{klondike::board::Klondike, tripeaks::board::TriPeaks, vegas::board::Vegas},
};

pub(crate) trait Pupil: Board {
    /// The first board of a game to learn from.
    fn start(deal: &[Card; 52], _: &mut fastrand::Rng) -> Self {
        Self::dealt(deal)
    }

    /// The first board along a plan where the coach would think again, and the bonus so far.
    fn pause(&self, _: &Plan<Self>) -> Option<(Self, f32)> {
        None
    }
}

impl Pupil for Vegas {}

impl Pupil for TriPeaks {}

impl<const THREES: bool> Pupil for Klondike<THREES> {
    /// The limits that are met most are learned best. 0 is none.
    fn start(deal: &[Card; 52], rng: &mut fastrand::Rng) -> Self {
        let limits = match THREES {
            true => [0, 0, 0, 0, 0, 0, 0, 0, 3, 3, 3, 3, 1, 2, 4, 5],
            false => [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 3, 2, 1, 4],
        };
        let limit = NonZeroU8::new(limits[rng.usize(..limits.len())]);
        Self::dealt(deal).limited(limit.map_or(Passes::Unlimited, Passes::AtMost), 1)
    }

    /// After each step, and wherever a draw brings a card to the top that could be played.
    fn pause(&self, plan: &Plan<Self>) -> Option<(Self, f32)> {
        let (mut board, mut cost) = (*self, 0);
        if plan.end.turn() == Turn::Over {
            return None;
        }
        while board.must_reach(plan.first) {
            cost += board.draw();
            if board.must_reach(plan.first) && board.can_move(board.top()) {
                return Some((board.tidied(), -f32::from(cost)));
            }
        }
        let (next, step_cost) = board.after(plan.first);
        (next.turn() == Turn::Player).then_some((next, -f32::from(cost + step_cost)))
    }
}
