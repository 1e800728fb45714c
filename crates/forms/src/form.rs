//! The forms in which a deal is written.

use jackpeak_rules::{Game, TableKind};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A way to write a deal, or a game in progress.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    /// Jackpeak's own: 52 cards on a line.
    Piles,
    /// 52 cards as a person deals them: a card to each pile, and round again.
    Rows,
    /// The JSON of Solvitaire and lonelybot.
    Solvitaire,
    /// A PySolFC board.
    Pysol,
    /// The 156 digits of Klondike-Solver and MinimalKlondike.
    Digits,
    /// The three peaks, the waste card and the stock, over six lines.
    Picture,
    /// Jackpeak's own for a game in progress.
    Table,
    /// The board of sigoden's `klondike`, which names each pile.
    Named,
    /// Klondike-Solver's board, which numbers each pile.
    Numbered,
    /// MinimalKlondike's board, whose piles run down the page.
    Columns,
}

impl Form {
    /// Those that a deal can be [written](Self::write) in.
    pub const WRITTEN: [Self; 6] = [
        Self::Piles,
        Self::Rows,
        Self::Solvitaire,
        Self::Pysol,
        Self::Digits,
        Self::Picture,
    ];

    /// Its name in a sentence.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Piles => "Jackpeak's order",
            Self::Rows => "row order",
            Self::Solvitaire => "Solvitaire JSON",
            Self::Pysol => "PySolFC board",
            Self::Digits => "Klondike-Solver digits",
            Self::Picture => "TriPeaks picture",
            Self::Table => "Jackpeak table",
            Self::Named => "sigoden/klondike board",
            Self::Numbered => "Klondike-Solver board",
            Self::Columns => "MinimalKlondike board",
        }
    }

    /// Whether it can show this game's table.
    pub fn suits(self, game: Game) -> bool {
        let table = game.terms().table;
        match self {
            Self::Piles | Self::Table => true,
            Self::Rows
            | Self::Solvitaire
            | Self::Pysol
            | Self::Digits
            | Self::Named
            | Self::Numbered
            | Self::Columns => table == TableKind::Piles,
            Self::Picture => table == TableKind::Peaks,
        }
    }
}

/// How 52 bare cards are meant, which they cannot show. TriPeaks has only the one order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// Pile by pile.
    #[default]
    Piles,
    /// A card to each pile, and round again.
    Rows,
}
