//! Advice for a goal at a described table.

use jackpeak_coach::{Pursuit, Sureness, hint_described};
use jackpeak_rules::{
    Aim, BestWin, Challenge, Deal, DealNumber, Game, Headway, LineTotals, Move, Position,
    described::{Progress, Table},
};
use jackpeak_solver::{Budget, Goal, Solver};

const FEWEST: Aim = Aim::Best(BestWin::FewestMoves {});
const MOST: Aim = Aim::Best(BestWin::MostPoints {});

fn dealt(game: Game, number: u64) -> Position {
    Position::new(game, &Deal::numbered(DealNumber::new(number).unwrap()))
}

fn meet(challenge: &str) -> Aim {
    Aim::Meet(challenge.parse().unwrap())
}

fn seen(position: &Position) -> Table {
    position.seen().into()
}

fn known(position: &Position) -> Table {
    position.into()
}

/// Asks again after every move, of a player who describes the game so. Gives the first sureness too.
fn follow(start: &Position, aim: Aim, describe: fn(&Position) -> Table) -> (Vec<Move>, Sureness) {
    let (mut position, mut progress) = (start.clone(), Progress::default());
    let (mut moves, mut first) = (Vec::new(), None);
    loop {
        let table = describe(&position);
        let pursuit = Pursuit::new(&table, aim, &progress).unwrap();
        let advice = pursuit.hint(&|| false);
        let sureness = *first.get_or_insert_with(|| pursuit.sureness(&advice));
        let Some(mv) = advice.hint.mv else {
            return (moves, sureness);
        };
        progress.line = advice.line;
        progress = progress.after(&table, aim, mv).unwrap();
        position.play(mv).unwrap();
        moves.push(mv);
        assert!(moves.len() < 600, "the advice for {aim:?} loops at {table}");
        assert_eq!(progress.points, position.seen().points().unwrap_or(0));
        if let Aim::Meet(challenge) = aim {
            let is_reached = challenge.headway(start, &moves) == Ok(Headway::Reached);
            assert_eq!(progress.reached, is_reached, "{challenge} after {moves:?}");
        }
    }
}

#[test]
fn with_every_card_known_what_is_proved_comes_true() {
    for (game, goals) in [
        (
            Game::TriPeaks,
            "run:10 stock:8 peak:2:20 take:7:2:25 points:24000",
        ),
        (
            Game::KLONDIKE1,
            "passes:1 moves:125 rank:1:40 card:4H:70 turn:95",
        ),
    ] {
        for goal in goals.split(' ') {
            let challenge: Challenge = goal.parse().unwrap();
            let is_proved = |number| {
                let start = dealt(game, number);
                let (moves, sureness) = follow(&start, Aim::Meet(challenge), known);
                let is_proved = sureness == Sureness::GoalProved;
                assert!(
                    !is_proved || challenge.is_met(&start, &moves),
                    "{goal} in {number}"
                );
                is_proved
            };
            assert!((1..=10).any(is_proved), "{goal}");
        }
    }
}

#[test]
fn with_every_card_known_the_best_win_is_the_solvers() {
    let start = dealt(Game::TriPeaks, 1);
    let totals = |moves: &[Move]| LineTotals::of(&start, moves).unwrap();
    let best = |goal| {
        totals(
            &Solver::new(Budget::DEFAULT)
                .solve(&start, goal, &|| false)
                .moves,
        )
    };
    let followed = |aim| totals(&follow(&start, aim, known).0);
    assert_eq!(followed(FEWEST).move_count, best(Goal::Shortest).move_count);
    assert_eq!(followed(MOST).points, best(Goal::Points).points);
}

#[test]
fn with_cards_unknown_the_advice_is_legal_and_comes_to_an_end() {
    for (game, aims) in [
        (Game::TriPeaks, &[meet("take:4:2:12")][..]),
        (Game::Vegas, &[meet("count:6:9999")]),
        (
            Game::KLONDIKE1,
            &[FEWEST, meet("passes:1"), meet("card:5H:9999")],
        ),
        (
            Game::KLONDIKE3,
            &[MOST, meet("passes:2"), meet("count:20:9999")],
        ),
    ] {
        for (&aim, number) in aims.iter().zip(1..) {
            assert!(follow(&dealt(game, number), aim, seen).0.len() > 20);
        }
    }
}

#[test]
fn a_game_that_needs_another_pass_goes_on_without_its_goal() {
    let start = dealt(Game::KLONDIKE1, 1_000_044);
    let (moves, _) = follow(&start, meet("passes:2"), seen);
    assert!(LineTotals::of(&start, &moves).unwrap().passes_used > Some(2));
}

#[test]
fn a_card_that_the_coach_would_keep_down_goes_up_for_the_goal() {
    let piles = ["KC", "9C", "9S", "JD", "JH", "6S 5H", "KS"]
        .into_iter()
        .zip([0, 1, 2, 3, 4, 4, 6]);
    let piles = piles.map(|(up, down)| format!("{}:{up}/", "?? ".repeat(down)));
    let text = format!("{}4H//{}", String::from_iter(piles), "?? ".repeat(20));
    let table = Table::read(Game::KLONDIKE1, &text).unwrap();
    let advised = |aim| {
        let progress = Progress::default();
        Pursuit::new(&table, aim, &progress)
            .unwrap()
            .hint(&|| false)
            .hint
            .mv
    };
    assert_eq!(advised(Aim::default()), Some(Move::Draw));
    assert_eq!(advised(meet("card:5H:9")), "5H-F".parse().ok());
    assert_eq!(advised(meet("count:5:9")), "5H-F".parse().ok());
}

#[test]
fn the_largest_counts_overflow_nothing() {
    let text = format!("KS/QH:KD/////KH/KC QD JH QS///{}", u32::MAX);
    let table = Table::read(Game::KLONDIKE3, &text).unwrap();
    let progress = Progress {
        moves: u16::MAX,
        points: u32::MAX,
        ..Progress::default()
    };
    let advice = Pursuit::new(&table, MOST, &progress)
        .unwrap()
        .hint(&|| false);
    assert_eq!(advice.line.len(), 5);
    assert_eq!(
        progress.after(&table, MOST, advice.line[0]).unwrap().moves,
        u16::MAX
    );
}

#[test]
fn just_to_win_the_advice_is_the_plain_one_even_with_every_card_known() {
    for game in Game::ALL {
        let (start, progress) = (dealt(game, 1), Progress::default());
        let table = known(&start);
        let pursuit = Pursuit::new(&table, Aim::default(), &progress).unwrap();
        let advice = pursuit.hint(&|| false);
        assert_eq!(advice.hint, hint_described(&seen(&start)).unwrap());
    }
}

fn sureness_at(table: &Table, aim: Aim, progress: &Progress) -> Sureness {
    let pursuit = Pursuit::new(table, aim, progress).unwrap();
    pursuit.sureness(&pursuit.hint(&|| false))
}

#[test]
fn advice_speaks_of_hidden_cards_only_where_some_are_unknown() {
    for game in Game::ALL {
        let start = dealt(game, 1);
        let said = [seen(&start), known(&start)]
            .map(|table| sureness_at(&table, Aim::default(), &Progress::default()).to_string());
        assert_eq!(said.map(|it| it.contains("hidden")), [true, false]);
    }
}

/// All is up but the king of diamonds, the queen and king of hearts and the king of spades.
fn nearly_won(game: Game) -> Table {
    Table::read(game, "KS/QH:KD/////KH/KC QD JH QS//").unwrap()
}

fn after_moves(moves: u16) -> Progress {
    Progress {
        moves,
        ..Progress::default()
    }
}

#[test]
fn a_deed_that_the_table_shows_done_is_taken_to_have_been_in_time() {
    let (table, progress) = (nearly_won(Game::KLONDIKE1), after_moves(50));
    for aim in ["rank:1:40", "card:5H:40", "count:10:40"].map(meet) {
        assert_eq!(sureness_at(&table, aim, &progress), Sureness::GoalProved);
        let next = progress.after(&table, aim, "KS-F".parse().unwrap());
        assert!(next.unwrap().reached);
    }
    let undone = sureness_at(&table, meet("card:KS:40"), &progress);
    assert_eq!(undone, Sureness::GoalMissed);
}

#[test]
fn a_deed_that_is_seen_to_be_done_too_late_stays_missed() {
    let aim = meet("card:KS:40");
    for (moves, sureness) in [
        (39, Sureness::GoalProved),
        (40, Sureness::GoalMissed),
        (50, Sureness::GoalMissed),
    ] {
        let (mut table, mut progress) = (nearly_won(Game::KLONDIKE1), after_moves(moves));
        for mv in ["KS-F", "KD-F"].map(|it| it.parse().unwrap()) {
            progress = progress.after(&table, aim, mv).unwrap();
            table = table.after(mv).unwrap();
            assert_eq!(sureness_at(&table, aim, &progress), sureness, "{moves}");
        }
    }
}

#[test]
fn a_goal_of_passes_suits_a_klondike_of_one_pass() {
    let game = Game::KLONDIKE1.limited(1.try_into().unwrap()).unwrap();
    for aim in ["passes:1", "passes:3"].map(meet) {
        assert!(aim.suits(game));
        let sureness = sureness_at(&nearly_won(game), aim, &Progress::default());
        assert_eq!(sureness, Sureness::GoalProved);
        for describe in [seen, known] {
            assert!(follow(&dealt(game, 1), aim, describe).0.len() > 20);
        }
    }
}

#[test]
fn the_moves_so_far_decide_how_likely_a_goal_is() {
    let table = seen(&dealt(Game::TriPeaks, 1));
    let sureness = |moves| {
        let progress = Progress {
            moves,
            ..Progress::default()
        };
        let pursuit = Pursuit::new(&table, meet("moves:60"), &progress).unwrap();
        pursuit.sureness(&pursuit.hint(&|| false))
    };
    assert!(matches!(
        sureness(0),
        Sureness::GoalTried {
            met: 10..,
            games: 40
        }
    ));
    // A win takes 28 moves at least.
    assert_eq!(sureness(33), Sureness::GoalTried { met: 0, games: 40 });
    assert_eq!(sureness(61), Sureness::GoalMissed);
}
