//! What makes a table impossible.

use serde::Serialize;

use crate::{Card, Pile, Suit};

/// Why a described table is refused. It displays as a sentence, and serialises as its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum Impossible {
    #[error("The {} is on the table twice.", .card.name())]
    CardTwice { card: Card },
    #[error("The {} is on its foundation, so it cannot be anywhere else.", .card.name())]
    OnFoundationToo { card: Card },
    #[error("In pile {pile}, the {} cannot lie on the {}.", .card.name(), .under.name())]
    BrokenRun { pile: Pile, card: Card, under: Card },
    #[error("Pile {pile} has more face-down cards than the {most} that it is dealt.")]
    TooManyFaceDown { pile: Pile, most: usize },
    #[error("Pile {pile} has more face-up cards than a run from king to ace.")]
    PileTooLong { pile: Pile },
    #[error("The {} foundation has more than 13 cards.", .suit.name())]
    FoundationTooHigh { suit: Suit },
    #[error("The table has {count} cards, which is {by} too few.")]
    TooFewCards { count: usize, by: usize },
    #[error("The table has {count} cards, which is {by} too many.")]
    TooManyCards { count: usize, by: usize },
    /// In the stock and waste together, or in TriPeaks' stock.
    #[error("Only {most} cards are dealt to be drawn, not {count}.")]
    TooManyToDraw { count: usize, most: usize },
    #[error("The card at place {place} cannot have gone while another lies on it.")]
    CoveredCardGone { place: usize },
    #[error("That is not this game's table.")]
    WrongLayout,
    #[error("That text is not a table of this game.")]
    NotATable,
    #[error("Every card must be known, and {count} are not.")]
    CardsUnknown { count: usize },
    #[error("That table is already won, so there is nothing to play.")]
    TableIsWon,
}
