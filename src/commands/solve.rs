//! `jackpeak solve`: exact search with all cards known.

use std::{
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::{ValueEnum, value_parser};
use jackpeak_rules::{Game, Position};
use jackpeak_solver::{Budget, Goal, Solution, Solver, Verdict};
use serde::Serialize;

use crate::batch::{Batch, Outcome};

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
    /// Give up on a deal after this long, such as 5 or 0.25
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Give up on a deal that needs more memory than this; each thread has its own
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
}

#[derive(Serialize)]
struct Fields {
    rules: String,
    verdict: String,
    exact: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let goal = match args.goal {
        Some(GoalFlag::Win) => Goal::Win,
        Some(GoalFlag::Best) => Goal::Best,
        None => args.game.terms().goal,
    };
    let budget =
        Budget::default().with_memory_bytes((args.memory_limit as usize).saturating_mul(MEGABYTE));
    args.batch.run(args.game, "Winnable", || {
        let mut solver = Solver::new(budget);
        move |position: &Position| {
            let start = Instant::now();
            let is_late = || {
                args.time_limit
                    .is_some_and(|limit| start.elapsed() >= limit)
            };
            outcome(args.game, solver.solve(position, goal, &is_late))
        }
    })
}

fn outcome(game: Game, solution: Solution) -> Outcome<Fields> {
    let Solution {
        verdict,
        cards,
        exact,
        moves,
        work: _,
    } = solution;
    let bound = match (verdict, exact) {
        (Verdict::Winnable, _) => "all",
        (_, true) => "at best",
        (_, false) => "at least",
    };
    let plural = if cards == 1 { "" } else { "s" };
    Outcome {
        words: format!("{verdict}, {bound} {cards} card{plural}"),
        fields: Fields {
            rules: game.to_string(),
            verdict: verdict.to_string(),
            exact,
        },
        won: (verdict != Verdict::Unknown).then_some(verdict == Verdict::Winnable),
        cards,
        exact,
        moves,
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().trim_end_matches('s').parse::<f64>().ok();
    let seconds = seconds.filter(|&seconds| seconds > 0.0);
    let limit =
        seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    limit.ok_or("give a number of seconds above zero, such as 5 or 0.25")
}
