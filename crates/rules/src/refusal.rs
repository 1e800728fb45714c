//! Why a move is refused.

use crate::{Card, Colour, Game, Pile, Rank, Suit};

/// Why a move is refused. It displays as a sentence for the player, and says nothing about an
/// unseen card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Refusal(pub(crate) Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("The game is already won.")]
    Won,
    #[error("That is not a move in {}.", .0.title())]
    OtherGame(Game),
    #[error("The stock is finished: there is only one pass.")]
    StockFinished,
    #[error("The {} is not face up on the table.", .0.name())]
    NotInPlay(Card),
    #[error("The {} is not one rank above or below the {}.", .card.name(), .waste.name())]
    NotNeighbour { card: Card, waste: Card },
    #[error("Only the top card of the waste can be moved.")]
    UnderWaste,
    #[error("Only the top card of a foundation can be moved.")]
    UnderFoundation,
    #[error("The {} has cards on it: they go up one at a time.", .0.name())]
    Covered(Card),
    #[error("The {} is already there.", .0.name())]
    AlreadyThere(Card),
    #[error("The {} foundation needs the {} next.", .suit.name(), .next.name())]
    OutOfTurn { suit: Suit, next: Rank },
    #[error("Only a king can go to an empty pile.")]
    NeedsKing,
    #[error("Turn over the top card of pile {0} first.")]
    NeedsFlip(Pile),
    #[error("{}", takes(*.0))]
    DoesNotBuild(Card),
    #[error("Pile {0} has no face-down card on top.")]
    NothingToFlip(Pile),
}

fn takes(top: Card) -> String {
    let colour = match top.colour() {
        Colour::Black => "red",
        Colour::Red => "black",
    };
    match Rank::new(top.rank().number() - 1) {
        Some(rank) => format!("The {} takes only a {colour} {}.", top.name(), rank.name()),
        None => "No card can go on an ace.".to_owned(),
    }
}
