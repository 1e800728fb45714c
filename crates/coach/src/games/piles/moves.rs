//! Real moves, and their causes, for the steps of a search.

use jackpeak_rules::{Card, Move, Pile, Rank, Seen, piles};

use super::{
    arrangements::next_shift,
    tableau::{Tableau, card_at},
};
use crate::{
    games::vegas::board::{Act, VegasStep},
    why::Why,
};

pub(crate) fn table_of(seen: &Seen) -> &piles::Seen {
    match seen {
        Seen::Piles(table) => table,
        Seen::Peaks(_) => unreachable!("the game is played on the piles"),
    }
}

/// Whether a card lies on the waste, or on no other face-up card: moving it cannot be reversed.
pub(crate) fn is_loose(table: &piles::Seen, card: Card) -> bool {
    loose_cards(table).any(|loose| loose == card)
}

pub(crate) fn loose_cards(table: &piles::Seen) -> impl Iterator<Item = Card> {
    let bases = Pile::ALL.into_iter().filter_map(|pile| {
        let base = table.up(pile).first()?;
        (table.down(pile) > 0 || base.rank() != Rank::KING).then_some(base)
    });
    table.waste().last().into_iter().chain(bases).copied()
}

/// `Rng::shuffle` draws a `usize`, and so gives another order on a 32-bit machine.
pub(crate) fn shuffle(cards: &mut [Card], rng: &mut fastrand::Rng) {
    for last in 1..cards.len() {
        cards.swap(last, rng.u64(..=last as u64) as usize);
    }
}

/// The next move of a step, from the tableau as it is now.
pub(crate) fn towards(
    seen: &Seen,
    table: &piles::Seen,
    now: Tableau,
    step: VegasStep,
) -> (Option<Move>, Why) {
    match next_shift(now, step.from) {
        Some(bit) => shift(seen, table, card_at(bit), step),
        None => act(seen, table, step.act),
    }
}

pub(crate) fn flip(seen: &Seen) -> Option<Move> {
    let mut flips = Pile::ALL.into_iter().map(Move::Flip);
    flips.find(|&mv| seen.check(mv).is_ok())
}

/// Sends a card up or takes it back, on the way to a step.
pub(crate) fn shift(
    seen: &Seen,
    table: &piles::Seen,
    card: Card,
    step: VegasStep,
) -> (Option<Move>, Why) {
    if card.rank().number() > table.foundation(card.suit()) {
        return send_up(seen, table, card, Why::UpCanComeBack { card });
    }
    let cause = match step.act {
        Act::Across(bit) => Why::BackToMakeRoom {
            card,
            other: card_at(bit.into()),
        },
        Act::Up(bit) => Why::BackToHelpUp {
            card,
            other: card_at(bit.into()),
        },
        Act::Draw | Act::Stop => Why::BackToLetOthersUp { card },
    };
    (Some(across(seen, card)), cause)
}

/// Makes a step for which the tableau is ready.
pub(crate) fn act(seen: &Seen, table: &piles::Seen, act: Act) -> (Option<Move>, Why) {
    let (card, goes_up) = match act {
        Act::Up(bit) => (card_at(bit.into()), true),
        Act::Across(bit) => (card_at(bit.into()), false),
        Act::Draw => return (Some(Move::Draw), why_draw(table)),
        Act::Stop => return (None, Why::NothingToGain),
    };
    let pile = Pile::ALL.into_iter().find(|&p| table.up(p).contains(&card));
    let (if_up, if_across) = match (pile.map(|pile| table.down(pile)), table.waste()) {
        (Some(0), _) => (Why::UpEmptiesPile { card }, Why::AcrossEmptiesPile { card }),
        (Some(_), _) => (Why::UpUncovers { card }, Why::AcrossUncovers { card }),
        (None, &[.., under, _]) => (
            Why::UpUncoversWaste { card, under },
            Why::AcrossUncoversWaste { card, under },
        ),
        (None, _) => (Why::UpScores { card }, Why::AcrossSavesCard { card }),
    };
    if goes_up {
        return send_up(seen, table, card, if_up);
    }
    (Some(across(seen, card)), if_across)
}

/// Names the card that a player would be tempted to move, if there is one.
fn why_draw(table: &piles::Seen) -> Why {
    match loose_cards(table).find(|&card| table.click(card).is_some()) {
        Some(card) => Why::DrawLeaving { card },
        None => Why::DrawNothingHelps,
    }
}

/// Sends a card up for this cause, or first moves the cards on it to its twin.
fn send_up(seen: &Seen, table: &piles::Seen, card: Card, cause: Why) -> (Option<Move>, Why) {
    let mut pairs = Pile::ALL.into_iter().flat_map(|p| table.up(p).windows(2));
    match pairs.find(|pair| pair[0] == card) {
        Some(&[under, card]) => (Some(across(seen, card)), Why::AcrossFrees { card, under }),
        _ if seen.cards() + 1 == seen.game().all_cards() => {
            (Some(Move::ToFoundation(card)), Why::LastCard { card })
        }
        _ => (Some(Move::ToFoundation(card)), cause),
    }
}

/// The move of a card to a pile. Of two twins it covers the one that will go up later.
pub(crate) fn to_pile(seen: &Seen, card: Card) -> Option<Move> {
    let table = table_of(seen);
    let takes = |&pile: &Pile| seen.check(Move::ToPile(card, pile)).is_ok();
    let height = |&pile: &Pile| {
        table
            .up(pile)
            .last()
            .map(|top| table.foundation(top.suit()))
    };
    let pile = Pile::ALL.into_iter().filter(takes).min_by_key(height)?;
    Some(Move::ToPile(card, pile))
}

fn across(seen: &Seen, card: Card) -> Move {
    to_pile(seen, card).expect("the step made room for the card")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn the_portable_shuffle_is_the_generators_own_on_64_bits() {
        let (mut ours, mut theirs) = (Card::ALL, Card::ALL);
        shuffle(&mut ours, &mut fastrand::Rng::with_seed(0));
        fastrand::Rng::with_seed(0).shuffle(&mut theirs);
        assert_eq!(ours, theirs);
    }
}
