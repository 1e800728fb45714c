//! Klondike's `--goal win` beside lonelybot, deal by deal, on one thread each.
//!
//! lonelybot's time is the one that it prints, which leaves out starting its process. That time is
//! by the clock, so the figures mean something only on a quiet machine.

use std::{fs, path::Path, process::Command};

use jackpeak_rules::{Deal, Game, Position, Suit};
use jackpeak_solver::{Budget, Goal, Solver, Verdict};

use crate::{HEADING, Result, contradicts, print_row, support::known_verdicts, timed};

/// A deal that lonelybot has not settled by then counts as having taken this long.
const CPU_SECONDS: f64 = 20.0;
/// The shell's status for a program that the cap has ended.
const KILLED: i32 = 128 + 9;

pub(crate) fn compare(binary: &Path, deals: &str) -> Result<()> {
    let binary =
        fs::canonicalize(binary).map_err(|error| format!("{}: {error}", binary.display()))?;
    let deals = deals.parse::<std::num::NonZeroUsize>()?.get();
    for (game, draw) in [(Game::KLONDIKE1, "1"), (Game::KLONDIKE3, "3")] {
        let mut solver = Solver::new(Budget::default());
        let (mut theirs, mut ours, mut gave_up) = (Vec::new(), Vec::new(), [0, 0]);
        for (deal, _) in known_verdicts(game).iter().take(deals) {
            let (verdict, their_time) = run(&binary, deal, draw)?;
            let position = Position::new(game, deal);
            let (solution, our_time) = timed(&mut solver, &position, Goal::Win);
            if contradicts(verdict, solution.verdict) {
                let our_verdict = solution.verdict;
                return Err(
                    format!("lonelybot says {verdict}, we say {our_verdict}: {deal}").into(),
                );
            }
            gave_up[0] += u32::from(verdict == Verdict::Unknown);
            gave_up[1] += u32::from(solution.verdict == Verdict::Unknown);
            theirs.push(their_time);
            ours.push(our_time);
        }
        let [their_total, our_total] = [&theirs, &ours].map(|times| times.iter().sum::<f64>());
        println!("{}, {} deals\n{HEADING}", game.title(), ours.len());
        print_row("lonelybot", theirs, gave_up[0]);
        print_row("jackpeak", ours, gave_up[1]);
        let ratio = their_total / our_total;
        println!("In all {their_total:.0} ms against {our_total:.0} ms: {ratio:.1} times.\n");
    }
    Ok(())
}

/// lonelybot's verdict and its milliseconds.
fn run(binary: &Path, deal: &Deal, draw: &str) -> Result<(Verdict, f64)> {
    let script = format!(r#"ulimit -c 0; ulimit -t {CPU_SECONDS}; "$@"; exit $?"#);
    let output = Command::new("sh")
        .args(["-c", &script, "sh"])
        .arg(binary)
        .args(["solve", "exact", &seed(deal), draw])
        .output()?;
    if output.status.code() == Some(KILLED) {
        return Ok((Verdict::Unknown, CPU_SECONDS * 1000.0));
    }
    let text = String::from_utf8_lossy(&output.stdout);
    let after = |start| text.lines().find_map(|line| line.strip_prefix(start));
    let time = after("Run in ").and_then(|time| time.strip_suffix(" ms"));
    match (time, after("Solvable in "), after("Impossible")) {
        (Some(time), Some(_), None) => Ok((Verdict::Winnable, time.parse()?)),
        (Some(time), None, Some(_)) => Ok((Verdict::Unwinnable, time.parse()?)),
        _ => {
            let errors = String::from_utf8_lossy(&output.stderr);
            Err(format!("lonelybot gave no verdict:\n{text}{errors}").into())
        }
    }
}

/// The number, in decimal, from which lonelybot's shuffle makes this deal.
fn seed(deal: &Deal) -> String {
    let number = |card: &jackpeak_rules::Card| {
        let suit = match card.suit() {
            Suit::Hearts => 0,
            Suit::Diamonds => 1,
            Suit::Clubs => 2,
            Suit::Spades => 3,
        };
        4 * usize::from(card.rank().number() - 1) + suit
    };
    let mut cards: Vec<usize> = deal.cards().iter().map(number).collect();
    // The lowest digit first. 52! has 68 of them.
    let mut digits = [0; 68];
    for size in (2..=52).rev() {
        let at = cards.iter().position(|&card| card == size - 1);
        let mut carry = at.expect("a deal has every card");
        cards.swap_remove(carry);
        for digit in &mut digits {
            carry += *digit * size;
            (*digit, carry) = (carry % 10, carry / 10);
        }
    }
    digits.iter().rev().map(ToString::to_string).collect()
}
