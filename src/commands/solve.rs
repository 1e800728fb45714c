//! `jackpeak solve`: exact search with all cards known.

use std::{
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::{ValueEnum, value_parser};
use jackpeak_rules::{Game, LineTotals, Position, Scoring};
use jackpeak_solver::{Budget, Goal, Solution, Solver, Verdict};
use serde::Serialize;

use crate::batch::{Batch, Measure, Outcome, Question, wrong_usage};

const MEGABYTE: usize = 1_000_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// vegas, tripeaks, klondike1 or klondike3
    game: Game,
    #[command(flatten)]
    batch: Batch,
    /// What to find out [default: win for Klondike, otherwise best]
    #[arg(long, value_enum, ignore_case = true)]
    goal: Option<GoalFlag>,
    /// Stop work on a deal after this long, such as 5 or 0.25
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Stop work on a deal after this many positions, which gives the same result on any machine
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    work_limit: Option<u64>,
    /// Stop work on a deal that needs more memory than this; each thread has its own
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..))]
    #[arg(default_value_t = (Budget::DEFAULT_MEMORY_BYTES / MEGABYTE) as u32)]
    memory_limit: u32,
}

#[derive(Clone, Copy, ValueEnum)]
enum GoalFlag {
    /// Whether the deal can be won
    Win,
    /// The most cards that can be scored
    Best,
    /// The win with the fewest moves
    Shortest,
    /// The win with the most points or, with no win, the line with the most
    Points,
}

#[derive(Serialize)]
struct Fields {
    verdict: String,
    exact: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let goal = match args.goal {
        Some(GoalFlag::Win) => Goal::Win,
        Some(GoalFlag::Best) => Goal::Best,
        Some(GoalFlag::Shortest) => Goal::Shortest,
        Some(GoalFlag::Points) => Goal::Points,
        None => args.game.terms().goal,
    };
    if goal == Goal::Points && args.game.terms().scoring == Scoring::Cards {
        let title = args.game.title();
        wrong_usage(&format!(
            "{title} has no points; --goal best finds its most cards"
        ));
    }
    let measure = match goal {
        Goal::Win | Goal::Best | Goal::WinAnd(_) => Measure::Cards,
        Goal::Shortest => Measure::Moves,
        Goal::Points => Measure::Points,
    };
    let budget = Budget::default()
        .with_work(args.work_limit.unwrap_or(u64::MAX))
        .with_memory_bytes((args.memory_limit as usize).saturating_mul(MEGABYTE));
    let share = "Winnable";
    args.batch.run(args.game, Question { share, measure }, || {
        let mut solver = Solver::new(budget);
        move |position: &Position| {
            let start = Instant::now();
            let is_late = || {
                args.time_limit
                    .is_some_and(|limit| start.elapsed() >= limit)
            };
            outcome(position, measure, solver.solve(position, goal, &is_late))
        }
    })
}

fn outcome(position: &Position, measure: Measure, solution: Solution) -> Outcome<Fields> {
    let Solution {
        verdict,
        exact,
        moves,
        ..
    } = solution;
    let totals = LineTotals::of(position, &moves).expect("the solver's moves are legal");
    Outcome {
        words: words(verdict, exact, measure, totals),
        fields: Fields {
            verdict: verdict.to_string(),
            exact,
        },
        won: (verdict != Verdict::Unknown).then_some(verdict == Verdict::Winnable),
        totals,
        exact,
        moves,
    }
}

fn words(verdict: Verdict, exact: bool, measure: Measure, totals: LineTotals) -> String {
    let counted = |count: u32, noun: &str| match count {
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    };
    let cards = counted(totals.cards.into(), "card");
    let moves = counted(totals.move_count, "move");
    let points = counted(totals.points.unwrap_or(0), "point");
    let bound = if exact { "at best" } else { "at least" };
    match (measure, verdict) {
        (Measure::Cards, Verdict::Winnable) => format!("{verdict}, all {cards}"),
        (Measure::Cards, _) => format!("{verdict}, {bound} {cards}"),
        (Measure::Moves, Verdict::Winnable) if exact => format!("{verdict} in {moves}, the fewest"),
        (Measure::Moves, Verdict::Winnable) => format!("{verdict} in at most {moves}"),
        (Measure::Moves, _) => verdict.to_string(),
        // A win may yet be found, with fewer points than this line's.
        (Measure::Points, Verdict::Unknown) => format!("{verdict}, {points} found"),
        (Measure::Points, _) => format!("{verdict}, {bound} {points}"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().trim_end_matches('s').parse::<f64>().ok();
    let seconds = seconds.filter(|&seconds| seconds > 0.0);
    let limit =
        seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    limit.ok_or("give a number of seconds above zero, such as 5 or 0.25")
}
