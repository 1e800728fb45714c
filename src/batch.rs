//! What `solve` and `simulate` share: deals in, a result for each in order, then a summary.

mod deal_file;
mod drawing;
mod in_order;
mod input;
mod report;
mod summary;

use std::{num::NonZeroUsize, process::ExitCode, thread};

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use jackpeak_rules::{Game, Move, Position};
use serde::Serialize;

use self::{
    input::{Input, Item},
    report::{Report, Style},
};

const MOST_THREADS: u64 = 1024;

#[derive(clap::Args)]
pub(crate) struct Batch {
    #[command(flatten)]
    input: Input,
    /// How many deals to work on at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_THREADS))]
    threads: Option<usize>,
    /// Print one JSON object a line, in input order
    #[arg(long)]
    json: bool,
}

/// What came of one deal.
pub(crate) struct Outcome<F> {
    /// The result in a few words, for people.
    pub(crate) words: String,
    /// The JSON fields besides `cards` and `moves`.
    pub(crate) fields: F,
    /// `None` if it is not known.
    pub(crate) won: Option<bool>,
    pub(crate) cards: u8,
    /// Whether `cards` is the figure asked for, rather than a lower bound.
    pub(crate) exact: bool,
    pub(crate) moves: Vec<Move>,
}

impl Batch {
    /// Gives each thread a worker, and each deal to a worker. The summary calls the deals that are
    /// won by the name `share`. The status is a failure if any line was refused.
    pub(crate) fn run<W, F>(
        &self,
        game: Game,
        share: &str,
        worker: impl Fn() -> W + Sync,
    ) -> Result<ExitCode>
    where
        W: FnMut(&Position) -> Outcome<F>,
        F: Serialize,
    {
        let mut deals = self.input.open(game)?;
        let style = if self.json {
            Style::Json
        } else if deals.typed || deals.is_just_one() {
            Style::Drawing
        } else {
            Style::Row
        };
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let mut report = Report::new(style, &deals);
        let printing_worker = || {
            let mut worker = worker();
            move |item: Result<Item>| item.map(|item| style.render(item, &mut worker))
        };
        in_order::map(
            deals.items,
            self.threads.unwrap_or_else(cores),
            printing_worker,
            |rendered| report.print(rendered?),
        )?;
        report.finish(game, share)
    }
}
