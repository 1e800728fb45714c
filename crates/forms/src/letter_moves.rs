//! MinimalKlondike's moves: `@` for a draw, or the letters of two piles, from and to. `A` is the
//! waste, `B` to `E` the foundations and `F` to `L` the seven piles. Cards turn up by themselves,
//! and the waste turns over.

use jackpeak_rules::{Card, Deal, Game, Move, Pile, Position, Seen, Suit, described::Table, piles};

use crate::{DealFileError, LayoutError};

const FOUNDATIONS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];

/// Whether a text has only the signs of moves, or is one whose quote was not closed.
pub(crate) fn are_meant(moves: &str) -> bool {
    moves
        .chars()
        .all(|sign| matches!(sign, '@'..='L' | ' ' | '"'))
}

/// The table of a game, after moves that were made with this draw size.
pub(crate) fn play(game: Game, deal: &Deal, draw: u8, moves: &str) -> Result<Table, DealFileError> {
    let has_draw = |game: &Game| game.terms().draw as u8 == draw;
    let played = [Game::KLONDIKE1, Game::KLONDIKE3]
        .into_iter()
        .find(has_draw);
    let mut position = Position::new(played.unwrap_or(game), deal);
    let mut signs = moves.chars().filter(|sign| !sign.is_whitespace());
    while let Some(from) = signs.next() {
        let to = if from == '@' { None } else { signs.next() };
        let made = match to {
            None if from == '@' && played.is_some() => turn_cards(&mut position),
            None => None,
            Some(to) => move_cards(&mut position, from, to),
        };
        let text = [from].into_iter().chain(to).collect();
        made.ok_or(LayoutError::UnplayableMove { text })?;
    }
    let table = Table::from(&position);
    Ok(table.in_game(game)?)
}

fn turn_cards(position: &mut Position) -> Option<()> {
    if position.stock().is_empty() {
        position.play(Move::Draw).ok()?;
    }
    position.play(Move::Draw).ok()
}

fn move_cards(position: &mut Position, from: char, to: char) -> Option<()> {
    let Seen::Piles(table) = position.seen() else {
        return None;
    };
    let is_meant = |mv: &Move| match *mv {
        Move::ToFoundation(card) => (letter_of(table, card), foundation(card)) == (from, to),
        Move::ToPile(card, onto) => (letter_of(table, card), pile(onto)) == (from, to),
        _ => false,
    };
    let mv = position.seen().legal().into_iter().find(is_meant)?;
    position.play(mv).ok()?;
    let flip = position.seen().legal().into_iter().find(|mv| !mv.counts());
    flip.map_or(Some(()), |flip| position.play(flip).ok())
}

/// That of the place where a card that can be moved lies.
fn letter_of(table: &piles::Seen, card: Card) -> char {
    match Pile::ALL
        .into_iter()
        .find(|&it| table.up(it).contains(&card))
    {
        Some(it) => pile(it),
        None if table.waste().contains(&card) => 'A',
        None => foundation(card),
    }
}

fn pile(pile: Pile) -> char {
    char::from(b'F' + pile.index() as u8)
}

fn foundation(card: Card) -> char {
    let before = FOUNDATIONS.iter().take_while(|&&suit| suit != card.suit());
    char::from(b'B' + before.count() as u8)
}
