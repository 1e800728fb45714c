//! A line as one row of a board or a picture.

use jackpeak_rules::{Card, TextError, described::Slot};

use crate::{
    board::{self, Laid},
    words::{slot, words},
};

/// What a row says that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Label {
    Talon,
    Stock,
    Waste,
    Foundations,
}

impl Label {
    pub(crate) fn named(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "talon" => Some(Self::Talon),
            "stock" => Some(Self::Stock),
            "waste" => Some(Self::Waste),
            "foundations" | "foundation" | "founds" | "found" => Some(Self::Foundations),
            _ => None,
        }
    }

    /// The label that a line starts with, and the rest of the line.
    fn of(text: &str) -> Option<(Self, &str)> {
        let name = words(text).first()?.text;
        let label = Self::named(name)?;
        let rest = text.split_once(name)?.1.trim_start();
        let has_cards = words(rest).first().is_some_and(|word| word.card.is_some());
        (rest.starts_with(':') || has_cards).then_some((label, rest))
    }
}

pub(crate) struct Row {
    /// Without its remark.
    pub(crate) text: String,
    pub(crate) label: Option<Label>,
    /// A row of foundations has every card that is on them.
    pub(crate) cards: Vec<Laid>,
    /// The words that are no cards.
    pub(crate) strays: Vec<TextError>,
}

impl Row {
    pub(crate) fn of(line: &str) -> Self {
        let text = line.split_once('#').map_or(line, |(text, _)| text);
        let (label, rest) = Label::of(text).unzip();
        let mut row = Self {
            text: text.to_owned(),
            label,
            cards: Vec::new(),
            strays: Vec::new(),
        };
        let mut is_down = false;
        for piece in rest.unwrap_or(text).split_inclusive(['<', '>']) {
            for word in words(piece.trim_end_matches(['<', '>'])) {
                row.add(word.text, is_down);
            }
            is_down = piece.ends_with('<');
        }
        if label == Some(Label::Foundations) {
            let all = board::on_foundations(board::heights(row.known()));
            row.cards = all.map(|card| Laid::up(Some(card))).collect();
        }
        row
    }

    fn add(&mut self, word: &str, is_down: bool) {
        let read = match word.split_once('-') {
            // An empty place.
            Some(("", "")) => return,
            // A foundation's suit and its top rank: H-5.
            Some((suit, rank)) if self.label == Some(Label::Foundations) => match rank {
                "0" => return,
                _ => slot(&format!("{rank}{suit}")).or_else(|_| slot(word)),
            },
            _ => slot(word),
        };
        match read {
            Ok(slot) => self.cards.push(Laid { slot, is_down }),
            Err(stray) => self.strays.push(stray),
        }
    }

    pub(crate) fn slots(&self) -> impl Iterator<Item = Slot> {
        self.cards.iter().map(|laid| laid.slot)
    }

    pub(crate) fn known(&self) -> impl Iterator<Item = Card> {
        self.slots().flatten()
    }

    /// Its cards, counting those that are mistyped.
    pub(crate) fn width(&self) -> usize {
        self.cards.len() + self.strays.len()
    }
}

/// Refuses the first word of these rows that is no card.
pub(crate) fn check_words<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Result<(), TextError> {
    let stray = rows.into_iter().find_map(|row| row.strays.first());
    stray.cloned().map_or(Ok(()), Err)
}
