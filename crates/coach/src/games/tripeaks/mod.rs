//! The coach of TriPeaks.

mod board;
mod hints;
mod reasons;

use jackpeak_rules::{Deal, Game, Grade, Move, Seen, peaks};

use self::{board::TriPeaks, reasons::Peaks};
use super::{
    coach::{Advice, Care, Chooser, Coach},
    grading::{Grading, grade},
    network::Network,
    reason::Reason,
};
use crate::engine::{Board, Outlook, search::Search};

pub(super) struct TriPeaksCoach;

impl TriPeaksCoach {
    fn search(&self, prices: f32) -> Search<'static, TriPeaks> {
        Search::remembering(self.network().get(), TriPeaks::PRICES.times(prices))
    }
}

impl Coach for TriPeaksCoach {
    fn network(&self) -> &'static Network {
        &hints::NETWORK
    }

    fn advise(&self, seen: &Seen, prices: f32) -> Advice {
        let mut search = self.search(prices);
        hints::advise(&mut search, seen, table_of(seen))
    }

    fn outlook(&self, seen: &Seen, mv: Move, care: Care) -> Outlook {
        hints::outlook(seen, table_of(seen), mv, care as u8)
    }

    /// It is played for the win, so a move that is behind on that is never better.
    fn is_better(&self, gain: Outlook, margin: Outlook) -> bool {
        gain.win >= margin.win || gain.win >= 0.0 && gain.cards >= margin.cards
    }

    fn tempting(&self, seen: &Seen, advised: Move) -> Option<Move> {
        Peaks::new(seen, table_of(seen)).tempting(seen, advised)
    }

    fn reason(&self, seen: &Seen, _: &Advice, better: Move, worse: Move) -> Option<Reason> {
        Peaks::new(seen, table_of(seen)).reason(better, worse)
    }

    fn follower(&self, prices: f32) -> Chooser<'_> {
        let mut search = self.search(prices);
        Box::new(move |seen| hints::advise(&mut search, seen, table_of(seen)).mv)
    }

    fn hasty(&self, prices: f32) -> Chooser<'_> {
        let mut search = self.search(prices);
        Box::new(move |seen| hints::hasty(&mut search, seen, table_of(seen)))
    }

    /// The lowest, rightmost card that can be taken, else a draw.
    fn greedy(&self) -> Chooser<'_> {
        // Cards are listed in the order dealt, and of equals the last is the greatest.
        Box::new(|seen| seen.legal().into_iter().max_by_key(|&mv| mv != Move::Draw))
    }

    fn grade(&self, _: Game, deal: &Deal, asked: Grading) -> Option<Grade> {
        let dealt = TriPeaks::dealt(deal.cards());
        grade(self.network().get(), deal, dealt, asked)
    }
}

fn table_of(seen: &Seen) -> &peaks::Seen {
    match seen {
        Seen::Peaks(table) => table,
        Seen::Piles(_) => unreachable!("the game is played on the peaks"),
    }
}
