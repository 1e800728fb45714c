//! From a position to the layout and state that a search starts with.

use jackpeak_rules::{Card, Pile, Position, piles::Seen};

use super::{
    cards::{self, set_of},
    layout::{Draws, Layout, Sight, UNSEEN},
    state::{State, foundation_weight},
};

/// `None` if there is no search for the game.
pub(super) fn pack(position: &Position, seen: &Seen, sight: Sight) -> Option<(Layout, State)> {
    let mut layout = Layout::empty(Draws::of(seen.game(), sight)?, sight);
    let is_up = |card: &&Card| card.rank().number() <= seen.foundation(card.suit());
    let foundations = set_of(Card::ALL.iter().filter(is_up));
    let stock = match sight {
        Sight::All => position.stock(),
        Sight::Seen | Sight::SeenUntilUncovered => &[],
    };
    let drawn = match layout.draws {
        Draws::OnePass => seen.waste().len(),
        Draws::Ones | Draws::Threes => seen.waste().len() + stock.len(),
    };
    let mut state = State {
        foundations,
        roots: 0,
        seated: 0,
        key: cards::each(foundations).map(foundation_weight).sum(),
        waste: (1 << drawn) - 1,
        drawn: drawn as u8,
        cut: seen.waste().len() as u8,
        cleared: 0,
    };

    layout.add_talon(seen.waste().iter().chain(stock));
    for (pile, down) in Pile::ALL.into_iter().zip(position.face_down()) {
        let base = seen.up(pile).first();
        let root = if sight == Sight::All || down.is_empty() {
            layout.add_pile(pile, 0, down.iter().chain(base))
        } else {
            layout.add_pile(pile, UNSEEN, base)
        };
        state.roots |= root;
        state.seated |= set_of(seen.up(pile)) & !root;
        state.cleared += u8::from(root == 0);
    }
    Some((layout, state))
}
