//! Hints, made from the seen cards alone.

mod described;
mod expectation;
pub(crate) mod klondike;
mod tripeaks;
pub(crate) mod vegas;
mod why;

use jackpeak_rules::{Card, Move, Rules, Seen};

pub use self::{described::hint_described, expectation::Expectation, why::Why};
use crate::{
    engine::Outlook,
    lesson::{self, Lesson},
};

/// What the coach would do next, and what it expects.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The move, or `None` to stop here.
    pub mv: Option<Move>,
    /// Why.
    pub cause: Why,
    /// [`Hint::cause`] as a sentence for the player.
    pub reason: String,
    /// [`Hint::cards`] or [`Hint::win_chance`], whichever matters here, in round terms.
    pub expectation: Expectation,
    /// [`Hint::expectation`] as a phrase: "about 13 cards", "wins 7 times in 10".
    pub expects: String,
    /// The cards that following the coach scores on average, with those already scored.
    pub cards: f64,
    /// The chance that following the coach wins, from 0 to 1.
    pub win_chance: f64,
    /// The move beside the most tempting other one, if that looks worse.
    pub lesson: Option<Lesson>,
}

impl Hint {
    fn new(
        seen: &Seen,
        mv: Option<Move>,
        cause: Why,
        outlook: Outlook,
        lesson: Option<Lesson>,
    ) -> Self {
        let outlook = within_reason(seen, outlook);
        let (cards, win_chance) = (outlook.cards.into(), outlook.win.into());
        let expectation = match mv {
            Some(_) => Expectation::of(seen.rules(), cards, win_chance),
            None => Expectation::CardsScored {
                cards: seen.cards(),
            },
        };
        Self {
            mv,
            cause,
            reason: cause.to_string(),
            expectation,
            expects: expectation.to_string(),
            cards,
            win_chance,
            lesson,
        }
    }
}

/// The coach's move, before it is set beside any other.
pub(crate) struct Advice {
    pub(crate) mv: Option<Move>,
    pub(crate) cause: Why,
    outlook: Outlook,
    /// In Klondike, the cards that its plan goes on to move.
    pub(crate) planned: Vec<Card>,
}

impl Advice {
    fn new(mv: Option<Move>, cause: Why, outlook: Outlook) -> Self {
        Self {
            mv,
            cause,
            outlook,
            planned: Vec::new(),
        }
    }
}

/// The coach's move: for the most cards in Vegas, for the win in the other games.
///
/// The same seen cards always give the same hint. Following hints never repeats a position,
/// and ends with a hint whose move is `None`.
pub fn hint(seen: &Seen) -> Hint {
    let advice = advise(seen);
    let (cause, lesson) = lesson::for_hint(seen, &advice);
    Hint::new(seen, advice.mv, cause, advice.outlook, lesson)
}

pub(crate) fn advise(seen: &Seen) -> Advice {
    match seen {
        _ if seen.is_won() => Advice::new(None, Why::GameWon, stopping(seen)),
        Seen::Vegas(table) => match table.rules() {
            Rules::Klondike1 => klondike::advise::<false>(seen, table),
            Rules::Klondike3 => klondike::advise::<true>(seen, table),
            _ => vegas::advise(seen, table),
        },
        Seen::TriPeaks(table) => tripeaks::advise(seen, table),
    }
}

/// How many cards ahead a TriPeaks move is weighed. The other games look one ahead.
#[derive(Clone, Copy)]
pub(crate) enum Care {
    /// For a hint, which must not wait.
    Quick = 1,
    /// For a judgement.
    Full = 2,
}

/// The outlook after a legal move. `None` is stopping.
pub(crate) fn outlook(seen: &Seen, mv: Option<Move>, care: Care) -> Outlook {
    let outlook = match (mv, seen) {
        (None, _) => stopping(seen),
        (Some(mv), Seen::Vegas(table)) => match table.rules() {
            Rules::Klondike1 => klondike::outlook::<false>(seen, mv),
            Rules::Klondike3 => klondike::outlook::<true>(seen, mv),
            _ => vegas::outlook(seen, mv),
        },
        (Some(mv), Seen::TriPeaks(table)) => tripeaks::outlook(seen, table, mv, care as u8),
    };
    within_reason(seen, outlook)
}

/// A network may promise a little more than every card, or than a certain win.
fn within_reason(seen: &Seen, outlook: Outlook) -> Outlook {
    Outlook {
        cards: outlook.cards.min(seen.game().all_cards().into()),
        win: outlook.win.min(1.0),
    }
}

fn stopping(seen: &Seen) -> Outlook {
    Outlook {
        cards: seen.cards().into(),
        win: seen.is_won().into(),
    }
}
