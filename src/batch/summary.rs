//! The share of deals won and the spread of their cards, moves or points, with 95% intervals.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use jackpeak_forms::Form;
use jackpeak_rules::{Game, LineTotals};

use super::rules::Rules;

/// The half-width of a 95% interval, in standard errors.
const Z: f64 = 1.959_964;
const LONGEST_BAR: u64 = 40;

/// What a summary answers.
#[derive(Clone, Copy)]
pub(crate) struct Question {
    /// What it calls the deals that are won.
    pub(crate) share: &'static str,
    pub(crate) measure: Measure,
}

/// What lines are compared by.
#[derive(Clone, Copy)]
pub(crate) enum Measure {
    /// Of every deal.
    Cards,
    /// Of the wins.
    Moves,
    /// Of the wins.
    Points,
}

/// What the summary keeps of one result.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub(super) form: Option<Form>,
    pub(super) won: Option<bool>,
    pub(super) totals: LineTotals,
    pub(super) exact: bool,
}

pub(super) struct Summary {
    question: Question,
    deals: u64,
    won: u64,
    unknown: u64,
    /// How many deals have each figure of the measure.
    by_figure: BTreeMap<u32, u64>,
    /// Of those figures.
    inexact: u64,
    by_form: BTreeMap<Form, u64>,
}

impl Summary {
    pub(super) fn new(question: Question) -> Self {
        Self {
            question,
            deals: 0,
            won: 0,
            unknown: 0,
            by_figure: BTreeMap::new(),
            inexact: 0,
            by_form: BTreeMap::new(),
        }
    }

    pub(super) fn add(&mut self, tally: Tally) {
        let is_won = tally.won == Some(true);
        self.deals += 1;
        self.won += u64::from(is_won);
        self.unknown += u64::from(tally.won.is_none());
        let figure = match self.question.measure {
            Measure::Cards => Some(tally.totals.cards.into()),
            Measure::Moves => is_won.then_some(tally.totals.move_count),
            Measure::Points => tally.totals.points.filter(|_| is_won),
        };
        if let Some(figure) = figure {
            *self.by_figure.entry(figure).or_default() += 1;
            self.inexact += u64::from(!tally.exact);
        }
        if let Some(form) = tally.form {
            *self.by_form.entry(form).or_default() += 1;
        }
    }

    pub(super) fn write(&self, out: &mut impl Write, game: Game, refused: u64) -> io::Result<()> {
        let Self {
            question: Question { share, measure },
            deals,
            won,
            unknown,
            ..
        } = *self;
        if deals == 0 {
            return Ok(());
        }
        // The interval holds whichever way the unknown deals would go.
        let (low, high) = (wilson(won, deals)[0], wilson(won + unknown, deals)[1]);
        let [percent, low, high] =
            [won as f64 / deals as f64, low, high].map(|share| 100.0 * share);
        writeln!(
            out,
            "\n{share}: {won} of {deals}, {percent:.2}% (95% interval {low:.2}% to {high:.2}%)"
        )?;
        for (name, count) in [("Unknown", unknown), ("Lines refused", refused)] {
            if count > 0 {
                writeln!(out, "{name}: {count}")?;
            }
        }
        self.write_mean(out)?;

        writeln!(out, "Rules: {}", Rules::from(game))?;
        for (form, count) in &self.by_form {
            writeln!(out, "Read as: {} ({count})", form.title())?;
        }
        match measure {
            Measure::Cards => self.write_histogram(out, "Cards"),
            Measure::Moves if won > 0 => self.write_histogram(out, "Moves"),
            // Points are too scattered for a row each.
            Measure::Moves | Measure::Points => Ok(()),
        }
    }

    fn write_mean(&self, out: &mut impl Write) -> io::Result<()> {
        let (name, bound, proof) = match self.question.measure {
            Measure::Cards => ("cards", "at least", None),
            Measure::Moves | Measure::Points if self.won == 0 => return Ok(()),
            Measure::Moves => ("moves of a win", "at most", Some("fewest moves")),
            Measure::Points => ("points of a win", "at least", Some("most points")),
        };
        let (mean, margin) = self.mean();
        write!(out, "Mean {name}: ")?;
        match (self.inexact, margin) {
            (0, None) => writeln!(out, "{mean:.2}"),
            (0, Some(margin)) => {
                let (low, high) = ((mean - margin).max(0.0), mean + margin);
                writeln!(out, "{mean:.2} (95% interval {low:.2} to {high:.2})")
            }
            (inexact, _) => writeln!(out, "{bound} {mean:.2} (counts not exact: {inexact})"),
        }?;
        if let Some(proof) = proof {
            let (proved, won) = (self.won - self.inexact, self.won);
            let percent = 100.0 * proved as f64 / won as f64;
            writeln!(
                out,
                "Wins with the {proof} proved: {proved} of {won}, {percent:.2}%"
            )?;
        }
        Ok(())
    }

    fn write_histogram(&self, out: &mut impl Write, heading: &str) -> io::Result<()> {
        writeln!(out, "\n{heading}    Deals")?;
        let most = self.by_figure.values().copied().max().unwrap_or(1);
        for (figure, &count) in &self.by_figure {
            let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most) as usize);
            writeln!(out, "{figure:>5} {count:>8}  {bar}")?;
        }
        Ok(())
    }

    /// The mean of the figures and, given two or more, the half-width of its interval.
    fn mean(&self) -> (f64, Option<f64>) {
        let sum = |of: &dyn Fn(f64) -> f64| -> f64 {
            let terms = self.by_figure.iter();
            terms
                .map(|(&figure, &count)| of(figure.into()) * count as f64)
                .sum()
        };
        let figures = sum(&|_| 1.0);
        let mean = sum(&|figure| figure) / figures;
        let variance = sum(&|figure| (figure - mean).powi(2)) / (figures - 1.0);
        (
            mean,
            (figures > 1.0).then(|| Z * (variance / figures).sqrt()),
        )
    }
}

/// Wilson's score interval, which is sound for few deals and for shares near 0 or 1.
fn wilson(won: u64, deals: u64) -> [f64; 2] {
    let (won, deals) = (won as f64, deals as f64);
    let margin = Z * (won * (deals - won) / deals + Z * Z / 4.0).sqrt();
    [-margin, margin].map(|margin| ((won + Z * Z / 2.0 + margin) / (deals + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(tallies: &[(usize, Option<bool>, u8)]) -> String {
        let mut summary = Summary::new(Question {
            share: "Won",
            measure: Measure::Cards,
        });
        for &(count, won, cards) in tallies {
            let exact = won.is_some();
            let totals = LineTotals {
                cards,
                move_count: 0,
                points: None,
                passes_used: None,
            };
            (0..count).for_each(|_| {
                summary.add(Tally {
                    form: None,
                    won,
                    totals,
                    exact,
                })
            });
        }
        let mut text = Vec::new();
        summary.write(&mut text, Game::Vegas, 0).unwrap();
        String::from_utf8(text).unwrap()
    }

    #[test]
    fn intervals_match_figures_worked_out_separately() {
        let text = summary(&[(30, Some(true), 52), (70, Some(false), 10)]);
        assert!(
            text.contains("Won: 30 of 100, 30.00% (95% interval 21.89% to 39.58%)"),
            "{text}"
        );
        assert!(
            text.contains("Mean cards: 22.60 (95% interval 18.81 to 26.39)"),
            "{text}"
        );
        assert!(
            text.contains(&format!("   10       70  {}\n", "#".repeat(40))),
            "{text}"
        );
    }

    #[test]
    fn unknown_deals_widen_the_interval() {
        let text = summary(&[(10, None, 3)]);
        assert!(
            text.contains("(95% interval 0.00% to 100.00%)\nUnknown: 10\n"),
            "{text}"
        );
        assert!(text.contains("Mean cards: at least 3.00"), "{text}");
    }
}
