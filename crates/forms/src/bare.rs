//! 52 cards with nothing to say where each lies but their order.

use jackpeak_rules::{
    Card, Deal, Game, Position, TableKind,
    described::{Layout, Slot, Table},
};

use crate::{
    DECK, DealFileError, Form, LAID_OUT, LayoutError, Order, PILES,
    board::{Board, Laid},
};

/// The form that bare cards are taken to be in.
pub(crate) fn form(game: Game, order: Order) -> Form {
    match (game.terms().table, order) {
        (TableKind::Piles, Order::Rows) => Form::Rows,
        _ => Form::Piles,
    }
}

/// For each card in row order, its place in our order.
fn places_by_rows() -> impl Iterator<Item = usize> {
    let row = |row| (row..PILES).map(move |pile| pile * (pile + 1) / 2 + row);
    (0..PILES).flat_map(row).chain(LAID_OUT..DECK)
}

pub(crate) fn in_rows(deal: &Deal) -> impl Iterator<Item = Card> {
    places_by_rows().map(|place| deal.cards()[place])
}

/// The table as dealt from these cards, in row order if that is their form and otherwise in ours.
pub(crate) fn dealt(game: Game, form: Form, cards: &[Slot]) -> Result<Table, DealFileError> {
    let mut ours = cards.to_vec();
    if form == Form::Rows && cards.len() == DECK {
        for (place, &card) in places_by_rows().zip(cards) {
            ours[place] = card;
        }
    }
    if let Some(known) = ours.iter().copied().collect::<Option<Vec<Card>>>() {
        let deal = Deal::try_from(known.as_slice())?;
        return Ok(Table::from(&Position::new(game, &deal)));
    }
    if ours.len() != DECK {
        let count = ours.len();
        return Err(LayoutError::CardCount { count }.into());
    }
    let mut stock = ours.split_off(LAID_OUT);
    match game.terms().table {
        TableKind::Piles => {
            let laid: Vec<Laid> = ours.into_iter().map(Laid::up).collect();
            Board::dealt(&laid, stock).table(game)
        }
        TableKind::Peaks => {
            let peaks = Layout::Peaks(std::array::from_fn(|place| Some(ours[place])));
            let waste = vec![stock.remove(0)];
            Ok(Table::new(game, peaks, waste, stock)?)
        }
    }
}

/// Whether lines of these widths are bare cards that were only broken: evenly, as an editor does
/// it, or where the order meant has a break. Any other layout may mean another order.
pub(crate) fn is_wrapped(game: Game, order: Order, widths: &[usize]) -> bool {
    let Some((last, full)) = widths.split_last() else {
        return false;
    };
    let widest = full.iter().copied().max().unwrap_or(*last);
    // A ten may take more room than other cards.
    let slack = widest / 10;
    let is_even = *last <= widest + slack && full.iter().all(|width| width + slack >= widest);

    let breaks: &[usize] = match (game.terms().table, order) {
        (TableKind::Piles, Order::Piles) => &[1, 3, 6, 10, 15, 21],
        (TableKind::Piles, Order::Rows) => &[7, 13, 18, 22, 25, 27],
        (TableKind::Peaks, _) => &[3, 9, 18],
    };
    let mut before = 0;
    is_even
        || full.iter().all(|width| {
            before += width;
            before >= LAID_OUT || breaks.contains(&before)
        })
}
