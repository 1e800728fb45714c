use std::cell::Cell;

use jackpeak_rules::{DealNumber, Draw, Game, Passes};

use super::{
    rule::{BUDGET, HARD, Unsettled, first_winnable, solve},
    sample::sample,
};

const RULES: Game = Game::KLONDIKE3;
/// 1 March 2041, whose first candidate takes more than its work.
const LATE_DAY: i32 = 25_992;

fn number(number: u64) -> DealNumber {
    DealNumber::new(number).unwrap()
}

/// Another search may find other candidates hard, and their days would then have no deal.
#[test]
fn the_list_of_hard_candidates_was_made_with_this_solver() {
    assert_eq!(
        Vec::from_iter(sample(HARD).lines()),
        Vec::from_iter(include_str!("sample.txt").lines()),
        "the solver or the list has changed: cargo run --release -p jackpeak-coach --example dailies"
    );
}

#[test]
fn a_listed_day_has_no_deal_rather_than_another_if_the_list_falls_short() {
    let found = first_winnable(RULES, 20_704, "", |it| solve(RULES, it, BUDGET, &|| false));
    assert_eq!(found, Err(Unsettled(number(4_020_704_000))));
}

#[test]
fn a_later_day_passes_over_a_candidate_that_has_had_all_its_work() {
    let found = first_winnable(RULES, LATE_DAY, HARD, |it| {
        solve(RULES, it, BUDGET, &|| false)
    });
    assert_eq!(found, Ok(number(4_025_992_001)));
}

#[test]
fn a_device_that_is_slow_or_short_of_memory_passes_over_nothing() {
    let unsettled = Err(Unsettled(number(4_025_992_000)));
    let cramped = BUDGET.with_memory_bytes(100_000);
    let found = first_winnable(RULES, LATE_DAY, HARD, |it| {
        solve(RULES, it, cramped, &|| false)
    });
    assert_eq!(found, unsettled);

    let polls = Cell::new(0);
    let once = || polls.replace(polls.get() + 1) == 10;
    let found = first_winnable(RULES, LATE_DAY, HARD, |it| solve(RULES, it, BUDGET, &once));
    assert_eq!(found, unsettled);
}

#[test]
fn a_pass_limit_has_daily_deals_of_its_own_and_needs_no_list() {
    let game = Game::Klondike(Draw::Three, Passes::AtMost(2.try_into().unwrap()));
    let mut tried = Vec::new();
    let found = first_winnable(game, 20_704, "", |it| {
        tried.push(it.get());
        match tried.len() {
            // A candidate that has had all its work.
            1 => solve(RULES, number(4_020_704_000), BUDGET, &|| false),
            _ => solve(RULES, number(4_025_992_001), BUDGET, &|| false),
        }
    });
    assert_eq!(tried, [24_020_704_000, 24_020_704_001]);
    assert_eq!(found, Ok(number(24_020_704_001)));
}
