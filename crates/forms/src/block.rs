//! Cards over several lines: where they end, and which form they are in.

use jackpeak_rules::described::Slot;

use crate::{
    DECK, DealFileError, LayoutError,
    label::{LAST_PLACE, Label},
    lines::{Lines, MOST_LINES_OF_A_DEAL},
    one_line,
    row::{Row, check_words},
    start::{NEARLY_A_DECK, Start},
    words::{spaced, words},
};

/// One card alone may be a word of a sentence: "Ah".
pub(crate) const FEWEST_CARDS: usize = 2;

/// The rows of one deal, with its blank lines.
pub(crate) struct Block(pub(crate) Vec<Row>);

impl Block {
    /// Takes lines up to a deck's worth of cards, or up to the start of another deal.
    pub(crate) fn gather(
        first: &str,
        lines: &mut Lines<impl Iterator<Item = char>>,
    ) -> Result<Self, LayoutError> {
        let mut block = Self(vec![Row::of(first)]);
        for _ in 1..MOST_LINES_OF_A_DEAL {
            if block.is_complete() {
                break;
            }
            let Some(line) = lines.next()? else { break };
            let row = Row::of(&line.text);
            let has_words = !row.strays.is_empty() || row.is_respelled;
            let belongs = match Start::of(&line.text) {
                // A comment is no empty pile.
                Start::Nothing if line.text.contains('#') => continue,
                Start::Nothing => true,
                Start::Prose if has_words && block.count() < FEWEST_CARDS => false,
                Start::Prose if row.cards.is_empty() => block.count() < NEARLY_A_DECK,
                Start::Prose | Start::Rows => block.has_room_for(&row),
                Start::Whole
                | Start::Table
                | Start::Json(_)
                | Start::Digits(_)
                | Start::Columns
                | Start::Hashed(_)
                | Start::Commented => false,
            };
            if !belongs {
                lines.put_back(line);
                break;
            }
            block.0.push(row);
        }
        Ok(block)
    }

    /// The cards so far.
    pub(crate) fn count(&self) -> usize {
        self.0.iter().map(|row| row.cards.len()).sum()
    }

    /// A board with numbered rows lists its empty foundations after its last card.
    fn is_complete(&self) -> bool {
        let last = self.0.iter().rev().find_map(|row| row.label);
        self.count() >= DECK && !matches!(last, Some(Label::Place(..LAST_PLACE)))
    }

    fn has_room_for(&self, next: &Row) -> bool {
        let (rows, count) = (&self.0, self.count());
        let total = count + next.cards.len();
        let is_new = |card| !rows.iter().flat_map(Row::known).any(|had| had == card);
        let label_fits = match next.label {
            None => true,
            Some(_) if rows.iter().any(|row| row.label == next.label) => false,
            Some(_) if rows[0].label.is_none() && count < FEWEST_CARDS => false,
            // A talon starts a board, unless it ends one.
            Some(Label::Talon) => rows[0].label.is_some() || total == DECK,
            Some(_) => true,
        };
        // A deal that lacks a card must not make it up from the next one.
        label_fits
            && total <= DECK + (DECK - NEARLY_A_DECK)
            && (count < NEARLY_A_DECK || next.known().all(is_new))
    }

    /// The rows that have words.
    pub(crate) fn written(&self) -> Vec<&Row> {
        self.0.iter().filter(|row| row.width() > 0).collect()
    }

    /// Its cards, if it is bare cards in lines of widths that `is_wrapped` allows.
    pub(crate) fn bare_cards(
        &self,
        is_wrapped: impl Fn(&[usize]) -> bool,
    ) -> Result<Vec<Slot>, DealFileError> {
        // The first list may have been opened on an earlier line.
        let text = format!("[{}", spaced(self.0.iter().map(|row| &row.text)));
        one_line::check_lists(&text, &words(&text))?;

        let rows = self.written();
        let widths: Vec<_> = rows.iter().map(|row| row.width()).collect();
        let has_marks =
            |row: &Row| row.label.is_some() || row.is_respelled || row.text.contains('<');
        let strays: usize = rows.iter().map(|row| row.strays.len()).sum();
        let is_a_slip = strays == 1 && self.count() < DECK;
        if self.0.iter().any(has_marks) || !is_wrapped(&widths) || (strays > 0 && !is_a_slip) {
            return Err(LayoutError::UnknownForm.into());
        }
        check_words(&self.0)?;
        Ok(rows.iter().flat_map(|row| row.slots()).collect())
    }
}
