//! A table and its moves, drawn for a terminal. Face-down cards are in brackets.

use jackpeak_rules::{
    Card, Move, Pile, Position, Rank, Seen, Suit,
    peaks::{self, PLACES, Place, covered_by},
    piles,
};

const CARDS_IN_A_ROW: usize = 12;
const MOVES_IN_A_ROW: usize = 10;

pub(super) fn table(position: &Position) -> String {
    let mut rows = match position.seen() {
        Seen::Piles(seen) => piles(position, seen),
        Seen::Peaks(seen) => peaks(position, seen),
    };
    rows.extend(labelled("Stock:", position.stock()));
    lines(rows)
}

/// No rows, if there are no cards.
fn labelled(label: &str, cards: &[Card]) -> impl Iterator<Item = String> {
    let rows = cards.chunks(CARDS_IN_A_ROW).enumerate();
    rows.map(move |(row, cards)| {
        let label = if row == 0 { label } else { "" };
        let cards: String = cards.iter().map(|card| format!(" {card}")).collect();
        format!("{label:6}{cards}")
    })
}

/// Numbered rows of moves.
pub(super) fn moves(moves: &[Move]) -> String {
    let rows = moves
        .chunks(MOVES_IN_A_ROW)
        .enumerate()
        .map(|(row, moves)| {
            let moves: String = moves
                .iter()
                .map(|mv| format!(" {:6}", mv.to_string()))
                .collect();
            format!("{:>4}.{moves}", row * MOVES_IN_A_ROW + 1)
        });
    lines(rows)
}

fn lines(rows: impl IntoIterator<Item = String>) -> String {
    rows.into_iter()
        .map(|row| format!("{}\n", row.trim_end()))
        .collect()
}

fn face(card: Card, is_up: bool) -> String {
    if is_up {
        format!(" {card} ")
    } else {
        format!("[{card}]")
    }
}

fn piles(position: &Position, seen: &piles::Seen) -> Vec<String> {
    let face_down = position.face_down();
    let columns = Pile::ALL.map(|pile| {
        let down = face_down[pile.index()]
            .iter()
            .map(|&card| face(card, false));
        let up = seen.up(pile).iter().map(|&card| face(card, true));
        [format!("  {pile}")]
            .into_iter()
            .chain(down)
            .chain(up)
            .collect::<Vec<_>>()
    });
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let row = |row: usize| {
        let cells = columns
            .iter()
            .map(|column| column.get(row).map_or("", String::as_str));
        cells.map(|cell| format!("{cell:6}")).collect()
    };
    // The row past the tallest pile is blank.
    let mut rows: Vec<String> = (0..=height).map(row).collect();
    let top = |suit| Some(Card::new(Rank::new(seen.foundation(suit))?, suit));
    let tops: Vec<Card> = Suit::ALL.into_iter().filter_map(top).collect();
    rows.extend(labelled("Up:", &tops).chain(labelled("Waste:", seen.waste())));
    rows
}

fn peaks(position: &Position, seen: &peaks::Seen) -> Vec<String> {
    /// The row, and the column halfway between the two cards that overlap the place.
    fn spot(place: usize) -> (usize, usize) {
        match covered_by(place).map(|[left, _]| spot(left)) {
            Some((row, column)) => (row - 1, column + 3),
            None => (3, 6 * (place + 10 - PLACES)),
        }
    }
    let mut rows = vec![String::new(); 5];
    for (place, &card) in position.deal().cards()[..PLACES].iter().enumerate() {
        let ((row, column), lies) = (spot(place), seen.peaks()[place]);
        if lies != Place::Gone {
            rows[row] = format!("{:column$}{}", rows[row], face(card, lies != Place::Down));
        }
    }
    rows.push(format!("Waste: {}", seen.waste()));
    rows
}
