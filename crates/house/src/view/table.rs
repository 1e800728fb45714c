//! The cards on the table, as JSON. Made from what the player has seen, and nothing else.

use jackpeak_rules::{Pile, Seen, Suit, peaks, peaks::Place, piles};
use serde::Serialize;
use utoipa::ToSchema;

const FACE_DOWN: &str = "??";

/// Each item as its text.
pub fn texts<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// The table of any game.
#[derive(Debug, Serialize, ToSchema)]
#[serde(untagged)]
pub enum Table {
    /// A Vegas table.
    Vegas(VegasTable),
    /// A TriPeaks table.
    TriPeaks(TriPeaksTable),
}

impl From<&Seen> for Table {
    fn from(seen: &Seen) -> Self {
        match seen {
            Seen::Piles(seen) => Self::Vegas(seen.into()),
            Seen::Peaks(seen) => Self::TriPeaks(seen.into()),
        }
    }
}

/// A Vegas or Klondike table.
#[derive(Debug, Serialize, ToSchema)]
pub struct VegasTable {
    /// The number of cards left to draw.
    stock: u8,
    /// Up to three cards, top last.
    waste: Vec<String>,
    foundations: Foundations,
    /// Seven piles, from the left.
    tableau: Vec<TableauPile>,
}

/// The number of cards on each suit's foundation.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "UPPERCASE")]
struct Foundations {
    c: u8,
    d: u8,
    h: u8,
    s: u8,
}

#[derive(Debug, Serialize, ToSchema)]
struct TableauPile {
    /// The number of face-down cards.
    down: u8,
    /// The face-up cards, top last.
    up: Vec<String>,
}

impl From<&piles::Seen> for VegasTable {
    fn from(seen: &piles::Seen) -> Self {
        let [c, d, h, s] = Suit::ALL.map(|suit| seen.foundation(suit));
        let pile = |pile| TableauPile {
            down: seen.down(pile),
            up: texts(seen.up(pile)),
        };
        Self {
            stock: seen.stock(),
            waste: texts(seen.visible_waste()),
            foundations: Foundations { c, d, h, s },
            tableau: Pile::ALL.map(pile).into(),
        }
    }
}

impl VegasTable {
    pub(super) fn hide(&mut self) {
        self.waste.clear();
        for pile in &mut self.tableau {
            pile.down += std::mem::take(&mut pile.up).len() as u8;
        }
    }
}

/// A TriPeaks table.
#[derive(Debug, Serialize, ToSchema)]
pub struct TriPeaksTable {
    /// The number of cards left to draw.
    stock: u8,
    /// The top card of the waste.
    waste: String,
    /// 28 places in the order dealt: a card, `??` if face down, `null` if gone.
    peaks: Vec<Option<String>>,
}

impl From<&peaks::Seen> for TriPeaksTable {
    fn from(seen: &peaks::Seen) -> Self {
        let text = |place| match place {
            Place::Down => Some(FACE_DOWN.to_owned()),
            Place::Up(card) => Some(card.to_string()),
            Place::Gone => None,
        };
        Self {
            stock: seen.stock(),
            waste: seen.waste().to_string(),
            peaks: seen.peaks().map(text).into(),
        }
    }
}

impl TriPeaksTable {
    pub(super) fn hide(&mut self) {
        for card in self.peaks.iter_mut().flatten().chain([&mut self.waste]) {
            FACE_DOWN.clone_into(card);
        }
    }
}
