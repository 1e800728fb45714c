//! Picks the goals of a daily's second and third stars.

use std::num::NonZeroU8;

use jackpeak_rules::{
    Card, Challenge, Draw, Game, Goal, Headway, LineTotals, Move, Position, Rank, StarGoals, Suit,
    TableKind, peaks,
};
use jackpeak_solver::{Budget, Solver, Verdict};

use crate::{Player, best_win, win_with};

/// No plain win is longer.
const LAST_MOVE: u16 = 250;

/// A winnable deal, and the wins that its goals are set between.
struct Study<'a> {
    position: &'a Position,
    /// Enough to find a win, and then as much as a player's best line gets.
    budget: Budget,
    best: Vec<Move>,
    cancelled: &'a dyn Fn() -> bool,
}

/// One goal with every figure that it may have, hardest first.
struct Ladder {
    rungs: Vec<Challenge>,
    /// The last rung that is still a goal: nobody is stirred by "aces up within 100 moves".
    easiest: usize,
    /// A goal is worth having if it can be met this many rungs above where plain play ends up.
    least_gap: usize,
}

impl Ladder {
    fn new(rungs: impl Iterator<Item = Challenge>, easiest: Challenge, least_gap: usize) -> Self {
        let rungs = Vec::from_iter(rungs);
        let easiest = rungs.iter().position(|&it| it == easiest);
        Self {
            easiest: easiest.expect("it is one of the rungs"),
            rungs,
            least_gap,
        }
    }

    fn of_deadlines(easiest: Challenge, least_gap: usize) -> Self {
        let rungs = (2..=LAST_MOVE).map(|last| easiest.with_deadline(last));
        Self::new(rungs, easiest, least_gap)
    }

    /// The hardest rung that a win meets; past the last if it meets none.
    fn rung_of(&self, position: &Position, win: &[Move]) -> usize {
        (self.rungs).partition_point(|it| it.headway(position, win) != Ok(Headway::Reached))
    }
}

/// A kind of goal, with a ladder for every card, rank or peak that it could name.
type Kind = Vec<Ladder>;

fn ranks(from: u8, to: u8) -> impl Iterator<Item = Rank> {
    (from..=to).filter_map(Rank::new)
}

fn peaks_kinds(position: &Position) -> Vec<Kind> {
    let (in_peaks, by_move) = (&position.deal().cards()[..peaks::PLACES], 32);
    let take = ranks(1, 13).filter_map(|rank| {
        let count = in_peaks.iter().filter(|it| it.rank() == rank).count() as u8;
        (count >= 3).then_some(Challenge::TakeRank {
            rank,
            count,
            by_move,
        })
    });
    let clear = (1..=3).map(|peak| Challenge::ClearPeak { peak, by_move });
    let run = |least| Challenge::MakeRun { least };
    let stock = |least| Challenge::WinWithStock { least };
    vec![
        vec![Ladder::new((1..=28).rev().map(run), run(7), 3)],
        clear.map(|it| Ladder::of_deadlines(it, 5)).collect(),
        vec![Ladder::new((0..=23).rev().map(stock), stock(3), 2)],
        take.map(|it| Ladder::of_deadlines(it, 5)).collect(),
    ]
}

fn piles_kinds(game: Game) -> Vec<Kind> {
    let timed = |easiest| Ladder::of_deadlines(easiest, 8);
    let rank = |rank| timed(Challenge::RaiseRank { rank, by_move: 70 });
    let card = |card| timed(Challenge::RaiseCard { card, by_move: 80 });
    let count = |count| timed(Challenge::RaiseCount { count, by_move: 85 });
    let cards = ranks(4, 8).flat_map(|rank| Suit::ALL.map(|suit| Card::new(rank, suit)));
    let mut kinds = vec![
        ranks(1, 2).map(rank).collect(),
        vec![timed(Challenge::TurnAll { by_move: 100 })],
        cards.map(card).collect(),
        [10, 15, 20, 25].map(count).into(),
    ];
    if game.terms().passes.allows_turnovers(1) {
        let passes = (1..=20).filter_map(NonZeroU8::new);
        let passes = Vec::from_iter(passes.map(|most| Challenge::WinInPasses { most }));
        let easiest = passes[game.terms().draw as usize];
        kinds.push(vec![Ladder::new(passes.into_iter(), easiest, 1)]);
    }
    kinds
}

impl<'a> Study<'a> {
    /// With the first win that the solver finds. `None` unless it finds one within `budget`.
    fn of(
        position: &'a Position,
        budget: Budget,
        cancelled: &'a dyn Fn() -> bool,
    ) -> Option<(Self, Vec<Move>)> {
        let game = position.seen().game();
        let first = Solver::new(budget).solve(position, Goal::Win, cancelled);
        if first.verdict != Verdict::Winnable {
            return None;
        }
        let budget = budget.with_work(first.work + best_win::work(game.terms().table));
        let aim = match game {
            Game::TriPeaks => Goal::Points,
            Game::Vegas | Game::Klondike(..) => Goal::Shortest,
        };
        let best = Solver::new(budget).solve(position, aim, cancelled);
        let best = match best.verdict {
            Verdict::Winnable => best.moves,
            Verdict::Unwinnable | Verdict::Unknown => first.moves.clone(),
        };
        let study = Self {
            position,
            budget,
            best,
            cancelled,
        };
        Some((study, first.moves))
    }

    fn proof(&self, goal: Challenge) -> Option<Vec<Move>> {
        match goal.is_met(self.position, &self.best) {
            true => Some(self.best.clone()),
            false => win_with(self.position, goal, self.budget, self.cancelled),
        }
    }

    /// A goal of this kind that the `plain` win misses by some way. It lies halfway between that
    /// and a win that is proved, so there is more than one way to meet it.
    fn goal_worth_having(&self, kind: &[Ladder], plain: &[Move]) -> Option<Challenge> {
        let rungs =
            |ladder: &Ladder| [&self.best, plain].map(|it| ladder.rung_of(self.position, it));
        let promise = |(ladder, [best, plain]): &(&Ladder, [usize; 2])| {
            (
                *best < ladder.easiest,
                100 * plain.saturating_sub(*best) / (plain + 10),
            )
        };
        let ladders = kind.iter().map(|ladder| (ladder, rungs(ladder)));
        let (ladder, [best, plain]) = ladders.max_by_key(promise)?;
        let enough = plain.checked_sub(ladder.least_gap)?;
        let enough = enough.min(ladder.easiest - ladder.least_gap / 2);
        let proved = match best <= enough {
            true => best,
            false => ladder.rung_of(self.position, &self.proof(ladder.rungs[enough])?),
        };
        let goal = ladder.rungs[proved.midpoint(plain).min(ladder.easiest)];
        self.proof(goal).map(|_| goal)
    }

    /// A goal of this kind that the best line just meets.
    fn any_goal(&self, kind: &[Ladder]) -> Option<Challenge> {
        let met = |it: &Ladder| it.rungs.get(it.rung_of(self.position, &self.best)).copied();
        kind.iter().find_map(met)
    }

    /// A win close to the best line. docs/benchmarks.md has the play that set these margins.
    fn third_star(&self) -> Challenge {
        let best = LineTotals::of(self.position, &self.best).expect("the moves are legal");
        let moves = |percent: u32| Challenge::WinInMoves {
            most: (best.move_count * percent / 100) as u16,
        };
        match self.position.seen().game() {
            Game::TriPeaks => Challenge::WinWithPoints {
                least: best.points.unwrap_or(0) * 65 / 100 / 500 * 500,
            },
            Game::Vegas => moves(110),
            Game::Klondike(Draw::One, _) => moves(115),
            Game::Klondike(Draw::Three, _) => moves(120),
        }
    }
}

/// A deal's goals on a day, and whether the second is of that day's kind. The kinds take turns, and
/// one that asks no more of this deal than plain good play gives way to the next.
///
/// `None` unless the deal is won within `budget`.
#[doc(hidden)]
pub fn pick_goals(
    position: &Position,
    day: i32,
    budget: Budget,
    cancelled: &dyn Fn() -> bool,
) -> Option<(StarGoals, bool)> {
    let (study, first_win) = Study::of(position, budget, cancelled)?;
    let mut coached = position.clone();
    let coachs_game = Player::Coach.play(&mut coached);
    let plain = match coached.seen().is_won() {
        true => coachs_game,
        false => first_win,
    };
    let game = position.seen().game();
    let mut kinds = match game.terms().table {
        TableKind::Peaks => peaks_kinds(position),
        TableKind::Piles => piles_kinds(game),
    };
    // The two Klondikes start apart, so that a day's goals differ.
    let turn = (day as usize + game.terms().draw as usize) % kinds.len();
    kinds.rotate_left(turn);
    let mut kinds_in_turn = kinds
        .iter()
        .map(|kind| study.goal_worth_having(kind, &plain));
    let of_the_day = kinds_in_turn.next().flatten();
    let worth_having = of_the_day.or_else(|| kinds_in_turn.flatten().next());
    let goals = StarGoals {
        second: worth_having.or_else(|| kinds.iter().find_map(|kind| study.any_goal(kind)))?,
        third: study.third_star(),
    };
    Some((goals, of_the_day.is_some()))
}

/// The line that a deal's third star is measured from.
pub fn best_line(position: &Position) -> Option<Vec<Move>> {
    Some(
        Study::of(position, super::earlier::BUDGET, &|| false)?
            .0
            .best,
    )
}

/// A win that meets a goal, found as it was when the goal was picked.
pub fn proof(position: &Position, goal: Challenge) -> Option<Vec<Move>> {
    (Study::of(position, super::earlier::BUDGET, &|| false)?.0).proof(goal)
}
