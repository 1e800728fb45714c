//! What makes a table impossible.

use serde::Serialize;

use super::{Column, Layout, Table, is_covered};
use crate::{Card, Pile, Rank, Rules, Suit, tripeaks::PLACES, vegas::builds_on};

/// Why a described table is refused. It displays as a sentence, and serialises as its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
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

const DECK: usize = Card::ALL.len();
/// The cards that are not dealt to the piles or the peaks.
const RESERVE: usize = DECK - PLACES;
const LONGEST_RUN: usize = Rank::KING.number() as usize;

impl Table {
    /// Looks first for the faults that one card makes, since those are the easiest to mend.
    pub(super) fn check(&self) -> Result<(), Impossible> {
        self.check_each_card_once()?;
        let (to_draw, most) = match (&self.layout, self.rules) {
            (Layout::Peaks(peaks), Rules::TriPeaks) => {
                let is_hole = |&place: &usize| peaks[place].is_none() && is_covered(peaks, place);
                if let Some(place) = (0..PLACES).rfind(is_hole) {
                    return Err(Impossible::CoveredCardGone { place });
                }
                (self.stock.len(), RESERVE - 1)
            }
            (Layout::Peaks(_), _)
            | (_, Rules::TriPeaks)
            | (Layout::Piles { turnovers: 1.., .. }, Rules::Vegas) => {
                return Err(Impossible::WrongLayout);
            }
            (
                Layout::Piles {
                    columns,
                    foundations,
                    ..
                },
                _,
            ) => {
                let is_too_high = |&suit: &Suit| foundations[suit as usize] > Rank::KING.number();
                if let Some(suit) = Suit::ALL.into_iter().find(is_too_high) {
                    return Err(Impossible::FoundationTooHigh { suit });
                }
                (Pile::ALL.into_iter().zip(columns)).try_for_each(check_column)?;
                (self.stock.len() + self.waste.len(), RESERVE)
            }
        };
        let count = self.cards().len();
        let by = count.abs_diff(DECK);
        match count {
            ..DECK => Err(Impossible::TooFewCards { count, by }),
            _ if to_draw > most => Err(Impossible::TooManyToDraw {
                count: to_draw,
                most,
            }),
            DECK => Ok(()),
            _ => Err(Impossible::TooManyCards { count, by }),
        }
    }

    fn check_each_card_once(&self) -> Result<(), Impossible> {
        let mut met = [false; DECK];
        for card in self.cards().into_iter().flatten() {
            match std::mem::replace(&mut met[card.index()], true) {
                true if self.layout.is_home(card) => Err(Impossible::OnFoundationToo { card })?,
                true => Err(Impossible::CardTwice { card })?,
                false => {}
            }
        }
        Ok(())
    }
}

fn check_column((pile, column): (Pile, &Column)) -> Result<(), Impossible> {
    let most = pile.index();
    if column.down.len() > most {
        return Err(Impossible::TooManyFaceDown { pile, most });
    }
    for pair in column.up.windows(2) {
        if let [Some(under), Some(card)] = *pair
            && !builds_on(card, under)
        {
            return Err(Impossible::BrokenRun { pile, card, under });
        }
    }
    match column.up.len() {
        ..=LONGEST_RUN => Ok(()),
        _ => Err(Impossible::PileTooLong { pile }),
    }
}
