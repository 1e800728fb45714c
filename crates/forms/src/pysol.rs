//! A PySolFC board: `Talon:` in the order drawn, then a pile a line with `<…>` face down.
//! Klondike-Solver starts the talon with the waste, from its top, and a `==>`.

use jackpeak_rules::{Deal, Game, described::Table};

use crate::{
    DECK, DealFileError, LAID_OUT, LayoutError, PILES,
    board::{self, Board},
    label::Label,
    row::{Row, check_words},
    words::{spaced, words},
};

/// An empty talon may be left out, but other games have boards with foundations too.
pub(crate) fn is_one(rows: &[Row]) -> bool {
    let has = |label| rows.iter().any(|row| row.label == Some(label));
    let is_plain = check_words(rows).is_ok() && pile_rows(rows).len() <= PILES;
    let is_foreign = |row: &Row| {
        matches!(
            row.label,
            Some(Label::Stock | Label::Tableau(_) | Label::Place(_))
        )
    };
    !rows.iter().any(is_foreign)
        && (has(Label::Talon) || (is_plain && (has(Label::Foundations(None)) || has(Label::Waste))))
}

/// An empty pile is `:`, `-` or a blank line, but blank lines among seven piles are only spacing.
fn pile_rows(rows: &[Row]) -> Vec<&Row> {
    let is_written = |row: &&Row| row.width() > 0 || row.text.contains([':', '-']);
    let mut piles: Vec<&Row> = rows.iter().filter(|row| row.label.is_none()).collect();
    piles.truncate(
        piles
            .iter()
            .rposition(is_written)
            .map_or(0, |last| last + 1),
    );
    if piles.iter().copied().filter(is_written).count() >= PILES {
        piles.retain(is_written);
    }
    piles
}

pub(crate) fn read(game: Game, rows: &[Row]) -> Result<Table, DealFileError> {
    let mut piles: Vec<_> = (pile_rows(rows).iter())
        .map(|row| row.cards.clone())
        .collect();
    // Empty piles at the end leave no trace.
    if (1..PILES).contains(&piles.len()) {
        piles.resize(PILES, Vec::new());
    }
    if !piles.is_empty() {
        check_words(rows)?;
    }
    let mut board = Board {
        piles,
        ..Board::default()
    };
    for row in rows {
        let drawn = row.cut.unwrap_or(0);
        match row.label {
            Some(Label::Foundations(_)) => board.foundations.extend(row.known()),
            Some(Label::Waste) => board.waste.extend(row.slots()),
            Some(Label::Talon) => {
                board
                    .waste
                    .extend(row.cards[..drawn].iter().rev().map(|it| it.slot));
                board.stock.extend(row.slots().skip(drawn));
            }
            _ => {}
        }
    }
    board.table(game)
}

/// A board whose lines were joined, as what comes before `Talon:` and what comes after.
pub(crate) fn joined(line: &str) -> Option<[Row; 2]> {
    const TALON: &str = "talon";
    let lower = line.to_ascii_lowercase();
    let (before, after) = lower.match_indices(TALON).find_map(|(at, _)| {
        let (before, after) = (&line[..at], &line[at + TALON.len()..]);
        let is_label = !before.ends_with(char::is_alphanumeric)
            && after
                .starts_with(|sign: char| sign == ':' || (sign != '\t' && sign.is_whitespace()));
        is_label.then_some((before, after))
    })?;
    let rows = [before, after].map(Row::of);
    // After a whole deal, the word is in some other column.
    (rows[0].known().count() < DECK).then_some(rows)
}

/// Nothing says where a pile ends once its cards have moved, so only a fresh deal is read.
pub(crate) fn read_joined(game: Game, [before, after]: &[Row; 2]) -> Result<Table, DealFileError> {
    let has_label = |row: &Row| {
        let words = words(&row.text);
        words.iter().any(|word| Label::named(word.text).is_some())
    };
    let (talon, laid) = match (before.cards.len(), after.cards.len()) {
        _ if has_label(before) || has_label(after) => return Err(LayoutError::JoinedBoard.into()),
        (0, DECK) => after.cards.split_at(DECK - LAID_OUT),
        (LAID_OUT, talon) if talon == DECK - LAID_OUT => (&after.cards[..], &before.cards[..]),
        _ => return Err(LayoutError::JoinedBoard.into()),
    };
    let as_dealt = (0..PILES).flat_map(|down| (0..=down).map(move |at| at < down));
    let marks = || laid.iter().map(|laid| laid.is_down);
    let is_unmarked = !talon.iter().chain(laid).any(|laid| laid.is_down);
    if !is_unmarked && !marks().eq(as_dealt) {
        return Err(LayoutError::JoinedBoard.into());
    }
    Board::dealt(laid, talon.iter().map(|laid| laid.slot).collect()).table(game)
}

pub(crate) fn write(deal: &Deal) -> String {
    let mut text = format!("Talon: {}", spaced(&deal.cards()[LAID_OUT..]));
    for (down, pile) in board::piles(deal.cards()).enumerate() {
        text.push('\n');
        text.extend(pile[..down].iter().map(|card| format!("<{card}> ")));
        text += &pile[down].to_string();
    }
    text
}
