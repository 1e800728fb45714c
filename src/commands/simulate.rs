//! `jackpeak simulate`: play without seeing the hidden cards.

use std::process::ExitCode;

use anyhow::Result;
use clap::ValueEnum;
use jackpeak_rules::{Game, LineTotals, Position};
use serde::Serialize;

use crate::batch::{Batch, Measure, Outcome, Question};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// vegas, tripeaks, klondike1 or klondike3
    game: Game,
    #[command(flatten)]
    batch: Batch,
    /// Who plays
    #[arg(long, value_enum, ignore_case = true)]
    player: PlayerFlag,
}

#[derive(Clone, Copy, ValueEnum)]
enum PlayerFlag {
    /// Simple play, by a fixed list of preferences
    Greedy,
    /// Follows every hint
    Coach,
}

#[derive(Serialize)]
struct Fields {
    won: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let player = match args.player {
        PlayerFlag::Greedy => jackpeak_coach::Player::Greedy,
        PlayerFlag::Coach => jackpeak_coach::Player::Coach,
    };
    let play = move |dealt: &Position| {
        let mut position = dealt.clone();
        let moves = player.play(&mut position);
        let totals = LineTotals::of(dealt, &moves).expect("they were just played");
        let (cards, won) = (totals.cards, position.seen().is_won());
        let result = if won { "won" } else { "lost" };
        let plural = if cards == 1 { "" } else { "s" };
        Outcome {
            words: format!("{result}, {cards} card{plural}"),
            fields: Fields { won },
            won: Some(won),
            totals,
            exact: true,
            moves,
        }
    };
    let question = Question {
        share: "Won",
        measure: Measure::Cards,
    };
    args.batch.run(args.game, question, || play)
}
