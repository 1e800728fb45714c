//! A position of any game, and the part of it that the player has seen.

use serde::{Deserialize, Serialize};

use crate::{Card, Deal, Game, Illegal, Move, TableKind, deal::Shown, peaks, piles};

/// All that the player has seen of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(
    clippy::large_enum_variant,
    reason = "searches copy tables often, and a box would allocate each time"
)]
pub enum Seen {
    /// The table of Vegas and Klondike.
    Piles(piles::Seen),
    /// The table of TriPeaks.
    Peaks(peaks::Seen),
}

/// What a game has counted that bears on its next moves, and that no [described
/// table](crate::described::Table) shows: the run in hand in TriPeaks, and the points in Klondike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(u16);

impl Seen {
    /// Which game.
    pub fn game(&self) -> Game {
        match self {
            Self::Piles(seen) => seen.game(),
            Self::Peaks(_) => Game::TriPeaks,
        }
    }

    /// The cards scored: on the foundations, or cleared from the peaks.
    pub fn cards(&self) -> u8 {
        match self {
            Self::Piles(seen) => seen.cards(),
            Self::Peaks(seen) => seen.cards(),
        }
    }

    /// What has been counted.
    pub fn tally(&self) -> Tally {
        match self {
            Self::Piles(seen) => Tally(seen.points),
            Self::Peaks(seen) => Tally(seen.runs.current.into()),
        }
    }

    /// The same cards, with another count.
    pub fn with_tally(mut self, Tally(count): Tally) -> Self {
        match &mut self {
            Self::Piles(seen) => seen.points = count,
            Self::Peaks(seen) => seen.runs.current = count as u8,
        }
        self
    }

    /// Whether this card is on its foundation, or has been cleared from the peaks.
    pub fn is_scored(&self, card: Card) -> bool {
        match self {
            Self::Piles(seen) => card.rank().number() <= seen.foundation(card.suit()),
            Self::Peaks(seen) => seen.is_cleared(card),
        }
    }

    /// The points, in a game that has them.
    pub fn points(&self) -> Option<u32> {
        match self {
            Self::Piles(seen) => seen.points().map(u32::from),
            Self::Peaks(seen) => Some(seen.runs().points),
        }
    }

    /// Whether every card is scored.
    pub fn is_won(&self) -> bool {
        self.cards() == self.game().all_cards()
    }

    /// Whether the move is legal, and if not, why.
    pub fn check(&self, mv: Move) -> Result<(), Illegal> {
        if self.is_won() {
            return Err(Illegal::AlreadyWon);
        }
        match self {
            Self::Piles(seen) => seen.check(mv),
            Self::Peaks(seen) => seen.check(mv),
        }
    }

    /// Every legal move.
    pub fn legal(&self) -> Vec<Move> {
        match self {
            _ if self.is_won() => Vec::new(),
            Self::Piles(seen) => seen.legal(),
            Self::Peaks(seen) => seen.legal(),
        }
    }

    /// The cards not yet seen, in the order of a new deck.
    pub fn unseen(&self) -> Vec<Card> {
        self.shown().unseen()
    }

    /// The position that this would be if the unseen cards lay in this order: first those on the
    /// table, in the order dealt, then the stock in the order drawn. `None` unless `hidden` is
    /// some order of [`Seen::unseen`].
    pub fn imagine(&self, hidden: &[Card]) -> Option<Position> {
        Some(Position {
            deal: self.shown().complete(hidden)?,
            seen: self.clone(),
        })
    }

    /// One position that this could be, for trying a move that turns no card.
    pub fn guess(&self) -> Position {
        (self.imagine(&self.unseen())).expect("these are the unseen cards")
    }

    fn shown(&self) -> &Shown {
        match self {
            Self::Piles(seen) => &seen.shown,
            Self::Peaks(seen) => &seen.shown,
        }
    }
}

/// A game in progress, with every card known. Only legal moves lead to one, from a deal or from a
/// [described table](crate::described::Table::position).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    deal: Deal,
    seen: Seen,
}

impl Position {
    /// The table as dealt.
    pub fn new(game: Game, deal: &Deal) -> Self {
        let seen = match game.terms().table {
            TableKind::Piles => Seen::Piles(piles::Seen::dealt(game, deal)),
            TableKind::Peaks => Seen::Peaks(peaks::Seen::dealt(deal)),
        };
        let deal = deal.clone();
        Self { deal, seen }
    }

    pub(crate) fn described(deal: Deal, seen: Seen) -> Self {
        Self { deal, seen }
    }

    /// Makes a move. A refused move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        self.seen.check(mv)?;
        match &mut self.seen {
            Seen::Piles(seen) => seen.apply(mv, &self.deal),
            Seen::Peaks(seen) => seen.apply(mv, &self.deal),
        }
        Ok(())
    }

    /// What the player has seen.
    pub fn seen(&self) -> &Seen {
        &self.seen
    }

    /// The deal that the game began with. After a described table, it is right only about the
    /// cards that have not moved.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The stock, the next card to be drawn first.
    pub fn stock(&self) -> &[Card] {
        let left = match &self.seen {
            Seen::Piles(seen) if seen.turnovers() > 0 => return seen.known_stock(),
            Seen::Piles(seen) => seen.stock(),
            Seen::Peaks(seen) => seen.stock(),
        };
        &self.deal.0[52 - usize::from(left)..]
    }

    /// The face-down cards, bottom first, of each pile or of each place in the peaks.
    pub fn face_down(&self) -> Vec<&[Card]> {
        let cards = |places| &self.deal.0[places];
        match &self.seen {
            Seen::Piles(seen) => seen.face_down_places().map(cards).collect(),
            Seen::Peaks(seen) => seen.face_down_places().map(cards).collect(),
        }
    }
}
