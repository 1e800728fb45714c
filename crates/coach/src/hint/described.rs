//! Hints for a described table. Its player may not know what lies in the waste, though the coach
//! must, so the coach is asked about several guesses.

use jackpeak_rules::{Card, Illegal, Move, Seen, described::Table};

use super::{Hint, hint_for};
use crate::{
    advice::{advise_at_prices, stopping},
    engine::Outlook,
    games::{
        coach::Advice,
        coach_of,
        piles::moves::{is_loose, shuffle},
    },
    sequel::Source,
    why::Why,
};

const GUESSES: u64 = 9;

/// The [hint](super::hint) for what can be seen on a described table. Face-down cards are not looked at, even
/// if they are known.
///
/// If some of the waste is unknown, it is the move that most guesses at that favour, and has no
/// lesson. In Klondike with no pass limit it is to go through the stock until all has been seen.
///
/// # Errors
///
/// If a face-up card is [unnamed](Table::unnamed).
pub fn hint_described(table: &Table) -> Result<Hint, Illegal> {
    match table.waste().contains(&None) {
        true => hint_at_prices(table, 1.0),
        false => Ok(hint_for(&guess(table, 0)?, Source::Description)),
    }
}

/// The same move, if the coach cared so many times as much for points, moves and passes. It has no
/// lesson, and promises nothing of the moves to come.
pub(crate) fn hint_at_prices(table: &Table, prices: f32) -> Result<Hint, Illegal> {
    let seen = guess(table, 0)?;
    if !table.waste().contains(&None) {
        let advice = advise_at_prices(&seen, prices);
        return Ok(Hint::of(
            &seen,
            &advice,
            advice.cause.promising_nothing(),
            None,
        ));
    }
    let advice = (0..GUESSES).map(|seed| Ok(advise_at_prices(&guess(table, seed)?, prices)));
    let advice: Vec<Advice> = advice.collect::<Result<_, Illegal>>()?;
    let blind = coach_of(table.game()).advise_blind(&seen);
    let (mv, cause) = blind.unwrap_or_else(|| vote(&seen, &advice));
    let outlook = match mv {
        Some(_) => Outlook::mean(advice.iter().map(|advice| (advice.outlook, 1))),
        None => stopping(&seen),
    };
    Ok(Hint::new(&seen, mv, cause, outlook, None))
}

/// A move that turns no card leaves each guess as it was.
fn guess(table: &Table, seed: u64) -> Result<Seen, Illegal> {
    table.seen(shuffled(seed))
}

/// A key that sorts cards into a random order.
pub(crate) fn shuffled(seed: u64) -> impl Fn(&Card) -> Card {
    let mut deck = Card::ALL;
    shuffle(&mut deck, &mut fastrand::Rng::with_seed(seed));
    move |card| deck[card.index()]
}

fn vote(seen: &Seen, advice: &[Advice]) -> (Option<Move>, Why) {
    let votes = |one: &&Advice| advice.iter().filter(|other| other.mv == one.mv).count();
    // Votes could send a card to and fro for ever. One guess never does.
    let favourite = advice.iter().max_by_key(votes);
    let chosen = favourite.filter(|it| !can_be_reversed(seen, it.mv));
    let Advice { mv, cause, .. } = *chosen.unwrap_or(&advice[0]);
    // A reason in Vegas may speak of a card in the waste, which is then only a guess.
    let is_certain = matches!(seen, Seen::Peaks(_)) || advice.iter().all(|it| it.cause == cause);
    match mv {
        Some(_) if !is_certain => (mv, Why::BestOverGuesses),
        _ => (mv, cause.promising_nothing()),
    }
}

fn can_be_reversed(seen: &Seen, mv: Option<Move>) -> bool {
    match (seen, mv) {
        (Seen::Piles(piles), Some(Move::ToFoundation(card) | Move::ToPile(card, _))) => {
            !is_loose(piles, card)
        }
        _ => false,
    }
}
