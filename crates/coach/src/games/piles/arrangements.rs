//! The arrangements of a tableau: all that shifting cards to and from the foundations can reach.

use std::collections::VecDeque;

use jackpeak_rules::{Card, Move, piles};
use rustc_hash::{FxHashMap, FxHashSet};

use super::tableau::{Tableau, bit_of, card_at, hosts};
use crate::games::vegas::board::{Act, Vegas, VegasStep};

/// The arrangements, by the cards on the foundations, each with the fewest shifts that it takes.
/// With a `goal`, those that take as many shifts as it does, or more, may be left out.
fn arrangements(from: Tableau, goal: Option<Tableau>) -> FxHashMap<u64, (Tableau, u8)> {
    let mut found = FxHashMap::from_iter([(from.home, (from, 0))]);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((tableau, shifts)) = queue.pop_front() {
        for bit in tableau.shiftable() {
            let next = (tableau.shifted(bit), shifts + 1);
            if Some(next.0) == goal {
                return found;
            }
            found.entry(next.0.home).or_insert_with(|| {
                queue.push_back(next);
                next
            });
        }
    }
    found
}

/// The one arrangement that stands for them all: it has the most cards up.
pub(crate) fn fullest(mut tableau: Tableau) -> Tableau {
    tableau.settle();
    // No shift moves a card that these foundations want, so no arrangement goes further.
    if tableau.wanted() & tableau.up & !tableau.bases == 0 {
        return tableau;
    }
    let all = arrangements(tableau, None).into_values();
    let fullest = all.max_by_key(|(tableau, _)| (tableau.home.count_ones(), tableau.home));
    fullest.expect("the tableau is in some arrangement").0
}

/// The first card to shift on a shortest way between two arrangements.
pub(crate) fn next_shift(from: Tableau, to: Tableau) -> Option<usize> {
    if from == to {
        return None;
    }
    let away = arrangements(to, Some(from));
    let shifts = |bit| {
        away.get(&from.shifted(bit).home)
            .map_or(u8::MAX, |found| found.1)
    };
    from.shiftable().min_by_key(|&bit| shifts(bit))
}

/// A card to send up or take back before a step.
#[derive(Clone, Copy)]
pub(crate) enum Shift {
    /// It goes up, and will not be missed.
    Safe(Card),
    Needed(Card),
}

/// The next shift of a player who keeps cards down until they are safe or in the way, and so seldom
/// has to take one back. `None` once the tableau is ready for the step.
///
/// Each shift comes a card nearer to the step's arrangement. Where that is not possible, it is along
/// a shortest way there, until it is.
pub(crate) fn least_shift(table: &piles::Seen, step: VegasStep) -> Option<Shift> {
    let now = Vegas::new(table).tableau;
    if let Some(Move::ToFoundation(card)) = table.safe_move()
        && let bit = bit_of(card)
        && (now.up & !now.bases & step.from.home) >> bit & 1 != 0
        && straight_way(now.shifted(bit), step).is_some()
    {
        return Some(Shift::Safe(card));
    }
    let first = straight_way(now, step).unwrap_or_else(|| next_shift(now, step.from));
    first.map(|bit| Shift::Needed(card_at(bit)))
}

/// The first shift, if any, to the nearest arrangement that serves a step as well as its own does.
/// `None` if that takes a shift away from the step's own.
fn straight_way(from: Tableau, step: VegasStep) -> Option<Option<usize>> {
    let result = |tableau: Tableau| match step.act {
        Act::Up(bit) | Act::Across(bit) => {
            let (bit, goes_up) = (usize::from(bit), step.act == Act::Up(bit));
            let is_free = tableau.up >> bit & 1 == 0 || tableau.has_room(bit);
            let is_possible = match goes_up {
                true => tableau.wanted() >> bit & 1 != 0 && is_free,
                false => tableau.has_room(hosts(bit)),
            };
            is_possible.then(|| fullest(tableau.after(bit, goes_up)))
        }
        Act::Draw => Some(step.from),
        Act::Stop => Some(tableau),
    };
    let wanted = result(step.from);
    let mut met = FxHashSet::default();
    let mut queue = VecDeque::from([(from, None)]);
    while let Some((tableau, first)) = queue.pop_front() {
        if result(tableau) == wanted {
            return Some(first);
        }
        let astray = tableau.home ^ step.from.home;
        for bit in tableau.shiftable().filter(|bit| astray >> bit & 1 != 0) {
            if met.insert(tableau.shifted(bit).home) {
                queue.push_back((tableau.shifted(bit), first.or(Some(bit))));
            }
        }
    }
    None
}
