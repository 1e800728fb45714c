//! What a player may be asked to do on the way to a win.

mod text;

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

pub use self::text::NotAChallenge;
use crate::{
    Card, Game, Illegal, Move, Pile, Position, Rank, Seen, Suit, TableKind,
    peaks::{Place, TIPS},
};

/// A goal of a game: to win, and to do this too. Moves are those [that count](Move::counts).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "code", content = "args", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Challenge {
    /// Nothing more.
    JustWin {},
    /// Win in at `most` so many moves.
    WinInMoves { most: u16 },
    /// Win with at `least` so many points.
    WinWithPoints { least: u32 },
    /// Klondike: win in at `most` so many passes.
    WinInPasses {
        #[cfg_attr(feature = "openapi", schema(value_type = u8, minimum = 1))]
        most: NonZeroU8,
    },
    /// TriPeaks: win with at `least` so many cards in the stock.
    WinWithStock { least: u8 },
    /// TriPeaks: make a run of at `least` so many cards.
    MakeRun { least: u8 },
    /// TriPeaks: take the tip of a `peak`, which is 1 to 3 from the left.
    ClearPeak { peak: u8, by_move: u16 },
    /// TriPeaks: take `count` cards of a rank from the peaks.
    TakeRank {
        #[cfg_attr(feature = "openapi", schema(value_type = u8, minimum = 1, maximum = 13))]
        rank: Rank,
        count: u8,
        by_move: u16,
    },
    /// Have all four cards of a rank on the foundations.
    RaiseRank {
        #[cfg_attr(feature = "openapi", schema(value_type = u8, minimum = 1, maximum = 13))]
        rank: Rank,
        by_move: u16,
    },
    /// Have a card on its foundation.
    RaiseCard {
        #[cfg_attr(feature = "openapi", schema(value_type = String))]
        card: Card,
        by_move: u16,
    },
    /// Have `count` cards on the foundations.
    RaiseCount { count: u8, by_move: u16 },
    /// Have no card face down in the seven piles.
    TurnAll { by_move: u16 },
}

/// What a daily's stars ask for. The first is for any win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StarGoals {
    /// The goal of the day.
    pub second: Challenge,
    /// A win close to the best line.
    pub third: Challenge,
}

impl StarGoals {
    /// For a deal whose wins are too hard to find for any goal to be proved.
    pub const JUST_WIN: Self = Self {
        second: Challenge::JustWin {},
        third: Challenge::JustWin {},
    };

    /// The goal of each star.
    pub const fn all(self) -> [Challenge; 3] {
        [Challenge::JustWin {}, self.second, self.third]
    }
}

/// How far a line has come with a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Headway {
    /// It is not settled yet.
    Open,
    /// Any win from here meets it.
    Reached,
    /// No win from here does.
    Missed,
}

impl Challenge {
    /// Whether it means anything in this game, whatever pass limit was chosen for it.
    pub fn suits(self, game: Game) -> bool {
        let on_peaks = game.terms().table == TableKind::Peaks;
        match self {
            Self::JustWin {} | Self::WinInMoves { .. } => true,
            Self::WinWithPoints { .. } => game.terms().scoring != crate::Scoring::Cards,
            Self::WinInPasses { .. } => game.plain().terms().passes.allows_turnovers(1),
            Self::ClearPeak { peak, .. } => on_peaks && (1..=TIPS).contains(&peak.into()),
            Self::WinWithStock { .. } | Self::MakeRun { .. } | Self::TakeRank { .. } => on_peaks,
            Self::RaiseRank { .. }
            | Self::RaiseCard { .. }
            | Self::RaiseCount { .. }
            | Self::TurnAll { .. } => !on_peaks,
        }
    }

    fn deadline_mut(&mut self) -> Option<&mut u16> {
        match self {
            Self::WinInMoves { most: by_move }
            | Self::ClearPeak { by_move, .. }
            | Self::TakeRank { by_move, .. }
            | Self::RaiseRank { by_move, .. }
            | Self::RaiseCard { by_move, .. }
            | Self::RaiseCount { by_move, .. }
            | Self::TurnAll { by_move } => Some(by_move),
            Self::JustWin {}
            | Self::WinWithPoints { .. }
            | Self::WinInPasses { .. }
            | Self::WinWithStock { .. }
            | Self::MakeRun { .. } => None,
        }
    }

    /// The last move on which it can be reached, if it has one.
    pub fn deadline(mut self) -> Option<u16> {
        self.deadline_mut().copied()
    }

    /// The same with another deadline, if it has one.
    pub fn with_deadline(mut self, deadline: u16) -> Self {
        if let Some(by_move) = self.deadline_mut() {
            *by_move = deadline;
        }
        self
    }

    /// How far these moves from `start` have come.
    ///
    /// # Errors
    ///
    /// If a move is illegal.
    pub fn headway(self, start: &Position, moves: &[Move]) -> Result<Headway, Illegal> {
        let (mut position, mut move_count) = (start.clone(), 0);
        let mut headway = self.headway_at(position.seen(), move_count);
        for &mv in moves {
            position.play(mv)?;
            move_count += u32::from(mv.counts());
            if headway == Headway::Open {
                headway = self.headway_at(position.seen(), move_count);
            }
        }
        Ok(headway)
    }

    /// Whether these moves from `start` are legal, win, and meet the challenge.
    pub fn is_met(self, start: &Position, moves: &[Move]) -> bool {
        [Self::JustWin {}, self].map(|it| it.headway(start, moves))
            == [Ok(Headway::Reached), Ok(Headway::Reached)]
    }

    /// What one moment of a line settles, if no earlier one has settled anything.
    pub fn headway_at(self, seen: &Seen, move_count: u32) -> Headway {
        let is_late = self.deadline().is_some_and(|last| move_count > last.into());
        match self.is_done(seen) {
            _ if is_late || self.is_out_of_reach(seen) => Headway::Missed,
            true => Headway::Reached,
            false if seen.is_won() => Headway::Missed,
            false => Headway::Open,
        }
    }

    fn is_out_of_reach(self, seen: &Seen) -> bool {
        match (self, seen) {
            (Self::WinInPasses { most }, Seen::Piles(table)) => table.pass() > most.get().into(),
            (Self::WinWithStock { least }, Seen::Peaks(table)) => table.stock() < least,
            (Self::MakeRun { least }, Seen::Peaks(table)) => {
                table.runs().current + (seen.game().all_cards() - seen.cards()) < least
            }
            _ => false,
        }
    }

    fn is_done(self, seen: &Seen) -> bool {
        let scored = |rank| {
            let cards = Suit::ALL.into_iter().map(|suit| Card::new(rank, suit));
            cards.filter(|&card| seen.is_scored(card)).count()
        };
        match self {
            Self::JustWin {}
            | Self::WinInMoves { .. }
            | Self::WinInPasses { .. }
            | Self::WinWithStock { .. } => seen.is_won(),
            Self::WinWithPoints { least } => seen.is_won() && seen.points() >= Some(least),
            Self::MakeRun { least } => {
                matches!(seen, Seen::Peaks(table) if table.runs().current >= least)
            }
            Self::ClearPeak { peak, .. } => matches!(seen, Seen::Peaks(table)
                if table.peaks().get(usize::from(peak).wrapping_sub(1)) == Some(&Place::Gone)),
            Self::TakeRank { rank, count, .. } => scored(rank) >= count.into(),
            Self::RaiseRank { rank, .. } => scored(rank) == Suit::ALL.len(),
            Self::RaiseCard { card, .. } => seen.is_scored(card),
            Self::RaiseCount { count, .. } => seen.cards() >= count,
            Self::TurnAll { .. } => matches!(seen, Seen::Piles(table)
                if Pile::ALL.into_iter().all(|pile| table.down(pile) == 0)),
        }
    }
}
