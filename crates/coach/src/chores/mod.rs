//! The dull parts of a Vegas or Klondike game, decided from the seen cards alone.

mod finish;

use jackpeak_rules::{Draw, Move, Pile, Seen, piles};
use jackpeak_solver::Solver;

use crate::{
    certainty,
    games::{
        klondike::board::{DrawOne, DrawThree},
        piles::moves::table_of,
    },
};

/// What can be done for the player, and whether anything is left to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chores {
    /// Empty unless the win is certain, however the unseen cards lie. Then it holds the moves up to
    /// the win, or up to the next card turned; after those it is never empty until the game is won.
    pub finish: Vec<Move>,
    /// The line that gets most cards up without turning a card, with no move to spare.
    pub send_up: Vec<Move>,
    /// The cards that `send_up` gains.
    pub send_up_cards: u8,
    /// The game is not won, and it is proved that no moves can turn a card or gain one. In
    /// Klondike that takes in any number of draws, which turn no card that has been seen before.
    pub stuck: bool,
    /// Each [safe move](piles::Seen::safe_move) in turn, until none is left. They turn no card.
    pub safe: Vec<Move>,
}

/// Works out the chores, with a bounded amount of search. What is not settled is not offered.
pub fn chores(seen: &piles::Seen, cancelled: &dyn Fn() -> bool) -> Chores {
    let mut solver = Solver::new(certainty::BUDGET);
    let table = Seen::Piles(seen.clone());
    let best = solver.solve_without_turning(seen, cancelled);
    let send_up_cards = best.cards - table.cards();
    let gains_nothing = best.exact && send_up_cards == 0;
    let flip_is_due = |pile| table.check(Move::Flip(pile)).is_ok();
    let may_be_stuck =
        seen.knows_stock() && !table.is_won() && !Pile::ALL.into_iter().any(flip_is_due);
    Chores {
        stuck: may_be_stuck
            && match seen.game().terms().draw {
                _ if seen.stock() == 0 && seen.is_last_pass() => {
                    gains_nothing && solver.can_uncover(seen, cancelled) == Some(false)
                }
                Draw::One => DrawOne::new(seen).is_stuck(),
                Draw::Three => DrawThree::new(seen).is_stuck(),
            },
        finish: finish::finish(seen, &mut solver, cancelled),
        send_up: best.moves,
        send_up_cards,
        safe: safe_moves(&table),
    }
}

fn safe_moves(seen: &Seen) -> Vec<Move> {
    let mut position = seen.guess();
    let moves = std::iter::from_fn(|| {
        let mv = table_of(position.seen()).safe_move()?;
        position.play(mv).ok().map(|()| mv)
    });
    moves.collect()
}
