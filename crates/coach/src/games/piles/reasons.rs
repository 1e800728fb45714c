//! What tells two Vegas or Klondike moves apart.
//!
//! Only a move that cannot be reversed can cost anything, and each has few ways to do so. A draw
//! buries a card. A card that goes up is no longer there to build on. One that goes to a pile covers
//! a card, and takes a home that its twin may need. In draw three, one from the waste shifts the
//! stock.

use jackpeak_rules::{Card, Draw, Game, Move, Pile, Rank, Seen, piles::builds_on};

use super::{
    facts::{Facts, Lies, card_of},
    moves::{is_loose, loose_cards},
};
use crate::{
    games::{
        coach::Advice,
        reason::{
            Force::{self, Aside, Cost, Direct},
            Reason,
        },
    },
    mistake::MistakeKind::{self, Blocked, LeftCovered, MissedCard, StockOrder, UpTooSoon},
    why::Why,
};

/// The most moves that making way for the waste's top card may take.
const LONGEST_WAY: u8 = 3;

/// Whether a move decides nothing: it is a flip, or can be reversed.
pub(crate) fn can_wait(seen: &Seen, mv: Move) -> bool {
    match (seen, card_of(mv)) {
        (Seen::Piles(table), Some(card)) => !is_loose(table, card),
        _ => matches!(mv, Move::Flip(_)),
    }
}

/// The move of another card that a click would make, best of all from the deepest pile. Failing
/// that, a draw in the last pass: before that the cards come round again.
pub(crate) fn tempting(seen: &Seen, advised: Move) -> Option<Move> {
    let now = Facts::new(seen);
    let table = now.table();
    let is_last_pass = table.is_last_pass();
    if can_wait(seen, advised) || !is_last_pass && !table.knows_stock() {
        return None;
    }
    let others = loose_cards(table).filter(|&card| Some(card) != card_of(advised));
    let clicks = others.filter_map(|card| Some((now.down_under(card), table.click(card)?)));
    let may_draw = is_last_pass && advised != Move::Draw && table.stock() > 0;
    (clicks.max().map(|(_, mv)| mv)).or(may_draw.then_some(Move::Draw))
}

/// What an advised move is for, if its own cause does not say.
pub(crate) fn purpose(seen: &Seen, advice: &Advice) -> Option<Why> {
    let (Why::PlayWhileOnTop { card } | Why::NeededToBuild { card }) = advice.cause else {
        return None;
    };
    let now = Facts::new(seen);
    let after = now.after(advice.mv?);
    let is_wanted = |card| advice.planned.contains(&card) || seen.game() == Game::Vegas;
    let is_free = Pile::ALL
        .into_iter()
        .any(|pile| after.top(pile) == Some(card));
    let guest = after.neediest(|other| is_free && builds_on(other, card) && is_wanted(other));
    if let Some((Lies::Lid | Lies::Talon | Lies::Floor, other)) = guest {
        return Some(Why::GivesHome { card, other });
    }
    let (reached, reaches) = (now.draws_reach()?, after.draws_reach()?);
    let &other = (advice.planned.iter()).find(|&&other| reaches(other) && !reached(other))?;
    Some(Why::BringsInReach { card, other })
}

/// `planned` are the cards that the coach means to move.
pub(crate) fn reason(seen: &Seen, planned: &[Card], better: Move, worse: Move) -> Option<Reason> {
    let now = Facts::new(seen);
    let choice = Choice {
        if_better: now.after(better),
        if_worse: now.after(worse),
        now,
        better,
        planned,
    };
    let (card, cost) = match worse {
        Move::Draw => return choice.against_drawing(),
        Move::ToFoundation(card) => (card, choice.against_going_up(card)),
        Move::ToPile(card, pile) => {
            let cost = choice.against_building(card, pile);
            (card, cost.or_else(|| choice.against_hurrying(card, pile)))
        }
        Move::Flip(_) | Move::Take(_) => return None,
    };
    let reasons = [
        choice.against_shifting(card),
        cost,
        choice.uncovers_more(card, Aside),
    ];
    reasons
        .into_iter()
        .flatten()
        .min_by_key(|reason| reason.force)
}

/// A table, and what becomes of it after each of two moves.
struct Choice<'a> {
    now: Facts,
    if_better: Facts,
    if_worse: Facts,
    better: Move,
    planned: &'a [Card],
}

fn because(cause: Why, kind: MistakeKind, force: Force) -> Option<Reason> {
    Some(Reason::new(cause, kind, force))
}

impl Choice<'_> {
    /// A cost is direct if the better move plays the card that bears it.
    fn cost_to(&self, card: Card) -> Force {
        if card_of(self.better) == Some(card) {
            Direct
        } else {
            Cost
        }
    }

    fn against_drawing(&self) -> Option<Reason> {
        let other = self
            .now
            .waste_top()
            .filter(|_| self.now.table().stock() > 0)?;
        let Some(card) = card_of(self.better) else {
            return because(Why::FlipFirst { other }, LeftCovered, Cost);
        };
        if card == other {
            return because(self.buried(card), MissedCard, Direct);
        }
        let way = self.now.moves_to_free_waste(LONGEST_WAY);
        let rest = way.and_then(|moves| moves.checked_sub(1));
        if rest.is_some_and(|rest| self.if_better.moves_to_free_waste(rest).is_some()) {
            return because(Why::MakesWay { card, other }, MissedCard, Direct);
        }
        (self.now.lies(card) == Lies::Lid).then_some(())?;
        because(Why::UncoverFirst { card, other }, LeftCovered, Cost)
    }

    /// What is lost with the waste's top card, which the better move plays.
    fn buried(&self, card: Card) -> Why {
        let after = &self.if_better;
        let table = self.now.table();
        let comes_round = table.waste().len().is_multiple_of(3);
        if table.game().terms().draw == Draw::Three && table.knows_stock() && !comes_round {
            return Why::DrawLosesReach { card };
        }
        let gains_a_home = |other| after.homes(other) > 0 && !self.now.has_use_for(other);
        if let Some((Lies::Lid, other)) =
            after.neediest(|other| builds_on(other, card) && gains_a_home(other))
        {
            return Why::DrawBuriesHome { card, other };
        }
        if let Some(under) = after.waste_top().filter(|&under| after.has_use_for(under)) {
            return Why::DrawBuriesTwo { card, under };
        }
        match self.better {
            Move::ToPile(_, pile) => match self.now.top(pile) {
                Some(under) => Why::DrawBuriesBuild { card, under },
                None => Why::DrawBuriesKing { card },
            },
            _ => Why::DrawBuriesUp { card },
        }
    }

    fn against_going_up(&self, card: Card) -> Option<Reason> {
        let stays = |pile| self.if_better.table().up(pile).contains(&card);
        let wants_it = |other| builds_on(other, card) && self.better != Move::ToFoundation(other);
        let (lies, other) = self.now.neediest(wants_it)?;
        let (colour, rank) = (other.colour(), other.rank());
        let cause = match (Pile::ALL.into_iter().any(stays), lies) {
            (true, Lies::Unseen) => Why::KeepsHomeForUnseen { card, colour, rank },
            (true, _) => Why::KeepsHome { card, other },
            (false, Lies::Unseen) => return None,
            (false, _) if self.comes_round(card) => Why::MayBeHome { card, other },
            (false, _) => return None,
        };
        because(cause, UpTooSoon, self.cost_to(other))
    }

    /// Whether a card is the top of a waste that offers it again, and the better move leaves it.
    fn comes_round(&self, card: Card) -> bool {
        self.now.table().game().terms().draw == Draw::One
            && !self.now.table().is_last_pass()
            && self.now.waste_top() == Some(card)
            && card_of(self.better) != Some(card)
    }

    /// A card that comes round is best left until some card in the piles needs it.
    fn against_hurrying(&self, card: Card, pile: Pile) -> Option<Reason> {
        let under = self.now.top(pile).filter(|_| self.comes_round(card))?;
        let is_waiting = |other| matches!(self.now.lies(other), Lies::Lid | Lies::Floor);
        let guest = self
            .now
            .neediest(|other| builds_on(other, card) && is_waiting(other));
        because(Why::ComesRound { card, under }, Blocked, Cost).filter(|_| guest.is_none())
    }

    fn against_building(&self, card: Card, pile: Pile) -> Option<Reason> {
        let is_rival = |other: Card| {
            let is_twin = other.colour() == card.colour() || card.rank() == Rank::KING;
            other != card && other.rank() == card.rank() && is_twin
        };
        let loses_home = |other| is_rival(other) && self.if_worse.homes(other) == 0;
        let moved = card_of(self.better).filter(|&other| {
            loses_home(other)
                && matches!(self.better, Move::ToPile(..))
                && self.now.lies(other) != Lies::Settled
        });
        if moved.is_some()
            && let Some(reason) = self.uncovers_more(card, Direct)
        {
            return Some(reason);
        }
        let rival = moved.or_else(|| {
            let kept = |other| loses_home(other) && self.if_better.homes(other) > 0;
            let planned = self
                .now
                .neediest(|other| kept(other) && self.planned.contains(&other));
            Some(planned.or_else(|| self.now.neediest(kept))?.1)
        });
        let Some(under) = self.now.top(pile) else {
            let other = rival?;
            return because(
                Why::TakesSpace { card, other },
                Blocked,
                self.cost_to(other),
            );
        };
        let takes_home = rival.and_then(|other| {
            because(
                Why::TakesHome { card, under, other },
                Blocked,
                self.cost_to(other),
            )
        });
        let is_pressing = |other| {
            moved.is_some() || self.planned.contains(&other) || self.now.lies(other) == Lies::Lid
        };
        let covers = self.against_covering(card, under, pile);
        match self.now.steps_to_go_up(under) {
            _ if moved.is_some() => takes_home,
            1 => covers.or(takes_home),
            _ if rival.is_some_and(is_pressing) => takes_home,
            2 => covers.or(takes_home),
            _ if self.empties_for_nothing(card) => covers.or(takes_home),
            _ => takes_home.or(covers),
        }
    }

    fn against_covering(&self, card: Card, under: Card, pile: Pile) -> Option<Reason> {
        let is_covered_anyway = matches!(self.better, Move::ToPile(_, to) if to == pile);
        let cause = match self.now.steps_to_go_up(under) {
            _ if is_covered_anyway => return None,
            1 => Why::CoversReady { card, under },
            _ if self.empties_for_nothing(card) => Why::EmptiesForNothing { card, under },
            steps if steps < self.now.steps_to_go_up(card) => Why::CoversSooner { card, under },
            _ => return None,
        };
        because(cause, Blocked, self.cost_to(under))
    }

    /// Whether moving a card empties a pile, with no seen king in want of one.
    fn empties_for_nothing(&self, card: Card) -> bool {
        let king = self.now.neediest(|card| card.rank() == Rank::KING);
        self.now.lies(card) == Lies::Floor && !matches!(king, Some((Lies::Lid | Lies::Talon, _)))
    }

    /// In draw three, what playing the waste's top card puts out of reach.
    fn against_shifting(&self, card: Card) -> Option<Reason> {
        let table = self.now.table();
        let shifts = table.game().terms().draw == Draw::Three && self.now.waste_top() == Some(card);
        (shifts && card_of(self.better) != Some(card)).then_some(())?;
        let Some((reached, reaches)) = self.now.draws_reach().zip(self.if_worse.draws_reach())
        else {
            let cards = table.stock();
            return because(Why::ShiftsUnseen { card, cards }, StockOrder, Cost);
        };
        let lost = (Card::ALL.into_iter())
            .filter(|&other| other != card && reached(other) && !reaches(other));
        let worth = |&other: &Card| {
            let is_useless = !self.now.has_use_for(other);
            (
                !self.planned.contains(&other),
                is_useless,
                self.now.steps_to_go_up(other),
            )
        };
        let other = lost.min_by_key(worth)?;
        let is_missed = self.planned.contains(&other) || self.now.has_use_for(other);
        because(
            Why::ShiftsStock { card, other },
            StockOrder,
            if is_missed { Cost } else { Aside },
        )
    }

    /// Whether the better move digs where `other` does not, or in a deeper pile.
    fn uncovers_more(&self, other: Card, force: Force) -> Option<Reason> {
        let card = card_of(self.better)?;
        let cause = match (self.now.down_under(card), self.now.down_under(other)) {
            (1.., 0) => Why::UncoversInstead { card, other },
            (down, other_down) if down > other_down => Why::DeeperPile {
                card,
                down,
                other,
                other_down,
            },
            _ => return None,
        };
        because(cause, LeftCovered, force)
    }
}
