//! The table of dailies is whole, unchanged, and asks for nothing that cannot be done.

use std::{collections::HashMap, mem::discriminant};

use jackpeak_app::daily_table::{DAYS, built_in, find};
use jackpeak_coach::{
    Player,
    daily::{Daily, proof},
};
use jackpeak_house::{Day, Week};
use jackpeak_rules::{Deal, Game, Grade, Position};
use sha2::{Digest, Sha256};

fn daily(game: Game, day: i32) -> Daily {
    let file = built_in(Day(day).year()).unwrap();
    find(file, game, Day(day)).unwrap_or_else(|| panic!("{game} has no daily on {}", Day(day)))
}

fn dealt(game: Game, daily: Daily) -> Position {
    Position::new(game, &Deal::numbered(daily.number))
}

fn days_of(year: i16) -> impl Iterator<Item = i32> {
    DAYS.filter(move |&day| Day(day).year() == year)
}

/// Players have played them, and compare their stars. A longer table adds a test of its own rows.
#[test]
fn no_released_row_has_changed() {
    let rows = (2027..=2035).flat_map(|year| built_in(year).unwrap().lines());
    let sum = rows.fold(Sha256::new(), Digest::chain_update).finalize();
    assert_eq!(
        hex::encode(sum),
        "423a8ef9e3e465b525027f9a6ccf4daf3aa46e38d7303ac15ef9683c8eec4b43"
    );
}

#[test]
fn it_runs_from_a_monday_to_the_end_of_2035_and_each_week_grows_harder() {
    let ends = [*DAYS.start(), *DAYS.end()].map(|day| Day(day).to_string());
    assert_eq!(ends, ["2027-01-11", "2035-12-31"]);
    assert_eq!(Week::of(Day(*DAYS.start())).ends().0, Day(*DAYS.start()));
    for game in Game::ALL {
        let grades = Vec::from_iter(DAYS.map(|day| daily(game, day).grade));
        for week in grades.chunks_exact(7) {
            assert!(week.is_sorted());
            assert_eq!([week[3], week[6]], [Grade::Easy, Grade::Hard]);
        }
    }
}

#[test]
fn each_game_has_four_kinds_of_goal_and_none_fills_half_a_year() {
    for (game, year) in (2027..=2035).flat_map(|year| Game::ALL.map(|game| (game, year))) {
        let mut kinds = HashMap::<_, usize>::new();
        for goals in days_of(year).map(|day| daily(game, day).goals) {
            assert!(goals.all().iter().all(|goal| goal.suits(game)), "{goals}");
            *kinds.entry(discriminant(&goals.second)).or_default() += 1;
        }
        let most = kinds.values().max().unwrap();
        println!("{game} {year}: the commonest kind has {most} days");
        assert!(kinds.len() >= 4, "{game} {year}");
        assert!(2 * most <= days_of(year).count(), "{game} {year}");
    }
}

/// `JACKPEAK_DAYS=4000` proves every row, in about two minutes.
#[test]
fn each_goal_of_a_sample_is_met_by_a_line_that_replays() {
    let count = std::env::var("JACKPEAK_DAYS").map_or(12, |it| it.parse().unwrap());
    let mut days = Vec::from_iter(DAYS);
    days.sort_by_cached_key(|day| Sha256::digest(day.to_be_bytes()));
    for (game, day) in (days.into_iter().take(count)).flat_map(|day| Game::ALL.map(|it| (it, day)))
    {
        let daily = daily(game, day);
        let start = dealt(game, daily);
        for goal in [daily.goals.second, daily.goals.third] {
            let line = proof(&start, goal).unwrap_or_default();
            assert!(goal.is_met(&start, &line), "{game} {}: {goal}", Day(day));
        }
    }
}

#[test]
fn the_coach_wins_half_of_a_years_vegas_dailies() {
    let wins = |&day: &i32| {
        let mut position = dealt(Game::Vegas, daily(Game::Vegas, day));
        Player::Coach.play(&mut position);
        position.seen().is_won()
    };
    let (won, days) = (days_of(2027).filter(wins).count(), days_of(2027).count());
    println!("the coach wins {won} of {days}");
    assert!(2 * won >= days);
}
