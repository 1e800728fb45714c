//! What is printed: each result, the progress bar and the summary.

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use jackpeak_forms::Form;
use jackpeak_rules::{Game, LineTotals, Move, Position};
use serde::Serialize;

use super::{
    drawing,
    input::Deals,
    item::{Content, Item, Origin},
    rules::Rules,
    summary::{Question, Summary, Tally},
};

/// What came of one deal.
pub(crate) struct Outcome<F> {
    /// The result in a few words, for people.
    pub(crate) words: String,
    /// The JSON fields besides the rules, the totals and the moves.
    pub(crate) fields: F,
    /// `None` if it is not known.
    pub(crate) won: Option<bool>,
    pub(crate) totals: LineTotals,
    /// Whether the line's measure is the figure asked for, rather than a bound on it.
    pub(crate) exact: bool,
    pub(crate) moves: Vec<Move>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Json,
    /// A line for each deal, then the summary.
    Row,
    /// The table, the result and the moves.
    Drawing,
}

/// An item made ready to print, on its worker's thread.
pub(super) struct Rendered {
    /// Whole lines.
    text: String,
    kind: Kind,
    progress: u64,
}

enum Kind {
    Result(Tally),
    Refusal,
    Note,
}

#[derive(Serialize)]
struct JsonLine<F> {
    #[serde(flatten)]
    origin: Origin,
    #[serde(skip_serializing_if = "Option::is_none")]
    form: Option<Form>,
    #[serde(flatten)]
    rules: Rules,
    #[serde(flatten)]
    fields: F,
    #[serde(flatten)]
    totals: LineTotals,
    moves: Vec<Move>,
}

impl Style {
    pub(super) fn render<F: Serialize>(
        self,
        item: Item,
        worker: impl FnOnce(&Position) -> Outcome<F>,
    ) -> Rendered {
        let origin = item.origin;
        let (text, kind) = match item.content {
            Content::Bad(cause) => {
                let cause = crate::terminal::inert(cause);
                (format!("jackpeak: {origin}: {cause}\n"), Kind::Refusal)
            }
            Content::Note(note) => (format!("jackpeak: {origin}: {note}\n"), Kind::Note),
            Content::Position(form, position) => {
                let outcome = worker(&position);
                let tally = Tally {
                    form,
                    won: outcome.won,
                    totals: outcome.totals,
                    exact: outcome.exact,
                };
                (
                    self.text(origin, form, &position, outcome),
                    Kind::Result(tally),
                )
            }
        };
        Rendered {
            text,
            kind,
            progress: item.progress,
        }
    }

    fn text<F: Serialize>(
        self,
        origin: Origin,
        form: Option<Form>,
        position: &Position,
        outcome: Outcome<F>,
    ) -> String {
        let (rules, words) = (Rules::from(position.seen().game()), outcome.words);
        match self {
            Self::Json => {
                let line = JsonLine {
                    origin,
                    form,
                    rules,
                    fields: outcome.fields,
                    totals: outcome.totals,
                    moves: outcome.moves,
                };
                serde_json::to_string(&line).expect("the fields are plain data") + "\n"
            }
            Self::Row => format!("{origin:<11} {words}\n"),
            Self::Drawing => {
                let (table, moves) = (drawing::table(position), drawing::moves(&outcome.moves));
                let form = form.map(|form| format!("Read as: {}\n", form.title()));
                let form = form.unwrap_or_default();
                format!("{rules}, {origin}\n\n{table}\n{form}Result: {words}\n{moves}")
            }
        }
    }
}

pub(super) struct Report {
    style: Style,
    bar: ProgressBar,
    /// Whether results go to the screen that the bar is on.
    shares_screen: bool,
    summary: Summary,
    refused: u64,
}

impl Report {
    pub(super) fn new(style: Style, deals: &Deals, question: Question) -> Self {
        // The bar draws on standard error, and only if that is a terminal.
        let (bar, template) = match deals.length {
            _ if deals.typed || style == Style::Drawing => (ProgressBar::hidden(), ""),
            Some(length) => (
                ProgressBar::new(length),
                "{wide_bar} {percent:>3}%, {eta} left",
            ),
            None => (ProgressBar::new_spinner(), "{spinner} {elapsed}"),
        };
        let template = ProgressStyle::with_template(template).expect("the template is sound");
        Self {
            style,
            bar: bar
                .with_style(template)
                .with_finish(ProgressFinish::AndClear),
            shares_screen: io::stdout().is_terminal(),
            summary: Summary::new(question),
            refused: 0,
        }
    }

    pub(super) fn print(&mut self, rendered: Rendered) -> Result<()> {
        let text = rendered.text.as_bytes();
        match rendered.kind {
            Kind::Result(tally) => {
                self.summary.add(tally);
                let write = || io::stdout().write_all(text);
                if self.shares_screen {
                    self.bar.suspend(write)
                } else {
                    write()
                }?;
            }
            Kind::Refusal | Kind::Note => {
                self.refused += u64::from(matches!(rendered.kind, Kind::Refusal));
                self.bar.suspend(|| io::stderr().write_all(text))?;
            }
        }
        self.bar.set_position(rendered.progress);
        Ok(())
    }

    pub(super) fn finish(self, game: Game) -> Result<ExitCode> {
        self.bar.finish_and_clear();
        if self.style == Style::Row {
            self.summary
                .write(&mut io::stdout().lock(), game, self.refused)?;
        }
        Ok(match self.refused {
            0 => ExitCode::SUCCESS,
            _ => ExitCode::FAILURE,
        })
    }
}
