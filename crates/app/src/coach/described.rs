//! A described table, as JSON.

use jackpeak_forms::DealFileError;
use jackpeak_rules::{
    Game, TextError,
    described::{Column, Impossible, Layout, Slot, Table, read_slot, write_slot},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Where every card lies. An unknown one is `??`.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(
    untagged,
    expecting = "expected a table's text, or its `tableau` or `peaks` with `waste` and `stock`"
)]
pub(crate) enum Described {
    Piles(DescribedPiles),
    Peaks(DescribedPeaks),
}

/// A Vegas or Klondike table.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DescribedPiles {
    /// Seven piles, from the left.
    tableau: Vec<DescribedPile>,
    foundations: Heights,
    /// All of it, top card last.
    waste: Vec<String>,
    /// The next card to be drawn first.
    stock: Vec<String>,
    /// How often Klondike's waste has been turned over.
    #[serde(default)]
    turnovers: u32,
}

/// Both lists run from the bottom card.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct DescribedPile {
    down: Vec<String>,
    up: Vec<String>,
}

/// The number of cards on each suit's foundation.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields, rename_all = "UPPERCASE")]
struct Heights {
    c: u8,
    d: u8,
    h: u8,
    s: u8,
}

/// A TriPeaks table.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DescribedPeaks {
    /// 28 places in the order dealt, with `null` for a card that has gone.
    peaks: Vec<Option<String>>,
    /// Top card last. The cards under that may be left out.
    waste: Vec<String>,
    /// The next card to be drawn first.
    stock: Vec<String>,
}

fn slots(words: &[String]) -> Result<Vec<Slot>, TextError> {
    words.iter().map(|word| read_slot(word)).collect()
}

fn words(slots: &[Slot]) -> Vec<String> {
    slots.iter().copied().map(write_slot).collect()
}

fn exactly<T, const N: usize>(
    parts: impl Iterator<Item = Result<T, TextError>>,
) -> Result<[T; N], DealFileError> {
    let parts: Vec<T> = parts.collect::<Result<_, _>>()?;
    Ok(parts.try_into().map_err(|_| Impossible::WrongLayout)?)
}

impl Described {
    pub(crate) fn table(&self, game: Game) -> Result<Table, DealFileError> {
        let (layout, waste, stock) = match self {
            Self::Piles(it) => {
                let columns = it.tableau.iter().map(|pile| {
                    let (down, up) = (slots(&pile.down)?, slots(&pile.up)?);
                    Ok(Column { down, up })
                });
                let Heights { c, d, h, s } = it.foundations;
                let layout = Layout::Piles {
                    columns: exactly(columns)?,
                    foundations: [c, d, h, s],
                    turnovers: it.turnovers,
                };
                (layout, &it.waste, &it.stock)
            }
            Self::Peaks(it) => {
                let places = it
                    .peaks
                    .iter()
                    .map(|it| it.as_deref().map(read_slot).transpose());
                (Layout::Peaks(exactly(places)?), &it.waste, &it.stock)
            }
        };
        Ok(Table::new(game, layout, slots(waste)?, slots(stock)?)?)
    }
}

impl From<&Table> for Described {
    fn from(table: &Table) -> Self {
        let (waste, stock) = (words(table.waste()), words(table.stock()));
        match *table.layout() {
            Layout::Piles {
                ref columns,
                foundations: [c, d, h, s],
                turnovers,
            } => {
                let pile = |column: &Column| DescribedPile {
                    down: words(&column.down),
                    up: words(&column.up),
                };
                Self::Piles(DescribedPiles {
                    tableau: columns.iter().map(pile).collect(),
                    foundations: Heights { c, d, h, s },
                    waste,
                    stock,
                    turnovers,
                })
            }
            Layout::Peaks(ref places) => Self::Peaks(DescribedPeaks {
                peaks: places.map(|place| place.map(write_slot)).into(),
                waste,
                stock,
            }),
        }
    }
}
