//! Reviews agree with the solver, and tell mistakes from bad luck.

mod support;

use std::{cell::Cell, collections::HashSet};

use jackpeak_coach::{Judgement, Player, Review, best_win, hint, review};
use jackpeak_rules::{Deal, Game, Move, Position};
use jackpeak_solver::{Budget, Goal, Solution, Solver};
use support::{after, deal, wander};

fn solve(position: &Position) -> Solution {
    Solver::new(Budget::default()).solve(position, Goal::Best, &|| false)
}

fn reviewed(game: Game, deal: &Deal, line: &[Move]) -> Review {
    review(Position::new(game, deal), line, &|| false).unwrap()
}

/// A deal that can be won, and the moves that win it.
fn won_game(game: Game) -> (Deal, Vec<Move>) {
    let solved = (0..)
        .map(deal)
        .map(|deal| (solve(&Position::new(game, &deal)), deal));
    let mut won = solved.filter(|(solution, _)| solution.cards == game.all_cards());
    let (solution, deal) = won.next().unwrap();
    (deal, solution.moves)
}

#[test]
fn every_figure_is_the_solvers_and_every_fall_is_a_slip_with_a_better_move() {
    for (game, index) in [Game::Vegas, Game::TriPeaks]
        .into_iter()
        .flat_map(|game| (0..4).map(move |n| (game, n)))
    {
        let deal = deal(index);
        let mut end = Position::new(game, &deal);
        let line = wander(&mut end, 45, index);
        let review = reviewed(game, &deal, &line);

        let positions = (0..=line.len()).map(|moves| after(game, &deal, &line[..moves]));
        let mut bests: Vec<u8> = positions.map(|position| solve(&position).cards).collect();
        assert!(review.best.iter().all(|best| best.exact));
        assert!(review.best.iter().map(|best| &best.cards).eq(&bests));

        bests.push(end.seen().cards());
        let falls = (0..=line.len()).filter(|&n| bests[n] > bests[n + 1]);
        assert!(review.slips.iter().map(|slip| slip.after).eq(falls));
        for slip in &review.slips {
            let mut position = after(game, &deal, &line[..slip.after]);
            assert_eq!(slip.played, line.get(slip.after).copied());
            assert_eq!(slip.coach, hint(position.seen()).mv);
            assert_eq!(slip.cards_lost, bests[slip.after] - bests[slip.after + 1]);
            assert_eq!(slip.lost_win, bests[slip.after] == game.all_cards());
            let loses_too = slip.lesson.is_some_and(|lesson| {
                let taught = [&line[..slip.after], &[lesson.better]].concat();
                solve(&after(game, &deal, &taught)).cards < bests[slip.after]
            });
            assert_eq!(slip.lesson_loses_too, loses_too, "{slip:?}");
            slip.better
                .iter()
                .for_each(|&mv| position.play(mv).unwrap());
            assert_eq!(solve(&position).cards, bests[slip.after]);
            // The better moves are the point: after them the same slip is no longer there to make.
            if !slip.better.contains(&Move::Draw)
                && slip.played.is_some_and(|mv| position.play(mv).is_ok())
            {
                assert_eq!(solve(&position).cards, bests[slip.after], "{slip:?}");
            }
        }

        let turning = &review.slips[review.turning_point.unwrap()];
        let most = review.slips.iter().map(|slip| slip.cards_lost).max();
        assert_eq!(turning.lost_win, bests[0] == game.all_cards());
        assert!(turning.lost_win || Some(turning.cards_lost) == most);
    }
}

#[test]
fn better_moves_that_need_hindsight_begin_the_best_win() {
    let mut differ = 0;
    for deal in (0..40).map(deal) {
        let game = Game::TriPeaks;
        let line = Player::Coach.play(&mut Position::new(game, &deal));
        for slip in reviewed(game, &deal, &line).slips {
            let position = after(game, &deal, &line[..slip.after]);
            if slip.lost_win && slip.better.len() == 1 {
                let any = solve(&position).moves;
                let best = best_win(&position, any.clone(), &|| false);
                let (is_best, is_any) = (slip.better[0] == best[0], slip.better[0] == any[0]);
                assert!(is_best || !is_any, "{slip:?}");
                differ += u32::from(is_best && !is_any);
            }
        }
    }
    assert!(differ > 0);
}

#[test]
fn a_won_game_has_no_slip() {
    for game in [Game::Vegas, Game::TriPeaks] {
        let (deal, line) = won_game(game);
        let review = reviewed(game, &deal, &line);
        assert_eq!((review.slips, review.turning_point), (vec![], None));
        assert_eq!(review.best.len(), line.len() + 1);
    }
}

#[test]
fn stopping_with_cards_still_to_gain_is_a_mistake() {
    for game in [Game::Vegas, Game::TriPeaks] {
        let (deal, line) = won_game(game);
        for moves in [0, line.len() - 1] {
            let review = reviewed(game, &deal, &line[..moves]);
            let [slip] = &review.slips[..] else {
                panic!("{review:?}")
            };
            assert_eq!((slip.after, slip.played), (moves, None));
            assert_eq!((slip.lost_win, slip.judgement), (true, Judgement::Mistake));
        }
    }
}

#[test]
fn drawing_through_the_whole_stock_is_a_mistake() {
    for game in [Game::Vegas, Game::TriPeaks] {
        let (deal, _) = won_game(game);
        let review = reviewed(game, &deal, &[Move::Draw; 23]);
        let mut draws = review.slips.iter().filter(|slip| slip.played.is_some());
        assert!(draws.any(|slip| slip.judgement == Judgement::Mistake));
    }
}

#[test]
fn whatever_the_coach_itself_loses_is_bad_luck() {
    for game in [Game::Vegas, Game::TriPeaks] {
        let mut slips = (0..).flat_map(|index| {
            let deal = deal(index);
            let line = Player::Coach.play(&mut Position::new(game, &deal));
            reviewed(game, &deal, &line).slips
        });
        for slip in slips.by_ref().take(2) {
            assert_eq!(
                (slip.judgement, slip.coach),
                (Judgement::BadLuck, slip.played)
            );
        }
    }
}

#[test]
fn parting_from_the_coach_is_a_mistake_only_if_it_clearly_prefers_its_move() {
    for game in [Game::Vegas, Game::TriPeaks] {
        let slips = (0..30).flat_map(|index| {
            let deal = deal(index);
            let line = Player::Greedy.play(&mut Position::new(game, &deal));
            reviewed(game, &deal, &line).slips
        });
        let partings = slips.filter(|slip| slip.coach != slip.played);
        let judgements: HashSet<_> = partings.map(|slip| slip.judgement).collect();
        assert_eq!(judgements, [Judgement::Mistake, Judgement::BadLuck].into());
    }
}

#[test]
fn an_illegal_line_is_refused() {
    assert!(
        review(
            Position::new(Game::Vegas, &deal(0)),
            &[Move::Draw; 25],
            &|| false
        )
        .is_err()
    );
}

#[test]
fn a_review_cancelled_at_any_moment_claims_nothing_false() {
    for game in [Game::Vegas, Game::TriPeaks] {
        let (deal, _) = won_game(game);
        let line = wander(&mut Position::new(game, &deal), 30, 1);
        let truth = reviewed(game, &deal, &line);
        for patience in [0, 1, 2, 4, 8, 16] {
            let asked = Cell::new(0);
            let cancelled = || asked.replace(asked.get() + 1) >= patience;
            let review = review(Position::new(game, &deal), &line, &cancelled).unwrap();
            assert_eq!(review.best.len(), truth.best.len());
            assert!(patience > 0 || !review.best[0].exact);
            for (best, truth) in review.best.iter().zip(&truth.best) {
                assert!(best.cards <= truth.cards && (!best.exact || best == truth));
            }
            for slip in review
                .slips
                .iter()
                .filter(|s| s.judgement != Judgement::Unknown)
            {
                assert!(truth.slips.iter().any(|real| real.after == slip.after));
            }
        }
    }
}
