//! A table that somebody describes: at the deal or part way through, with any card unknown.
//!
//! ```
//! use jackpeak_rules::{Deal, Position, Game, described::{Spot, Table}};
//!
//! let position = Position::new(Game::KLONDIKE1, &Deal::numbered("1".parse()?));
//! let table = Table::from(position.seen());
//! assert_eq!(table.unknown(), 45);
//!
//! let mut table = table.after("draw".parse()?)?;
//! assert_eq!(table.unnamed(), [Spot::Waste(0)]);
//! table = table.naming(Spot::Waste(0), position.stock()[0])?;
//! assert_eq!(table.unknown(), 44);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! It has no rules of play of its own. A move is made on a [`Position`] in which the unknown cards
//! are guessed, and they are then forgotten again.

mod check;
mod positions;
mod progress;
mod text;

use std::num::NonZeroU8;

pub use self::{
    progress::Progress,
    text::{read_slot, write_slot},
};
pub use crate::impossible::Impossible;
use crate::{
    Card, Deal, Draw, Game, Illegal, Move, Passes, Pile, Position, Seen, TableKind,
    peaks::{PLACES, covered_by},
};

/// A card, or `None` if nobody has said which it is.
pub type Slot = Option<Card>;

/// One of the seven piles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Column {
    /// The face-down cards, bottom first.
    pub down: Vec<Slot>,
    /// The face-up cards, bottom first.
    pub up: Vec<Slot>,
}

/// All of a table but its stock and waste.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "no search holds one")]
pub enum Layout {
    /// Vegas or Klondike.
    Piles {
        /// From the left.
        columns: [Column; 7],
        /// The number of cards on each foundation, in the order of [`Suit::ALL`](crate::Suit::ALL).
        foundations: [u8; 4],
        /// How often the waste was turned over. Only then has the player seen the stock.
        turnovers: u32,
    },
    /// The places of [TriPeaks](crate::peaks), with `None` for a card that has gone.
    Peaks([Option<Slot>; PLACES]),
}

/// Where a face-up card lies. Each number counts from 0, and from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// Among a pile's face-up cards.
    Pile(Pile, usize),
    /// In the waste.
    Waste(usize),
    /// In the peaks.
    Peak(usize),
}

/// A table that breaks no rule, though it may be one that no play would lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    game: Game,
    layout: Layout,
    waste: Vec<Slot>,
    stock: Vec<Slot>,
}

impl Layout {
    /// As dealt, with no card known.
    pub fn blank(game: Game) -> Self {
        match game.terms().table {
            TableKind::Peaks => Self::Peaks([Some(None); PLACES]),
            TableKind::Piles => Self::Piles {
                columns: Pile::ALL.map(|pile| Column {
                    down: vec![None; pile.index()],
                    up: vec![None],
                }),
                foundations: [0; 4],
                turnovers: 0,
            },
        }
    }

    /// Each card, those on the foundations first.
    pub fn cards(&self) -> Vec<Slot> {
        match self {
            Self::Piles { columns, .. } => {
                let piles = columns.iter().flat_map(|it| it.down.iter().chain(&it.up));
                let home = Card::ALL.into_iter().filter(|&card| self.is_home(card));
                home.map(Some).chain(piles.copied()).collect()
            }
            Self::Peaks(peaks) => peaks.iter().flatten().copied().collect(),
        }
    }

    fn is_home(&self, card: Card) -> bool {
        matches!(self, Self::Piles { foundations, .. }
            if card.rank().number() <= foundations[card.suit() as usize])
    }
}

fn is_covered(peaks: &[Option<Slot>; PLACES], place: usize) -> bool {
    (covered_by(place).into_iter().flatten()).any(|over| peaks[over].is_some())
}

impl Table {
    /// The waste has its top card last, and the stock has the next card to be drawn first.
    /// In TriPeaks, any card that is left out is taken to be somewhere in the waste.
    pub fn new(
        game: Game,
        layout: Layout,
        waste: Vec<Slot>,
        stock: Vec<Slot>,
    ) -> Result<Self, Impossible> {
        let mut table = Self {
            game,
            layout,
            waste,
            stock,
        };
        if game.terms().table == TableKind::Peaks {
            let left_out = Card::ALL.len().saturating_sub(table.cards().len());
            table.waste.splice(..0, vec![None; left_out]);
        }
        table.check()?;
        // The last unknown card is inferred, and must fit where it lies.
        if let last @ [_] = &table.unused()[..] {
            table.guessing(last).check()?;
        }
        Ok(table.tidied())
    }

    /// The same cards in another game.
    pub fn in_game(&self, game: Game) -> Result<Self, Impossible> {
        Self::new(
            game,
            self.layout.clone(),
            self.waste.clone(),
            self.stock.clone(),
        )
    }

    /// Which game.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The piles and foundations, or the peaks.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The whole waste, top card last.
    pub fn waste(&self) -> &[Slot] {
        &self.waste
    }

    /// The stock, the next card to be drawn first.
    pub fn stock(&self) -> &[Slot] {
        &self.stock
    }

    /// The cards that the unknown ones can be, in the order of a new deck.
    pub fn unused(&self) -> Vec<Card> {
        let named = self.cards();
        let is_unused = |card: &Card| !named.contains(&Some(*card));
        Card::ALL.into_iter().filter(is_unused).collect()
    }

    /// How many cards keep this from being a [`Table::position`]. A last one is inferred, and
    /// those under the top of TriPeaks' waste never come back.
    pub fn unknown(&self) -> usize {
        let gone = match self.layout {
            Layout::Piles { .. } => &[],
            Layout::Peaks(_) => &self.waste[..self.waste.len() - 1],
        };
        match self.unused().len() {
            1 => 0,
            all => all - gone.iter().filter(|slot| slot.is_none()).count(),
        }
    }

    /// The face-up cards that wait for their names. In draw three, they include those that a draw
    /// has shown under the top of the waste, though play can go on without those.
    pub fn unnamed(&self) -> Vec<Spot> {
        let mut spots = Vec::new();
        match &self.layout {
            Layout::Piles { columns, .. } => {
                for (pile, column) in Pile::ALL.into_iter().zip(columns) {
                    let unnamed = (0..column.up.len()).filter(|&at| column.up[at].is_none());
                    spots.extend(unnamed.map(|at| Spot::Pile(pile, at)));
                }
            }
            Layout::Peaks(peaks) => {
                let is_unnamed = |&at: &usize| peaks[at] == Some(None) && !is_covered(peaks, at);
                spots.extend((0..PLACES).filter(is_unnamed).map(Spot::Peak));
            }
        }
        let shown = self.waste.len().saturating_sub(self.waste_in_sight())..self.waste.len();
        spots.extend((shown.filter(|&at| self.waste[at].is_none())).map(Spot::Waste));
        spots
    }

    /// How many cards of the waste the player must have seen, counted from its top. A table does
    /// not say whether its last move was a draw, and older cards may be hidden from its player.
    fn waste_in_sight(&self) -> usize {
        const DRAWN: usize = 3;
        let unknown_on_top = self.waste.iter().rev().take_while(|it| it.is_none());
        match (self.game.terms().draw, &self.layout, unknown_on_top.count()) {
            // The whole waste has been drawn before their eyes.
            (Draw::Three, Layout::Piles { turnovers: 1.., .. }, _) => DRAWN,
            (Draw::Three, _, drawn @ 1..=DRAWN) => drawn,
            _ => 1,
        }
    }

    /// The table with this card at that spot.
    pub fn naming(mut self, spot: Spot, card: Card) -> Result<Self, Impossible> {
        let slot = match (spot, &mut self.layout) {
            (Spot::Waste(at), _) => self.waste.get_mut(at),
            (Spot::Pile(pile, at), Layout::Piles { columns, .. }) => {
                columns[pile.index()].up.get_mut(at)
            }
            (Spot::Peak(at), Layout::Peaks(peaks)) => peaks.get_mut(at).and_then(Option::as_mut),
            _ => None,
        };
        *slot.ok_or(Impossible::WrongLayout)? = Some(card);
        Self::new(self.game, self.layout, self.waste, self.stock)
    }

    /// The table after a move. The cards that it turns up may be [unnamed](Table::unnamed).
    pub fn after(&self, mv: Move) -> Result<Self, Illegal> {
        self.check_named()?;
        let unused = self.unused();
        let mut position = self.guessing(&unused).laid_out();
        position.play(mv)?;
        Ok(Self::from(&position).forgetting(&unused))
    }

    /// What a player at this table has seen, which is never a face-down card, and is the stock
    /// only if all of it is known and has been through the waste.
    ///
    /// A [`Seen`] knows the whole waste, so unknown cards there are guessed: they are the
    /// [unused](Table::unused) cards with the lowest `order`.
    pub fn seen<K: Ord>(&self, order: impl FnMut(&Card) -> K) -> Result<Seen, Illegal> {
        let mut guess = self.guessing_by(order)?;
        if let Layout::Piles { turnovers, .. } = &mut guess.layout
            && self.stock.contains(&None)
        {
            // Only a first pass has an unknown stock, so the passes that are used come off the limit.
            let used = std::mem::take(turnovers);
            if let Game::Klondike(_, Passes::AtMost(most)) = &mut guess.game {
                *most = NonZeroU8::new(most.get() - used as u8).expect("a pass is under way");
            }
        }
        Ok(guess.laid_out().seen().clone())
    }

    /// The game from here, if no card is [unknown](Table::unknown). Klondike's points start at 0.
    pub fn position(&self) -> Result<Position, Impossible> {
        match self.unknown() {
            0 => Ok(self.guessing(&self.unused()).laid_out()),
            count => Err(Impossible::CardsUnknown { count }),
        }
    }

    /// The deal, if no card is unknown and the table is as dealt.
    pub fn deal(&self) -> Option<Deal> {
        let position = self.position().ok()?;
        let dealt = Position::new(self.game, position.deal());
        (dealt == position).then(|| position.deal().clone())
    }

    /// Play does not wait for the cards under the top of the waste, which some apps hide.
    fn check_named(&self) -> Result<(), Illegal> {
        let unnamed = self.unnamed();
        let is_buried = |spot: &Spot| matches!(spot, Spot::Waste(at) if at + 1 < self.waste.len());
        match unnamed.iter().all(is_buried) {
            true => Ok(()),
            false => Err(Illegal::CardsUnnamed {
                count: unnamed.len(),
            }),
        }
    }

    fn cards(&self) -> Vec<Slot> {
        [&self.layout.cards()[..], &self.waste, &self.stock].concat()
    }

    /// Every card that is not on a foundation, the waste first.
    fn slots(&mut self) -> impl Iterator<Item = &mut Slot> {
        let laid: Vec<_> = match &mut self.layout {
            Layout::Piles { columns, .. } => (columns.iter_mut())
                .flat_map(|it| it.down.iter_mut().chain(&mut it.up))
                .collect(),
            Layout::Peaks(peaks) => peaks.iter_mut().flatten().collect(),
        };
        self.waste.iter_mut().chain(laid).chain(&mut self.stock)
    }

    fn guessing(&self, unused: &[Card]) -> Self {
        let mut guess = self.clone();
        for (slot, &card) in guess.slots().filter(|slot| slot.is_none()).zip(unused) {
            *slot = Some(card);
        }
        guess
    }

    fn guessing_by<K: Ord>(&self, order: impl FnMut(&Card) -> K) -> Result<Self, Illegal> {
        self.check_named()?;
        let mut unused = self.unused();
        unused.sort_by_cached_key(order);
        Ok(self.guessing(&unused))
    }

    fn forgetting(mut self, cards: &[Card]) -> Self {
        for slot in self.slots() {
            slot.take_if(|card| cards.contains(card));
        }
        self.tidied()
    }

    /// The order in which TriPeaks' cards went does not matter, so equal tables have the same one.
    fn tidied(mut self) -> Self {
        if let (Layout::Peaks(_), Some((_, gone))) = (&self.layout, self.waste.split_last_mut()) {
            gone.sort_unstable();
        }
        self
    }
}
