//! The seven-pile table, which Vegas and Klondike are played on. They differ only in their
//! [terms](Game::terms).

pub mod points;

use std::ops::Range;

use arrayvec::ArrayVec;

use crate::{Card, Deal, Draw, Game, Illegal, Move, Pile, Rank, Scoring, Suit, deal::Shown};

/// All that the player has seen of a Vegas or Klondike game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seen {
    pub(crate) game: Game,
    pub(crate) shown: Shown,
    pub(crate) stock: u8,
    pub(crate) known_stock: ArrayVec<Card, 24>,
    pub(crate) waste: ArrayVec<Card, 24>,
    pub(crate) turnovers: u32,
    pub(crate) foundations: [u8; 4],
    pub(crate) down: [u8; 7],
    pub(crate) up: [ArrayVec<Card, 13>; 7],
    pub(crate) points: u16,
}

/// Where a card that may be moved lies.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Whereabouts {
    Waste,
    Foundation,
    /// `depth` counts the face-up cards under it.
    Tableau {
        pile: Pile,
        depth: usize,
    },
}

/// The place in the deal of a pile's bottom card.
pub(crate) const fn first_place(pile: Pile) -> usize {
    pile.index() * (pile.index() + 1) / 2
}

/// Whether `card` may lie on `under` in the tableau.
pub fn builds_on(card: Card, under: Card) -> bool {
    card.colour() != under.colour() && card.rank().number() + 1 == under.rank().number()
}

impl Seen {
    pub(crate) fn dealt(game: Game, deal: &Deal) -> Self {
        let mut seen = Self {
            game,
            shown: Shown::NOTHING,
            stock: 24,
            known_stock: ArrayVec::new(),
            waste: ArrayVec::new(),
            turnovers: 0,
            foundations: [0; 4],
            down: [1, 2, 3, 4, 5, 6, 7],
            up: Default::default(),
            points: 0,
        };
        for pile in Pile::ALL {
            seen.flip(pile, deal);
        }
        seen
    }

    /// Which game.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The points, in a game that scores its moves. They never fall below 0.
    pub fn points(&self) -> Option<u16> {
        (self.game.terms().scoring == Scoring::Moves).then_some(self.points)
    }

    /// How often the waste has been turned over to be the stock again.
    pub fn turnovers(&self) -> u32 {
        self.turnovers
    }

    /// Which time through the stock this is, from 1.
    pub fn pass(&self) -> u32 {
        self.turnovers.saturating_add(1)
    }

    /// Whether the waste may not be turned over again.
    pub fn is_last_pass(&self) -> bool {
        !self.game.terms().passes.allows_turnovers(self.pass())
    }

    /// Whether the player has seen every card of the stock.
    pub fn knows_stock(&self) -> bool {
        self.known_stock.len() == usize::from(self.stock)
    }

    /// The stock as far as the player has seen it, the next card to be drawn first: none of it in
    /// the first pass, and all of it afterwards.
    pub fn known_stock(&self) -> &[Card] {
        &self.known_stock
    }

    /// The number of cards left in the stock.
    pub fn stock(&self) -> u8 {
        self.stock
    }

    /// The whole waste, top card last. The player saw each card as it was drawn.
    pub fn waste(&self) -> &[Card] {
        &self.waste
    }

    /// The up to three waste cards that the table shows, top card last.
    pub fn visible_waste(&self) -> &[Card] {
        &self.waste[self.waste.len().saturating_sub(3)..]
    }

    /// The number of cards on a suit's foundation.
    pub fn foundation(&self, suit: Suit) -> u8 {
        self.foundations[suit as usize]
    }

    /// The number of face-down cards in a pile.
    pub fn down(&self, pile: Pile) -> u8 {
        self.down[pile.index()]
    }

    /// The face-up cards of a pile, top card last.
    pub fn up(&self, pile: Pile) -> &[Card] {
        &self.up[pile.index()]
    }

    /// The move that a click on a card makes: to its foundation, else to the leftmost pile that
    /// takes it. A click never takes a card off a foundation or shifts a king between empty piles.
    pub fn click(&self, card: Card) -> Option<Move> {
        let goes_nowhere_new = match self.find(card).ok()? {
            Whereabouts::Foundation => return None,
            Whereabouts::Tableau { pile, .. } => card.rank() == Rank::KING && self.down(pile) == 0,
            Whereabouts::Waste => false,
        };
        Self::moves_of(card)
            .take(if goes_nowhere_new { 1 } else { usize::MAX })
            .find(|&mv| self.check(mv).is_ok())
    }

    /// A move to a foundation that can never cost a card, if there is one: the card is within
    /// two ranks of both foundations of the other colour and three of the other one of its own,
    /// so whatever could be built on it can go up instead. In draw three it is never the waste's
    /// card, since taking that changes which cards the next pass brings to the top.
    pub fn safe_move(&self) -> Option<Move> {
        let is_safe = |card: &Card| {
            Suit::ALL.into_iter().all(|suit| {
                let reach = if suit.colour() == card.colour() { 3 } else { 2 };
                self.foundation(suit) + reach >= card.rank().number()
            })
        };
        let tops = self.up.iter().filter_map(|up| up.last());
        let waste = (self.waste.last()).filter(|_| self.game.terms().draw == Draw::One);
        (tops.chain(waste).copied().filter(is_safe))
            .map(Move::ToFoundation)
            .find(|&mv| self.check(mv).is_ok())
    }

    pub(crate) fn cards(&self) -> u8 {
        self.foundations.iter().sum()
    }

    pub(crate) fn face_down_places(&self) -> impl Iterator<Item = Range<usize>> {
        let places = |pile| first_place(pile)..first_place(pile) + usize::from(self.down(pile));
        Pile::ALL.into_iter().map(places)
    }

    pub(crate) fn check(&self, mv: Move) -> Result<(), Illegal> {
        match mv {
            Move::Draw if self.stock > 0 => Ok(()),
            Move::Draw if self.is_last_pass() => Err(Illegal::StockFinished),
            Move::Draw if self.waste.is_empty() => Err(Illegal::NothingToDraw),
            Move::Draw => Ok(()),
            Move::Flip(pile) if self.awaits_flip(pile) => Ok(()),
            Move::Flip(pile) => Err(Illegal::NothingToFlip { pile }),
            Move::ToFoundation(card) => self.check_to_foundation(card, self.find(card)?),
            Move::ToPile(card, pile) => self.check_to_pile(card, self.find(card)?, pile),
            Move::Take(_) => Err(match self.game {
                Game::Klondike(..) => Illegal::NotInKlondike,
                game @ (Game::Vegas | Game::TriPeaks) => Illegal::NotInThisGame { game },
            }),
        }
    }

    fn check_to_foundation(&self, card: Card, from: Whereabouts) -> Result<(), Illegal> {
        let suit = card.suit();
        match (from, Rank::new(self.foundation(suit) + 1)) {
            (Whereabouts::Foundation, _) | (_, None) => Err(Illegal::AlreadyThere { card }),
            (_, Some(rank)) if rank != card.rank() => Err(Illegal::OutOfTurn { suit, rank }),
            (Whereabouts::Tableau { pile, depth }, _) if depth + 1 < self.up(pile).len() => {
                Err(Illegal::Covered { card })
            }
            _ => Ok(()),
        }
    }

    fn check_to_pile(&self, card: Card, from: Whereabouts, to: Pile) -> Result<(), Illegal> {
        if matches!(from, Whereabouts::Tableau { pile, .. } if pile == to) {
            return Err(Illegal::AlreadyThere { card });
        }
        match self.up(to).last() {
            Some(&top) if builds_on(card, top) => Ok(()),
            Some(&top) => Err(Illegal::building_on(top)),
            None if self.awaits_flip(to) => Err(Illegal::NeedsFlip { pile: to }),
            None if card.rank() == Rank::KING => Ok(()),
            None => Err(Illegal::NeedsKing),
        }
    }

    pub(crate) fn legal(&self) -> Vec<Move> {
        let foundation_tops = Suit::ALL
            .into_iter()
            .filter_map(|suit| Some(Card::new(Rank::new(self.foundation(suit))?, suit)));
        let movable = self
            .waste
            .last()
            .into_iter()
            .chain(self.up.iter().flatten());
        (Pile::ALL.into_iter().map(Move::Flip))
            .chain((movable.copied().chain(foundation_tops)).flat_map(Self::moves_of))
            .chain([Move::Draw])
            .filter(|&mv| self.check(mv).is_ok())
            .collect()
    }

    /// Makes a move that [`Seen::check`] has passed.
    pub(crate) fn apply(&mut self, mv: Move, deal: &Deal) {
        match mv {
            Move::Draw => self.draw(deal),
            Move::Flip(pile) => {
                self.flip(pile, deal);
                self.score(points::FLIP);
            }
            Move::ToFoundation(card) => {
                self.lift(card, self.find(card).expect("the move was checked"));
                self.foundations[card.suit() as usize] += 1;
                self.score(points::TO_FOUNDATION);
            }
            Move::ToPile(card, pile) => {
                let from = self.find(card).expect("the move was checked");
                let stack = self.lift(card, from);
                self.up[pile.index()].extend(stack);
                match from {
                    Whereabouts::Waste => self.score(points::WASTE_TO_TABLEAU),
                    Whereabouts::Foundation => self.score(points::OFF_FOUNDATION),
                    Whereabouts::Tableau { .. } => {}
                }
            }
            Move::Take(_) => unreachable!("the move was checked"),
        }
    }

    fn draw(&mut self, deal: &Deal) {
        let draw = self.game.terms().draw;
        if self.stock == 0 {
            self.stock = self.waste.len() as u8;
            self.known_stock = self.waste.take();
            self.turnovers = self.turnovers.saturating_add(1);
            return self.score(points::turnover(draw, self.turnovers));
        }
        for _ in 0..self.stock.min(draw as u8) {
            let card = match self.turnovers {
                0 => self.shown.turn(deal, 52 - usize::from(self.stock)),
                1.. => self.known_stock.remove(0),
            };
            self.waste.push(card);
            self.stock -= 1;
        }
    }

    fn flip(&mut self, pile: Pile, deal: &Deal) {
        self.down[pile.index()] -= 1;
        let place = first_place(pile) + usize::from(self.down(pile));
        self.up[pile.index()].push(self.shown.turn(deal, place));
    }

    fn score(&mut self, earned: i16) {
        if let Some(points) = self.points() {
            self.points = points.saturating_add_signed(earned);
        }
    }

    /// Takes a card off the table, with the cards on it.
    fn lift(&mut self, card: Card, from: Whereabouts) -> ArrayVec<Card, 13> {
        match from {
            Whereabouts::Tableau { pile, depth } => {
                return self.up[pile.index()].drain(depth..).collect();
            }
            Whereabouts::Waste => self.waste.truncate(self.waste.len() - 1),
            Whereabouts::Foundation => self.foundations[card.suit() as usize] -= 1,
        }
        ArrayVec::from_iter([card])
    }

    fn find(&self, card: Card) -> Result<Whereabouts, Illegal> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match card.rank().number().cmp(&self.foundation(card.suit())) {
            Less => return Err(Illegal::UnderFoundation),
            Equal => return Ok(Whereabouts::Foundation),
            Greater if self.waste.last() == Some(&card) => return Ok(Whereabouts::Waste),
            Greater => {}
        }
        for pile in Pile::ALL {
            if let Some(depth) = self.up(pile).iter().position(|&up| up == card) {
                return Ok(Whereabouts::Tableau { pile, depth });
            }
        }
        if self.waste.contains(&card) {
            return Err(Illegal::UnderWaste);
        }
        Err(Illegal::NotInPlay { card })
    }

    /// Every move that names a card: foundation first, then the piles from the left.
    fn moves_of(card: Card) -> impl Iterator<Item = Move> {
        let to_piles = Pile::ALL.map(|pile| Move::ToPile(card, pile));
        [Move::ToFoundation(card)].into_iter().chain(to_piles)
    }

    fn awaits_flip(&self, pile: Pile) -> bool {
        self.up(pile).is_empty() && self.down(pile) > 0
    }
}
