//! The proof that no useful move is left. Unlike the search for plans, it leaves no move out.

use rustc_hash::FxHashSet;

use super::{
    Acts, Klondike,
    prospects::{guests_of, with_twins},
};
use crate::engine::{Board, bits, vegas::Act};

/// The most boards to look at.
const MOST_BOARDS: usize = 20_000;

impl<const THREES: bool> Klondike<THREES> {
    /// Whether it is proved that no moves, with any draws, can uncover a card or gain one.
    pub(crate) fn is_stuck(&self) -> bool {
        let mut met = FxHashSet::default();
        let mut to_do = vec![*self];
        while let Some(board) = to_do.pop() {
            if !met.insert(board.key()) {
                continue;
            }
            let (tableau, lids) = (board.tableau(), board.lids());
            let room = with_twins(tableau.rooms());
            let acts = Acts {
                up: tableau.wanted() & (board.talon | room),
                across: guests_of(room),
            };
            let is_useful = board.cards() > self.cards() || acts.cards() & lids != 0;
            if is_useful || met.len() > MOST_BOARDS {
                return false;
            }
            let may = board.prospects();
            if may.acts(lids).cards() == 0 && may.home.count_ones() <= self.cards().into() {
                continue;
            }
            to_do.extend((tableau.shiftable()).map(|bit| board.arranged(tableau.shifted(bit))));
            let acts = acts.of(board.spare());
            let across = bits(acts.across).map(|bit| Act::Across(bit as u8));
            for act in across.chain(bits(acts.up).map(|bit| Act::Up(bit as u8))) {
                let mut next = board;
                next.make(tableau, act);
                to_do.push(next);
            }
        }
        true
    }
}
