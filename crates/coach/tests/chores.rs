//! Chores against searches that know only the rules and try every move.

use std::collections::HashSet;

use jackpeak_coach::{Chores, Player, chores};
use jackpeak_rules::{Deal, DealNumber, Game, Move, Position, Seen};
use jackpeak_solver::{Budget, Goal, Solver, Verdict};

fn chores_of(seen: &Seen) -> Chores {
    let Seen::Piles(seen) = seen else {
        unreachable!()
    };
    chores(seen, &|| false)
}

fn turns(mv: &Move) -> bool {
    matches!(mv, Move::Draw | Move::Flip(_))
}

fn dealt(number: u64) -> Position {
    Position::new(
        Game::Vegas,
        &Deal::numbered(DealNumber::new(number).unwrap()),
    )
}

fn after(start: &Position, moves: &[Move]) -> Position {
    let mut position = start.clone();
    for &mv in moves {
        position.play(mv).unwrap();
    }
    position
}

/// Each position along the winning line of each winnable deal.
fn winning_games(deals: u64) -> impl Iterator<Item = Vec<Position>> {
    let mut solver = Solver::new(Budget::default());
    (1..=deals).map(dealt).filter_map(move |start| {
        let solution = solver.solve(&start, Goal::Win, &|| false);
        let positions = (0..solution.moves.len()).map(|n| after(&start, &solution.moves[..n]));
        (solution.verdict == Verdict::Winnable).then(|| positions.collect())
    })
}

/// The most cards up with no card turned, and whether one could be, unless there is too much to try.
fn plain_search(start: &Position) -> Option<(u8, bool)> {
    let mut met = HashSet::from([start.seen().clone()]);
    let mut open = vec![start.clone()];
    let (mut best, mut can_turn) = (0, false);
    while let Some(position) = open.pop() {
        best = best.max(position.seen().cards());
        for mv in position.seen().legal() {
            can_turn |= turns(&mv);
            let next = after(&position, &[mv]);
            if !turns(&mv) && met.insert(next.seen().clone()) {
                open.push(next);
            }
        }
        if met.len() > 400 {
            return None;
        }
    }
    Some((best, can_turn))
}

#[test]
fn send_up_and_stuck_agree_with_plain_search() {
    let (mut stuck, mut saved_by_a_turn, mut gains) = (0, 0, 0);
    for number in 1..=250 {
        let line = Player::Greedy.play(&mut dealt(number));
        let mut ends = [line.len() / 2, line.len().saturating_sub(3), line.len()]
            .map(|n| after(&dealt(number), &line[..n]));
        while ends[2].play(Move::Draw).is_ok() {}
        for position in ends {
            let Some((best, can_turn)) = plain_search(&position) else {
                continue;
            };
            let now = position.seen().cards();
            let found = chores_of(position.seen());
            assert_eq!(now + found.send_up_cards, best, "deal {number}");
            assert_eq!(after(&position, &found.send_up).seen().cards(), best);
            assert!(!found.send_up.iter().any(turns));
            assert_eq!(found.send_up.is_empty(), best == now);
            assert_eq!(
                found.stuck,
                best == now && !can_turn && now < 52,
                "deal {number}"
            );

            stuck += u32::from(found.stuck);
            gains += u32::from(best > now);
            saved_by_a_turn += u32::from(best == now && can_turn && position.stock().is_empty());
        }
    }
    assert!(
        stuck > 50 && gains > 50 && saved_by_a_turn > 5,
        "{stuck} {gains} {saved_by_a_turn}"
    );
}

/// Follows the finish to the win, through every card that each of its turns could show.
fn assert_finish_wins(seen: &Seen) {
    let finish = chores_of(seen).finish;
    let (last, rest) = finish.split_last().expect("it stays offered");
    assert!(!rest.iter().any(turns));
    let mut order = seen.unseen();
    if order.is_empty() {
        return assert!(after(&seen.imagine(&[]).unwrap(), &finish).seen().is_won());
    }
    assert!(turns(last));
    let mut outcomes = HashSet::new();
    for _ in 0..order.len() {
        order.rotate_left(1);
        outcomes.insert(
            after(&seen.imagine(&order).unwrap(), &finish)
                .seen()
                .clone(),
        );
    }
    assert_eq!(outcomes.len(), order.len());
    outcomes.iter().for_each(assert_finish_wins);
}

#[test]
fn the_first_finish_offered_wins_however_the_unseen_cards_lie() {
    let mut most_unseen = 0;
    for game in winning_games(80) {
        let mut seen = game.iter().map(Position::seen);
        let seen = seen
            .find(|seen| !chores_of(seen).finish.is_empty())
            .unwrap();
        most_unseen = most_unseen.max(seen.unseen().len());
        assert_finish_wins(seen);
    }
    assert_eq!(most_unseen, 5);
}

#[test]
fn finish_stays_offered_after_each_of_its_moves() {
    for game in winning_games(60) {
        let offered = |position: &&Position| !chores_of(position.seen()).finish.is_empty();
        let mut position = game.iter().find(offered).unwrap().clone();
        while !position.seen().is_won() {
            for mv in chores_of(position.seen()).finish {
                assert!(offered(&&position), "{position:?}");
                position.play(mv).unwrap();
            }
            assert!(position.seen().is_won() || offered(&&position));
        }
    }
}

#[test]
fn finish_is_offered_for_every_win_with_at_most_one_card_unseen() {
    for position in winning_games(60).flatten() {
        if position.seen().unseen().len() <= 1 {
            assert!(
                !chores_of(position.seen()).finish.is_empty(),
                "{position:?}"
            );
        }
    }
}

#[test]
fn a_cancelled_search_never_says_stuck_wrongly() {
    for position in winning_games(20).flatten() {
        let Seen::Piles(seen) = position.seen() else {
            unreachable!()
        };
        assert!(!chores(seen, &|| true).stuck);
    }
}
