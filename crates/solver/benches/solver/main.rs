//! The solver's benchmarks. `docs/benchmarks.md` has the figures.

mod cpu;
mod lonelybot;
mod probe;
mod shortest;
mod solvitaire;
#[path = "../../tests/support/mod.rs"]
mod support;
mod threads;

use std::{env, error::Error, path::Path, process::ExitCode};

use cpu_time::ThreadTime;
use jackpeak_rules::{Game, Passes, Position};
use jackpeak_solver::{Budget, Goal, Solution, Solver, Verdict};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: cargo bench -p jackpeak-solver -- [MODE]
  (none)                    CPU time of both goals on the known deals of both games
  solvitaire PATH [DEALS]   CPU time beside the Solvitaire binary at PATH
  klondike                  CPU time of --goal win on the known deals of both draws,
                            with no pass limit and with three passes
  lonelybot PATH [DEALS]    the same beside the lonecli binary at PATH
  shortest                  the length of Klondike's lines after 0.1 s of CPU
  minimal PATH [DEALS]      CPU time of their proofs beside the MinimalKlondike binary at PATH
  probe PATH                TriPeaks' points and shortest beside the plain search at PATH
  threads [PATH]            two threads against one; with PATH, in that jackpeak binary";

const HEADING: &str = "CPU ms a deal             mean   median      p99     most  gave up";

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let done = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => known_deals(),
        ["solvitaire", path] => solvitaire::compare(Path::new(path), "500"),
        ["solvitaire", path, deals] => solvitaire::compare(Path::new(path), deals),
        ["klondike"] => known_verdicts(),
        ["lonelybot", path] => lonelybot::compare(Path::new(path), "500"),
        ["lonelybot", path, deals] => lonelybot::compare(Path::new(path), deals),
        ["shortest"] => shortest::quick_lines(),
        ["minimal", path] => shortest::compare(Path::new(path), "40"),
        ["minimal", path, deals] => shortest::compare(Path::new(path), deals),
        ["probe", path] => probe::compare(Path::new(path)),
        ["threads"] => threads::compare(None),
        ["threads", path] => threads::compare(Some(Path::new(path))),
        _ => Err(USAGE.into()),
    };
    done.map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// A solution, with its line, and its milliseconds of CPU.
fn timed(solver: &mut Solver, position: &Position, goal: Goal) -> (Solution, f64) {
    let start = ThreadTime::now();
    let solution = solver.solve(position, goal, &|| false);
    (solution, start.elapsed().as_secs_f64() * 1000.0)
}

fn known_deals() -> Result<()> {
    println!("{HEADING}");
    for game in [Game::Vegas, Game::TriPeaks] {
        for (goal, name) in [(Goal::Win, "win"), (Goal::Best, "best")] {
            let mut solver = Solver::new(Budget::default());
            let (mut times, mut gave_up) = (Vec::new(), 0);
            for (deal, best) in support::known_deals(game) {
                let (solution, time) = timed(&mut solver, &Position::new(game, &deal), goal);
                if solution.exact && solution.cards != best {
                    return Err(format!("{} cards, not {best}, for {deal}", solution.cards).into());
                }
                gave_up += u32::from(match goal {
                    Goal::Win => solution.verdict == Verdict::Unknown,
                    _ => !solution.exact,
                });
                times.push(time);
            }
            print_row(&format!("{game:<9} {name}"), times, gave_up);
        }
    }
    Ok(())
}

fn known_verdicts() -> Result<()> {
    println!("{HEADING}");
    for passes in [Passes::Unlimited, Passes::AtMost(3.try_into()?)] {
        for draw in support::DRAWS {
            let game = Game::Klondike(draw, passes);
            let mut solver = Solver::new(Budget::default());
            let (mut times, mut gave_up) = (Vec::new(), 0);
            for (deal, known) in support::known_verdicts(Game::Klondike(draw, Passes::Unlimited)) {
                let (solution, time) = timed(&mut solver, &Position::new(game, &deal), Goal::Win);
                // The known verdicts are for no limit, and a limit may cost a win.
                let may_differ = passes != Passes::Unlimited && known == Verdict::Winnable;
                if contradicts(solution.verdict, known) && !may_differ {
                    return Err(format!("{}, not {known}, for {deal}", solution.verdict).into());
                }
                gave_up += u32::from(solution.verdict == Verdict::Unknown);
                times.push(time);
            }
            print_row(&format!("{game} win"), times, gave_up);
        }
    }
    Ok(())
}

fn contradicts(one: Verdict, other: Verdict) -> bool {
    one != other && one != Verdict::Unknown && other != Verdict::Unknown
}

/// Prints a row under [`HEADING`].
fn print_row(name: &str, mut times: Vec<f64>, gave_up: u32) {
    times.sort_by(f64::total_cmp);
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let [median, p99, most] = [50, 99, 100].map(|p| times[(times.len() * p).div_ceil(100) - 1]);
    println!("{name:<21} {mean:>8.3} {median:>8.3} {p99:>8.2} {most:>8.2} {gave_up:>8}");
}
