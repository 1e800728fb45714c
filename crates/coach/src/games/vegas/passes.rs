//! A game with a pass limit has no network of its own. Each pass is played as if it were Vegas' only
//! one, and the waste is turned over when that has no more to give.

use std::borrow::Cow;

use jackpeak_rules::{
    Game, Move, Seen,
    described::{Layout, Table},
};

use super::hints;
use crate::{
    engine::Outlook,
    games::{
        coach::Advice,
        piles::{facts::Facts, moves::table_of},
    },
    why::Why,
};

pub(super) fn advise(seen: &Seen) -> Advice {
    let (vegas, table) = (as_vegas(seen), table_of(seen));
    let advice = hints::advise(&vegas, table_of(&vegas));
    if advice.mv.is_some() || table.is_last_pass() {
        return advice;
    }
    let facts = Facts::new(seen);
    let cause = match table.waste().iter().find(|&&card| facts.has_use_for(card)) {
        Some(&card) if table.stock() == 0 => Why::TurnOverToReach { card },
        Some(&card) => Why::DrawToReach { card },
        None => return advice,
    };
    Advice::new(Some(Move::Draw), cause, outlook(seen, Move::Draw))
}

pub(super) fn outlook(seen: &Seen, mv: Move) -> Outlook {
    if mv != Move::Draw || table_of(seen).stock() > 0 {
        return hints::outlook(&as_vegas(seen), mv);
    }
    let mut turned = seen.guess();
    turned.play(mv).expect("the move is legal");
    // The waste is now empty, and the stock is not.
    hints::outlook(&as_vegas(turned.seen()), Move::Draw)
}

/// The same cards on a Vegas table, where the stock has not been seen.
fn as_vegas(seen: &Seen) -> Cow<'_, Seen> {
    if seen.game() == Game::Vegas {
        return Cow::Borrowed(seen);
    }
    let table = Table::from(seen);
    let mut layout = table.layout().clone();
    if let Layout::Piles { turnovers, .. } = &mut layout {
        *turnovers = 0;
    }
    let vegas = Table::new(
        Game::Vegas,
        layout,
        table.waste().into(),
        table.stock().into(),
    );
    let seen = vegas
        .expect("the games share a table")
        .seen(|card| card.index());
    Cow::Owned(seen.expect("its face-up cards have been seen"))
}
