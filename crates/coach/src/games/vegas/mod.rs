//! The coach of Jackpot Vegas.

pub(crate) mod board;
mod hints;

use jackpeak_rules::{Deal, Game, Grade, Move, Seen};

use super::{
    coach::{Advice, Care, Chooser, Coach},
    grading::{Grading, grade},
    network::Network,
    piles::{greedy, moves::table_of, reasons},
    reason::Reason,
};
use crate::{
    engine::{Board, Outlook},
    why::Why,
};

pub(super) struct VegasCoach;

impl Coach for VegasCoach {
    fn network(&self) -> &'static Network {
        &hints::NETWORK
    }

    fn advise(&self, seen: &Seen, _: f32) -> Advice {
        hints::advise(seen, table_of(seen))
    }

    fn outlook(&self, seen: &Seen, mv: Move, _: Care) -> Outlook {
        hints::outlook(seen, mv)
    }

    /// It is played for cards, so a move that is behind on those is never better.
    fn is_better(&self, gain: Outlook, margin: Outlook) -> bool {
        gain.cards >= margin.cards || gain.cards >= 0.0 && gain.win >= margin.win
    }

    fn tempting(&self, seen: &Seen, advised: Move) -> Option<Move> {
        reasons::tempting(seen, advised)
    }

    fn reason(&self, seen: &Seen, advice: &Advice, better: Move, worse: Move) -> Option<Reason> {
        reasons::reason(seen, &advice.planned, better, worse)
    }

    fn purpose(&self, seen: &Seen, advice: &Advice) -> Option<Why> {
        reasons::purpose(seen, advice)
    }

    fn follower(&self, _: f32) -> Chooser<'_> {
        Box::new(|seen| self.advise(seen, 1.0).mv)
    }

    fn hasty(&self, _: f32) -> Chooser<'_> {
        Box::new(hints::hasty)
    }

    fn greedy(&self) -> Chooser<'_> {
        greedy::player()
    }

    fn grade(&self, _: Game, deal: &Deal, asked: Grading) -> Option<Grade> {
        let dealt = board::Vegas::dealt(deal.cards());
        grade(self.network().get(), deal, dealt, asked)
    }
}
