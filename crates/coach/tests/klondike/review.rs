//! Reviews find the move that lost the win, and tell a mistake from bad luck.

use std::{cell::Cell, collections::HashSet};

use jackpeak_coach::{Judgement, Player, Review, hint, review};
use jackpeak_rules::{Move, Position};
use jackpeak_solver::{Budget, Goal, Solver};

use crate::{KLONDIKES, dealt, played, solve, support::wander};

fn reviewed(start: &Position, line: &[Move]) -> Review {
    review(start.clone(), line, &|| false).unwrap()
}

fn can_win(position: &Position) -> bool {
    solve(position).cards == 52
}

#[test]
fn the_one_slip_is_where_the_win_was_lost_and_its_better_moves_keep_it() {
    let mut judgements = HashSet::new();
    for game in KLONDIKES {
        for index in 0..12 {
            let start = dealt(game, index);
            let line = match index % 2 {
                0 => Player::Greedy.play(&mut start.clone()),
                _ => wander(&mut start.clone(), 400, index),
            };
            let (review, end) = (reviewed(&start, &line), played(&start, &line));
            assert_eq!(review.best.len(), line.len() + 1);
            assert!(review.best.is_sorted_by(|a, b| a.cards >= b.cards));
            if end.seen().is_won() || !can_win(&start) {
                assert_eq!((review.slips, review.turning_point), (vec![], None));
                continue;
            }
            let [slip] = &review.slips[..] else {
                panic!("{game} {index}: {:?}", review.slips)
            };
            let before = played(&start, &line[..slip.after]);
            assert_eq!((review.turning_point, slip.lost_win), (Some(0), true));
            assert_eq!(slip.played, line.get(slip.after).copied());
            assert_eq!(slip.coach, hint(before.seen()).mv);
            assert!(
                slip.played
                    .is_none_or(|mv| !can_win(&played(&before, &[mv])))
            );
            assert!(!slip.better.is_empty() && can_win(&played(&before, &slip.better)));
            assert!(
                review.best[..=slip.after]
                    .iter()
                    .all(|best| best.cards == 52 && best.exact)
            );
            let last = review.best[line.len()];
            if last.exact {
                let best = Solver::new(Budget::default()).solve(&end, Goal::Best, &|| false);
                assert_eq!(last.cards, best.cards);
            }
            judgements.insert(slip.played.map(|_| slip.judgement));
        }
    }
    assert!(
        judgements.contains(&Some(Judgement::Mistake)),
        "{judgements:?}"
    );
    assert!(
        judgements.contains(&Some(Judgement::BadLuck)),
        "{judgements:?}"
    );
}

#[test]
fn what_the_coach_itself_loses_is_bad_luck() {
    for game in KLONDIKES {
        let mut slips = (0..40).flat_map(|index| {
            let start = dealt(game, index);
            reviewed(&start, &Player::Coach.play(&mut start.clone())).slips
        });
        let slip = slips.next().unwrap();
        assert_eq!(
            (slip.judgement, slip.coach),
            (Judgement::BadLuck, slip.played)
        );
    }
}

#[test]
fn going_through_the_stock_loses_nothing_but_stopping_does() {
    for game in KLONDIKES {
        let start = (0..).map(|index| dealt(game, index)).find(can_win).unwrap();
        let review = reviewed(&start, &[Move::Draw; 500]);
        let slips: Vec<_> = review
            .slips
            .iter()
            .map(|slip| (slip.after, slip.played))
            .collect();
        assert_eq!(slips, [(500, None)]);
    }
}

#[test]
fn a_review_cancelled_at_any_moment_claims_nothing_false() {
    for game in KLONDIKES {
        let games = (0..).map(|index| dealt(game, index));
        let mut games = games.map(|start| (Player::Greedy.play(&mut start.clone()), start));
        let (line, start) =
            (games.find(|(line, start)| can_win(start) && !can_win(&played(start, line)))).unwrap();
        let truth = reviewed(&start, &line);
        for patience in [0, 1, 2, 4, 8, 16] {
            let asked = Cell::new(0);
            let cancelled = || asked.replace(asked.get() + 1) >= patience;
            let review = review(start.clone(), &line, &cancelled).unwrap();
            for (best, truth) in review
                .best
                .iter()
                .zip(&truth.best)
                .filter(|(_, truth)| truth.exact)
            {
                assert!(best.cards <= truth.cards && (!best.exact || best == truth));
            }
            for slip in review.slips.iter().filter(|slip| slip.lost_win) {
                assert_eq!(slip.after, truth.slips[0].after);
            }
        }
    }
}
