//! Hints, made from the seen cards alone.

mod tripeaks;
mod vegas;

use jackpeak_rules::{Game, Move, Seen};

use crate::engine::Outlook;

/// What the coach would do next, and what it expects.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The move, or `None` to stop here.
    pub mv: Option<Move>,
    /// Why, as a sentence for the player.
    pub reason: String,
    /// The expectation as a phrase: "about 13 cards", "wins 7 times in 10".
    pub expects: String,
    /// The cards that following the coach scores on average, with those already scored.
    pub cards: f64,
    /// The chance that following the coach wins, from 0 to 1.
    pub win_chance: f64,
}

/// One game's part of a hint.
struct Advice {
    mv: Option<Move>,
    reason: String,
    outlook: Outlook,
}

/// The coach's move: for the most cards in Vegas, for the win in TriPeaks.
///
/// The same seen cards always give the same hint. Following hints never repeats a position,
/// and ends with a hint whose move is `None`.
pub fn hint(seen: &Seen) -> Hint {
    let advice = match seen {
        _ if seen.is_won() => Advice {
            mv: None,
            reason: "The game is won.".into(),
            outlook: stopping(seen),
        },
        Seen::Vegas(table) => vegas::advise(seen, table),
        Seen::TriPeaks(table) => tripeaks::advise(seen, table),
    };
    let cards = f64::from(advice.outlook.cards).min(seen.game().all_cards().into());
    let win_chance = f64::from(advice.outlook.win).min(1.0);
    Hint {
        expects: match advice.mv {
            Some(_) => expectation(seen.game(), cards, win_chance),
            None => counted(seen.cards()),
        },
        mv: advice.mv,
        reason: advice.reason,
        cards,
        win_chance,
    }
}

/// How much better one legal move looks than another. `None` is stopping.
pub(crate) fn advantage(seen: &Seen, ours: Option<Move>, theirs: Option<Move>) -> Outlook {
    let [ours, theirs] = [ours, theirs].map(|mv| match (mv, seen) {
        (None, _) => stopping(seen),
        (Some(mv), Seen::Vegas(_)) => vegas::outlook(seen, mv),
        (Some(mv), Seen::TriPeaks(table)) => tripeaks::outlook(seen, table, mv),
    });
    Outlook {
        cards: ours.cards - theirs.cards,
        win: ours.win - theirs.win,
    }
}

fn stopping(seen: &Seen) -> Outlook {
    Outlook {
        cards: seen.cards().into(),
        win: seen.is_won().into(),
    }
}

/// Vegas pays by the card, so it speaks of a win only once that is likely. TriPeaks speaks of
/// cards only once a win is not.
fn expectation(game: Game, cards: f64, win_chance: f64) -> String {
    match (game, (win_chance * 10.0).round() as u8) {
        (Game::Vegas, ..5) | (Game::TriPeaks, 0) => {
            format!("about {}", counted(cards.round() as u8))
        }
        (_, 1) => "wins once in 10".into(),
        (_, 10) => "wins almost every time".into(),
        (_, times) => format!("wins {times} times in 10"),
    }
}

fn counted(cards: u8) -> String {
    format!("{cards} card{}", if cards == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_expectation_is_put_in_the_terms_that_matter_in_each_game() {
        for (game, cards, win_chance, words) in [
            (Game::Vegas, 12.6, 0.3, "about 13 cards"),
            (Game::Vegas, 1.2, 0.0, "about 1 card"),
            (Game::Vegas, 44.0, 0.8, "wins 8 times in 10"),
            (Game::TriPeaks, 27.0, 0.68, "wins 7 times in 10"),
            (Game::TriPeaks, 25.0, 0.08, "wins once in 10"),
            (Game::TriPeaks, 22.4, 0.01, "about 22 cards"),
            (Game::TriPeaks, 28.0, 0.99, "wins almost every time"),
        ] {
            assert_eq!(expectation(game, cards, win_chance), words);
        }
    }
}
