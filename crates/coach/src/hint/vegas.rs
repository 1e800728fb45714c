//! Vegas hints: the search's step, spelled out one real move at a time.
//!
//! A hint has no memory, and cards can go to a foundation and back for ever. Hints still never
//! loop: all the arrangements that such moves connect are searched as the same one, so they
//! agree on the step, and each hint is a move along a shortest way to it.

use jackpeak_rules::{Card, Move, Pile, Position, Rank, Rules, Seen, vegas};

use super::{Advice, Why};
use crate::{
    engine::{
        Outlook,
        search::{Allowance, Search},
        vegas::{
            Act, Vegas, VegasStep,
            arrangements::{fullest, next_shift},
            tableau::{Tableau, bit_of, card_at},
        },
    },
    nets,
};

const ALLOWANCE: Allowance = Allowance {
    work: 3000,
    margins: [0.06, 0.012],
};

pub(super) fn advise(seen: &Seen, table: &vegas::Seen) -> Advice {
    let advice = next_move(seen, table);
    without_detour(seen, table, &advice).unwrap_or(advice)
}

/// A card that would go up only to come straight back goes to its pile at once.
fn without_detour(seen: &Seen, table: &vegas::Seen, advice: &Advice) -> Option<Advice> {
    let Some(up @ Move::ToFoundation(card)) = advice.mv else {
        return None;
    };
    let across = to_pile(seen, card).filter(|_| is_loose(table, card))?;
    let mut position = seen.imagine(&seen.unseen())?;
    position.play(up).ok()?;
    let after = position.seen();
    (next_move(after, table_of(&position)).mv == Some(across))
        .then(|| Advice::new(Some(across), Why::NeededToBuild { card }, advice.outlook))
}

/// Whether a card lies on the waste, or on no other face-up card: moving it cannot be reversed.
pub(crate) fn is_loose(table: &vegas::Seen, card: Card) -> bool {
    loose_cards(table).any(|loose| loose == card)
}

pub(crate) fn loose_cards(table: &vegas::Seen) -> impl Iterator<Item = Card> {
    let bases = Pile::ALL.into_iter().filter_map(|pile| {
        let base = table.up(pile).first()?;
        (table.down(pile) > 0 || base.rank() != Rank::KING).then_some(base)
    });
    table.waste().last().into_iter().chain(bases).copied()
}

fn next_move(seen: &Seen, table: &vegas::Seen) -> Advice {
    // Moves that cannot cost anything need no search.
    if let Some(flip) = flip(seen) {
        return Advice::new(Some(flip), Why::FlipIsFree, outlook(seen, flip));
    }
    if let Some(safe @ Move::ToFoundation(card)) = table.safe_move()
        && is_loose(table, card)
    {
        let (mv, cause) = act(seen, table, Act::Up(bit_of(card) as u8));
        return Advice::new(mv, cause, outlook(seen, safe));
    }
    let now = Vegas::new(table);
    let mut board = now;
    board.tableau = fullest(now.tableau);
    let plan = Search::new(nets::of(Rules::Vegas)).best(&board, ALLOWANCE);
    let (mv, cause) = towards(seen, table, now.tableau, plan.first);
    Advice::new(mv, cause, plan.outlook)
}

/// The next move of a step, from the tableau as it is now.
pub(super) fn towards(
    seen: &Seen,
    table: &vegas::Seen,
    now: Tableau,
    step: VegasStep,
) -> (Option<Move>, Why) {
    match next_shift(now, step.from) {
        Some(bit) => shift(seen, table, card_at(bit), step),
        None => act(seen, table, step.act),
    }
}

/// The outlook after a legal move, and the flips that are due.
pub(super) fn outlook(seen: &Seen, mv: Move) -> Outlook {
    let mut search = Search::new(nets::of(Rules::Vegas));
    let mut hidden = seen.unseen();
    let imagine = |hidden: &[Card]| {
        let mut position = seen.imagine(hidden).expect("these are the unseen cards");
        let before = position.seen().unseen().len();
        position.play(mv).expect("the move is legal");
        while let Some(flip) = flip(position.seen()) {
            position.play(flip).expect("the move is legal");
        }
        (packed(&position), before - position.seen().unseen().len())
    };
    let (board, turned) = imagine(&hidden);
    if turned == 0 {
        return search.outlook(&board, 1);
    }
    // Rotating an order puts each card in each place once: exact for one card turned, and a fair
    // sample for more.
    let mut rng = fastrand::Rng::with_seed(0);
    let orders = if turned == 1 { 1 } else { 8 };
    Outlook::mean((0..orders * hidden.len()).map(|case| {
        if case % hidden.len() == 0 {
            shuffle(&mut hidden, &mut rng);
        }
        hidden.rotate_left(1);
        (search.outlook(&imagine(&hidden).0, 0), 1)
    }))
}

/// `Rng::shuffle` draws a `usize`, and so gives another order on a 32-bit machine.
pub(super) fn shuffle(cards: &mut [Card], rng: &mut fastrand::Rng) {
    for last in 1..cards.len() {
        cards.swap(last, rng.u64(..=last as u64) as usize);
    }
}

pub(crate) fn table_of(position: &Position) -> &vegas::Seen {
    match position.seen() {
        Seen::Vegas(table) => table,
        Seen::TriPeaks(_) => unreachable!("the position was imagined from a Vegas table"),
    }
}

fn packed(position: &Position) -> Vegas {
    let mut board = Vegas::new(table_of(position));
    board.tableau.settle();
    board
}

pub(super) fn flip(seen: &Seen) -> Option<Move> {
    let mut flips = Pile::ALL.into_iter().map(Move::Flip);
    flips.find(|&mv| seen.check(mv).is_ok())
}

/// Sends a card up or takes it back, on the way to a step.
fn shift(seen: &Seen, table: &vegas::Seen, card: Card, step: VegasStep) -> (Option<Move>, Why) {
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
fn act(seen: &Seen, table: &vegas::Seen, act: Act) -> (Option<Move>, Why) {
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
fn why_draw(table: &vegas::Seen) -> Why {
    match loose_cards(table).find(|&card| table.click(card).is_some()) {
        Some(card) => Why::DrawLeaving { card },
        None => Why::DrawNothingHelps,
    }
}

/// Sends a card up for this cause, or first moves the cards on it to its twin.
fn send_up(seen: &Seen, table: &vegas::Seen, card: Card, cause: Why) -> (Option<Move>, Why) {
    let mut pairs = Pile::ALL.into_iter().flat_map(|p| table.up(p).windows(2));
    match pairs.find(|pair| pair[0] == card) {
        Some(&[under, card]) => (Some(across(seen, card)), Why::AcrossFrees { card, under }),
        _ if seen.cards() + 1 == seen.game().all_cards() => {
            (Some(Move::ToFoundation(card)), Why::LastCard { card })
        }
        _ => (Some(Move::ToFoundation(card)), cause),
    }
}

/// The move of a card to the leftmost pile that takes it.
pub(super) fn to_pile(seen: &Seen, card: Card) -> Option<Move> {
    let mut moves = Pile::ALL.into_iter().map(|pile| Move::ToPile(card, pile));
    moves.find(|&mv| seen.check(mv).is_ok())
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
