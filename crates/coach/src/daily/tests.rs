use std::cell::Cell;

use jackpeak_rules::{DealNumber, Game};

use super::{
    earlier::{BUDGET, HARD, Unsettled, first_winnable, solve},
    sample::sample,
};

const RULES: Game = Game::KLONDIKE3;
/// 8 September 2026, whose first candidate takes more than its work.
const HARD_DAY: i32 = 20_704;

fn number(number: u64) -> DealNumber {
    DealNumber::new(number).unwrap()
}

/// Another search may find other candidates hard, and their days would then have no deal.
#[test]
fn the_list_of_hard_candidates_was_made_with_this_solver() {
    assert_eq!(
        Vec::from_iter(sample(HARD).lines()),
        Vec::from_iter(include_str!("sample.txt").lines()),
        "the solver or the list has changed: cargo run --release -p jackpeak-coach --example earlier_dailies"
    );
}

#[test]
fn a_listed_day_has_no_deal_rather_than_another_if_the_list_falls_short() {
    let found = first_winnable(RULES, HARD_DAY, "", |it| {
        solve(RULES, it, BUDGET, &|| false)
    });
    assert_eq!(found, Err(Unsettled(number(4_020_704_000))));
}

#[test]
fn a_device_that_is_slow_or_short_of_memory_passes_over_nothing() {
    let unsettled = Err(Unsettled(number(4_020_704_000)));
    let cramped = BUDGET.with_memory_bytes(100_000);
    let found = first_winnable(RULES, HARD_DAY, "", |it| {
        solve(RULES, it, cramped, &|| false)
    });
    assert_eq!(found, unsettled);

    let polls = Cell::new(0);
    let once = || polls.replace(polls.get() + 1) == 10;
    let found = first_winnable(RULES, HARD_DAY, "", |it| solve(RULES, it, BUDGET, &once));
    assert_eq!(found, unsettled);
}
