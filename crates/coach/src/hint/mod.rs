//! Hints, made from the seen cards alone.

pub(crate) mod described;
pub(crate) mod expectation;

use jackpeak_rules::{Move, Seen};

use self::expectation::Expectation;
use crate::{
    advice::{advise, within_reason},
    certainty::stays_certain,
    engine::Outlook,
    games::coach::Advice,
    lesson::{self, Lesson},
    sequel::Source,
    why::Why,
};

/// What the coach would do next, and what it expects.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The move, or `None` to stop here.
    pub mv: Option<Move>,
    /// The moves that carry the hint out, of which [`Hint::mv`] is the first. Empty to stop.
    /// There are several only to draw until a card is on top, and then they turn no unseen card.
    pub moves: Vec<Move>,
    /// Why. It displays as a sentence for the player.
    pub cause: Why,
    /// [`Hint::cards`] or [`Hint::win_chance`], whichever matters here, in round terms.
    pub expectation: Expectation,
    /// The cards that following the coach scores on average, with those already scored.
    pub cards: f64,
    /// The chance that following the coach wins, from 0 to 1.
    pub win_chance: f64,
    /// The move beside the most tempting other one, if that looks worse.
    pub lesson: Option<Lesson>,
}

impl Hint {
    pub(crate) fn new(
        seen: &Seen,
        mv: Option<Move>,
        cause: Why,
        outlook: Outlook,
        lesson: Option<Lesson>,
    ) -> Self {
        let outlook = within_reason(seen, outlook);
        let (cards, win_chance) = (outlook.cards.into(), outlook.win.into());
        let expectation = match mv {
            Some(_) => Expectation::of(seen.game(), cards, win_chance),
            None => Expectation::CardsScored {
                cards: seen.cards(),
            },
        };
        Self {
            mv,
            moves: mv.into_iter().collect(),
            cause,
            expectation,
            cards,
            win_chance,
            lesson,
        }
    }

    fn of(seen: &Seen, advice: &Advice, cause: Why, lesson: Option<Lesson>) -> Self {
        let hint = Self {
            moves: advice.mv.map_or(Vec::new(), |mv| vec![mv; advice.times]),
            ..Self::new(seen, advice.mv, cause, advice.outlook, lesson)
        };
        match seen {
            Seen::Piles(table) if !hint.moves.is_empty() && stays_certain(table, &hint.moves) => {
                Self {
                    expectation: Expectation::CertainWin,
                    cards: seen.game().all_cards().into(),
                    win_chance: 1.0,
                    lesson: None,
                    ..hint
                }
            }
            _ => hint,
        }
    }

    /// The hint for a player whose next hints may not be the usual ones.
    pub(crate) fn promising_nothing(self) -> Self {
        let cause = match self.cause {
            Why::StartsRun { card, .. } | Why::StartsRunTurning { card, .. } => {
                Why::TakeBestChances { card }
            }
            cause => cause.promising_nothing(),
        };
        Self { cause, ..self }
    }
}

/// The coach's move: for the most cards in Vegas, and in the other games for the win and then for
/// what the game counts.
///
/// The same seen cards always give the same hint. Following hints never repeats a position,
/// and ends with a hint whose move is `None`.
pub fn hint(seen: &Seen) -> Hint {
    hint_for(seen, Source::Game)
}

fn hint_for(seen: &Seen, source: Source) -> Hint {
    let advice = advise(seen);
    let (cause, lesson) = lesson::for_hint(seen, &advice, source);
    Hint::of(seen, &advice, cause, lesson)
}
