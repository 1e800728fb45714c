//! Advice at a described table, for a goal.

mod known;
mod peaks;
mod piles;
mod sureness;
mod trial;

use jackpeak_rules::{
    Aim, Challenge, Illegal, Move, Seen, TableKind,
    described::{Progress, Table},
};

pub(crate) use self::known::BUDGET;
pub use self::sureness::Sureness;
use self::trial::Trial;
use crate::{Expectation, Hint, advice::stopping, engine::Outlook, hint_described, why::Why};

/// A described table, and what it is played for.
///
/// Advice uses only the cards that the table names, takes a fixed amount of work, and is the same on
/// every device. It never goes round in circles if each move is [counted](Progress::after), and
/// [`GoalHint::line`] is kept as [`Progress::line`].
pub struct Pursuit<'a> {
    table: &'a Table,
    progress: &'a Progress,
    aim: Aim,
    /// What is still to be played for. `None` if the goal is missed.
    left: Option<Aim>,
    /// With a guess at any unknown cards of the waste.
    seen: Seen,
}

/// A hint for a goal.
#[derive(Clone, Debug, PartialEq)]
pub struct GoalHint {
    /// What to do next.
    pub hint: Hint,
    /// With every card known, the winning line that the hint begins. Otherwise empty.
    pub line: Vec<Move>,
    /// How sure it is, if that is known without a trial.
    settled: Option<Sureness>,
}

impl GoalHint {
    fn without_line(hint: Hint, settled: Option<Sureness>) -> Self {
        Self {
            hint,
            line: Vec::new(),
            settled,
        }
    }
}

impl<'a> Pursuit<'a> {
    /// # Errors
    ///
    /// If a face-up card is [unnamed](Table::unnamed).
    pub fn new(table: &'a Table, aim: Aim, progress: &'a Progress) -> Result<Self, Illegal> {
        let any = progress.imagine(table, |card| card.index())?;
        Ok(Self {
            left: match aim {
                Aim::Best(_) => Some(aim),
                Aim::Meet(challenge) => progress.left_of(challenge, any.seen()).map(Aim::Meet),
            },
            seen: progress.counted(table.seen(|card| card.index())?),
            table,
            progress,
            aim,
        })
    }

    /// The advice. Just to win, it is that of [`hint_described`].
    pub fn hint(&self, cancelled: &dyn Fn() -> bool) -> GoalHint {
        if self.aim != Aim::default() && self.table.unknown() == 0 && !self.seen.is_won() {
            return match known::line(self, cancelled) {
                Some((line, sureness)) => GoalHint {
                    hint: self.on_line(line[0]),
                    line,
                    settled: Some(sureness),
                },
                None => GoalHint::without_line(self.plain(), Some(Sureness::NoLineFound)),
            };
        }
        let hint = match (self.left, self.table.game().terms().table) {
            (None | Some(Aim::Meet(Challenge::JustWin {})), _) => self.plain(),
            (Some(aim), TableKind::Piles) => piles::hint(self, aim),
            (Some(aim), TableKind::Peaks) => peaks::hint(self, aim),
        };
        GoalHint::without_line(hint, None)
    }

    /// How sure that advice is. It may take longer than the advice did.
    pub fn sureness(&self, advice: &GoalHint) -> Sureness {
        let is_certain = self.seen.is_won() || advice.hint.expectation == Expectation::CertainWin;
        match (self.left, advice.settled) {
            (None, _) => Sureness::GoalMissed,
            (_, Some(settled)) => settled,
            (Some(Aim::Meet(Challenge::JustWin {})), _) if is_certain => Sureness::GoalProved,
            (Some(Aim::Best(_)), _) if is_certain => Sureness::WinProved,
            (Some(Aim::Best(_) | Aim::Meet(Challenge::JustWin {})), _) => {
                match self.table.unknown() {
                    0 => Sureness::Estimate,
                    _ => Sureness::BestGuess,
                }
            }
            (Some(Aim::Meet(challenge)), _) => {
                let met = match self.table.game().terms().table {
                    TableKind::Piles => piles::tried(self, challenge, &advice.hint.moves),
                    TableKind::Peaks => peaks::tried(self, &advice.hint.moves),
                };
                Sureness::GoalTried {
                    met: met.iter().filter(|&&is_met| is_met).count() as u8,
                    games: met.len() as u8,
                }
            }
        }
    }

    /// The game in one of the ways that its unknown cards could lie.
    fn trial(&self, seed: u64) -> Trial {
        Trial::new(self.table, self.aim, self.progress, seed)
    }

    fn plain(&self) -> Hint {
        hint_described(self.table).expect("its face-up cards are named")
    }

    fn on_line(&self, mv: Move) -> Hint {
        let won = Outlook {
            cards: self.seen.game().all_cards().into(),
            win: 1.0,
            ..stopping(&self.seen)
        };
        Hint {
            expectation: Expectation::CertainWin,
            ..Hint::new(&self.seen, Some(mv), Why::NextOnLine, won, None)
        }
    }
}
