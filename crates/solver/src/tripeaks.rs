//! The TriPeaks search.
//!
//! A position is the set of places still filled, the rank on the waste, and the time: how many
//! stock cards have been drawn. With the same places and rank, an earlier time is at least as good
//! as a later one, since it can make the same moves and then draw up to the same card. So the table
//! keeps only the earliest time of each.

use jackpeak_rules::{
    Card, Move, Position,
    tripeaks::{PLACES, Place, Seen, neighbours},
};

use crate::{
    Goal,
    effort::{Effort, Score, Search, Stop},
};

/// A set of places in the peaks, a bit for each.
type Places = u32;

const RANKS: usize = 13;
/// Stands in the table for the rank of a waste card that is about to be covered by a draw.
const ANY_RANK: usize = RANKS;

pub(crate) fn solve(
    position: &Position,
    seen: &Seen,
    goal: Goal,
    effort: Effort,
) -> (Score, Vec<Move>) {
    let mut search = TriPeaks::new(position, seen, effort);
    search.settle(goal, PLACES as u8);

    let mut moves = Vec::new();
    let mut drawn = 0;
    for take in &search.best_line {
        moves.extend((drawn..take.time).map(|_| Move::Draw));
        moves.push(Move::Take(search.cards[usize::from(take.place)]));
        drawn = take.time;
    }
    (search.score, moves)
}

/// Drawing until `time`, then taking the card at `place`.
#[derive(Clone, Copy)]
struct Take {
    time: u8,
    place: u8,
}

struct TriPeaks<'a> {
    cards: &'a [Card; 52],
    stock: &'a [Card],
    start: (Places, usize),
    /// For each rank, the places whose cards may be put on it.
    follows: [Places; RANKS],
    effort: Effort<'a>,
    score: Score,
    line: Vec<Take>,
    best_line: Vec<Take>,
}

fn rank(card: Card) -> usize {
    usize::from(card.rank().number() - 1)
}

fn places(wanted: impl Fn(usize) -> bool) -> Places {
    (0..PLACES).fold(0, |set, place| set | Places::from(wanted(place)) << place)
}

/// The places that `filled` overlaps: the rules' `covered_by` for all places at once.
fn covered(filled: Places) -> Places {
    let pairs = filled | filled >> 1;
    let third_row = pairs >> 9 & 0x3fe00;
    let second_row = pairs >> 6 & 0x18 | pairs >> 7 & 0x60 | pairs >> 8 & 0x180;
    let tips = pairs >> 3 & 1 | pairs >> 4 & 2 | pairs >> 5 & 4;
    third_row | second_row | tips
}

impl<'a> TriPeaks<'a> {
    fn new(position: &'a Position, seen: &Seen, effort: Effort<'a>) -> Self {
        let cards = position.deal().cards();
        let peaks = seen.peaks();
        let follows =
            |waste: usize| places(|at| neighbours(cards[at].rank(), Card::ALL[waste].rank()));
        Self {
            cards,
            stock: position.stock(),
            start: (places(|at| peaks[at] != Place::Gone), rank(seen.waste())),
            follows: std::array::from_fn(follows),
            effort,
            score: Score::between(position.seen().cards(), PLACES as u8),
            line: Vec::new(),
            best_line: Vec::new(),
        }
    }

    fn explore(&mut self, filled: Places, waste: usize, time: u8) -> Result<(), Stop> {
        let key = |rank: usize| u64::from(filled) << 4 | rank as u64;
        let cleared = PLACES as u8 - filled.count_ones() as u8;
        if cleared > self.score.reached {
            self.best_line.clone_from(&self.line);
            self.score.raise(cleared)?;
        }
        let open = filled & !covered(filled);
        let mut tried = 0;
        if open & self.follows[waste] != 0 {
            if self.effort.visit(key(waste), time)? <= time {
                return Ok(());
            }
            tried = open & self.follows[waste];
            self.take_each(tried, filled, time)?;
        }

        // An earlier visit has tried every draw from its own time on.
        let until = self.effort.visit(key(ANY_RANK), time)?;
        for time in time..until.min(self.stock.len() as u8) {
            // Taking the same card at a later time is no better.
            let takes = open & self.follows[rank(self.stock[usize::from(time)])] & !tried;
            tried |= takes;
            self.take_each(takes, filled, time + 1)?;
        }
        Ok(())
    }

    fn take_each(&mut self, mut takes: Places, filled: Places, time: u8) -> Result<(), Stop> {
        while takes != 0 {
            let place = takes.ilog2() as u8;
            takes ^= 1 << place;
            self.line.push(Take { time, place });
            let waste = rank(self.cards[usize::from(place)]);
            self.explore(filled ^ 1 << place, waste, time)?;
            self.line.pop();
        }
        Ok(())
    }
}

impl Search for TriPeaks<'_> {
    fn score(&mut self) -> &mut Score {
        &mut self.score
    }

    fn pass(&mut self) -> Result<(), Stop> {
        self.effort.forget_visits();
        self.explore(self.start.0, self.start.1, 0)
    }
}

#[cfg(test)]
mod tests {
    use jackpeak_rules::tripeaks::covered_by;

    use super::*;

    #[test]
    fn covered_agrees_with_the_rules() {
        for place in 0..PLACES {
            let under = places(|at| covered_by(at).is_some_and(|pair| pair.contains(&place)));
            assert_eq!(covered(1 << place), under, "place {place}");
        }
    }
}
