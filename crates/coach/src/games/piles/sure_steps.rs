//! Once a win is proved certain, the network's judgement may not throw it away.

use jackpeak_rules::{Move, Seen};

use super::{
    arrangements::{Shift, least_shift},
    moves::{act, shift, table_of},
    tableau::card_at,
};
use crate::{
    certainty::{can_be_proved, is_certain, stays_certain},
    games::vegas::board::{Act, VegasStep},
};

/// The `favourite` step, unless it would give up a certain win. Then the first of the `others` that
/// keeps it.
pub(crate) fn sure_step(
    seen: &Seen,
    favourite: VegasStep,
    others: impl FnOnce() -> Vec<VegasStep>,
) -> VegasStep {
    let table = table_of(seen);
    let is_sure = |step: &VegasStep| stays_certain(table, &spelled(seen, *step));
    if !can_be_proved(table) || is_sure(&favourite) || !is_certain(table) {
        return favourite;
    }
    others().into_iter().find(is_sure).unwrap_or(favourite)
}

/// The moves that make a step. Only the last can turn a card.
fn spelled(seen: &Seen, step: VegasStep) -> Vec<Move> {
    let (mut position, mut moves) = (seen.guess(), Vec::new());
    loop {
        let (seen, table) = (position.seen(), table_of(position.seen()));
        let (mv, is_last) = match (step.act, least_shift(table, step)) {
            (Act::Up(bit) | Act::Across(bit), _) if is_buried(seen, bit) => {
                (Some(Move::Draw), false)
            }
            (_, Some(Shift::Safe(card) | Shift::Needed(card))) => {
                (shift(seen, table, card, step).0, false)
            }
            (Act::Up(bit), None) => {
                let mv = act(seen, table, step.act).0;
                (mv, mv == Some(Move::ToFoundation(card_at(bit.into()))))
            }
            (_, None) => (act(seen, table, step.act).0, true),
        };
        moves.extend(mv);
        match mv {
            Some(mv) if !is_last => position.play(mv).expect("the step is legal"),
            _ => return moves,
        }
    }
}

fn is_buried(seen: &Seen, bit: u8) -> bool {
    let (table, card) = (table_of(seen), card_at(bit.into()));
    let under_top = table.waste().split_last().map_or(&[][..], |(_, rest)| rest);
    under_top.contains(&card) || table.known_stock().contains(&card)
}
