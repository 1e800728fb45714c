//! The share of deals won and the spread of cards, with 95% intervals.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use jackpeak_forms::Form;
use jackpeak_rules::Game;

/// The half-width of a 95% interval, in standard errors.
const Z: f64 = 1.959_964;
const LONGEST_BAR: u64 = 40;

/// What the summary keeps of one result.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub(super) form: Option<Form>,
    pub(super) won: Option<bool>,
    pub(super) cards: u8,
    pub(super) exact: bool,
}

#[derive(Default)]
pub(super) struct Summary {
    deals: u64,
    won: u64,
    unknown: u64,
    inexact: u64,
    by_cards: BTreeMap<u8, u64>,
    by_form: BTreeMap<Form, u64>,
}

impl Summary {
    pub(super) fn add(&mut self, tally: Tally) {
        self.deals += 1;
        self.won += u64::from(tally.won == Some(true));
        self.unknown += u64::from(tally.won.is_none());
        self.inexact += u64::from(!tally.exact);
        *self.by_cards.entry(tally.cards).or_default() += 1;
        if let Some(form) = tally.form {
            *self.by_form.entry(form).or_default() += 1;
        }
    }

    pub(super) fn write(
        &self,
        out: &mut impl Write,
        game: Game,
        share: &str,
        refused: u64,
    ) -> io::Result<()> {
        let Self {
            deals,
            won,
            unknown,
            inexact,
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

        let (mean, margin) = self.mean();
        match margin {
            _ if inexact > 0 => writeln!(
                out,
                "Mean cards: at least {mean:.2} (counts not exact: {inexact})"
            ),
            Some(margin) => {
                let (low, high) = ((mean - margin).max(0.0), mean + margin);
                writeln!(
                    out,
                    "Mean cards: {mean:.2} (95% interval {low:.2} to {high:.2})"
                )
            }
            None => writeln!(out, "Mean cards: {mean:.2}"),
        }?;

        writeln!(out, "Rules: {}", game.title())?;
        for (form, count) in &self.by_form {
            writeln!(out, "Read as: {} ({count})", form.title())?;
        }

        writeln!(out, "\nCards    Deals")?;
        let most = self.by_cards.values().copied().max().unwrap_or(1);
        for (cards, &count) in &self.by_cards {
            let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most) as usize);
            writeln!(out, "{cards:>5} {count:>8}  {bar}")?;
        }
        Ok(())
    }

    /// The mean of the cards and, given two deals or more, the half-width of its interval.
    fn mean(&self) -> (f64, Option<f64>) {
        let deals = self.deals as f64;
        let sum = |of: &dyn Fn(f64) -> f64| -> f64 {
            let terms = self.by_cards.iter();
            terms
                .map(|(&cards, &count)| of(cards.into()) * count as f64)
                .sum()
        };
        let mean = sum(&|cards| cards) / deals;
        let variance = sum(&|cards| (cards - mean).powi(2)) / (deals - 1.0);
        (
            mean,
            (self.deals > 1).then(|| Z * (variance / deals).sqrt()),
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
        let mut summary = Summary::default();
        for &(count, won, cards) in tallies {
            let exact = won.is_some();
            (0..count).for_each(|_| {
                summary.add(Tally {
                    form: None,
                    won,
                    cards,
                    exact,
                })
            });
        }
        let mut text = Vec::new();
        summary.write(&mut text, Game::Vegas, "Won", 0).unwrap();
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
