//! Simple play on the piles.

use std::cmp::Reverse;

use jackpeak_rules::{Card, Move, Pile, Rank, Seen, piles};

use super::moves::table_of;
use crate::games::coach::Chooser;

/// It stops after a whole pass with nothing but draws.
pub(crate) fn player() -> Chooser<'static> {
    let mut is_idle_pass = false;
    Box::new(move |seen| {
        let table = table_of(seen);
        match favourite(seen, table)? {
            Move::Draw if table.stock() > 0 => Some(Move::Draw),
            Move::Draw if is_idle_pass => None,
            mv => {
                is_idle_pass = mv == Move::Draw;
                Some(mv)
            }
        }
    })
}

/// The kinds of move that greedy play makes, favourite first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Preference {
    Flip,
    SafeUp,
    UpUncovering,
    /// With the number of face-down cards in the pile; with none, it is emptied.
    AcrossUncovering(Reverse<u8>),
    WasteUp,
    WasteAcross,
    OtherUp,
    Draw,
}

fn favourite(seen: &Seen, table: &piles::Seen) -> Option<Move> {
    let safe = table.safe_move();
    let on_waste = |card| table.waste().last() == Some(&card);
    let lying = |card| {
        Pile::ALL.into_iter().find_map(|pile| {
            let depth = table.up(pile).iter().position(|&up| up == card)?;
            Some((&table.up(pile)[..depth], table.down(pile)))
        })
    };
    let going_up = |card| match lying(card) {
        _ if safe == Some(Move::ToFoundation(card)) => Preference::SafeUp,
        Some(([], 1..)) => Preference::UpUncovering,
        Some(_) => Preference::OtherUp,
        None => Preference::WasteUp,
    };
    let is_wanted = |card: Card| card.rank().number() == table.foundation(card.suit()) + 1;
    // With each preference, whether the move only prepares for it by splitting a stack.
    let preference = |mv| match mv {
        Move::Flip(_) => Some((Preference::Flip, false)),
        Move::ToFoundation(card) => Some((going_up(card), false)),
        Move::ToPile(card, _) if on_waste(card) => Some((Preference::WasteAcross, false)),
        Move::ToPile(card, _) => match lying(card)? {
            ([], 0) if card.rank() == Rank::KING => None,
            ([], down) => Some((Preference::AcrossUncovering(Reverse(down)), false)),
            (&[.., under], _) => is_wanted(under).then(|| (going_up(under), true)),
        },
        Move::Draw => Some((Preference::Draw, false)),
        Move::Take(_) => None,
    };
    let ranked = (seen.legal().into_iter()).filter_map(|mv| Some((preference(mv)?, mv)));
    ranked.min_by(|a, b| a.0.cmp(&b.0)).map(|(_, mv)| mv)
}
