//! A game's advice and outlooks, with what is the same in every game.

use jackpeak_rules::{Move, Seen};

use crate::{
    engine::Outlook,
    games::{
        self,
        coach::{Advice, Care},
    },
    why::Why,
};

pub(crate) fn advise(seen: &Seen) -> Advice {
    advise_at_prices(seen, 1.0)
}

pub(crate) fn advise_at_prices(seen: &Seen, prices: f32) -> Advice {
    match seen.is_won() {
        true => Advice::new(None, Why::GameWon, stopping(seen)),
        false => games::coach_of(seen.game()).advise(seen, prices),
    }
}

/// The outlook after a legal move. `None` is stopping.
pub(crate) fn outlook(seen: &Seen, mv: Option<Move>, care: Care) -> Outlook {
    match mv {
        Some(mv) => within_reason(seen, games::coach_of(seen.game()).outlook(seen, mv, care)),
        None => stopping(seen),
    }
}

/// A network may promise a little more than every card, or than a certain win.
pub(crate) fn within_reason(seen: &Seen, outlook: Outlook) -> Outlook {
    Outlook {
        cards: outlook.cards.min(seen.game().all_cards().into()),
        win: outlook.win.min(1.0),
        ..outlook
    }
}

pub(crate) fn stopping(seen: &Seen) -> Outlook {
    Outlook {
        cards: seen.cards().into(),
        win: seen.is_won().into(),
        bonus: 0.0,
    }
}
