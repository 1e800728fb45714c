//! A goal on the piles, with cards unknown. Games are too long to try each move in enough of them, so
//! the coach plays as ever, but in more of a hurry.
//!
//! Its hints never loop at any prices. It sends up cards that it would rather keep down only if that
//! reaches the goal, which then asks for no more. Two ways of playing could undo each other's moves, so
//! the usual one takes over only once the goal is reached, or drawing on has missed it.

use jackpeak_rules::{Aim, Card, Challenge, Headway, Move, Pile, Seen, described::Table};

use super::{Pursuit, trial::Trial};
use crate::{
    Hint,
    advice::outlook,
    games::{
        coach::Care,
        coach_of,
        piles::moves::{flip, table_of},
    },
    hint::described::hint_at_prices,
    why::Why,
};

/// The games that say how sure a hint is.
const CHECKS: u64 = 20;

pub(super) fn hint(pursuit: &Pursuit, aim: Aim) -> Hint {
    let seen = &pursuit.seen;
    let only = |mv, cause| {
        Hint::new(
            seen,
            Some(mv),
            cause,
            outlook(seen, Some(mv), Care::Quick),
            None,
        )
    };
    if let Aim::Meet(challenge) = aim
        && let Some(mv) = send_up(seen, challenge)
    {
        return only(mv, Why::BestForGoal);
    }
    let (table, prices) = steering(pursuit.table, aim);
    let hint = hint_at_prices(&table, prices).expect("its face-up cards are named");
    let has_more_passes = table.game() != seen.game() && seen.check(Move::Draw).is_ok();
    match hint.mv {
        None if has_more_passes && pursuit.plain().mv.is_some() => {
            only(Move::Draw, Why::DrawNothingHelps)
        }
        _ => hint,
    }
}

/// Whether each of some games met the goal.
pub(super) fn tried(pursuit: &Pursuit, challenge: Challenge, first: &[Move]) -> Vec<bool> {
    let (table, prices) = steering(pursuit.table, Aim::Meet(challenge));
    // Past a goal's last pass, the advice is no longer for the goal.
    let is_legal = first.iter().take(1).all(|&mv| table.after(mv).is_ok());
    let is_met = |seed| {
        let mut player = coach_of(table.game()).hasty(prices);
        let choose = |seen: &Seen, left| send_up(seen, left).or_else(|| player(seen));
        let trial = Trial::new(&table, pursuit.aim, pursuit.progress, seed);
        is_legal && trial.played(&first[..first.len().min(1)], choose).is_met()
    };
    (0..CHECKS).map(is_met).collect()
}

/// The table to ask the coach about, and how many times its usual prices to give for moves.
fn steering(table: &Table, aim: Aim) -> (Table, f32) {
    let limited = |most| {
        let passes = table.game().terms().passes;
        let limited = table.in_game(table.game().limited(most)?).ok();
        limited.filter(|_| passes.allows_turnovers(most.get().into()))
    };
    match aim {
        Aim::Meet(Challenge::WinInPasses { most }) => {
            (limited(most).unwrap_or_else(|| table.clone()), 1.0)
        }
        // Haste was measured to turn no card sooner.
        Aim::Meet(Challenge::TurnAll { .. }) => (table.clone(), 1.0),
        // Here a slow win is worth no more than a loss.
        Aim::Meet(Challenge::WinInMoves { .. }) => (table.clone(), 8.0),
        _ => (table.clone(), 4.0),
    }
}

/// The first of some moves to the foundations that would reach the goal.
fn send_up(seen: &Seen, challenge: Challenge) -> Option<Move> {
    let is_wanted = |card: &Card| match challenge {
        Challenge::RaiseRank { rank, .. } => card.rank() <= rank,
        Challenge::RaiseCard { card: top, .. } => card.suit() == top.suit() && *card <= top,
        Challenge::RaiseCount { .. } => true,
        _ => false,
    };
    // What lies under the top of the waste may be only a guess.
    let table = table_of(seen);
    let in_sight = (Pile::ALL.iter().flat_map(|&pile| table.up(pile))).chain(table.waste().last());
    let wanted: Vec<Card> = in_sight.copied().filter(is_wanted).collect();
    let ready = |seen: &Seen| {
        let mut moves = wanted.iter().map(|&card| Move::ToFoundation(card));
        moves.find(|&mv| seen.check(mv).is_ok())
    };
    let first = ready(seen).filter(|_| flip(seen).is_none())?;
    let mut position = seen.guess();
    while challenge.headway_at(position.seen(), 0) != Headway::Reached {
        position.play(ready(position.seen())?).ok()?;
    }
    Some(first)
}
