//! TriPeaks. The places in the peaks are numbered in the order dealt:
//!
//! ```text
//!       0           1           2
//!     3   4       5   6       7   8
//!   9  10  11  12  13  14  15  16  17
//! 18  19  20  21  22  23  24  25  26  27
//! ```

mod runs;

use std::ops::Range;

pub use self::runs::{PEAK_BONUSES, Runs, TIPS, run_points};
use crate::{Card, Deal, Game, Illegal, Move, Rank, deal::Shown};

/// The number of places in the peaks.
pub const PLACES: usize = 28;

/// The two places that overlap this one. The bottom row has none.
pub const fn covered_by(place: usize) -> Option<[usize; 2]> {
    let left = match place {
        0..3 => 3 + 2 * place,
        3..9 => place + 6 + (place - 3) / 2,
        9..18 => place + 9,
        _ => return None,
    };
    Some([left, left + 1])
}

/// Whether two ranks are one apart, king and ace included.
pub const fn neighbours(a: Rank, b: Rank) -> bool {
    matches!(a.number().abs_diff(b.number()), 1 | 12)
}

/// The score for this many cards cleared: 2,800 less 100 for each card left.
pub const fn score(cards: u8) -> u32 {
    100 * cards as u32
}

/// What lies at a place in the peaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// A card that is still overlapped.
    Down,
    /// An uncovered card.
    Up(Card),
    /// Nothing.
    Gone,
}

/// All that the player has seen of a TriPeaks game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seen {
    pub(crate) shown: Shown,
    /// A bit for each place that has been cleared.
    gone: u32,
    stock: u8,
    waste: Card,
    pub(crate) runs: Runs,
}

impl Seen {
    pub(crate) fn dealt(deal: &Deal) -> Self {
        let mut shown = Shown::NOTHING;
        let waste = shown.turn(deal, PLACES);
        let mut seen = Self {
            shown,
            gone: 0,
            stock: 23,
            waste,
            runs: Runs::default(),
        };
        seen.turn_uncovered(deal);
        seen
    }

    pub(crate) fn described(shown: Shown, gone: u32, stock: u8, waste: Card) -> Self {
        Self {
            shown,
            gone,
            stock,
            waste,
            runs: Runs::default(),
        }
    }

    /// What lies at each place.
    pub fn peaks(&self) -> [Place; PLACES] {
        std::array::from_fn(|place| self.at(place))
    }

    /// The number of cards left in the stock.
    pub fn stock(&self) -> u8 {
        self.stock
    }

    /// The top card of the waste.
    pub fn waste(&self) -> Card {
        self.waste
    }

    /// The runs so far, and their points.
    pub fn runs(&self) -> Runs {
        self.runs
    }

    pub(crate) fn is_cleared(&self, card: Card) -> bool {
        (0..PLACES).any(|place| self.is_gone(place) && self.shown.at(place) == Some(card))
    }

    pub(crate) fn cards(&self) -> u8 {
        self.gone.count_ones() as u8
    }

    pub(crate) fn face_down_places(&self) -> impl Iterator<Item = Range<usize>> {
        (0..PLACES).map(|place| place..place + usize::from(self.at(place) == Place::Down))
    }

    pub(crate) fn check(&self, mv: Move) -> Result<(), Illegal> {
        let waste = self.waste;
        match mv {
            Move::Draw if self.stock == 0 => Err(Illegal::StockFinished),
            Move::Draw => Ok(()),
            Move::Take(card) if self.place_of(card).is_none() => Err(Illegal::NotInPlay { card }),
            Move::Take(card) if neighbours(card.rank(), waste.rank()) => Ok(()),
            Move::Take(card) => Err(Illegal::NotNeighbour { card, waste }),
            _ => Err(Illegal::NotInThisGame {
                game: Game::TriPeaks,
            }),
        }
    }

    pub(crate) fn legal(&self) -> Vec<Move> {
        let takes = self.peaks().into_iter().filter_map(|place| match place {
            Place::Up(card) => Some(Move::Take(card)),
            Place::Down | Place::Gone => None,
        });
        let moves = takes.chain([Move::Draw]);
        moves.filter(|&mv| self.check(mv).is_ok()).collect()
    }

    /// Makes a move that [`Seen::check`] has passed.
    pub(crate) fn apply(&mut self, mv: Move, deal: &Deal) {
        if let Move::Take(card) = mv {
            let place = self.place_of(card).expect("the move was checked");
            self.gone |= 1 << place;
            self.runs.take(place);
            self.waste = card;
            self.turn_uncovered(deal);
        } else {
            self.waste = self.shown.turn(deal, 52 - usize::from(self.stock));
            self.stock -= 1;
            self.runs.current = 0;
        }
    }

    fn turn_uncovered(&mut self, deal: &Deal) {
        for place in 0..PLACES {
            if covered_by(place).is_none_or(|[a, b]| self.is_gone(a) && self.is_gone(b)) {
                self.shown.turn(deal, place);
            }
        }
    }

    fn at(&self, place: usize) -> Place {
        match self.shown.at(place) {
            _ if self.is_gone(place) => Place::Gone,
            Some(card) => Place::Up(card),
            None => Place::Down,
        }
    }

    fn is_gone(&self, place: usize) -> bool {
        self.gone & 1 << place != 0
    }

    fn place_of(&self, card: Card) -> Option<usize> {
        let place = (0..PLACES).find(|&place| self.shown.at(place) == Some(card));
        place.filter(|&place| self.at(place) == Place::Up(card))
    }
}
