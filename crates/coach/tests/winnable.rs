//! Winnable and daily deals can be won, and their grades mean something.

use jackpeak_coach::{Grade, Player, daily::choose, winnable};
use jackpeak_rules::{Deal, DealNumber, Game, Position};
use jackpeak_solver::{Budget, Goal, Solver};

fn dealt(game: Game, number: DealNumber) -> Position {
    Position::new(game, &Deal::numbered(number))
}

fn can_be_won(game: Game, number: DealNumber) -> bool {
    let mut position = dealt(game, number);
    let solution = Solver::new(Budget::default()).solve(&position, Goal::Win, &|| false);
    for mv in solution.moves {
        position.play(mv).unwrap();
    }
    position.seen().is_won()
}

#[test]
fn deals_of_every_grade_can_be_won_and_simple_play_wins_the_easier_more_often() {
    for game in [Game::Vegas, Game::TriPeaks] {
        let wins = [Grade::Easy, Grade::Medium, Grade::Hard].map(|grade| {
            let won = (0..16).filter(|&seed| {
                let found = winnable(game, Some(grade), seed, &|| false).unwrap();
                assert_eq!(found.grade, grade);
                assert!(can_be_won(game, found.number));
                let mut position = dealt(game, found.number);
                Player::Greedy.play(&mut position);
                position.seen().is_won()
            });
            won.count()
        });
        let [easy, medium, hard] = wins;
        assert!(easy == 16 && medium < 16 && hard == 0, "{game}: {wins:?}");
    }
}

#[test]
fn the_seed_picks_the_deal() {
    for game in [Game::Vegas, Game::TriPeaks] {
        let pick = |seed| winnable(game, None, seed, &|| false).unwrap();
        assert_eq!(pick(1), pick(1));
        assert_ne!(pick(1).number, pick(2).number);
    }
}

/// Players compare these with each other, and keep streaks of them: they must never change.
#[test]
fn daily_deals_are_fixed_for_ever() {
    for (game, day, number) in [
        (Game::Vegas, 0, 1_000_000_000),
        (Game::Vegas, 20_812, 1_020_812_001),
        (Game::Vegas, 20_814, 1_020_814_002),
        (Game::TriPeaks, 0, 2_000_000_000),
        (Game::TriPeaks, 20_812, 2_020_812_000),
    ] {
        let found = choose(game, day, &|| false).unwrap().number;
        assert_eq!(found.get(), number);
        assert!(can_be_won(game, found));
    }
}

#[test]
fn even_the_furthest_days_have_a_deal() {
    for day in [0, 2_932_896] {
        assert!(choose(Game::Vegas, day, &|| false).is_some());
    }
}

#[test]
fn a_cancelled_search_gives_no_deal_rather_than_another() {
    for game in [Game::Vegas, Game::TriPeaks] {
        assert_eq!(winnable(game, None, 1, &|| true), None);
        assert_eq!(choose(game, 20_812, &|| true), None);
    }
}

/// A search that stops early still has a line, and goals set by that would be this device's alone.
#[test]
fn a_search_that_is_cancelled_part_way_gives_no_goals_rather_than_others() {
    let polls = std::cell::Cell::new(0);
    let after = |last: u32| polls.replace(polls.get() + 1) >= last;
    for day in [20_812, 30_000] {
        assert!(choose(Game::Vegas, day, &|| after(u32::MAX)).is_some());
        let all = polls.take();
        for last in [all / 2, all - 2] {
            assert_eq!(choose(Game::Vegas, day, &|| after(last)), None);
            polls.take();
        }
    }
}
