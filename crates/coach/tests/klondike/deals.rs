//! Winnable and daily deals can be won, and their grades mean something.

use jackpeak_coach::{Grade, Player, daily_with_rules, winnable_with_rules};
use jackpeak_rules::{Deal, DealNumber, Position, Rules};

use crate::{KLONDIKES, played, solve};

fn winnable_start(rules: Rules, number: DealNumber) -> Position {
    let start = Position::with_rules(rules, &Deal::numbered(number));
    assert!(played(&start, &solve(&start).moves).seen().is_won());
    start
}

#[test]
fn deals_of_every_grade_can_be_won_and_the_coach_wins_the_easier_more_often() {
    for rules in KLONDIKES {
        let [easy, _, hard] = [Grade::Easy, Grade::Medium, Grade::Hard].map(|grade| {
            let won = (0..4).filter(|&seed| {
                let found = winnable_with_rules(rules, Some(grade), seed, &|| false).unwrap();
                assert_eq!(found.grade, grade);
                let mut position = winnable_start(rules, found.number);
                Player::Coach.play(&mut position);
                position.seen().is_won()
            });
            won.count()
        });
        assert!(easy > hard, "{rules}: {easy} {hard}");
    }
}

/// Players compare these with each other, and keep streaks of them: they must never change.
#[test]
fn daily_deals_are_fixed_for_ever() {
    for (rules, day, number) in [
        (Rules::Klondike1, 0, 3_000_000_000),
        (Rules::Klondike1, 20_812, 3_020_812_000),
        (Rules::Klondike1, 20_821, 3_020_821_001),
        (Rules::Klondike3, 0, 4_000_000_000),
        (Rules::Klondike3, 20_812, 4_020_812_000),
        (Rules::Klondike3, 20_821, 4_020_821_001),
    ] {
        let found = daily_with_rules(rules, day, &|| false).unwrap().number;
        assert_eq!(found.get(), number);
        winnable_start(rules, found);
    }
}

/// Their first candidates take more than a phone's memory to settle: one is lost, and one won.
#[test]
fn the_hardest_days_have_their_deals() {
    for (day, number) in [(10_848, 4_010_848_001), (20_704, 4_020_704_000)] {
        let found = daily_with_rules(Rules::Klondike3, day, &|| false);
        assert_eq!(found.map(|found| found.number.get()), Some(number));
    }
}

#[test]
fn a_cancelled_search_gives_no_deal_rather_than_another() {
    for rules in KLONDIKES {
        assert_eq!(winnable_with_rules(rules, None, 1, &|| true), None);
        assert_eq!(daily_with_rules(rules, 20_812, &|| true), None);
    }
}
