//! Plain facts of a Vegas or Klondike table.

use std::collections::HashSet;

use jackpeak_rules::{
    Card, Draw, Move, Pile, Position, Rank, Seen,
    piles::{self, builds_on},
};

use super::{moves::table_of, tableau::bit_of};
use crate::games::klondike::board::DrawThree;

/// Where a card lies, as far as the player knows. A home is needed most by the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lies {
    /// Face up, on face-down cards.
    Lid,
    /// In the waste, or in a stock that has been seen.
    Talon,
    Unseen,
    /// At the very bottom of a pile.
    Floor,
    /// On a face-up card or a foundation, or a king at the very bottom: it needs no home.
    Settled,
}

/// A table on which moves can be tried. None that it tries turns a card, so its unseen cards,
/// which are made up, never show.
#[derive(Clone)]
pub(crate) struct Facts(Position);

/// The card that a move names.
pub(super) fn card_of(mv: Move) -> Option<Card> {
    match mv {
        Move::ToFoundation(card) | Move::ToPile(card, _) | Move::Take(card) => Some(card),
        Move::Draw | Move::Flip(_) => None,
    }
}

impl Facts {
    pub(crate) fn new(seen: &Seen) -> Self {
        Self(seen.guess())
    }

    pub(super) fn table(&self) -> &piles::Seen {
        table_of(self.0.seen())
    }

    /// The table after a card has moved. A draw or a flip moves none, and leaves it as it is.
    pub(super) fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        if card_of(mv).is_some() {
            next.0.play(mv).expect("the move is legal");
        }
        next
    }

    pub(super) fn waste_top(&self) -> Option<Card> {
        self.table().waste().last().copied()
    }

    pub(super) fn top(&self, pile: Pile) -> Option<Card> {
        self.table().up(pile).last().copied()
    }

    pub(super) fn lies(&self, card: Card) -> Lies {
        let table = self.table();
        let pile = Pile::ALL
            .into_iter()
            .find(|&pile| table.up(pile).contains(&card));
        match pile {
            Some(pile) if table.up(pile)[0] != card => Lies::Settled,
            Some(pile) if table.down(pile) > 0 => Lies::Lid,
            Some(_) if card.rank() == Rank::KING => Lies::Settled,
            Some(_) => Lies::Floor,
            None if self.steps_to_go_up(card) == 0 => Lies::Settled,
            None if table.waste().contains(&card) || table.known_stock().contains(&card) => {
                Lies::Talon
            }
            None => Lies::Unseen,
        }
    }

    /// The face-down cards that a card lies directly on.
    pub(super) fn down_under(&self, card: Card) -> u8 {
        let table = self.table();
        let pile = Pile::ALL
            .into_iter()
            .find(|&pile| table.up(pile).first() == Some(&card));
        pile.map_or(0, |pile| table.down(pile))
    }

    /// 1 if its foundation wants it next, and 0 if it is there.
    pub(super) fn steps_to_go_up(&self, card: Card) -> u8 {
        (card.rank().number()).saturating_sub(self.table().foundation(card.suit()))
    }

    /// The piles that would take a card, if it were at hand.
    pub(super) fn homes(&self, card: Card) -> usize {
        let takes = |&pile: &Pile| match self.top(pile) {
            Some(top) => builds_on(card, top),
            None => card.rank() == Rank::KING && self.table().down(pile) == 0,
        };
        Pile::ALL.into_iter().filter(takes).count()
    }

    /// Whether a card could be played, if it were at hand.
    pub(crate) fn has_use_for(&self, card: Card) -> bool {
        self.steps_to_go_up(card) == 1 || self.homes(card) > 0
    }

    /// Of the cards that fit, the one that most needs a home. An ace needs none.
    pub(super) fn neediest(&self, fits: impl Fn(Card) -> bool) -> Option<(Lies, Card)> {
        let cards = Card::ALL.into_iter().filter(|&card| fits(card));
        let needy = cards
            .map(|card| (self.lies(card), card))
            .filter(|&(lies, card)| lies != Lies::Settled && card.rank() != Rank::ACE);
        needy.min_by_key(|&(lies, card)| (lies, u8::MAX - self.down_under(card)))
    }

    /// In draw three, once the stock is known, whether draws alone bring a card to the top.
    pub(super) fn draws_reach(&self) -> Option<impl Fn(Card) -> bool + use<>> {
        let table = self.table();
        let is_known = table.game().terms().draw == Draw::Three && table.knows_stock();
        let set = is_known.then(|| DrawThree::new(table).in_reach())?;
        Some(move |card| set >> bit_of(card) & 1 != 0)
    }

    /// The fewest moves of other cards, up to `most`, after which the waste's top can be played.
    pub(super) fn moves_to_free_waste(&self, most: u8) -> Option<u8> {
        let top = self.waste_top()?;
        let (mut tables, mut met) = (vec![self.clone()], HashSet::new());
        for moves in 0..most {
            if tables.iter().any(|table| table.has_use_for(top)) {
                return Some(moves);
            }
            let next = tables.iter().flat_map(|table| {
                let moves = table.0.seen().legal().into_iter();
                moves
                    .filter(|&mv| card_of(mv).is_some())
                    .map(|mv| table.after(mv))
            });
            tables = next
                .filter(|table| met.insert(table.table().clone()))
                .collect();
        }
        tables
            .iter()
            .any(|table| table.has_use_for(top))
            .then_some(most)
    }
}
