//! Where a game starts.

use std::fmt;

use jackpeak_rules::{
    Deal, Game, Position, TextError,
    described::{Impossible, Table},
};

use serde::{Deserialize, Serialize};

/// The position that a game starts from: a deal or, in practice, a table part way through. Its text
/// is the deal's or the table's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Table", try_from = "Table")]
pub struct Opening(Position);

impl From<Opening> for Table {
    fn from(opening: Opening) -> Self {
        Self::from(&opening.0)
    }
}

impl TryFrom<Table> for Opening {
    type Error = Impossible;

    fn try_from(table: Table) -> Result<Self, Impossible> {
        Self::at(&table)
    }
}

impl Opening {
    /// The table as dealt.
    pub fn dealt(game: Game, deal: &Deal) -> Self {
        Self(Position::new(game, deal))
    }

    /// Reads a deal, or a table with no card unknown.
    pub fn read(game: Game, text: &str) -> Result<Self, TextError> {
        match Table::is_written(text) {
            true => Ok(Self::at(&Table::read(game, text)?)?),
            false => Ok(Self::dealt(game, &text.parse()?)),
        }
    }

    /// A table that has no card unknown, and something left to play.
    pub fn at(table: &Table) -> Result<Self, Impossible> {
        let position = table.position()?;
        match position.seen().is_won() {
            true => Err(Impossible::TableIsWon),
            false => Ok(Self(position)),
        }
    }

    /// With every card where it lies.
    pub fn position(&self) -> &Position {
        &self.0
    }

    /// The deal, unless the game starts part way through.
    pub fn deal(&self) -> Option<&Deal> {
        let deal = self.0.deal();
        (self.0 == Position::new(self.0.seen().game(), deal)).then_some(deal)
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.deal() {
            Some(deal) => deal.fmt(f),
            None => Table::from(&self.0).fmt(f),
        }
    }
}
