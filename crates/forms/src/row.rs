//! A line as one row of a board or a picture.

use jackpeak_rules::{Card, TextError, described::Slot};

use crate::{
    board::{self, Laid},
    label::Label,
    spelling::cards_of,
    words::{slot, words},
};

pub(crate) struct Row {
    /// Without its remark.
    pub(crate) text: String,
    pub(crate) label: Option<Label>,
    /// A row of foundations has every card that is on them.
    pub(crate) cards: Vec<Laid>,
    /// The words that are no cards.
    pub(crate) strays: Vec<TextError>,
    /// How many cards come before a talon's `==>`, or a named pile's `|`.
    pub(crate) cut: Option<usize>,
    /// Whether a card is in a [spelling](crate::spelling) that only other programs have.
    pub(crate) is_respelled: bool,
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
            cut: None,
            is_respelled: false,
        };
        let rest = rest.unwrap_or(text);
        let halves = match label {
            Some(Label::Talon) => rest.split_once("==>"),
            Some(Label::Tableau(_)) => rest.split_once('|'),
            _ => None,
        };
        match halves {
            Some((before, after)) => {
                row.extend(before);
                row.cut = Some(row.cards.len());
                row.extend(&after.replace("<==", " "));
            }
            None => row.extend(rest),
        }
        if let Some(Label::Foundations(_)) = label {
            let all = board::on_foundations(board::heights(row.known()));
            row.cards = all.map(|card| Laid::up(Some(card))).collect();
        }
        row
    }

    fn extend(&mut self, text: &str) {
        let mut is_down = false;
        for piece in text.split_inclusive(['<', '>']) {
            for word in words(piece.trim_end_matches(['<', '>'])) {
                self.add(word.text, is_down);
            }
            is_down = piece.ends_with('<');
        }
    }

    fn add(&mut self, word: &str, is_down: bool) {
        let read = match word.split_once('-') {
            // An empty place.
            Some(("", "")) => return,
            // A foundation's suit and its top rank: H-5.
            Some((suit, rank)) if matches!(self.label, Some(Label::Foundations(_))) => match rank {
                "0" => return,
                _ => slot(&format!("{rank}{suit}")).or_else(|_| slot(word)),
            },
            _ => slot(word),
        };
        match read {
            Ok(slot) => self.cards.push(Laid { slot, is_down }),
            Err(stray) => match cards_of(word) {
                Some(cards) => {
                    self.is_respelled = true;
                    self.cards.extend(cards.into_iter().map(|spelled| Laid {
                        slot: Some(spelled.card),
                        is_down: is_down || spelled.sign == Some('-'),
                    }));
                }
                None => self.strays.push(stray),
            },
        }
    }

    pub(crate) fn slots(&self) -> impl DoubleEndedIterator<Item = Slot> {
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
