//! Chores against searches that know only the rules and try every move.

use std::collections::HashSet;

use jackpeak_coach::{Chores, Player, chores};
use jackpeak_rules::{Deal, DealNumber, Game, Move, Pile, Position, Seen};

use crate::{KLONDIKES, dealt, layout, played, solve, support::wander, table};

fn chores_of(seen: &Seen) -> Chores {
    chores(table(seen), &|| false)
}

/// Whether any moves show a new card or gain one, unless there is too much to try.
fn has_useful_move(start: &Position) -> Option<bool> {
    let (cards, unseen) = (start.seen().cards(), start.seen().unseen().len());
    let mut met = HashSet::from([layout(start)]);
    let mut open = vec![start.clone()];
    while let Some(position) = open.pop() {
        for mv in position.seen().legal() {
            let next = played(&position, &[mv]);
            if next.seen().cards() > cards || next.seen().unseen().len() < unseen {
                return Some(true);
            }
            if met.insert(layout(&next)) {
                open.push(next);
            }
        }
        if met.len() > 600 {
            return None;
        }
    }
    Some(false)
}

#[test]
fn stuck_agrees_with_plain_search_at_any_point_of_a_pass() {
    for game in KLONDIKES {
        let (mut stuck, mut not_stuck) = (0, 0);
        for index in 0..120 {
            let start = dealt(game, index);
            let line = Player::Greedy.play(&mut start.clone());
            let last_play = line.iter().rposition(|&mv| mv != Move::Draw).unwrap_or(0);
            let mut careless = played(&start, &line);
            wander(&mut careless, 20, index);
            let ends = [last_play / 2, last_play, last_play + 1, line.len()];
            let ends = ends.map(|moves| played(&start, &line[..moves]));
            for position in ends
                .iter()
                .chain([&careless])
                .filter(|end| !end.seen().is_won())
            {
                let Some(is_useful) = has_useful_move(position) else {
                    continue;
                };
                assert_eq!(chores_of(position.seen()).stuck, !is_useful, "{position:?}");
                stuck += u32::from(!is_useful);
                not_stuck += u32::from(is_useful);
            }
        }
        assert!(stuck > 30 && not_stuck > 100, "{game}: {stuck} {not_stuck}");
    }
}

#[test]
fn a_card_that_only_this_pass_shows_keeps_the_game_going_until_it_is_passed() {
    let mut found = 0;
    for index in 0..60 {
        let start = dealt(Game::KLONDIKE3, index);
        let line = Player::Greedy.play(&mut start.clone());
        let plays = (0..line.len()).rev().filter(|&n| line[n] != Move::Draw);
        for position in plays.take(4).map(|n| played(&start, &line[..=n])) {
            let draws = usize::from(table(position.seen()).stock().div_ceil(3));
            let passed = played(&position, &vec![Move::Draw; draws]);
            let is_stuck = |position: &Position| chores_of(position.seen()).stuck;
            if table(position.seen()).turnovers() > 0 && is_stuck(&passed) && !is_stuck(&position) {
                assert_eq!(has_useful_move(&position), Some(true));
                assert_ne!(has_useful_move(&passed), Some(true));
                found += 1;
            }
        }
    }
    assert!(found > 0);
}

/// Follows the finish to the win, through every card that each of its turns could show.
fn assert_finish_wins(seen: &Seen) {
    let finish = chores_of(seen).finish;
    assert!(!finish.is_empty(), "it stays offered");
    let mut order = seen.unseen();
    if order.is_empty() {
        return assert!(played(&seen.imagine(&[]).unwrap(), &finish).seen().is_won());
    }
    // Every order of a long stock is too many.
    for _ in 0..if order.len() > 5 { 1 } else { order.len() } {
        order.rotate_left(1);
        let after = played(&seen.imagine(&order).unwrap(), &finish);
        assert_eq!(after.seen().unseen().len(), order.len() - 1);
        assert_finish_wins(after.seen());
    }
}

#[test]
fn the_first_finish_offered_wins_however_the_unseen_cards_lie() {
    for game in KLONDIKES {
        let mut most_unseen = 0;
        for index in 0..6 {
            let (start, line) = (dealt(game, index), solve(&dealt(game, index)));
            if line.cards < 52 {
                continue;
            }
            let flips = (0..line.moves.len()).filter(|&n| matches!(line.moves[n], Move::Flip(_)));
            let mut late = flips.map(|n| played(&start, &line.moves[..=n]));
            let offered = late.find(|position| !chores_of(position.seen()).finish.is_empty());
            let Some(offered) = offered else { continue };
            most_unseen = most_unseen.max(offered.seen().unseen().len());
            assert_finish_wins(offered.seen());
        }
        assert!(most_unseen >= 3, "{game}: {most_unseen}");
    }
}

#[test]
fn with_every_card_seen_finish_is_offered_just_when_there_is_a_win() {
    for game in KLONDIKES {
        let mut tried = 0;
        for index in 0..30 {
            let mut position = dealt(game, index);
            let is_hidden = |at: &Position| {
                Pile::ALL
                    .iter()
                    .any(|&pile| table(at.seen()).down(pile) > 0)
            };
            for mv in solve(&position).moves {
                if is_hidden(&position) {
                    position.play(mv).unwrap();
                }
            }
            wander(&mut position, 30, index);
            if position.seen().unseen().is_empty() && !position.seen().is_won() {
                let finish = chores_of(position.seen()).finish;
                assert_eq!(
                    played(&position, &finish).seen().is_won(),
                    solve(&position).cards == 52
                );
                tried += 1;
            }
        }
        assert!(tried >= 15, "{game}: {tried}");
    }
}

#[test]
fn finish_ends_with_no_fewer_points_than_plain_play_that_takes_no_risk() {
    let mut compared = 0;
    for (game, deals) in KLONDIKES.into_iter().zip([60, 120]) {
        for number in 1..=deals {
            let start = Position::new(game, &Deal::numbered(DealNumber::new(number).unwrap()));
            let line = Player::Greedy.play(&mut start.clone());
            let plain = played(&start, &line);
            if !plain.seen().is_won() {
                continue;
            }
            let flips = (0..line.len()).rfind(|&n| matches!(line[n], Move::Flip(_)));
            let last_doubt = (0..line.len()).rfind(|&n| {
                chores_of(played(&start, &line[..n]).seen())
                    .finish
                    .is_empty()
            });
            for taken_over in [last_doubt.unwrap() + 1, flips.unwrap() + 1] {
                let mut position = played(&start, &line[..taken_over]);
                while let finish @ [_, ..] = &chores_of(position.seen()).finish[..] {
                    position = played(&position, finish);
                }
                let (ours, theirs) = (position.seen(), plain.seen());
                assert!(ours.is_won(), "{game} {number}");
                assert!(
                    ours.points() >= theirs.points(),
                    "{game} {number}: {:?}",
                    ours.points()
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 50, "{compared}");
}
