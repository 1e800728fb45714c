//! Turns a sweep's line into the moves of the rules.

use jackpeak_rules::{Move, Pile, Position};

use super::{
    aim::{Ending, Leg},
    steps::{Play, Source, To},
};
use crate::piles::{
    cards::{self, Cards, named, only, suit_of},
    script::Script,
};

/// With `eager`, a card goes up as soon as the line has no more use for it, as a person would play.
pub(super) fn spell(position: &Position, legs: &[Leg], ending: Ending, eager: bool) -> Vec<Move> {
    let mut script = Script::new(position);
    script.flip_all();
    let plays: Vec<_> = legs.iter().flat_map(|leg| &leg.plays).collect();
    let mut to_come = &plays[..];
    for leg in legs {
        let draws = leg.plays.iter().map(|play| match play.from {
            Source::Talon(trip) => trip.draws,
            Source::Pile | Source::Foundation => 0,
        });
        let mut draws = draws.sum();
        for play in &leg.plays {
            if eager {
                send_up(
                    &mut script,
                    !to_come.iter().fold(0, |all, play| all | uses(play)),
                    false,
                );
            }
            // Points that are earned after a turnover cannot be lost to it.
            if !eager || matches!(play.from, Source::Talon(_)) {
                (0..std::mem::take(&mut draws)).for_each(|_| script.play(Move::Draw));
            }
            send_up(&mut script, play.ups, false);
            make(&mut script, play);
            to_come = &to_come[1..];
        }
        // The rest are safe cards, or were freed by the step. Some may be next in the stock.
        while send_up(&mut script, leg.table.foundations, true) != 0 {
            script.play(Move::Draw);
        }
    }
    send_up(&mut script, ending.ups, false);
    script.moves
}

/// The cards that may not go up ahead of a play.
fn uses(play: &Play) -> Cards {
    match play.from {
        Source::Foundation => suit_of(play.card) | play.parent(),
        Source::Talon(_) | Source::Pile => play.card | play.parent(),
    }
}

/// Sends up those of these cards that can go, lowest first. Returns those that are still not up.
fn send_up(script: &mut Script, cards: Cards, from_waste: bool) -> Cards {
    loop {
        let (seen, position) = (script.seen(), script.position.seen());
        let tops = Pile::ALL
            .into_iter()
            .filter_map(|pile| seen.up(pile).last());
        let tops = tops.chain(seen.waste().last().filter(|_| from_waste));
        let ready = tops.filter(|&&card| {
            only(card) & cards != 0 && position.check(Move::ToFoundation(card)).is_ok()
        });
        let Some(&card) = ready.min_by_key(|card| card.rank().number()) else {
            let not_up =
                cards::each(cards & cards::DECK).filter(|&card| !position.is_scored(named(card)));
            return not_up.sum();
        };
        script.play(Move::ToFoundation(card));
        script.flip_all();
    }
}

fn make(script: &mut Script, play: &Play) {
    let (card, seen) = (named(play.card), script.seen());
    let top = |pile: Pile| seen.up(pile).last().map_or(0, |&top| only(top));
    let mv = match play.to {
        To::Foundation => Move::ToFoundation(card),
        To::Parent(_) | To::Space => {
            let pile = Pile::ALL
                .into_iter()
                .find(|&pile| top(pile) == play.parent());
            Move::ToPile(card, pile.expect("the search makes only legal moves"))
        }
    };
    script.play(mv);
    script.flip_all();
}
