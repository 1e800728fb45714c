//! A table on one line, with `/` between its parts and `??` for an unknown card:
//!
//! - seven piles, each as `face down:face up` / the foundations' top cards / waste / stock, and
//!   then the number of turnovers if there were any;
//! - the 28 places of the peaks, with `-` for a card that has gone / waste / stock.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Column, Impossible, Layout, Slot, Table};
use crate::{Card, Game, Rank, Suit, TextError, text::words};

const UNKNOWN: &str = "??";
const GONE: &str = "-";

/// Reads a card, or `??` for one that is unknown.
pub fn read_slot(word: &str) -> Result<Slot, TextError> {
    match word {
        UNKNOWN => Ok(None),
        _ => word.parse().map(Some),
    }
}

fn slots(text: &str) -> Option<Vec<Slot>> {
    words(text, ",").map(|word| read_slot(word).ok()).collect()
}

fn peaks(text: &str) -> Option<Layout> {
    let place = |word| match word {
        GONE => Some(None),
        _ => read_slot(word).ok().map(Some),
    };
    let places: Vec<_> = words(text, ",").map(place).collect::<Option<_>>()?;
    Some(Layout::Peaks(places.try_into().ok()?))
}

fn piles(piles: &[&str], tops: &str, turnovers: &str) -> Option<Layout> {
    let column = |text: &&str| {
        let (down, up) = text.split_once(':').unwrap_or(("", text));
        let (down, up) = (slots(down)?, slots(up)?);
        Some(Column { down, up })
    };
    let columns: Vec<_> = piles.iter().map(column).collect::<Option<_>>()?;
    let mut foundations = [0; 4];
    for top in slots(tops)? {
        let (suit, rank) = (top?.suit(), top?.rank().number());
        if std::mem::replace(&mut foundations[suit as usize], rank) != 0 {
            return None;
        }
    }
    Some(Layout::Piles {
        columns: columns.try_into().ok()?,
        foundations,
        turnovers: turnovers.trim().parse().ok()?,
    })
}

impl Table {
    /// Whether a text is meant as a table, and not as a deal.
    pub fn is_written(text: &str) -> bool {
        text.contains('/')
    }

    /// Reads a table as it displays.
    pub fn read(game: Game, text: &str) -> Result<Self, Impossible> {
        let parts: Vec<_> = text.splitn(12, '/').collect();
        let (layout, waste, stock) = match parts[..] {
            [places, waste, stock] => (peaks(places), waste, stock),
            [_, _, _, _, _, _, _, tops, waste, stock, ref rest @ ..] if rest.len() <= 1 => {
                let turnovers = rest.first().unwrap_or(&"0");
                (piles(&parts[..7], tops, turnovers), waste, stock)
            }
            _ => return Err(Impossible::NotATable),
        };
        match (layout, slots(waste), slots(stock)) {
            (Some(layout), Some(waste), Some(stock)) => Self::new(game, layout, waste, stock),
            _ => Err(Impossible::NotATable),
        }
    }
}

/// A card, or `??` for one that is unknown.
pub fn write_slot(slot: Slot) -> String {
    slot.map_or_else(|| UNKNOWN.to_owned(), |card| card.to_string())
}

fn written(slots: &[Slot]) -> String {
    let words: Vec<_> = slots.iter().copied().map(write_slot).collect();
    words.join(" ")
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.layout {
            Layout::Piles {
                columns,
                foundations,
                ..
            } => {
                for Column { down, up } in columns {
                    let colon = if down.is_empty() { "" } else { ":" };
                    write!(f, "{}{colon}{}/", written(down), written(up))?;
                }
                let top =
                    |suit: Suit| Some(Card::new(Rank::new(foundations[suit as usize])?, suit));
                let tops: Vec<_> = Suit::ALL.into_iter().filter_map(top).map(Some).collect();
                f.write_str(&written(&tops))?;
            }
            Layout::Peaks(peaks) => {
                let places = peaks.map(|place| place.map_or_else(|| GONE.to_owned(), write_slot));
                f.write_str(&places.join(" "))?;
            }
        }
        write!(f, "/{}/{}", written(&self.waste), written(&self.stock))?;
        match self.layout {
            Layout::Piles { turnovers, .. } if turnovers > 0 => write!(f, "/{turnovers}"),
            _ => Ok(()),
        }
    }
}

/// A table as it serialises.
#[derive(Serialize, Deserialize)]
struct Written {
    game: Game,
    table: String,
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (game, table) = (self.game, self.to_string());
        Written { game, table }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Written { game, table } = Written::deserialize(deserializer)?;
        Self::read(game, &table).map_err(D::Error::custom)
    }
}
