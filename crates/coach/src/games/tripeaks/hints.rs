//! TriPeaks hints.

use jackpeak_rules::{
    Move, Seen,
    peaks::{self, Place},
};

use super::board::{PeaksStep, TriPeaks};
use crate::{
    engine::{
        Board, Outlook, Stepwise,
        search::{Allowance, Search},
    },
    games::{
        coach::Advice,
        network::{Network, network},
    },
    why::Why,
};

pub(super) static NETWORK: Network = network!(TriPeaks, "tripeaks.bin");

const ALLOWANCE: Allowance = Allowance {
    work: 6000,
    margins: [0.08, 0.02],
};

pub(super) fn advise(search: &mut Search<TriPeaks>, seen: &Seen, table: &peaks::Seen) -> Advice {
    let board = TriPeaks::new(table, &seen.unseen());
    let plan = search.best(&board, ALLOWANCE);
    let mv = move_of(table, plan.first);
    let moves = seen.legal().len();
    let cause = match mv {
        Some(Move::Take(card)) => match after(&board, table, Move::Take(card)) {
            next if next.cards() == TriPeaks::ALL_CARDS => Why::LastCard { card },
            next if next.turning() > 0 => Why::TakeTurnsOver {
                card,
                turned: next.turning() as u8,
            },
            _ if moves > 2 => Why::TakeBestChances { card },
            _ => Why::TakeNearerWin { card },
        },
        Some(_) if moves > 1 => Why::DrawForLaterRun,
        Some(_) => Why::DrawNothingToTake,
        None => Why::NothingLeftToTake,
    };
    Advice::new(mv, cause, plan.outlook)
}

/// The network's own choice.
pub(super) fn hasty(
    search: &mut Search<TriPeaks>,
    seen: &Seen,
    table: &peaks::Seen,
) -> Option<Move> {
    if let only @ ([] | [_]) = &seen.legal()[..] {
        return only.first().copied();
    }
    let board = TriPeaks::new(table, &seen.unseen());
    move_of(table, search.best(&board, Allowance::NONE).first)
}

/// The outlook after a legal move, looking `depth` cards ahead.
pub(super) fn outlook(seen: &Seen, table: &peaks::Seen, mv: Move, depth: u8) -> Outlook {
    let now = TriPeaks::new(table, &seen.unseen());
    Search::new(NETWORK.get()).outlook(&after(&now, table, mv), depth)
}

fn after(now: &TriPeaks, table: &peaks::Seen, mv: Move) -> TriPeaks {
    let mut after = *now;
    now.steps(|step, next| {
        if move_of(table, step) == Some(mv) {
            after = next;
        }
    });
    after
}

fn move_of(table: &peaks::Seen, step: PeaksStep) -> Option<Move> {
    match step {
        PeaksStep::Take(place) => match table.peaks()[usize::from(place)] {
            Place::Up(card) => Some(Move::Take(card)),
            Place::Down | Place::Gone => unreachable!("steps take only open cards"),
        },
        PeaksStep::Draw => Some(Move::Draw),
        PeaksStep::Stop => None,
    }
}

#[cfg(test)]
mod tests {
    use jackpeak_rules::Card;

    use super::*;
    use crate::engine::{Turn, search::OVERRUN};

    #[test]
    fn a_depth_that_overruns_is_cut_short() {
        let allowance = Allowance {
            work: 500,
            margins: [0.08, 0.02],
        };
        let (mut rng, mut deal) = (fastrand::Rng::with_seed(1), Card::ALL);
        let mut most = 0;
        for _ in 0..40 {
            rng.shuffle(&mut deal);
            let mut board = TriPeaks::dealt(&deal);
            loop {
                let mut search = Search::new(NETWORK.get());
                board = match board.turn() {
                    Turn::Over => break,
                    Turn::Card(place) => board.shown(deal[usize::from(place)]),
                    Turn::Player => search.best(&board, allowance).end,
                };
                most = most.max(search.work);
            }
        }
        // The branches that are open at the limit are still closed, with no further looking ahead.
        let limit = OVERRUN * allowance.work;
        assert!((limit..2 * limit).contains(&most), "{most}");
    }
}
