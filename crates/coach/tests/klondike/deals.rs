//! Winnable and daily deals can be won, and their grades mean something.

use jackpeak_coach::{Grade, Player, daily::choose, winnable};
use jackpeak_rules::{Deal, DealNumber, Game, Position};

use crate::{KLONDIKES, played, solve};

fn winnable_start(game: Game, number: DealNumber) -> Position {
    let start = Position::new(game, &Deal::numbered(number));
    assert!(played(&start, &solve(&start).moves).seen().is_won());
    start
}

#[test]
fn deals_of_every_grade_can_be_won_and_the_coach_wins_the_easier_more_often() {
    for game in KLONDIKES {
        let [easy, _, hard] = [Grade::Easy, Grade::Medium, Grade::Hard].map(|grade| {
            let won = (0..4).filter(|&seed| {
                let found = winnable(game, Some(grade), seed, &|| false).unwrap();
                assert_eq!(found.grade, grade);
                let mut position = winnable_start(game, found.number);
                let mut simple = position.clone();
                Player::Greedy.play(&mut simple);
                assert!(grade != Grade::Easy || simple.seen().is_won(), "{game}");
                Player::Coach.play(&mut position);
                position.seen().is_won()
            });
            won.count()
        });
        assert!(easy > hard, "{game}: {easy} {hard}");
    }
}

/// Players compare these with each other, and keep streaks of them: they must never change.
#[test]
fn daily_deals_are_fixed_for_ever() {
    for (game, day, number) in [
        (Game::KLONDIKE1, 0, 3_000_000_000),
        (Game::KLONDIKE1, 20_812, 3_020_812_000),
        (Game::KLONDIKE1, 20_821, 3_020_821_001),
        (Game::KLONDIKE3, 0, 4_000_000_000),
        (Game::KLONDIKE3, 20_812, 4_020_812_000),
        (Game::KLONDIKE3, 20_821, 4_020_821_001),
    ] {
        let found = choose(game, day, &|| false).unwrap().number;
        assert_eq!(found.get(), number);
        winnable_start(game, found);
    }
}

/// Their first candidates take more than a phone's memory to settle: one is lost, and one won.
#[test]
fn the_hardest_days_have_their_deals() {
    for (day, number) in [(10_848, 4_010_848_001), (20_704, 4_020_704_000)] {
        let found = choose(Game::KLONDIKE3, day, &|| false);
        assert_eq!(found.map(|found| found.number.get()), Some(number));
    }
}

#[test]
fn a_cancelled_search_gives_no_deal_rather_than_another() {
    for game in KLONDIKES {
        assert_eq!(winnable(game, None, 1, &|| true), None);
        assert_eq!(choose(game, 20_812, &|| true), None);
    }
}
