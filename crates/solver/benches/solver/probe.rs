//! TriPeaks' `--goal points` and `--goal shortest` beside a plain exhaustive search.
//!
//! That program reads a deal a line. For each it prints, between tabs, the most points of any line,
//! the most of a win and the fewest moves of a win; the last two are empty if there is no win.

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use jackpeak_rules::{Deal, Game, LineTotals, Position};
use jackpeak_solver::{Budget, Goal, Solver, Verdict};

use crate::{HEADING, Result, cpu::children_ms, print_row, support::known_peaks_wins, timed};

pub(crate) fn compare(binary: &Path) -> Result<()> {
    let deals: Vec<Deal> = known_peaks_wins().into_iter().map(|it| it.0).collect();
    let (answers, their_total) = run(binary, &deals)?;
    let mut solver = Solver::new(Budget::default());
    let (mut times, mut gave_up) = ([Vec::new(), Vec::new()], [0, 0]);
    for (deal, answer) in deals.iter().zip(answers) {
        let position = Position::new(Game::TriPeaks, deal);
        let [any, most, fewest] = answer;
        for (at, goal) in [Goal::Points, Goal::Shortest].into_iter().enumerate() {
            let (solution, time) = timed(&mut solver, &position, goal);
            let totals = LineTotals::of(&position, &solution.moves)?;
            let is_won = solution.verdict == Verdict::Winnable;
            let (ours, theirs) = match goal {
                Goal::Points => (totals.points, most.or(any)),
                _ => (is_won.then_some(totals.move_count), fewest),
            };
            if ours != theirs {
                return Err(format!("{goal:?}: {ours:?}, not {theirs:?}, for {deal}").into());
            }
            gave_up[at] += u32::from(!solution.exact);
            times[at].push(time);
        }
    }
    let our_total: f64 = times.iter().flatten().sum();
    println!("TriPeaks, {} deals\n{HEADING}", deals.len());
    for ((name, times), gave_up) in ["points", "shortest"].into_iter().zip(times).zip(gave_up) {
        print_row(name, times, gave_up);
    }
    let ratio = their_total / our_total;
    println!("In all {their_total:.0} ms against {our_total:.0} ms for both: {ratio:.1} times.");
    Ok(())
}

/// The program's three figures for each deal, and its milliseconds of CPU for them all.
fn run(binary: &Path, deals: &[Deal]) -> Result<(Vec<[Option<u32>; 3]>, f64)> {
    let mut child = Command::new("sh")
        .args(["-c", r#""$1" && times"#, "sh"])
        .arg(std::path::absolute(binary)?)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let input: String = deals.iter().map(|deal| format!("{deal}\n")).collect();
    // A program that fails is told by its output.
    (child.stdin.take()).map(|mut to| to.write_all(input.as_bytes()));
    let output = String::from_utf8(child.wait_with_output()?.stdout)?;
    let lines: Vec<&str> = output.lines().collect();
    // `times` prints the shell's own, and then its children's.
    let Some([_, _]) = lines.get(deals.len()..) else {
        return Err(format!("{} did not answer each deal", binary.display()).into());
    };
    let figures = |line: &&str| {
        let mut figures = line.split('\t').map(|figure| figure.parse().ok());
        std::array::from_fn(|_| figures.next().flatten())
    };
    let answers = lines[..deals.len()].iter().map(figures).collect();
    Ok((answers, children_ms(&output)?))
}
