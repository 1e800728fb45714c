//! Why a move is refused.

use serde::Serialize;

use crate::{Card, Colour, Game, Pile, Rank, Suit};

/// Why a move is illegal. It displays as a sentence for the player, serialises as its cause, and
/// says nothing about an unseen card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum Illegal {
    #[error("The game is already won.")]
    AlreadyWon,
    #[error("That is not a move in {}.", .game.title())]
    NotInThisGame { game: Game },
    #[error("The stock is finished: there are no more passes.")]
    StockFinished,
    #[error("The {} is not face up on the table.", .card.name())]
    NotInPlay { card: Card },
    #[error("The {} is not one rank above or below the {}.", .card.name(), .waste.name())]
    NotNeighbour { card: Card, waste: Card },
    #[error("Only the top card of the waste can be moved.")]
    UnderWaste,
    #[error("Only the top card of a foundation can be moved.")]
    UnderFoundation,
    #[error("The {} has cards on it: they go up one at a time.", .card.name())]
    Covered { card: Card },
    #[error("The {} is already there.", .card.name())]
    AlreadyThere { card: Card },
    #[error("The {} foundation needs the {} next.", .suit.name(), .rank.name())]
    OutOfTurn { suit: Suit, rank: Rank },
    #[error("Only a king can go to an empty pile.")]
    NeedsKing,
    #[error("Turn over the top card of pile {pile} first.")]
    NeedsFlip { pile: Pile },
    #[error("The {} takes only a {} {}.", .top.name(), .colour.name(), .rank.name())]
    DoesNotBuild {
        top: Card,
        colour: Colour,
        rank: Rank,
    },
    #[error("No card can go on an ace.")]
    AceTakesNothing,
    #[error("Pile {pile} has no face-down card on top.")]
    NothingToFlip { pile: Pile },
    #[error("That is not a move in Klondike.")]
    NotInKlondike,
    #[error("The stock and the waste are both empty.")]
    NothingToDraw,
    #[error("Each face-up card must be named first.")]
    CardsUnnamed { count: usize },
}

impl Illegal {
    /// Why a card that does not build on `top` cannot go there.
    pub(crate) fn building_on(top: Card) -> Self {
        let colour = match top.colour() {
            Colour::Black => Colour::Red,
            Colour::Red => Colour::Black,
        };
        match Rank::new(top.rank().number() - 1) {
            Some(rank) => Self::DoesNotBuild { top, colour, rank },
            None => Self::AceTakesNothing,
        }
    }
}
