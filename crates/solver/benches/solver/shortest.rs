//! Klondike's `--goal shortest`: how short its quick lines are, and its proofs beside MinimalKlondike.

use std::{num::NonZeroUsize, path::Path, process::Command, time::Duration};

use cpu_time::ThreadTime;
use jackpeak_forms::Form;
use jackpeak_rules::{Deal, DealNumber, Game, LineTotals, Position};
use jackpeak_solver::{Budget, Goal, Solution, Solver};

use crate::{
    HEADING, Result,
    cpu::children_ms,
    print_row,
    support::{KLONDIKES, known_lengths},
    timed,
};

const QUICK: Duration = Duration::from_millis(100);
/// The widths of the sweeps were chosen on these deals. Each is compared with a search ten times as long.
const TUNED_ON: std::ops::Range<u64> = 200_000..200_050;

/// The moves of a win.
fn moves(position: &Position, solution: &Solution) -> Result<Option<u32>> {
    let totals = LineTotals::of(position, &solution.moves)?;
    Ok((totals.cards == 52).then_some(totals.move_count))
}

fn moves_after(time: Duration, position: &Position) -> Result<Option<u32>> {
    let start = ThreadTime::now();
    let is_late = || start.elapsed() >= time;
    moves(
        position,
        &Solver::new(Budget::default()).solve(position, Goal::Shortest, &is_late),
    )
}

pub(crate) fn quick_lines() -> Result<()> {
    for game in KLONDIKES {
        let mut tuned_on = Vec::new();
        for number in TUNED_ON {
            let deal = Deal::numbered(DealNumber::new(number)?);
            let best = moves_after(10 * QUICK, &Position::new(game, &deal))?;
            tuned_on.extend(best.map(|best| (deal, best)));
        }
        for (name, deals) in [("known", known_lengths(game)), ("tuned-on", tuned_on)] {
            let (mut ours, mut theirs, mut no_longer) = (0, 0, 0);
            for (deal, best) in &deals {
                let moves = moves_after(QUICK, &Position::new(game, deal))?;
                let moves = moves.ok_or_else(|| format!("no win for {deal}"))?;
                (ours, theirs) = (ours + moves, theirs + best);
                no_longer += u32::from(moves <= *best);
            }
            let more = (f64::from(ours) / f64::from(theirs) - 1.0) * 100.0;
            let count = deals.len();
            println!(
                "{game}, {count} {name} deals: {ours} moves against {theirs}, {more:+.2}%; {no_longer} no longer"
            );
        }
    }
    Ok(())
}

pub(crate) fn compare(binary: &Path, deals: &str) -> Result<()> {
    let deals = deals.parse::<NonZeroUsize>()?.get();
    let mut totals = [0.0; 2];
    for game in KLONDIKES {
        let (mut theirs, mut ours, mut gave_up, mut shorter) = (Vec::new(), Vec::new(), 0, 0);
        for (deal, known) in known_lengths(game).iter().take(deals) {
            let (is_proved, their_time) = run(binary, game, deal)?;
            let position = Position::new(game, deal);
            let (solution, our_time) = timed(
                &mut Solver::new(Budget::default()),
                &position,
                Goal::Shortest,
            );
            match moves(&position, &solution)? {
                Some(moves) if solution.exact && moves <= *known => {
                    shorter += u32::from(moves < *known)
                }
                moves => {
                    return Err(format!("no proof, or {moves:?} moves for {known}: {deal}").into());
                }
            }
            gave_up += u32::from(!is_proved);
            theirs.push(their_time);
            ours.push(our_time);
        }
        totals = [
            totals[0] + theirs.iter().sum::<f64>(),
            totals[1] + ours.iter().sum::<f64>(),
        ];
        println!(
            "{}, {} deals, {shorter} with a shorter win\n{HEADING}",
            game.title(),
            ours.len()
        );
        print_row("MinimalKlondike", theirs, gave_up);
        print_row("jackpeak", ours, 0);
    }
    let [theirs, ours] = totals;
    println!(
        "In all {theirs:.0} ms against {ours:.0} ms: {:.1} times.",
        theirs / ours
    );
    Ok(())
}

/// Whether MinimalKlondike proves its line in 10 million states, and its milliseconds of CPU.
fn run(binary: &Path, game: Game, deal: &Deal) -> Result<(bool, f64)> {
    let output = Command::new("sh")
        .args(["-c", r#""$@" && times"#, "sh"])
        .arg(std::path::absolute(binary)?)
        .args([
            "-D",
            &(game.terms().draw as u8).to_string(),
            "-S",
            "10000000",
        ])
        .args(Form::Digits.write(deal))
        .output()?;
    let text = String::from_utf8_lossy(&output.stdout);
    if !text.contains("Result: ") {
        let errors = String::from_utf8_lossy(&output.stderr);
        return Err(format!("MinimalKlondike gave no result:\n{text}{errors}").into());
    }
    Ok((text.contains("Result: Minimal"), children_ms(&text)?))
}
