//! TriPeaks hints.

use jackpeak_rules::{
    Move, Rules, Seen,
    tripeaks::{self, Place},
};

use super::{Advice, Why};
use crate::{
    engine::{
        Board, Outlook, Stepwise,
        search::{Allowance, Search},
        tripeaks::{PeaksStep, TriPeaks},
    },
    nets,
};

const ALLOWANCE: Allowance = Allowance {
    work: 6000,
    margins: [0.08, 0.02],
};

pub(super) fn advise(seen: &Seen, table: &tripeaks::Seen) -> Advice {
    let board = TriPeaks::new(table, &seen.unseen());
    let plan = Search::new(nets::of(Rules::TriPeaks)).best(&board, ALLOWANCE);
    let mv = move_of(table, plan.first);
    let moves = seen.legal().len();
    let cause = match mv {
        Some(Move::Take(card)) => match (plan.end.cards() - board.cards(), plan.end.turning()) {
            (1, _) if plan.end.result().win > 0.0 => Why::LastCard { card },
            (1, 1) => Why::TakeTurnsOver { card, turned: 1 },
            (1, 2) => Why::TakeTurnsOver { card, turned: 2 },
            (1, _) if moves > 2 => Why::TakeBestChances { card },
            (1, _) => Why::TakeNearerWin { card },
            (run, 0) => Why::StartsRun { card, run },
            (run, _) => Why::StartsRunTurning { card, run },
        },
        Some(_) if moves > 1 => Why::DrawForLaterRun,
        Some(_) => Why::DrawNothingToTake,
        None => Why::NothingLeftToTake,
    };
    Advice::new(mv, cause, plan.outlook)
}

/// The outlook after a legal move, looking `depth` cards ahead.
pub(super) fn outlook(seen: &Seen, table: &tripeaks::Seen, mv: Move, depth: u8) -> Outlook {
    let now = TriPeaks::new(table, &seen.unseen());
    let mut after = now;
    now.steps(|step, next| {
        if move_of(table, step) == Some(mv) {
            after = next;
        }
    });
    Search::new(nets::of(Rules::TriPeaks)).outlook(&after, depth)
}

fn move_of(table: &tripeaks::Seen, step: PeaksStep) -> Option<Move> {
    match step {
        PeaksStep::Take(place) => match table.peaks()[usize::from(place)] {
            Place::Up(card) => Some(Move::Take(card)),
            Place::Down | Place::Gone => unreachable!("steps take only open cards"),
        },
        PeaksStep::Draw => Some(Move::Draw),
        PeaksStep::Stop => None,
    }
}
