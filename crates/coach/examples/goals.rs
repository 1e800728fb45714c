//! Measures the advice for a goal against the plain advice, paired on the same deals. Both know only
//! the cards that have turned up:
//!
//! ```text
//! cargo run --release -p jackpeak-coach --example goals -- GAME FIRST COUNT GOAL...
//! ```
//!
//! A GOAL is `fewest`, `most`, or a challenge as it is stored, such as `run:9`.

mod support;

use std::{
    error::Error,
    time::{Duration, Instant},
};

use jackpeak_coach::{Pursuit, Sureness};
use jackpeak_rules::{
    Aim, BestWin, Deal, DealNumber, Game, LineTotals, Move, Position,
    described::{Progress, Table},
};
use support::show;

/// Sureness takes long, and changes no move, so it is asked for at one hint in so many.
const ASK_EVERY: usize = 100;
const MOST_MOVES: usize = 1000;

#[derive(Default)]
struct Asked {
    hints: usize,
    /// For hints with their sureness.
    times: Vec<Duration>,
    /// The share of its quick games that met the goal, and whether the real one did.
    shares: Vec<(f64, bool)>,
}

fn follow(start: &Position, aim: Aim, asked: &mut Asked) -> Result<Vec<Move>, Box<dyn Error>> {
    let (mut position, mut progress) = (start.clone(), Progress::default());
    let (mut moves, mut shares) = (Vec::new(), Vec::new());
    loop {
        let table = Table::from(position.seen());
        let (pursuit, began) = (Pursuit::new(&table, aim, &progress)?, Instant::now());
        let advice = pursuit.hint(&|| false);
        asked.hints += 1;
        if asked.hints.is_multiple_of(ASK_EVERY) {
            if let Sureness::GoalTried { met, games } = pursuit.sureness(&advice) {
                shares.push(f64::from(met) / f64::from(games));
            }
            asked.times.push(began.elapsed());
        }
        if advice.hint.moves.is_empty() {
            break;
        }
        if moves.len() > MOST_MOVES {
            return Err(format!("the advice loops at {table}").into());
        }
        progress.line = advice.line;
        for mv in advice.hint.moves {
            progress = progress.after(&Table::from(position.seen()), aim, mv)?;
            position.play(mv)?;
            moves.push(mv);
        }
    }
    let is_met = matches!(aim, Aim::Meet(challenge) if challenge.is_met(start, &moves));
    (asked.shares).extend(shares.into_iter().map(|share| (share, is_met)));
    Ok(moves)
}

/// The figure that the goal is about, if the game has one, and the wins in 100.
fn measures(start: &Position, moves: &[Move], aim: Aim) -> [Option<f64>; 2] {
    let totals = LineTotals::of(start, moves).expect("they were just played");
    let is_won = totals.cards == start.seen().game().all_cards();
    let figure = match aim {
        Aim::Meet(challenge) => Some(100.0 * f64::from(challenge.is_met(start, moves))),
        Aim::Best(BestWin::FewestMoves {}) => is_won.then_some(totals.move_count.into()),
        Aim::Best(BestWin::MostPoints {}) => totals.points.map(f64::from),
    };
    [figure, Some(100.0 * f64::from(is_won))]
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [game, first, count, goals @ ..] = &args[..] else {
        return Err("usage: goals GAME FIRST COUNT GOAL...".into());
    };
    let (game, first, count): (Game, u64, usize) = (game.parse()?, first.parse()?, count.parse()?);
    let dealt = |number| Position::new(game, &Deal::numbered(number));
    let starts = Vec::from_iter((first..).take(count).flat_map(DealNumber::new).map(dealt));
    let play = |aim, asked: &mut Asked| -> Result<Vec<_>, _> {
        starts.iter().map(|it| follow(it, aim, asked)).collect()
    };
    let plain = play(Aim::default(), &mut Asked::default())?;
    for goal in goals {
        let aim = match &**goal {
            "fewest" => Aim::Best(BestWin::FewestMoves {}),
            "most" => Aim::Best(BestWin::MostPoints {}),
            challenge => Aim::Meet(challenge.parse()?),
        };
        let mut asked = Asked::default();
        let steered = play(aim, &mut asked)?;
        println!("{game} {goal}");
        for (index, name) in ["goal", "% won"].into_iter().enumerate() {
            let pairs = (0..count).filter_map(|at| {
                let of = |lines: &[Vec<Move>]| measures(&starts[at], &lines[at], aim)[index];
                of(&plain).zip(of(&steered))
            });
            let (before, after) = (
                show(pairs.clone().map(|it| it.0)),
                show(pairs.clone().map(|it| it.1)),
            );
            let gain = show(pairs.map(|(before, after)| after - before));
            println!("  {name}: plain {before}, for the goal {after}, gain {gain}");
        }
        let said = show(asked.shares.iter().map(|it| 100.0 * it.0));
        let got = show(asked.shares.iter().map(|it| 100.0 * f64::from(it.1)));
        asked.times.sort_unstable();
        let time = |percent: usize| asked.times[(asked.times.len() - 1) * percent / 100];
        println!("  quick games: said {said}, got {got}");
        println!(
            "  time: {:.0?}; {:.0?}; {:.0?}",
            time(50),
            time(95),
            time(100)
        );
    }
    Ok(())
}
