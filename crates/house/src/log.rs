//! A game is its deal plus its moves. Everything else is derived from them here.

use std::{
    fmt::{self, Write},
    str::FromStr,
    sync::LazyLock,
};

use jackpeak_rules::{Card, Game, Move, Pile, Position, Scoring, Seen, TextError, Undo};

use crate::{Damage, Opening, PlayError};

/// One step of a game: a move, or `undo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A move.
    Move(Move),
    /// Takes back the last move that stands.
    Undo,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(mv) => mv.fmt(f),
            Self::Undo => f.write_str("undo"),
        }
    }
}

impl FromStr for Action {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        if text.trim().eq_ignore_ascii_case("undo") {
            return Ok(Self::Undo);
        }
        text.parse().map(Self::Move)
    }
}

/// A short text as one number.
fn packed(text: &str) -> Option<u64> {
    (text.len() < 8).then(|| (text.bytes()).fold(1, |all, byte| all << 8 | u64::from(byte)))
}

impl Action {
    /// Reads an action that was stored. Every request reads all of its game's, and looking their
    /// spellings up is several times quicker than the reader that forgives a person's.
    fn stored(text: &str) -> Result<Self, TextError> {
        static SPELLINGS: LazyLock<Vec<(u64, Action)>> = LazyLock::new(|| {
            let mut moves = vec![Move::Draw];
            moves.extend(Pile::ALL.map(Move::Flip));
            for card in Card::ALL {
                moves.extend([Move::Take(card), Move::ToFoundation(card)]);
                moves.extend(Pile::ALL.map(|pile| Move::ToPile(card, pile)));
            }
            let actions = moves.into_iter().map(Action::Move).chain([Action::Undo]);
            let mut all: Vec<_> = actions
                .filter_map(|it| Some((packed(&it.to_string())?, it)))
                .collect();
            all.sort_by_key(|&(spelling, _)| spelling);
            all
        });
        let find = |key| SPELLINGS.binary_search_by_key(&key, |it| it.0).ok();
        (packed(text).and_then(find)).map_or_else(|| text.parse(), |place| Ok(SPELLINGS[place].1))
    }
}

/// Every step of a game, and the position that they lead to.
#[derive(Clone, Debug)]
pub struct Log {
    game: Game,
    practice: bool,
    actions: Vec<Action>,
    /// The actions as they are stored, kept so that a move need not write them all out again.
    text: String,
    /// The moves that stand.
    line: Vec<Move>,
    /// The position as dealt and after each `STRIDE` moves of the line. An undo replays from the
    /// nearest, which keeps even the longest game small and quick.
    marks: Vec<Position>,
    /// The moves taken back since the line last changed, the latest last.
    undone: Vec<Move>,
    position: Position,
    /// Whether the last step was an undo, or took a card off a foundation.
    took_back: bool,
    /// Whether a move that showed a card for the first time was ever undone.
    peeked: bool,
}

impl Log {
    /// The longest that a game may be.
    pub const MOST_STEPS: usize = 5000;
    const STRIDE: usize = 32;

    pub(crate) fn dealt(game: Game, opening: &Opening, practice: bool) -> Self {
        let position = opening.position().clone();
        Self {
            game,
            practice,
            actions: Vec::new(),
            text: String::new(),
            line: Vec::new(),
            marks: vec![position.clone()],
            undone: Vec::new(),
            position,
            took_back: false,
            peeked: false,
        }
    }

    /// A game after the steps in `text`, as [`Log::text`] wrote them.
    pub fn replay(
        game: Game,
        opening: &Opening,
        practice: bool,
        text: String,
    ) -> Result<Self, Damage> {
        let mut log = Self::dealt(game, opening, practice);
        for (action, step) in text.split_ascii_whitespace().zip(1..) {
            let taken = log.take(Action::stored(action).map_err(Damage::new)?);
            taken.map_err(|why| Damage::new(format_args!("step {step}, {action}: {why}")))?;
        }
        Ok(Self { text, ..log })
    }

    /// Takes a step. A refused step changes nothing.
    pub(crate) fn push(&mut self, action: Action) -> Result<(), PlayError> {
        self.take(action)?;
        let gap = if self.text.is_empty() { "" } else { " " };
        write!(self.text, "{gap}{action}").expect("a string takes any text");
        Ok(())
    }

    fn take(&mut self, action: Action) -> Result<(), PlayError> {
        self.check_room()?;
        let cards = self.seen().cards();
        match action {
            Action::Move(mv) => {
                self.position.play(mv)?;
                self.line.push(mv);
                if self.line.len().is_multiple_of(Self::STRIDE) {
                    self.marks.push(self.position.clone());
                }
                if self.undone.pop() != Some(mv) {
                    self.undone.clear();
                }
            }
            Action::Undo => {
                self.check_undo()?;
                self.peeked |= self.last_move_showed_card();
                self.undone.extend(self.line.pop());
                self.marks.truncate(self.line.len() / Self::STRIDE + 1);
                self.position = self.position_after(self.line.len());
            }
        }
        self.took_back = action == Action::Undo || self.seen().cards() < cards;
        self.actions.push(action);
        Ok(())
    }

    fn check_undo(&self) -> Result<(), PlayError> {
        match (self.game.terms().undo, self.actions.last()) {
            _ if self.seen().is_won() => Err(PlayError::GameOver),
            _ if self.line.is_empty() => Err(PlayError::NothingToUndo),
            _ if self.practice => Ok(()),
            (Undo::Always, _) => Ok(()),
            (Undo::Never, _) => Err(PlayError::NoUndo),
            (Undo::LastCardMoved, Some(Action::Move(Move::ToFoundation(_) | Move::ToPile(..)))) => {
                Ok(())
            }
            (Undo::LastCardMoved, _) => Err(PlayError::UndoTooFar),
        }
    }

    /// The undos that take back the last move, along with the turn of the card that it uncovered.
    pub(crate) fn undo_steps(&self) -> usize {
        let uncovered_last = |flip| {
            let before = self.position_after(self.line.len() - 2);
            before.seen().check(flip).is_err()
        };
        let wanted = match self.line[..] {
            [.., _, flip @ Move::Flip(_)] if uncovered_last(flip) => 2,
            _ => 1,
        };
        self.undos_allowed().min(wanted)
    }

    /// The undos that lead back to the last position with more than one move, or to the deal.
    pub(crate) fn steps_to_choice(&self) -> usize {
        let allowed = self.undos_allowed();
        let had_choice = |&back: &usize| {
            let then = self.position_after(self.line.len() - back);
            then.seen().legal().len() > 1
        };
        (1..allowed).find(had_choice).unwrap_or(allowed)
    }

    /// How many undos in a row would be accepted.
    fn undos_allowed(&self) -> usize {
        let by_the_rules = match self.check_undo() {
            Err(_) => 0,
            Ok(()) if self.practice || self.game.terms().undo == Undo::Always => self.line.len(),
            Ok(()) => 1,
        };
        by_the_rules.min(Self::MOST_STEPS - self.actions.len())
    }

    /// Whether the last move that stands was a flip, or a draw in the first pass.
    pub(crate) fn last_move_showed_card(&self) -> bool {
        match (self.line.last(), self.seen()) {
            (Some(Move::Draw), Seen::Piles(seen)) => seen.turnovers() == 0,
            (Some(Move::Draw | Move::Flip(_)), _) => true,
            _ => false,
        }
    }

    /// Whether this is a real game in which such a move was undone, which marks it as assisted.
    pub fn has_peeked(&self) -> bool {
        self.peeked && !self.practice
    }

    /// Which game this is.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The moves that stand, less the flips, in a game that is scored by its moves.
    pub fn move_count(&self) -> Option<u16> {
        (self.game.terms().scoring == Scoring::Moves).then(|| self.moves_that_count() as u16)
    }

    /// The moves that stand, less the flips.
    pub(crate) fn moves_that_count(&self) -> usize {
        self.line.iter().filter(|mv| mv.counts()).count()
    }

    /// The longest run, in a game that has runs.
    pub fn longest_run(&self) -> Option<u8> {
        match self.seen() {
            Seen::Peaks(seen) => Some(seen.runs().longest),
            Seen::Piles(_) => None,
        }
    }

    /// The points, in a game that has them.
    pub fn points(&self) -> Option<u32> {
        self.seen().points()
    }

    /// Refuses if the game has had all the steps that it may.
    pub fn check_room(&self) -> Result<(), PlayError> {
        let most = Self::MOST_STEPS;
        match self.actions.len() < most {
            true => Ok(()),
            false => Err(PlayError::TooManySteps { most }),
        }
    }

    /// Every step that would be accepted.
    pub fn legal(&self) -> Vec<Action> {
        if self.check_room().is_err() {
            return Vec::new();
        }
        let moves = self.seen().legal().into_iter().map(Action::Move);
        let undo = self.check_undo().is_ok().then_some(Action::Undo);
        moves.chain(undo).collect()
    }

    /// Every step so far, undos included.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Every step so far, between spaces.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The moves that have not been undone.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    fn position_after(&self, moves: usize) -> Position {
        let mark = moves / Self::STRIDE;
        let mut position = self.marks[mark].clone();
        for &mv in &self.line[mark * Self::STRIDE..moves] {
            position.play(mv).expect("it was legal when it was made");
        }
        position
    }

    /// The position now, unseen cards and all.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What the player sees now.
    pub fn seen(&self) -> &Seen {
        self.position.seen()
    }

    pub(crate) fn redo(&self) -> Option<Move> {
        self.undone.last().copied().filter(|_| self.practice)
    }

    /// Whether the table may make this move for the player. While they are going back over the
    /// game, it only turns a card again when they have redone the move that uncovered it.
    pub(crate) fn may_play_unasked(&self, mv: Move) -> bool {
        let redoes_turn = |redo| redo == mv && matches!(mv, Move::Flip(_));
        !self.took_back && self.redo().is_none_or(redoes_turn)
    }
}
