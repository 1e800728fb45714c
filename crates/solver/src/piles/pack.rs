//! From a position to the layout and state that a search starts with.

use std::num::NonZeroU8;

use jackpeak_rules::{Card, Draw, Passes, Pile, Position, piles::Seen};

use super::{
    cards::{self, set_of},
    layout::{Draws, Layout, Sight, UNSEEN},
    state::{State, foundation_weight},
};

pub(super) fn pack(position: &Position, seen: &Seen, sight: Sight) -> (Layout, State) {
    pack_within(position, seen, sight, None)
}

/// The same for lines that end by `last_pass`, if the game allows more.
pub(super) fn pack_within(
    position: &Position,
    seen: &Seen,
    sight: Sight,
    last_pass: Option<NonZeroU8>,
) -> (Layout, State) {
    let terms = seen.game().terms();
    let last_pass = match terms.passes {
        Passes::AtMost(most) => Some(last_pass.map_or(most, |last| last.min(most))),
        Passes::Unlimited => last_pass,
    };
    let left = last_pass.and_then(|last| turnovers_left(seen, last));
    let (draws, most_turnovers) = match (terms.draw, left) {
        _ if sight != Sight::All => (Draws::OnePass, None),
        (Draw::One, Some(0)) => (Draws::OnePass, None),
        (Draw::One, left) => (Draws::Ones, left),
        (Draw::Three, left) => (Draws::Threes, left),
    };
    let mut layout = Layout::empty(draws, most_turnovers, sight);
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
        turnovers: 0,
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
    (layout, state)
}

/// How often the waste may still be turned over. `None` if that is as often as any line could want,
/// which is once for each card of the talon.
fn turnovers_left(seen: &Seen, last_pass: NonZeroU8) -> Option<u8> {
    let left = u32::from(last_pass.get()).saturating_sub(seen.pass()) as u8;
    (left == 0 || left < seen.stock() + seen.waste().len() as u8).then_some(left)
}
