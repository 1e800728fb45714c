//! The real program, its two databases and a player's client, for tests and benchmarks.

#![allow(
    dead_code,
    unused_imports,
    reason = "each test and benchmark uses a part of it"
)]

mod client;
mod database;
mod postgres;
mod server;

use std::process::{Command, Output};

use jackpeak_rules::{Deal, Game, Position};
use jackpeak_solver::{Budget, Goal, Solver};

pub(crate) use self::{
    client::{Answer, Client, simple_move},
    database::{Database, Kind},
    postgres::NOBODY,
    server::{Server, peak_megabytes, signal},
};

pub(crate) fn jackpeak() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jackpeak"));
    command.env_remove("JACKPEAK_DATABASE_URL");
    command
}

/// A finished command's exit status, and all that it printed.
pub(crate) fn outcome(command: &mut Command) -> (i32, String) {
    let Output {
        status,
        stdout,
        stderr,
    } = command.output().unwrap();
    let printed = String::from_utf8([stdout, stderr].concat()).unwrap();
    (status.code().unwrap(), printed)
}

/// The moves that win a deal, if a short search finds them.
pub(crate) fn winning_line(game: Game, deal: &Deal) -> Option<Vec<String>> {
    let budget = Budget::default().with_work(20_000);
    let solution = Solver::new(budget).solve(&Position::new(game, deal), Goal::Win, &|| false);
    let moves = solution.moves.iter().map(ToString::to_string);
    (solution.cards == game.all_cards()).then(|| moves.collect())
}
