//! The check that a table breaks no rule.

use super::{Column, Impossible, Layout, Table, is_covered};
use crate::{Card, Pile, Rank, Suit, TableKind, peaks::PLACES, piles::builds_on};

const DECK: usize = Card::ALL.len();
/// The cards that are not dealt to the piles or the peaks.
const RESERVE: usize = DECK - PLACES;
const LONGEST_RUN: usize = Rank::KING.number() as usize;

impl Table {
    /// Looks first for the faults that one card makes, since those are the easiest to mend.
    pub(super) fn check(&self) -> Result<(), Impossible> {
        self.check_each_card_once()?;
        let terms = self.game.terms();
        let (to_draw, most) = match (&self.layout, terms.table) {
            (Layout::Peaks(peaks), TableKind::Peaks) => {
                let is_hole = |&place: &usize| peaks[place].is_none() && is_covered(peaks, place);
                if let Some(place) = (0..PLACES).rfind(is_hole) {
                    return Err(Impossible::CoveredCardGone { place });
                }
                (self.stock.len(), RESERVE - 1)
            }
            (
                Layout::Piles {
                    columns,
                    foundations,
                    turnovers,
                },
                TableKind::Piles,
            ) if terms.passes.allows_turnovers(*turnovers) => {
                let is_too_high = |&suit: &Suit| foundations[suit as usize] > Rank::KING.number();
                if let Some(suit) = Suit::ALL.into_iter().find(is_too_high) {
                    return Err(Impossible::FoundationTooHigh { suit });
                }
                (Pile::ALL.into_iter().zip(columns)).try_for_each(check_column)?;
                (self.stock.len() + self.waste.len(), RESERVE)
            }
            _ => return Err(Impossible::WrongLayout),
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
