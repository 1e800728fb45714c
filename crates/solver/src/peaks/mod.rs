//! The TriPeaks solver.
//!
//! A position is the *shape* of the peaks (the places still filled), the rank on the waste, and the
//! *time*: how many stock cards have been drawn. With the same shape and rank, an earlier time is at
//! least as good as a later one, since it can make the same moves and then draw up to the same card.
//! So only the earliest time of each counts.
//!
//! A short [`dive`] wins most deals. The rest get a [`sweep`] over every shape.

mod dive;
mod problem;
mod shapes;
mod sweep;

use jackpeak_rules::{
    Game, Goal, Move, Position,
    peaks::{PLACES, Place, Seen},
};

use self::problem::{BestLine, Start, rank};
use crate::{
    Solution,
    effort::{Bounds, Effort, Found, Stop},
};

pub(crate) fn solve(position: &Position, seen: &Seen, goal: Goal, effort: Effort) -> Solution {
    Solution::new(Game::TriPeaks, most_cards(position, seen, effort)).as_answer_to(goal)
}

fn most_cards(position: &Position, seen: &Seen, mut effort: Effort) -> Found<Move> {
    let cards = position.deal().cards();
    let peaks = seen.peaks();
    let start = Start {
        ranks: std::array::from_fn(|place| rank(cards[place])),
        stock: position.stock().iter().copied().map(rank).collect(),
        shape: shapes::of(|place| peaks[place] != Place::Gone),
        waste: rank(seen.waste()),
    };
    let mut best = BestLine {
        bounds: Bounds {
            reached: shapes::cleared(start.shape),
            ceiling: PLACES as u8,
        },
        line: Vec::new(),
    };
    if search(&start, &mut best, &mut effort).is_ok() {
        best.bounds.ceiling = best.bounds.reached;
    }

    let mut moves = Vec::new();
    let mut drawn = 0;
    for take in best.line {
        moves.extend((drawn..take.time).map(|_| Move::Draw));
        moves.push(Move::Take(cards[take.place]));
        drawn = take.time;
    }
    Found {
        bounds: best.bounds,
        line: moves,
        work: effort.spent(),
    }
}

fn search(start: &Start, best: &mut BestLine, effort: &mut Effort) -> Result<(), Stop> {
    if best.bounds.is_exact() {
        return Ok(());
    }
    match dive::search(start, best, effort) {
        Err(Stop::Settled) => Ok(()),
        Ok(()) | Err(Stop::GaveUp) => sweep::search(start, best, effort),
    }
}
