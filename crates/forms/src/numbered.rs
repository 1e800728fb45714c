//! Klondike-Solver's board: a numbered pile a line, each from its top card, with `-` before a
//! face-down one. 0 is the waste, 1 to 7 the piles, 8 the stock and 9 to 12 the foundations.

use jackpeak_rules::{Game, described::Table};

use crate::{
    DealFileError,
    board::Board,
    label::Label,
    row::{Row, check_words},
};

/// With no `-` and no foundation it may be somebody's own list, whose piles run the other way.
pub(crate) fn is_one(rows: &[Row]) -> bool {
    rows.iter().any(|row| match row.label {
        Some(Label::Place(..=8)) => row.text.contains('-') && row.cards.iter().any(|it| it.is_down),
        Some(Label::Place(_)) => !row.cards.is_empty() && rows[0].label == Some(Label::Place(0)),
        _ => false,
    })
}

pub(crate) fn read(game: Game, rows: &[Row]) -> Result<Table, DealFileError> {
    check_words(rows)?;
    let mut board = Board::with_empty_piles();
    for row in rows {
        match row.label {
            Some(Label::Place(0)) => board.waste.extend(row.slots().rev()),
            Some(Label::Place(pile @ 1..=7)) => {
                board.piles[usize::from(pile) - 1].extend(row.cards.iter().rev());
            }
            Some(Label::Place(8)) => board.stock.extend(row.slots()),
            Some(Label::Place(_)) => board.foundations.extend(row.known()),
            _ => {}
        }
    }
    board.table(game)
}
