//! What `solve` and `simulate` share: deals in, a result for each in order, then a summary.

mod deal_file;
mod drawing;
mod in_order;
mod input;
mod item;
mod report;
mod rules;
mod summary;

use std::{
    num::{NonZeroU8, NonZeroUsize},
    process::ExitCode,
    thread,
};

use anyhow::Result;
use clap::{builder::RangedU64ValueParser, error::ErrorKind};
use jackpeak_rules::{Game, Position};
use serde::Serialize;

use self::{
    input::Input,
    item::Item,
    report::{Report, Style},
};
pub(crate) use self::{
    report::Outcome,
    summary::{Measure, Question},
};

const MOST_THREADS: u64 = 1024;

#[derive(clap::Args)]
pub(crate) struct Batch {
    #[command(flatten)]
    input: Input,
    /// Klondike only: the most times through the stock [default: no limit]
    #[arg(long, value_name = "N", value_parser = passes, allow_negative_numbers = true)]
    passes: Option<NonZeroU8>,
    /// How many deals to work on at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_THREADS))]
    threads: Option<usize>,
    /// Print one JSON object a line, in input order
    #[arg(long)]
    json: bool,
}

impl Batch {
    /// Gives each thread a worker, and each deal to a worker. The status is a failure if any line
    /// was refused.
    pub(crate) fn run<W, F>(
        &self,
        game: Game,
        question: Question,
        worker: impl Fn() -> W + Sync,
    ) -> Result<ExitCode>
    where
        W: FnMut(&Position) -> Outcome<F>,
        F: Serialize,
    {
        let game = self.limited(game);
        let mut deals = self.input.open(game)?;
        let style = if self.json {
            Style::Json
        } else if deals.typed || deals.is_just_one() {
            Style::Drawing
        } else {
            Style::Row
        };
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let mut report = Report::new(style, &deals, question);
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
        report.finish(game)
    }

    /// The game with its `--passes`.
    fn limited(&self, game: Game) -> Game {
        let limited = self.passes.map_or(Some(game), |most| game.limited(most));
        limited.unwrap_or_else(|| {
            wrong_usage(&format!(
                "--passes is for klondike1 and klondike3; {} always has one pass",
                game.title()
            ))
        })
    }
}

/// Ends the program as for any other flag that does not fit.
pub(crate) fn wrong_usage(why: &str) -> ! {
    clap::Error::raw(ErrorKind::ArgumentConflict, format!("{why}\n")).exit()
}

fn passes(text: &str) -> Result<NonZeroU8, &'static str> {
    (text.trim().parse()).map_err(|_| "give a number from 1 to 255, or leave it out for no limit")
}
