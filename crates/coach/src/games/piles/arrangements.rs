//! The arrangements of a tableau: all that shifting cards to and from the foundations can reach.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::tableau::Tableau;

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
