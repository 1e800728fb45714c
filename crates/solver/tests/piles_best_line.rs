//! The best line on the seven piles, against searches that know only the rules.

mod support;

use std::collections::{HashMap, HashSet};

use jackpeak_rules::{
    Card, CardSet, Deal, DealNumber, Game, LineTotals, Move, Pile, Position, Seen,
    described::{Column, Layout, Table},
    piles,
};
use jackpeak_solver::{Budget, Condition, Goal, Solution, Solver, Verdict};
use proptest::{
    prelude::Rng,
    test_runner::{RngAlgorithm, TestRng},
};
use support::{DRAWS, KLONDIKES, known_lengths, solve_cancelled, with_passes};

const MOST_POSITIONS: usize = 2_500;

fn piles_of(position: &Position) -> &piles::Seen {
    let Seen::Piles(seen) = position.seen() else {
        unreachable!()
    };
    seen
}

fn solve(position: &Position, goal: Goal) -> Solution {
    Solver::new(Budget::default()).solve(position, goal, &|| false)
}

fn totals(position: &Position, solution: &Solution) -> LineTotals {
    let totals = LineTotals::of(position, &solution.moves).unwrap();
    assert_eq!(totals.cards, solution.cards);
    totals
}

fn games() -> Vec<Game> {
    let limited = DRAWS
        .into_iter()
        .flat_map(|draw| (1..=3).map(move |passes| with_passes(draw, passes)));
    KLONDIKES.into_iter().chain(limited).collect()
}

/// About `size` cards in a few deep piles and the talon, and then some moves at random. The
/// foundations are uneven, so that cards are wanted back from them.
fn small_table(game: Game, seed: u64, size: u32) -> Position {
    let mut rng = TestRng::from_seed(
        RngAlgorithm::XorShift,
        &[seed + 1, !seed].map(u64::to_le_bytes).concat(),
    );
    let mut below = |end: usize| (rng.next_u64() >> 16) as usize % end;
    let mut foundations = [13; 4];
    for _ in 0..size {
        let suit = below(4).min(below(5)) ^ (seed as usize % 4);
        foundations[suit] -= u8::from(foundations[suit] > 0);
    }
    let (mut piles, mut talon) = ([const { Vec::new() }; 7], Vec::new());
    let deal = Deal::numbered(DealNumber::new(seed + 1).unwrap());
    let is_left = |card: &&Card| card.rank().number() > foundations[card.suit() as usize];
    let mut left: Vec<Card> = deal.cards().iter().filter(is_left).copied().collect();
    // Cards that can go up make the hardest choices when they lie on top.
    left.sort_by_key(|card| {
        seed % 5 < 3 && card.rank().number() == foundations[card.suit() as usize] + 1
    });
    for card in left {
        match 2 + below(7 + 4 * (seed as usize % 3)) {
            pile @ ..7 if piles[pile].len() <= pile => piles[pile].push(Some(card)),
            _ => talon.push(Some(card)),
        }
    }
    let columns = piles.map(|mut down| Column {
        up: Vec::from_iter(down.pop()),
        down,
    });
    let layout = Layout::Piles {
        columns,
        foundations,
        turnovers: 0,
    };
    let mut position = Table::new(game, layout, Vec::new(), talon)
        .unwrap()
        .position()
        .unwrap();
    for _ in 0..below(5) {
        let legal = position.seen().legal();
        if !legal.is_empty() {
            position.play(legal[below(legal.len())]).unwrap();
        }
    }
    position
}

/// Where every card lies, whichever pile has which cards, and the pass if that matters.
fn key(position: &Position) -> Vec<u8> {
    let (seen, down) = (piles_of(position), position.face_down());
    let numbers = |parts: [&[Card]; 2]| {
        parts
            .map(|part| {
                part.iter()
                    .map(|card| card.index() as u8)
                    .chain([52])
                    .collect::<Vec<_>>()
            })
            .concat()
    };
    let mut piles = Pile::ALL.map(|pile| numbers([down[pile.index()], seen.up(pile)]));
    piles.sort();
    let pass = if KLONDIKES.contains(&seen.game()) {
        0
    } else {
        seen.pass() as u8
    };
    [
        piles.concat(),
        numbers([seen.waste(), position.stock()]),
        vec![pass],
    ]
    .concat()
}

/// The position after a move and any flips, which are free.
fn after(position: &Position, mv: Option<Move>) -> Position {
    let mut next = position.clone();
    mv.inspect(|&mv| next.play(mv).unwrap());
    for pile in Pile::ALL {
        let _ = next.play(Move::Flip(pile));
    }
    next
}

/// Whether `most` moves or fewer can reach a position that `is_goal`, by trying every legal move
/// breadth first. `to_go` is a plain floor. `None` if there are too many positions.
fn can_reach(
    start: &Position,
    most: u32,
    to_go: impl Fn(&Position) -> u32,
    is_goal: impl Fn(&Position) -> bool,
) -> Option<bool> {
    let (mut level, mut met) = (vec![after(start, None)], HashSet::new());
    for moves in 1..=most + 1 {
        if level.iter().any(&is_goal) {
            return Some(true);
        }
        let each = |position| {
            Position::seen(position)
                .legal()
                .into_iter()
                .map(move |mv| after(position, Some(mv)))
        };
        level = (level.iter().flat_map(each))
            .filter(|next| moves + to_go(next) <= most && met.insert(key(next)))
            .collect();
        if met.len() > MOST_POSITIONS {
            return None;
        }
    }
    Some(false)
}

/// The seeds of the small tables. `JACKPEAK_TABLES` asks for a longer run.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("JACKPEAK_TABLES").map_or(usual, |tables| tables.parse().unwrap())
}

#[test]
fn no_plain_search_finds_a_shorter_win() {
    let (mut compared, mut with_downs, mut with_turnovers) = (0, 0, 0);
    for (game, seed) in games()
        .into_iter()
        .chain([Game::Vegas])
        .cycle()
        .zip(seeds(450))
    {
        let position = small_table(game, seed, 12 + seed as u32 % 11);
        let solution = solve(&position, Goal::Shortest);
        assert!(solution.exact, "{game} {seed}");
        assert_eq!(solution.verdict, solve(&position, Goal::Win).verdict);
        let moves = totals(&position, &solution).move_count;
        let to_go = |it: &Position| {
            let draws = piles_of(it).stock().div_ceil(game.terms().draw as u8);
            u32::from(52 - it.seen().cards() + draws)
        };
        if solution.verdict == Verdict::Winnable
            && let Some(shorter) = can_reach(&position, moves - 1, to_go, |it| it.seen().is_won())
        {
            assert!(!shorter, "{game} {seed}");
            let ups = solution
                .moves
                .iter()
                .filter(|mv| matches!(mv, Move::ToFoundation(_)));
            compared += 1;
            with_downs += u32::from(ups.count() > usize::from(52 - position.seen().cards()));
            with_turnovers += u32::from(totals(&position, &solution).passes_used > Some(1));
        }
    }
    assert!(
        compared > 200 && with_downs > 10 && with_turnovers > 10,
        "{compared} {with_downs} {with_turnovers}"
    );
}

#[test]
fn cards_are_up_by_a_move_exactly_when_a_plain_search_says_so() {
    let mut verdicts = HashMap::new();
    for (game, seed) in games().into_iter().cycle().zip(seeds(96)) {
        let position = small_table(game, seed, 16);
        let left = position
            .deal()
            .cards()
            .iter()
            .filter(|&&card| !position.seen().is_scored(card));
        let cards: CardSet = left
            .filter(|card| card.rank().number() < 12)
            .take(1 + seed as usize % 2)
            .copied()
            .collect();
        let wins = |it: &Position| solve(it, Goal::Win).verdict == Verdict::Winnable;
        let to_go = |it: &Position| {
            let in_suit = |card: Card| {
                card.rank()
                    .number()
                    .saturating_sub(piles_of(it).foundation(card.suit()))
            };
            cards.iter().map(in_suit).max().map_or(0, u32::from)
        };
        for by_move in [4, 7, 10] {
            let condition = Condition::UpBy { cards, by_move };
            let solution = solve(&position, Goal::WinAnd(condition));
            let is_met = condition.is_met(&position, &solution.moves).unwrap();
            assert!(solution.exact && is_met == (solution.verdict == Verdict::Winnable));
            if let Some(can) = can_reach(&position, by_move.into(), to_go, |it| {
                to_go(it) == 0 && wins(it)
            }) {
                assert_eq!(is_met, can, "{game} {seed} {by_move}");
                *verdicts.entry((can, wins(&position))).or_insert(0) += 1;
            }
        }
    }
    assert!(
        verdicts[&(true, true)] > 30 && verdicts[&(false, true)] > 30,
        "{verdicts:?}"
    );
}

/// The best of whether a line wins and then its points, among those that bring no card down.
fn most_points(start: &Position) -> Option<(bool, u32)> {
    let (mut open, mut met, mut best) = (vec![after(start, None)], HashMap::new(), (false, 0));
    while let Some(position) = open.pop() {
        let points = position.seen().points().unwrap();
        best = best.max((position.seen().is_won(), points));
        let pass = piles_of(&position).pass().min(4);
        if met
            .get(&(key(&position), pass))
            .is_some_and(|&known| known >= points)
        {
            continue;
        }
        met.insert((key(&position), pass), points);
        let comes_down =
            |mv: &Move| matches!(*mv, Move::ToPile(card, _) if position.seen().is_scored(card));
        let legal = position
            .seen()
            .legal()
            .into_iter()
            .filter(|mv| !comes_down(mv));
        open.extend(legal.map(|mv| after(&position, Some(mv))));
        if met.len() > MOST_POSITIONS {
            return None;
        }
    }
    Some(best)
}

#[test]
fn no_plain_search_finds_more_points() {
    let mut compared = [0, 0];
    // Small tables are seldom lost, and lost ones have few moves.
    let lost = (games().into_iter().cycle().zip(seeds(700)))
        .map(|(game, seed)| (game, seed, small_table(game, seed, 24)))
        .filter(|(.., position)| solve(position, Goal::Win).verdict == Verdict::Unwinnable);
    let small = (games().into_iter().cycle().zip(seeds(48)))
        .map(|(game, seed)| (game, seed, small_table(game, seed, 8)));
    for (game, seed, position) in small.chain(lost) {
        let solution = solve(&position, Goal::Points);
        let ours = (
            solution.verdict == Verdict::Winnable,
            totals(&position, &solution).points.unwrap(),
        );
        if let Some(plain) = most_points(&position) {
            assert!(ours >= plain, "{game} {seed}: {ours:?} {plain:?}");
            compared[usize::from(ours.0)] += 1;
        }
    }
    assert!(compared[0] > 3 && compared[1] > 30, "{compared:?}");
}

#[test]
fn a_win_that_forgoes_no_point_is_exact() {
    let position = Position::new(
        Game::KLONDIKE3,
        &Deal::numbered(DealNumber::new(5).unwrap()),
    );
    let solution = solve(&position, Goal::Points);
    assert_eq!(
        (totals(&position, &solution).points, solution.exact),
        (Some(745), true)
    );
}

#[test]
fn quick_lines_of_whole_deals_are_within_a_hundredth_of_the_known() {
    let mut solver = Solver::new(Budget::default().with_work(500_000));
    let (mut ours, mut known, mut proved) = (0, 0, 0);
    for game in KLONDIKES {
        for (deal, moves) in known_lengths(game) {
            let position = Position::new(game, &deal);
            let solution = solver.solve(&position, Goal::Shortest, &|| false);
            let totals = totals(&position, &solution);
            assert_eq!(totals.cards, 52);
            assert!(
                !solution.exact || totals.move_count <= moves,
                "{game} {deal}"
            );
            (ours, known, proved) = (
                ours + totals.move_count,
                known + moves,
                proved + u32::from(solution.exact),
            );
        }
    }
    assert!(
        ours * 100 <= known * 101 && proved > 15,
        "{ours} {known} {proved}"
    );
}

/// That the aces are up as early as they are in a short win.
fn early_aces(position: &Position) -> Condition {
    let cards = Card::ALL
        .into_iter()
        .filter(|card| card.rank().number() == 1)
        .collect();
    let short =
        Solver::new(Budget::default().with_work(20_000)).solve(position, Goal::Shortest, &|| false);
    let mut conditions = (0..).map(|by_move| Condition::UpBy { cards, by_move });
    conditions
        .find(|it| it.is_met(position, &short.moves).unwrap())
        .unwrap()
}

#[test]
fn what_a_line_of_a_whole_deal_meets_is_found() {
    for game in KLONDIKES {
        for (deal, _) in known_lengths(game).into_iter().take(10) {
            let position = Position::new(game, &deal);
            let condition = early_aces(&position);
            let solution = solve(&position, Goal::WinAnd(condition));
            assert_eq!(
                condition.is_met(&position, &solution.moves),
                Ok(true),
                "{game} {deal}"
            );
        }
    }
}

#[test]
fn a_search_that_is_cut_short_keeps_its_best_line_and_claims_no_more() {
    let position = Position::new(Game::KLONDIKE1, &known_lengths(Game::KLONDIKE1)[1].0);
    let early_aces = Goal::WinAnd(early_aces(&position));
    for goal in [Goal::Shortest, Goal::Points, early_aces] {
        let limited = |budget| Solver::new(budget).solve(&position, goal, &|| false);
        let cut_short = [
            limited(Budget::default().with_work(0)),
            limited(Budget::default().with_work(700)),
            limited(Budget::default().with_memory_bytes(0)),
            limited(Budget::default().with_memory_bytes(40_000)),
            solve_cancelled(&mut Solver::new(Budget::default()), &position, goal, 3),
        ];
        for solution in cut_short {
            assert_ne!(solution.verdict, Verdict::Unwinnable, "{goal:?}");
            let is_met = goal == early_aces && solution.verdict == Verdict::Winnable;
            assert_eq!(solution.exact, is_met, "{goal:?}");
            assert_eq!(
                totals(&position, &solution).cards == 52,
                solution.verdict == Verdict::Winnable
            );
        }
    }
    let moves = [1_000, 20_000, 200_000].map(|work| {
        let solution = Solver::new(Budget::default().with_work(work)).solve(
            &position,
            Goal::Shortest,
            &|| false,
        );
        assert_eq!(solution.work, work);
        totals(&position, &solution).move_count
    });
    assert!(moves[0] > moves[1] && moves[1] >= moves[2], "{moves:?}");
}
