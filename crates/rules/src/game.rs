//! The games, and the terms that each is played on.

use std::{fmt, num::NonZeroU8};

use crate::Goal;

/// A game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Game {
    /// Jackpot Vegas.
    Vegas,
    /// TriPeaks.
    TriPeaks,
    /// Classic Klondike.
    Klondike(Draw, Passes),
}

impl Game {
    /// Klondike, draw one, with no pass limit.
    pub const KLONDIKE1: Self = Self::Klondike(Draw::One, Passes::Unlimited);
    /// Klondike, draw three, with no pass limit.
    pub const KLONDIKE3: Self = Self::Klondike(Draw::Three, Passes::Unlimited);

    /// Each game, with no pass limit chosen.
    pub const ALL: [Self; 4] = [
        Self::Vegas,
        Self::TriPeaks,
        Self::KLONDIKE1,
        Self::KLONDIKE3,
    ];

    /// The pass limits that Klondike is dealt with. The solver and the coach take any.
    pub const PASS_LIMITS: &[u8] = &[3];

    /// The games that are dealt: [`Game::ALL`], and each with any of [`Game::PASS_LIMITS`].
    pub fn dealt() -> impl Iterator<Item = Self> {
        let limits = Self::PASS_LIMITS.iter().copied().filter_map(NonZeroU8::new);
        let limited =
            limits.flat_map(|most| Self::ALL.into_iter().filter_map(move |it| it.limited(most)));
        Self::ALL.into_iter().chain(limited)
    }

    /// This game with a pass limit, if it has a choice of one.
    pub const fn limited(self, most: NonZeroU8) -> Option<Self> {
        match self {
            Self::Klondike(draw, _) => Some(Self::Klondike(draw, Passes::AtMost(most))),
            Self::Vegas | Self::TriPeaks => None,
        }
    }

    /// This game as it is in [`Game::ALL`].
    pub const fn plain(self) -> Self {
        match self {
            Self::Klondike(draw, _) => Self::Klondike(draw, Passes::Unlimited),
            Self::Vegas | Self::TriPeaks => self,
        }
    }

    /// The pass limit that was chosen for it.
    pub const fn pass_limit(self) -> Option<u8> {
        match self {
            Self::Klondike(_, Passes::AtMost(most)) => Some(most.get()),
            Self::Klondike(_, Passes::Unlimited) | Self::Vegas | Self::TriPeaks => None,
        }
    }

    /// All that sets this game apart from the others.
    #[inline]
    pub const fn terms(self) -> GameTerms {
        match self {
            Self::Vegas => GameTerms {
                table: TableKind::Piles,
                draw: Draw::One,
                passes: Passes::ONE,
                scoring: Scoring::Cards,
                undo: Undo::LastCardMoved,
                ends_out_of_moves: false,
                countdown: false,
                staked: true,
                goal: Goal::Best,
                best_line: Goal::Best,
            },
            Self::TriPeaks => GameTerms {
                table: TableKind::Peaks,
                draw: Draw::One,
                passes: Passes::ONE,
                scoring: Scoring::Runs,
                undo: Undo::Never,
                ends_out_of_moves: true,
                countdown: true,
                staked: false,
                goal: Goal::Best,
                best_line: Goal::Points,
            },
            Self::Klondike(draw, passes) => GameTerms {
                table: TableKind::Piles,
                draw,
                passes,
                scoring: Scoring::Moves,
                undo: Undo::Always,
                ends_out_of_moves: false,
                countdown: false,
                staked: false,
                // The best of a lost game takes far longer to prove.
                goal: Goal::Win,
                best_line: Goal::Shortest,
            },
        }
    }

    /// The number of cards scored in a win.
    pub const fn all_cards(self) -> u8 {
        match self.terms().table {
            TableKind::Piles => 52,
            TableKind::Peaks => 28,
        }
    }

    /// The game's name in a sentence, without any pass limit.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Vegas => "Jackpot Vegas",
            Self::TriPeaks => "TriPeaks",
            Self::Klondike(Draw::One, _) => "Klondike, draw one",
            Self::Klondike(Draw::Three, _) => "Klondike, draw three",
        }
    }
}

/// `vegas`, `tripeaks`, `klondike1` or `klondike3`. Records are kept under this text, so a pass
/// limit is a part of it: `klondike3-passes2`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, passes) = match *self {
            Self::Vegas => return f.pad("vegas"),
            Self::TriPeaks => return f.pad("tripeaks"),
            Self::Klondike(Draw::One, passes) => ("klondike1", passes),
            Self::Klondike(Draw::Three, passes) => ("klondike3", passes),
        };
        match passes {
            Passes::Unlimited => f.pad(name),
            Passes::AtMost(most) => f.pad(&format!("{name}-passes{most}")),
        }
    }
}

/// What a game is played on, by and for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameTerms {
    /// Its table, deal and moves.
    pub table: TableKind,
    /// The cards that a draw turns.
    pub draw: Draw,
    /// How often the stock may be gone through.
    pub passes: Passes,
    /// What earns points.
    pub scoring: Scoring,
    /// What may be undone outside practice.
    pub undo: Undo,
    /// Whether it ends by itself when no move is left. If not, the player ends it.
    pub ends_out_of_moves: bool,
    /// Whether it may be played against a time limit.
    pub countdown: bool,
    /// Whether it takes a bet outside practice.
    pub staked: bool,
    /// What a solution or a review looks for, unless told otherwise.
    pub goal: Goal,
    /// What makes a line the best one to show.
    pub best_line: Goal,
}

/// How the cards are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    /// [Seven piles](crate::piles) and four foundations.
    Piles,
    /// [Three peaks](crate::peaks).
    Peaks,
}

/// The cards that a draw turns. `draw as u8` is their number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    /// One.
    One = 1,
    /// Three, or as many as are left.
    Three = 3,
}

/// How often the stock may be gone through. The first time is pass 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Passes {
    /// The stock is finished after this many.
    AtMost(NonZeroU8),
    /// Any number of times.
    Unlimited,
}

impl Passes {
    /// The waste is never turned over.
    pub const ONE: Self = Self::AtMost(NonZeroU8::MIN);

    /// Whether the waste may be turned over this many times in all.
    pub const fn allows_turnovers(self, turnovers: u32) -> bool {
        match self {
            Self::AtMost(most) => turnovers < most.get() as u32,
            Self::Unlimited => true,
        }
    }
}

/// What earns points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Nothing: only the cards count.
    Cards,
    /// Runs of cards taken. The cards also make a [score](crate::peaks::score).
    Runs,
    /// Each [move](crate::piles::Seen::points), by its kind.
    Moves,
}

/// What may be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undo {
    /// Nothing.
    Never,
    /// The last move, once, unless it was a draw or a flip.
    LastCardMoved,
    /// Every move, back to the deal.
    Always,
}
