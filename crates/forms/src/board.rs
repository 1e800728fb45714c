//! A Vegas or Klondike table as a file lists it, whether dealt or in progress.

use jackpeak_rules::{
    Card, Deal, Game, Pile,
    described::{Column, Layout, Slot, Table},
};

use crate::{DealFileError, LAID_OUT, LayoutError, PILES};

/// A card in a pile.
#[derive(Clone, Copy)]
pub(crate) struct Laid {
    pub(crate) slot: Slot,
    /// Whether the file marks it as face down.
    pub(crate) is_down: bool,
}

impl Laid {
    pub(crate) fn up(slot: Slot) -> Self {
        let is_down = false;
        Self { slot, is_down }
    }
}

#[derive(Default)]
pub(crate) struct Board {
    /// Each from its bottom card.
    pub(crate) piles: Vec<Vec<Laid>>,
    /// The top card of each, or all of their cards.
    pub(crate) foundations: Vec<Card>,
    /// The top card last.
    pub(crate) waste: Vec<Slot>,
    /// In the order drawn.
    pub(crate) stock: Vec<Slot>,
}

impl Board {
    pub(crate) fn with_empty_piles() -> Self {
        Self {
            piles: vec![Vec::new(); PILES],
            ..Self::default()
        }
    }

    /// The board whose piles hold these 28 cards, pile by pile.
    pub(crate) fn dealt(laid: &[Laid], stock: Vec<Slot>) -> Self {
        Self {
            piles: piles(laid).map(<[Laid]>::to_vec).collect(),
            stock,
            ..Self::default()
        }
    }

    pub(crate) fn table(self, game: Game) -> Result<Table, DealFileError> {
        let count = self.piles.len();
        if count != PILES {
            return Err(LayoutError::PileCount { count }.into());
        }
        let foundations = heights(self.foundations.iter().copied());
        // The deck's own refusal is the one that names the cards that are missing.
        let all = (self.piles.iter().flatten().map(|laid| laid.slot))
            .chain(on_foundations(foundations).map(Some))
            .chain(self.waste.iter().chain(&self.stock).copied());
        if let Some(cards) = all.collect::<Option<Vec<Card>>>() {
            Deal::try_from(cards.as_slice())?;
        }

        let is_unmarked_deal = self.is_unmarked_deal();
        let mut columns: [Column; PILES] = Default::default();
        for (pile, cards) in Pile::ALL.into_iter().zip(&self.piles) {
            let down = match is_unmarked_deal {
                true => pile.index(),
                false => face_down(cards).ok_or(LayoutError::FaceDownOnTop { pile })?,
            };
            let slots = |cards: &[Laid]| cards.iter().map(|laid| laid.slot).collect();
            columns[pile.index()] = Column {
                down: slots(&cards[..down]),
                up: slots(&cards[down..]),
            };
        }
        let layout = Layout::Piles {
            columns,
            foundations,
            turnovers: 0,
        };
        Ok(Table::new(game, layout, self.waste, self.stock)?)
    }

    /// Whether the piles are as long as they are dealt, and nothing tells their cards apart.
    fn is_unmarked_deal(&self) -> bool {
        let marked = self.piles.iter().flatten().filter(|laid| laid.is_down);
        self.piles.iter().map(Vec::len).eq(1..=PILES)
            && self.foundations.is_empty()
            && matches!(marked.count(), 0 | LAID_OUT)
    }
}

/// How many cards of a pile are face down, unless one lies on a face-up card.
fn face_down(pile: &[Laid]) -> Option<usize> {
    let is_down =
        |(at, laid): &(usize, &Laid)| laid.is_down || (laid.slot.is_none() && at + 1 < pile.len());
    let down = pile.iter().enumerate().take_while(is_down).count();
    (!pile[down..].iter().any(|laid| laid.is_down)).then_some(down)
}

/// The seven piles of a deal's first 28 cards.
pub(crate) fn piles<T>(cards: &[T]) -> impl Iterator<Item = &[T]> {
    (0..PILES).map(|pile| &cards[pile * (pile + 1) / 2..][..=pile])
}

/// The number of cards on each suit's foundation, if these are among them.
pub(crate) fn heights(cards: impl Iterator<Item = Card>) -> [u8; 4] {
    let mut heights = [0; 4];
    for card in cards {
        let height = &mut heights[card.suit() as usize];
        *height = card.rank().number().max(*height);
    }
    heights
}

pub(crate) fn on_foundations(heights: [u8; 4]) -> impl Iterator<Item = Card> {
    let is_up = move |card: &Card| card.rank().number() <= heights[card.suit() as usize];
    Card::ALL.into_iter().filter(is_up)
}
