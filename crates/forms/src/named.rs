//! The board of sigoden's `klondike`: a named pile a line, each from its bottom card, so the stock is
//! drawn from its end. A `|` comes before a pile's face-up cards.

use jackpeak_rules::{Game, described::Table};

use crate::{
    DealFileError, PILES,
    board::{Board, Laid},
    label::Label,
    row::{Row, check_words},
};

/// With no `|` it may be somebody's own list, whose stock is in the order drawn.
pub(crate) fn is_one(rows: &[Row]) -> bool {
    let is_marked = |row: &Row| matches!(row.label, Some(Label::Tableau(_))) && row.cut.is_some();
    rows.iter().any(is_marked)
}

pub(crate) fn read(game: Game, rows: &[Row]) -> Result<Table, DealFileError> {
    check_words(rows)?;
    let mut board = Board::with_empty_piles();
    for row in rows {
        match row.label {
            Some(Label::Stock) => board.stock.extend(row.slots().rev()),
            Some(Label::Waste) => board.waste.extend(row.slots()),
            Some(Label::Foundations(_)) => board.foundations.extend(row.known()),
            Some(Label::Tableau(number)) if (1..=PILES).contains(&number.into()) => {
                let laid = row.slots().enumerate().map(|(at, slot)| Laid {
                    slot,
                    is_down: row.cut.is_none_or(|down| at < down),
                });
                board.piles[usize::from(number) - 1].extend(laid);
            }
            // Its cards are found to be missing.
            _ => {}
        }
    }
    board.table(game)
}
