//! What is within reach of each position of a game.

use std::rc::Rc;

use jackpeak_rules::Move;
use jackpeak_solver::{Solution, Verdict};

/// The most cards that can be scored from a position, with every card known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    /// A count that some line reaches.
    pub cards: u8,
    /// Whether it is proved that no line does better.
    pub exact: bool,
}

/// The best result from a position, and the moves that reach it.
#[derive(Clone)]
pub(super) struct Reach {
    pub(super) best: Best,
    /// The moves begin with this many of the game's own. A copy of those for every position of a
    /// long game would take as much memory as the search.
    pub(super) follows: usize,
    pub(super) then: Rc<[Move]>,
    /// Whether it is proved that there is no win.
    pub(super) is_lost: bool,
}

impl From<Solution> for Reach {
    fn from(
        Solution {
            verdict,
            cards,
            exact,
            moves,
            ..
        }: Solution,
    ) -> Self {
        Self {
            best: Best { cards, exact },
            follows: 0,
            then: moves.into(),
            is_lost: verdict == Verdict::Unwinnable,
        }
    }
}

impl Reach {
    /// What this shows about the position one move earlier.
    pub(super) fn before(&self, exact: bool) -> Self {
        Self {
            best: Best { exact, ..self.best },
            follows: self.follows + 1,
            then: self.then.clone(),
            is_lost: exact && self.is_lost,
        }
    }

    /// The moves, given those that the game went on with.
    pub(super) fn moves(&self, rest: &[Move]) -> Vec<Move> {
        [&rest[..self.follows], &self.then].concat()
    }

    /// The moves that are left after the game's next, if they begin with it.
    fn moves_after(&self, played: Move) -> Option<(usize, Rc<[Move]>)> {
        match (self.follows, &*self.then) {
            (1.., _) => Some((self.follows - 1, self.then.clone())),
            (0, [first, others @ ..]) if *first == played => Some((0, others.into())),
            (0, _) => None,
        }
    }
}

/// Where searches were cut short, lets neighbouring positions share what they found.
pub(super) fn tighten(reach: &mut [Reach], line: &[Move]) {
    for index in (0..line.len()).rev() {
        if reach[index + 1].best.cards > reach[index].best.cards {
            let is_lost = reach[index].is_lost;
            reach[index] = Reach {
                is_lost,
                ..reach[index + 1].before(false)
            };
        }
    }
    for (index, &mv) in line.iter().enumerate() {
        let (earlier, later) = reach.split_at_mut(index + 1);
        let (now, next) = (&earlier[index], &mut later[0]);
        if now.best.cards > next.best.cards
            && let Some(moves) = now.moves_after(mv)
        {
            next.best.cards = now.best.cards;
            (next.follows, next.then) = moves;
        }
        next.best.exact |= now.best.exact && now.best.cards == next.best.cards;
    }
}
