//! Finding a win that meets a challenge.

use jackpeak_rules::{Card, CardSet, Challenge, Condition, Goal, Headway, Move, Position, Suit};
use jackpeak_solver::{Budget, Solver};

/// A line from `position`, with every card known, that wins and meets the challenge. Its moves
/// count from there. `None` proves nothing: the budget may be spent, and for some challenges only
/// the shortest win is tried.
pub fn win_with(
    position: &Position,
    challenge: Challenge,
    budget: Budget,
    cancelled: &dyn Fn() -> bool,
) -> Option<Vec<Move>> {
    let goal = match challenge.headway_at(position.seen(), 0) {
        Headway::Missed => return None,
        Headway::Reached => Goal::Win,
        Headway::Open => goal_for(position, challenge),
    };
    let moves = Solver::new(budget).solve(position, goal, cancelled).moves;
    challenge.is_met(position, &moves).then_some(moves)
}

/// The search that is most likely to meet a challenge.
fn goal_for(position: &Position, challenge: Challenge) -> Goal {
    let up_by = |cards: CardSet, by_move| Goal::WinAnd(Condition::UpBy { cards, by_move });
    let in_peaks = || position.deal().cards()[..jackpeak_rules::peaks::PLACES].iter();
    match challenge {
        Challenge::JustWin {} => Goal::Win,
        Challenge::WinWithPoints { .. } => Goal::Points,
        Challenge::WinInMoves { .. } | Challenge::RaiseCount { .. } | Challenge::TurnAll { .. } => {
            Goal::Shortest
        }
        Challenge::WinInPasses { most } => Goal::WinAnd(Condition::Passes(most)),
        Challenge::WinWithStock { least } => Goal::WinAnd(Condition::StockLeft(least)),
        Challenge::MakeRun { least } => Goal::WinAnd(Condition::Run(least)),
        Challenge::RaiseCard { card, by_move } => up_by([card].into_iter().collect(), by_move),
        Challenge::RaiseRank { rank, by_move } => {
            let cards = Suit::ALL.map(|suit| Card::new(rank, suit));
            up_by(cards.into_iter().collect(), by_move)
        }
        Challenge::ClearPeak { peak, by_move } => {
            let tip = in_peaks().zip(1..).filter(|&(_, place)| place == peak);
            up_by(tip.map(|(&card, _)| card).collect(), by_move)
        }
        // Of more than are asked for, those nearest the bottom row.
        Challenge::TakeRank {
            rank,
            count,
            by_move,
        } => {
            let cards = in_peaks().rev().filter(|card| card.rank() == rank);
            up_by(cards.take(count.into()).copied().collect(), by_move)
        }
    }
}
