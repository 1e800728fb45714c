//! A goal on the piles, with cards unknown. Games are too long to try each move in enough of them, so
//! the coach plays as ever, but in more of a hurry, and sends up the cards that the goal names.
//!
//! Its hints never loop at any prices. A card is sent up only if that cannot be reversed, or if
//! sending cards up reaches the goal, which then asks for no more.

use jackpeak_rules::{Aim, Card, Challenge, Headway, Move, Pile, Seen, described::Table};

use super::{Pursuit, trial::Trial};
use crate::{
    Hint,
    advice::outlook,
    games::{
        coach::Care,
        coach_of,
        piles::moves::{flip, is_loose, table_of},
    },
    hint::described::hint_at_prices,
    why::Why,
};

/// The games that say how sure a hint is.
const CHECKS: u64 = 20;
/// How many times its usual prices the coach gives for moves and passes.
const HURRY: f32 = 8.0;

pub(super) fn hint(pursuit: &Pursuit, aim: Aim) -> Hint {
    let seen = &pursuit.seen;
    if let Aim::Meet(challenge) = aim
        && let Some(mv) = send_up(seen, challenge)
    {
        let outlook = outlook(seen, Some(mv), Care::Quick);
        return Hint::new(seen, Some(mv), Why::BestForGoal, outlook, None);
    }
    let (table, prices) = steering(pursuit.table, aim);
    let hint = hint_at_prices(&table, prices).expect("its face-up cards are named");
    match hint.mv {
        Some(_) => hint,
        None => pursuit.plain(),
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
        _ => (table.clone(), HURRY),
    }
}

/// A move to the foundations that the challenge asks for.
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
        let can_go = |card: &Card| seen.check(Move::ToFoundation(*card)).is_ok();
        Vec::from_iter(wanted.iter().copied().filter(can_go))
    };
    let now = ready(seen);
    if now.is_empty() || flip(seen).is_some() {
        return None;
    }
    let mut position = seen.guess();
    while let Some(&card) = ready(position.seen()).first() {
        position.play(Move::ToFoundation(card)).ok()?;
        if challenge.headway_at(position.seen(), 0) == Headway::Reached {
            return Some(Move::ToFoundation(now[0]));
        }
    }
    let loose = now.into_iter().find(|&card| is_loose(table, card));
    loose.map(Move::ToFoundation)
}
