//! A TriPeaks picture: four rows of the peaks, the waste card, and the stock in the order drawn.

use jackpeak_rules::{Card, Deal, Game, described::Table, peaks::covered_by};

use crate::{
    DECK, DealFileError, Form, LAID_OUT, LayoutError, bare,
    label::Label,
    row::{Row, check_words},
    words::spaced,
};

pub(crate) const ROWS: [usize; 4] = [3, 6, 9, 10];

/// `rows` has no empty ones.
pub(crate) fn is_one(rows: &[&Row]) -> bool {
    let peaks = rows.iter().take(ROWS.len());
    peaks
        .map(|row| (row.label, row.width()))
        .eq(ROWS.map(|width| (None, width)))
}

pub(crate) fn read(game: Game, rows: &[&Row]) -> Result<Table, DealFileError> {
    check_words(rows.iter().copied())?;
    // The waste card comes first: on its own line, or else as the first of all 24.
    let is_in_order = match &rows[ROWS.len()..] {
        [all] => all.width() == DECK - LAID_OUT,
        [waste, stock @ ..] => {
            waste.width() == 1 && stock.iter().all(|row| row.label != Some(Label::Waste))
        }
        [] => false,
    };
    if !is_in_order {
        return Err(LayoutError::PictureStock.into());
    }
    let cards: Vec<_> = rows.iter().flat_map(|row| row.slots()).collect();
    bare::dealt(game, Form::Picture, &cards)
}

pub(crate) fn write(deal: &Deal) -> String {
    /// A card stands halfway between the two that overlap it.
    fn column(place: usize) -> usize {
        match covered_by(place) {
            Some([left, _]) => column(left) + 2,
            None => 4 * (place + ROWS[3] - LAID_OUT),
        }
    }
    let name = |card: &Card| {
        let mut name = card.to_string();
        name[1..].make_ascii_lowercase();
        name
    };
    let mut cards = deal.cards().iter().map(name).enumerate();
    let mut lines = Vec::new();
    for width in ROWS {
        let row = cards.by_ref().take(width);
        lines.push(row.fold(String::new(), |line, (place, card)| {
            format!("{line:0$}{card}", column(place))
        }));
    }
    let mut rest = cards.map(|(_, card)| card);
    lines.extend(rest.next());
    lines.push(spaced(rest));
    lines.join("\n")
}
