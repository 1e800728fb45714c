//! Advice on described tables: that it is the hints', and that no table upsets a search.

use std::num::NonZeroU8;

use fastrand::Rng;
use jackpeak_coach::{Pursuit, Why, chores, hint, hint_described, review};
use jackpeak_rules::{
    Aim, Card, Deal, DealNumber, Draw, Game, Move, Passes, Position, Seen,
    described::{Column, Layout, Progress, Slot, Spot, Table},
    peaks::{PLACES, covered_by},
    piles::builds_on,
};
use jackpeak_solver::{Budget, Goal, Solver, Verdict};

/// Far more moves than any game takes that does not go round in circles.
const MOST_MOVES: usize = 1500;

fn dealt(game: Game, number: u64) -> Position {
    Position::new(game, &Deal::numbered(DealNumber::new(number).unwrap()))
}

/// Names the cards that have turned up, as a player would who has the real table before them.
fn named(table: Table, real: &Position) -> Table {
    table.unnamed().into_iter().fold(table, |table, spot| {
        let card = match (spot, real.seen()) {
            (Spot::Pile(pile, at), Seen::Piles(seen)) => seen.up(pile)[at],
            (Spot::Waste(at), Seen::Piles(seen)) => seen.waste()[at],
            (Spot::Waste(_), Seen::Peaks(seen)) => seen.waste(),
            (Spot::Peak(place), _) => real.deal().cards()[place],
            _ => panic!("{spot:?} is not on this table"),
        };
        table.naming(spot, card).unwrap()
    })
}

/// What somebody sees who comes upon a game: no card of the stock, and none under the waste's top.
fn at_a_glance(real: &Position) -> Table {
    let seen = Table::from(real.seen());
    let (mut waste, stock) = (seen.waste().to_vec(), vec![None; seen.stock().len()]);
    waste.iter_mut().rev().skip(1).for_each(|slot| *slot = None);
    let table = Table::new(seen.game(), seen.layout().clone(), waste, stock);
    named(table.unwrap(), real)
}

/// Plays along to the end, and gives the moves.
fn follow(mut table: Table, real: &mut Position) -> Vec<Move> {
    let mut line = Vec::new();
    while let Some(mv) = hint_described(&table).unwrap().mv {
        real.play(mv).unwrap();
        table = named(table.after(mv).unwrap(), real);
        line.push(mv);
        assert!(line.len() < MOST_MOVES, "the advice loops at {table}");
    }
    line
}

#[test]
fn playing_along_on_the_piles_gives_the_very_hints_of_the_deal() {
    let games = Game::ALL.iter().filter(|&&game| game != Game::TriPeaks);
    for (&game, number) in games.flat_map(|it| [(it, 1), (it, 2)]) {
        let mut real = dealt(game, number);
        let mut table = at_a_glance(&real);
        loop {
            let hint = hint(real.seen());
            assert_eq!(hint_described(&table).unwrap(), hint, "{table}");
            let Some(mv) = hint.mv else { break };
            real.play(mv).unwrap();
            table = named(table.after(mv).unwrap(), &real);
        }
    }
}

/// A described table does not tell the run in hand, so its hints may differ from the deal's.
#[test]
fn playing_along_in_tripeaks_takes_the_runs_that_were_promised() {
    let mut promises = 0;
    for number in 1..=30 {
        let mut real = dealt(Game::TriPeaks, number);
        let mut table = at_a_glance(&real);
        let mut promised = None;
        loop {
            let hint = hint_described(&table).unwrap();
            let takes = matches!(hint.mv, Some(Move::Take(_)));
            if let Some(left) = promised {
                assert_eq!(takes, left > 0, "deal {number}: {table}");
            }
            if let Why::StartsRun { run, .. } = hint.cause {
                assert_eq!(promised.unwrap_or(run), run, "deal {number}: {table}");
                (promised, promises) = (Some(run), promises + 1);
            }
            promised = promised.and_then(|left: u8| left.checked_sub(1));
            let Some(mv) = hint.mv else { break };
            real.play(mv).unwrap();
            table = named(table.after(mv).unwrap(), &real);
            if real.seen().is_won() {
                break;
            }
        }
    }
    assert!(promises > 20, "{promises}");
}

#[test]
fn a_late_pass_through_an_unknown_stock_is_not_taken_for_the_first() {
    let game = |most| Game::Klondike(Draw::Three, Passes::AtMost(NonZeroU8::new(most).unwrap()));
    for number in 1..=5 {
        let only_pass = Table::from(dealt(game(1), number).seen());
        let mut layout = only_pass.layout().clone();
        if let Layout::Piles { turnovers, .. } = &mut layout {
            *turnovers = 2;
        }
        let last_pass = Table::new(game(3), layout, Vec::new(), vec![None; 24]).unwrap();
        assert_eq!(hint_described(&last_pass), hint_described(&only_pass));
    }
}

#[test]
fn hidden_cards_that_are_known_are_not_looked_at() {
    for game in Game::ALL {
        let mut real = dealt(game, 3);
        for _ in 0..25 {
            let hint = hint_described(&Table::from(real.seen())).unwrap();
            assert_eq!(hint_described(&Table::from(&real)).unwrap(), hint);
            real.play(hint.mv.unwrap()).unwrap();
        }
    }
}

#[test]
fn klondike_looks_once_through_a_waste_that_is_not_known() {
    for (number, draws) in (1..=4).flat_map(|number| (1..=8).map(move |draws| (number, draws))) {
        let mut real = dealt(Game::KLONDIKE3, number);
        (0..draws).for_each(|_| real.play(Move::Draw).unwrap());
        let mut table = at_a_glance(&real);
        while table.waste().contains(&None) || table.stock().contains(&None) {
            let mv = hint_described(&table).unwrap().mv.unwrap();
            let is_safe = matches!(mv, Move::Draw | Move::Flip(_) | Move::ToFoundation(_));
            assert!(is_safe || !table.waste().contains(&None), "{table}");
            real.play(mv).unwrap();
            table = named(table.after(mv).unwrap(), &real);
            let has_passed_twice = matches!(table.layout(), Layout::Piles { turnovers: 2, .. });
            assert!(!has_passed_twice, "{table}");
        }
        assert_eq!(table, Table::from(real.seen()));
    }
}

#[test]
fn no_reason_names_a_card_that_was_only_guessed() {
    let mut causes = Vec::new();
    for number in 1..=3 {
        let mut real = dealt(Game::Vegas, number);
        while let Some(mv) = hint(real.seen()).mv {
            let table = at_a_glance(&real);
            let advice = hint_described(&table).unwrap();
            let is_named = |card: &Card| advice.cause.to_string().contains(&card.name());
            assert!(!table.unused().iter().any(is_named), "{advice:?}");
            causes.push(advice.cause);
            real.play(mv).unwrap();
        }
    }
    assert!(causes.contains(&Why::BestOverGuesses));
}

fn take(deck: &mut Vec<Card>, count: usize) -> Vec<Slot> {
    deck.drain(..count.min(deck.len())).map(Some).collect()
}

fn odd_piles(game: Game, deck: &mut Vec<Card>, rng: &mut Rng) -> Layout {
    let (highest, deepest) = (rng.u8(..=13), rng.usize(..7));
    let foundations = [(); 4].map(|()| rng.u8(highest / 2..=highest));
    deck.retain(|card| card.rank().number() > foundations[card.suit() as usize]);
    let mut columns: [Column; 7] = Default::default();
    for column in &mut columns {
        column.up = take(deck, usize::from(rng.u8(..5) > 0));
        while let Some(&Some(top)) = column.up.last().filter(|_| rng.u8(..5) > 0)
            && let Some(at) = deck.iter().position(|&card| builds_on(card, top))
        {
            column.up.push(Some(deck.remove(at)));
        }
    }
    for (most, column) in columns.iter_mut().enumerate() {
        column.down = take(deck, rng.usize(most.min(deepest)..=most));
    }
    let turnovers = [0, 1, u32::MAX][rng.usize(..3)];
    Layout::Piles {
        columns,
        foundations,
        turnovers: if game == Game::Vegas { 0 } else { turnovers },
    }
}

fn odd_peaks(deck: &mut Vec<Card>, rng: &mut Rng) -> Layout {
    let (mut peaks, kept) = ([None; PLACES], rng.u8(..6));
    for place in (0..PLACES).rev() {
        let is_covered = (covered_by(place).into_iter().flatten()).any(|it| peaks[it].is_some());
        if is_covered || rng.u8(..10) < kept {
            peaks[place] = take(deck, 1).pop();
        }
    }
    Layout::Peaks(peaks)
}

/// A table that breaks no rule, made with no thought of how play could lead to it.
fn odd_table(game: Game, rng: &mut Rng) -> Table {
    loop {
        let mut deck = Card::ALL.to_vec();
        // A sorted deck gives runs of one rank and one suit, which a shuffle hardly ever does.
        match rng.u8(..8) {
            0 => deck.sort_by_key(|card| card.rank().number()),
            1 => deck.reverse(),
            _ => rng.shuffle(&mut deck),
        }
        let layout = match game {
            Game::TriPeaks => odd_peaks(&mut deck, rng),
            _ => odd_piles(game, &mut deck, rng),
        };
        let count = [0, deck.len(), rng.usize(..=deck.len())][rng.usize(..4).min(2)];
        let stock = take(&mut deck, count);
        if let Ok(table) = Table::new(game, layout, take(&mut deck, 52), stock) {
            return table;
        }
    }
}

/// `ODD_TABLES=5000 cargo test --test described odd` tries more.
fn odd_tables(usual: u64) -> impl Iterator<Item = Table> {
    let count = std::env::var("ODD_TABLES").map_or(usual, |count| count.parse().unwrap());
    let of_seed =
        |seed| (Game::ALL.iter()).map(move |&it| odd_table(it, &mut Rng::with_seed(seed)));
    (0..count)
        .flat_map(of_seed)
        .inspect(|it| println!("{} {it}", it.game()))
}

#[test]
fn any_odd_table_gets_a_legal_hint_and_a_line_that_holds() {
    let mut solver = Solver::new(Budget::default().with_work(5000));
    for table in odd_tables(150) {
        let start = table.position().unwrap();
        let hint = hint_described(&table).unwrap();
        assert!(hint.mv.is_none_or(|mv| start.seen().check(mv).is_ok()));
        assert!((0.0..=1.0).contains(&hint.win_chance) && hint.cards >= 0.0);
        for goal in [Goal::Win, Goal::Best] {
            let (solution, mut end) = (solver.solve(&start, goal, &|| false), start.clone());
            (solution.moves.iter()).for_each(|&mv| end.play(mv).unwrap());
            assert_eq!(end.seen().cards(), solution.cards);
            assert_eq!(end.seen().is_won(), solution.verdict == Verdict::Winnable);
        }
        if let Seen::Piles(seen) = start.seen() {
            chores(seen, &|| false);
        }
    }
}

#[test]
fn advice_for_a_goal_on_any_odd_table_ends() {
    let goals = [
        "moves:90",
        "passes:2",
        "count:30:9999",
        "take:5:2:20",
        "points:400",
    ];
    let goals = goals.map(|goal| Aim::Meet(goal.parse().unwrap()));
    for (table, first) in odd_tables(2).zip(0..) {
        let mut goals = goals.into_iter().cycle().skip(first);
        let aim = goals.find(|aim| aim.suits(table.game())).unwrap();
        let (mut real, mut progress) = (table.position().unwrap(), Progress::default());
        let mut table = at_a_glance(&real);
        loop {
            let pursuit = Pursuit::new(&table, aim, &progress).unwrap();
            let advice = pursuit.hint(&|| false);
            if progress.moves == 0 {
                pursuit.sureness(&advice);
            }
            let Some(mv) = advice.hint.mv else { break };
            progress.line = advice.line;
            progress = progress.after(&table, aim, mv).unwrap();
            real.play(mv).unwrap();
            table = named(table.after(mv).unwrap(), &real);
            assert!(
                usize::from(progress.moves) < MOST_MOVES,
                "{aim:?} loops at {table}"
            );
        }
    }
}

#[test]
fn advice_on_any_odd_table_ends_and_never_beats_the_solver() {
    for table in odd_tables(8) {
        let start = table.position().unwrap();
        let mut real = start.clone();
        let line = follow(at_a_glance(&real), &mut real);
        let review = review(start, &line, &|| false).unwrap();
        assert!(review.best[0].cards >= real.seen().cards());
    }
}
