//! What a game is played for, which decides what its review searches for and counts as a slip.

use jackpeak_rules::{Goal, Position};
use jackpeak_solver::{Budget, Solver};

use super::reach::Reach;

/// What one position may take. A phone has that much memory, so a review is the same on any device.
pub(crate) const BUDGET: Budget = Budget::DEFAULT
    .with_work(4_000_000)
    .with_memory_bytes(48_000_000);
/// The less that is allowed once a few have used that up.
pub(crate) const HASTY_BUDGET: Budget = Budget::DEFAULT.with_work(50_000);
const PATIENCE: u8 = 3;

/// The searches of one review, which grow hasty once a few have settled nothing.
pub(super) struct Searcher<'a> {
    solver: Solver,
    unsettled: u8,
    pub(super) cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Searcher<'a> {
    pub(super) fn new(cancelled: &'a dyn Fn() -> bool) -> Self {
        Self {
            solver: Solver::new(BUDGET),
            unsettled: 0,
            cancelled,
        }
    }

    pub(super) fn solve<A: Aim>(&mut self, position: &Position) -> Reach {
        let reach = Reach::from(self.solver.solve(position, A::GOAL, self.cancelled));
        if !A::is_settled(&reach) && self.unsettled < PATIENCE {
            self.unsettled += 1;
            if self.unsettled == PATIENCE {
                self.hurry();
            }
        }
        reach
    }

    fn hurry(&mut self) {
        self.solver = Solver::new(HASTY_BUDGET);
    }
}

pub(super) trait Aim {
    const GOAL: Goal;

    /// Whether a search has found all that matters.
    fn is_settled(reach: &Reach) -> bool;

    /// Whether to look for where the result falls from this one.
    fn is_worth_following(reach: &Reach) -> bool;

    /// Whether it is a slip to lose cards from a position that could, or could not, be won.
    fn counts_loss(could_win: bool) -> bool;

    /// A position's reach, given that of an earlier one.
    fn measure(searcher: &mut Searcher, position: &Position, earlier: Option<&Reach>) -> Reach;

    /// Readies the searcher for the better lines, once every position is measured.
    fn turn_to_lines(_: &mut Searcher) {}
}

/// Every card counts.
pub(super) struct MostCards;

impl Aim for MostCards {
    const GOAL: Goal = Goal::Best;

    fn is_settled(reach: &Reach) -> bool {
        reach.best.exact
    }

    fn is_worth_following(_: &Reach) -> bool {
        true
    }

    fn counts_loss(_: bool) -> bool {
        true
    }

    fn measure(searcher: &mut Searcher, position: &Position, _: Option<&Reach>) -> Reach {
        searcher.solve::<Self>(position)
    }
}

/// Only the win counts, so the cards within reach of a lost game get only a short search.
pub(super) struct TheWin;

impl Aim for TheWin {
    const GOAL: Goal = Goal::Win;

    fn is_settled(reach: &Reach) -> bool {
        reach.best.exact || reach.is_lost
    }

    /// Without an exact figure to start from, each of hundreds of moves would be searched.
    fn is_worth_following(reach: &Reach) -> bool {
        reach.best.exact
    }

    fn counts_loss(could_win: bool) -> bool {
        could_win
    }

    fn measure(searcher: &mut Searcher, position: &Position, earlier: Option<&Reach>) -> Reach {
        if !earlier.is_some_and(|earlier| earlier.is_lost) {
            let reach = searcher.solve::<Self>(position);
            if !reach.is_lost {
                return reach;
            }
        }
        let most = Solver::new(HASTY_BUDGET).solve(position, Goal::Best, searcher.cancelled);
        Reach {
            is_lost: true,
            ..most.into()
        }
    }

    /// A better line may be long, and is searched after each of its moves.
    fn turn_to_lines(searcher: &mut Searcher) {
        searcher.hurry();
    }
}
