//! The coach of Jackpot Vegas, and of Klondike with a pass limit.

pub(crate) mod board;
mod hints;
mod passes;

use jackpeak_rules::{Deal, Grade, Move, Seen};

use super::{
    coach::{Advice, Care, Chooser, Coach},
    grading::grade,
    network::Network,
    piles::{greedy, reasons},
    reason::Reason,
};
use crate::{engine::Outlook, why::Why};

pub(super) struct VegasCoach;

impl Coach for VegasCoach {
    fn network(&self) -> &'static Network {
        &hints::NETWORK
    }

    fn advise(&self, seen: &Seen) -> Advice {
        passes::advise(seen)
    }

    fn outlook(&self, seen: &Seen, mv: Move, _: Care) -> Outlook {
        passes::outlook(seen, mv)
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

    fn greedy(&self) -> Chooser<'_> {
        greedy::player()
    }

    fn grade(&self, deal: &Deal) -> Grade {
        grade::<board::Vegas>(self.network().get(), deal)
    }
}
