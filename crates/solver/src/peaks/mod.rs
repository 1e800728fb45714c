//! The TriPeaks solver.
//!
//! A position is the *shape* of the peaks (the places still filled), the rank on the waste, and the
//! *time*: how many stock cards have been drawn. With the same shape and rank, an earlier time is at
//! least as good as a later one, since it can make the same moves and then draw up to the same card.
//! So only the earliest time of each counts.
//!
//! A short [`dive`] wins most deals. The rest get a [`sweep`] over every shape, whose win is also
//! the shortest. Points, long runs and early cards take the search for the [`richest`] line.

mod dive;
mod prize;
mod problem;
mod prospects;
mod richest;
mod shapes;
mod sweep;

use jackpeak_rules::{
    CardSet, Condition, Game, Goal, LineTotals, Move, Position,
    peaks::{PLACES, Seen},
};

use self::{
    prize::Prize,
    problem::{BestLine, Start, Take},
    richest::Richest,
    shapes::Shape,
};
use crate::{
    effort::{Effort, Found, Stop},
    solution::{Solution, Verdict},
};

pub(crate) fn solve(position: &Position, seen: &Seen, goal: Goal, effort: Effort) -> Solution {
    let start = Start::new(position, seen);
    let search = Search {
        position,
        start,
        effort,
    };
    match goal {
        Goal::Win | Goal::Best => search.most_cards(),
        Goal::Shortest => search.shortest(),
        Goal::Points => search.most_points(),
        Goal::WinAnd(condition) => search.win_and(condition),
    }
}

struct Search<'a> {
    position: &'a Position,
    start: Start,
    effort: Effort<'a>,
}

impl Search<'_> {
    fn most_cards(mut self) -> Solution {
        let mut best = self.dive();
        if !best.bounds.is_exact()
            && sweep::search(&self.start, &mut best, &mut self.effort).is_ok()
        {
            best.bounds.ceiling = best.bounds.reached;
        }
        let found = Found {
            bounds: best.bounds,
            line: self.moves(&best.line),
            work: self.effort.spent(),
        };
        found.into_solution(Game::TriPeaks)
    }

    /// Every win takes the same cards, so the shortest is the one with the fewest draws.
    fn shortest(mut self) -> Solution {
        let quick = self.dive();
        let mut best = BestLine::none(&self.start);
        match sweep::search(&self.start, &mut best, &mut self.effort) {
            Ok(()) | Err(Stop::Settled) => self.solution(&best.line, Verdict::Unwinnable, true),
            Err(Stop::GaveUp) => self.solution(&quick.line, Verdict::Unknown, false),
        }
    }

    fn most_points(mut self) -> Solution {
        let quick = self.dive().line;
        let Ok(richest) = Richest::new(&self.start, &mut self.effort) else {
            return self.solution(&quick, Verdict::Unknown, false);
        };
        let can_win = richest.can_win();
        let (line, exact) = richest.search(&Prize::points(&self.start, can_win), &mut self.effort);
        let worth = |line: &[Take]| {
            let totals = LineTotals::of(self.position, &self.moves(line));
            (self.wins(line), totals.expect("the line is legal").points)
        };
        let is_best = exact || worth(&line) >= worth(&quick);
        let otherwise = match can_win {
            true => Verdict::Unknown,
            false => Verdict::Unwinnable,
        };
        self.solution(if is_best { &line } else { &quick }, otherwise, exact)
    }

    /// It gives no moves but those of such a win.
    fn win_and(mut self, condition: Condition) -> Solution {
        let prize = match condition {
            Condition::Passes(_) => return self.any_win(),
            Condition::StockLeft(least) => {
                let Some(to_draw) = self.start.stock.len().checked_sub(least.into()) else {
                    return self.no_win(true);
                };
                self.start.stock.truncate(to_draw);
                return self.any_win();
            }
            Condition::Run(least) if least <= self.start.runs.current => return self.any_win(),
            Condition::Run(least) => Prize::Run(least),
            Condition::UpBy { cards, by_move } => match self.places_to_clear(cards) {
                None => return self.no_win(true),
                Some(0) => return self.any_win(),
                Some(places) => Prize::cleared(&self.start, places, by_move),
            },
        };
        let (line, exact) = match Richest::new(&self.start, &mut self.effort) {
            Ok(richest) if richest.can_win() => richest.search(&prize, &mut self.effort),
            swept => (Vec::new(), swept.is_ok()),
        };
        match line.is_empty() {
            true => self.no_win(exact),
            false => self.solution(&line, Verdict::Unknown, true),
        }
    }

    /// `None` if one of the cards is in the stock or the waste, and so can never be cleared.
    fn places_to_clear(&self, cards: CardSet) -> Option<Shape> {
        let (seen, dealt) = (self.position.seen(), self.position.deal().cards());
        let mut to_clear = cards.iter().filter(|&card| !seen.is_scored(card));
        to_clear.try_fold(0, |places, card| {
            Some(places | 1 << dealt[..PLACES].iter().position(|&it| it == card)?)
        })
    }

    fn any_win(self) -> Solution {
        let no_win = self.no_win(false);
        match self.most_cards() {
            won if won.verdict == Verdict::Winnable => won,
            other => Solution {
                cards: no_win.cards,
                moves: no_win.moves,
                ..other
            },
        }
    }

    fn no_win(&self, is_proved: bool) -> Solution {
        Solution {
            verdict: match is_proved {
                true => Verdict::Unwinnable,
                false => Verdict::Unknown,
            },
            ..self.solution(&[], Verdict::Unknown, is_proved)
        }
    }

    /// A line at once: a win, with most deals.
    fn dive(&mut self) -> BestLine {
        let mut best = BestLine::none(&self.start);
        if !best.bounds.is_exact() {
            // However it stops, `best` holds all that it found out.
            let _ = dive::search(&self.start, &mut best, &mut self.effort);
        }
        best
    }

    fn wins(&self, line: &[Take]) -> bool {
        line.len() == usize::from(shapes::left(self.start.shape))
    }

    /// The verdict is `otherwise` unless the line wins.
    fn solution(&self, line: &[Take], otherwise: Verdict, exact: bool) -> Solution {
        Solution {
            verdict: match self.wins(line) {
                true => Verdict::Winnable,
                false => otherwise,
            },
            cards: shapes::cleared(self.start.shape) + line.len() as u8,
            exact,
            moves: self.moves(line),
            work: self.effort.spent(),
        }
    }

    fn moves(&self, line: &[Take]) -> Vec<Move> {
        let cards = self.position.deal().cards();
        let (mut moves, mut drawn) = (Vec::new(), 0);
        for take in line {
            moves.extend((drawn..take.time).map(|_| Move::Draw));
            moves.push(Move::Take(cards[take.place]));
            drawn = take.time;
        }
        moves
    }
}
