//! Where a game starts.

use std::fmt;

use jackpeak_rules::{
    Deal, Position, TextError,
    described::{Impossible, Table},
};

use crate::GameName;

/// The position that a game starts from: a deal or, in practice, a table part way through. Its text
/// is the deal's or the table's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening(Position);

impl Opening {
    /// The table as dealt.
    pub fn dealt(game: GameName, deal: &Deal) -> Self {
        Self(Position::with_rules(game.rules(), deal))
    }

    /// Reads a deal, or a table with no card unknown.
    pub fn read(game: GameName, text: &str) -> Result<Self, TextError> {
        match Table::is_written(text) {
            true => Ok(Self::at(&Table::read(game.rules(), text)?)?),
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
        (self.0 == Position::with_rules(self.0.seen().rules(), deal)).then_some(deal)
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
