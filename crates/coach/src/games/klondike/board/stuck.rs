//! The proof that no useful move is left. Unlike the search for plans, it leaves no move out.

use rustc_hash::FxHashSet;

use super::{
    packed::{Acts, Klondike},
    pairs::{guests_of, with_twins},
};
use crate::{
    engine::{Board, bits},
    games::vegas::board::{Act, VegasStep},
};

/// The most boards to look at, and the most that may wait for that, which bounds the memory.
const MOST_BOARDS: usize = 20_000;
const MOST_WAITING: usize = 4000;

impl<const THREES: bool> Klondike<THREES> {
    /// Whether it is proved that no moves, with any draws, can uncover a card or gain one.
    pub(crate) fn is_stuck(&self) -> bool {
        let mut met = FxHashSet::from_iter([self.exact_key()]);
        let mut to_do = vec![*self];
        while let Some(board) = to_do.pop() {
            let (tableau, lids) = (board.tableau(), board.lids());
            let room = with_twins(tableau.rooms());
            let acts = Acts {
                up: tableau.wanted() & (board.talon | room),
                across: guests_of(room),
            };
            let is_useful = board.cards() > self.cards() || acts.cards() & lids != 0;
            if is_useful || met.len() > MOST_BOARDS || to_do.len() > MOST_WAITING {
                return false;
            }
            let may = board.prospects();
            if may.acts(lids).cards() == 0 && may.home.count_ones() <= self.cards().into() {
                continue;
            }
            let mut reach = |next: Self| {
                if met.insert(next.exact_key()) {
                    to_do.push(next);
                }
            };
            (tableau.shiftable()).for_each(|bit| reach(board.arranged(tableau.shifted(bit))));
            let acts = acts.of(board.spare());
            let across = bits(acts.across).map(|bit| Act::Across(bit as u8));
            for act in across.chain(bits(acts.up).map(|bit| Act::Up(bit as u8))) {
                let mut next = board;
                next.make(VegasStep { from: tableau, act });
                reach(next);
            }
        }
        true
    }
}
