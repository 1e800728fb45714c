//! The coach of Klondike with unlimited passes.

pub(crate) mod board;
mod hints;

use jackpeak_rules::{Deal, Grade, Move, Seen};

use super::{
    coach::{Advice, Care, Chooser, Coach},
    grading::grade,
    network::Network,
    piles::{
        greedy,
        moves::{flip, table_of},
        reasons,
    },
    reason::Reason,
};
use crate::{engine::Outlook, why::Why};

pub(super) struct KlondikeCoach<const THREES: bool>;

impl<const THREES: bool> Coach for KlondikeCoach<THREES> {
    fn network(&self) -> &'static Network {
        hints::network_of::<THREES>()
    }

    fn advise(&self, seen: &Seen) -> Advice {
        hints::advise::<THREES>(seen, table_of(seen))
    }

    fn advise_blind(&self, seen: &Seen) -> Option<(Option<Move>, Why)> {
        Some(match flip(seen) {
            Some(flip) => (Some(flip), Why::FlipIsFree),
            None => hints::first_pass(seen, table_of(seen)),
        })
    }

    fn outlook(&self, seen: &Seen, mv: Move, _: Care) -> Outlook {
        hints::outlook::<THREES>(seen, mv)
    }

    /// Only the win counts.
    fn is_better(&self, gain: Outlook, margin: Outlook) -> bool {
        gain.win >= margin.win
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

    /// It does not work out the same plan for each draw.
    fn follower(&self) -> Chooser<'_> {
        let mut picker = hints::Picker::<THREES>::new();
        Box::new(move |seen| picker.next_move(seen, table_of(seen)).0)
    }

    fn greedy(&self) -> Chooser<'_> {
        greedy::player()
    }

    fn grade(&self, deal: &Deal) -> Grade {
        grade::<board::Klondike<THREES>>(self.network().get(), deal)
    }
}
