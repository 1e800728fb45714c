//! A position of either game, and the part of it that the player has seen.

use std::{fmt, str::FromStr};

use crate::{
    Card, Deal, Illegal, Move, Refusal, Rules, TextError, Unreadable, deal::Shown, text, tripeaks,
    vegas,
};

/// Which game. Its text is `vegas` or `tripeaks`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Game {
    /// One-pass Klondike.
    Vegas,
    /// Three peaks of 28 cards.
    TriPeaks,
}

impl Game {
    /// Both games.
    pub const ALL: [Self; 2] = [Self::Vegas, Self::TriPeaks];

    /// The number of cards scored in a win.
    pub const fn all_cards(self) -> u8 {
        match self {
            Self::Vegas => 52,
            Self::TriPeaks => tripeaks::PLACES as u8,
        }
    }

    /// The game's name in a sentence.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Vegas => "Jackpot Vegas",
            Self::TriPeaks => "TriPeaks",
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Vegas => "vegas",
            Self::TriPeaks => "tripeaks",
        })
    }
}

impl FromStr for Game {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let joined: String = text::words(text, "-_").collect();
        match joined.to_ascii_lowercase().as_str() {
            "vegas" | "jackpotvegas" => Ok(Self::Vegas),
            "tripeaks" => Ok(Self::TriPeaks),
            _ => Err(TextError::quoting(text, |text| Unreadable::NotAGame {
                text,
            })),
        }
    }
}

/// All that the player has seen of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(
    clippy::large_enum_variant,
    reason = "searches copy tables often, and a box would allocate each time"
)]
pub enum Seen {
    /// A Vegas table, which Klondike is played on too.
    Vegas(vegas::Seen),
    /// A TriPeaks table.
    TriPeaks(tripeaks::Seen),
}

impl Seen {
    /// The rules that the game is played by.
    pub fn rules(&self) -> Rules {
        match self {
            Self::Vegas(seen) => seen.rules(),
            Self::TriPeaks(_) => Rules::TriPeaks,
        }
    }

    /// Which game's [table](Rules::table) this is. Only [`Seen::rules`] tells Klondike from Vegas.
    pub fn game(&self) -> Game {
        match self {
            Self::Vegas(_) => Game::Vegas,
            Self::TriPeaks(_) => Game::TriPeaks,
        }
    }

    /// The cards scored: on the foundations, or cleared from the peaks.
    pub fn cards(&self) -> u8 {
        match self {
            Self::Vegas(seen) => seen.cards(),
            Self::TriPeaks(seen) => seen.cards(),
        }
    }

    /// Whether every card is scored.
    pub fn is_won(&self) -> bool {
        self.cards() == self.game().all_cards()
    }

    /// Whether the move is legal, and if not, why.
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        if self.is_won() {
            return Err(Refusal(Illegal::AlreadyWon));
        }
        match self {
            Self::Vegas(seen) => seen.check(mv).map_err(Refusal),
            Self::TriPeaks(seen) => seen.check(mv).map_err(Refusal),
        }
    }

    /// Every legal move.
    pub fn legal(&self) -> Vec<Move> {
        match self {
            _ if self.is_won() => Vec::new(),
            Self::Vegas(seen) => seen.legal(),
            Self::TriPeaks(seen) => seen.legal(),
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

    fn shown(&self) -> &Shown {
        match self {
            Self::Vegas(seen) => &seen.shown,
            Self::TriPeaks(seen) => &seen.shown,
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
        Self::with_rules(game.into(), deal)
    }

    /// The table as dealt, to be played by these rules.
    pub fn with_rules(rules: Rules, deal: &Deal) -> Self {
        let seen = match rules.table() {
            Game::Vegas => Seen::Vegas(vegas::Seen::dealt(rules, deal)),
            Game::TriPeaks => Seen::TriPeaks(tripeaks::Seen::dealt(deal)),
        };
        let deal = deal.clone();
        Self { deal, seen }
    }

    pub(crate) fn described(deal: Deal, seen: Seen) -> Self {
        Self { deal, seen }
    }

    /// Makes a move. A refused move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.seen.check(mv)?;
        match &mut self.seen {
            Seen::Vegas(seen) => seen.apply(mv, &self.deal),
            Seen::TriPeaks(seen) => seen.apply(mv, &self.deal),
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
            Seen::Vegas(seen) if seen.turnovers() > 0 => return seen.known_stock(),
            Seen::Vegas(seen) => seen.stock(),
            Seen::TriPeaks(seen) => seen.stock(),
        };
        &self.deal.0[52 - usize::from(left)..]
    }

    /// The face-down cards, bottom first, of each Vegas pile or of each place in the peaks.
    pub fn face_down(&self) -> Vec<&[Card]> {
        let cards = |places| &self.deal.0[places];
        match &self.seen {
            Seen::Vegas(seen) => seen.face_down_places().map(cards).collect(),
            Seen::TriPeaks(seen) => seen.face_down_places().map(cards).collect(),
        }
    }
}
