//! The coach of Klondike, with any pass limit.

pub(crate) mod board;
mod hints;
mod picker;

use jackpeak_rules::{Deal, Game, Grade, Move, Passes, Seen};

use self::{board::Klondike, hints::Hinter};
use super::{
    coach::{Advice, Care, Chooser, Coach},
    grading::{Grading, grade},
    network::Network,
    piles::{
        greedy,
        moves::{flip, table_of},
        reasons,
    },
    reason::Reason,
};
use crate::{
    engine::{Board, Outlook},
    why::Why,
};

pub(super) struct KlondikeCoach<const THREES: bool>;

impl<const THREES: bool> Coach for KlondikeCoach<THREES> {
    fn network(&self) -> &'static Network {
        hints::network_of::<THREES>()
    }

    fn advise(&self, seen: &Seen, prices: f32) -> Advice {
        Hinter::<THREES>::new(Klondike::<THREES>::PRICES.times(prices)).advise(seen)
    }

    fn advise_blind(&self, seen: &Seen) -> Option<(Option<Move>, Why)> {
        (seen.game().terms().passes == Passes::Unlimited).then(|| match flip(seen) {
            Some(flip) => (Some(flip), Why::FlipIsFree),
            None => hints::look_through(table_of(seen)),
        })
    }

    fn outlook(&self, seen: &Seen, mv: Move, _: Care) -> Outlook {
        Hinter::<THREES>::new(Klondike::<THREES>::PRICES).outlook(seen, Some(mv))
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

    fn follower(&self, prices: f32) -> Chooser<'_> {
        let mut hinter = Hinter::<THREES>::new(Klondike::<THREES>::PRICES.times(prices));
        Box::new(move |seen| hinter.idea(seen).mv)
    }

    fn hasty(&self, prices: f32) -> Chooser<'_> {
        let mut hinter = Hinter::<THREES>::hasty(Klondike::<THREES>::PRICES.times(prices));
        Box::new(move |seen| hinter.idea(seen).mv)
    }

    fn greedy(&self) -> Chooser<'_> {
        greedy::player()
    }

    fn grade(&self, game: Game, deal: &Deal, asked: Grading) -> Option<Grade> {
        let dealt = Klondike::<THREES>::dealt(deal.cards()).limited(game.terms().passes, 1);
        grade(self.network().get(), deal, dealt, asked)
    }
}
