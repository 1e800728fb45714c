//! `--goal win` beside Solvitaire, deal by deal, on one thread each.

use std::{fs, path::Path, process::Command};

use jackpeak_rules::{Card, Deal, Game, Position};
use jackpeak_solver::{Budget, Goal, Solver, Verdict};

use crate::{Result, support::known_deals, timed};

/// Jackpot Vegas, in Solvitaire's terms.
const RULES: &str = r#"{
  "tableau piles": {"count": 7, "build policy": "red-black", "spaces policy": "kings",
    "move built group": "partial-if-card-above-buildable", "diagonal deal": true,
    "face up cards": "top"},
  "foundations": {"removable": true},
  "stock": {"size": 24, "deal type": "waste", "deal count": 1, "redeal": false}
}"#;
/// A cap on CPU rather than on the clock holds on a busy machine.
const CPU_SECONDS: f64 = 5.0;
/// The shell's status for a program that the cap has ended.
const KILLED: i32 = 128 + 9;

pub(crate) fn compare(binary: &Path, deals: &str) -> Result<()> {
    let binary =
        fs::canonicalize(binary).map_err(|error| format!("{}: {error}", binary.display()))?;
    let folder =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("solvitaire-{}", std::process::id()));
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("rules.json"), RULES)?;

    let mut solver = Solver::new(Budget::default());
    let (mut settled, mut theirs, mut ours) = (0, 0.0, 0.0);
    for (done, (deal, _)) in known_deals(Game::Vegas)
        .iter()
        .take(deals.parse()?)
        .enumerate()
    {
        fs::write(folder.join("deal.json"), deal_json(deal))?;
        let (verdict, their_time) = run(&binary, &folder)?;
        let (solution, our_time) = timed(&mut solver, &Position::new(Game::Vegas, deal), Goal::Win);
        if verdict != Verdict::Unknown {
            if verdict != solution.verdict {
                return Err(format!(
                    "Solvitaire says {verdict}, we say {}: {deal}",
                    solution.verdict
                )
                .into());
            }
            settled += 1;
            theirs += their_time;
            ours += our_time;
        }
        let (done, ratio) = (done + 1, theirs / ours);
        eprintln!(
            "{done:>3} {verdict:<10} {their_time:>5.0} ms against {our_time:>7.3} ms; so far {ratio:.0} times"
        );
    }
    fs::remove_dir_all(folder)?;

    let [their_mean, our_mean] = [theirs, ours].map(|total| total / f64::from(settled));
    println!(
        "Solvitaire settled {settled} deals within {CPU_SECONDS} s of CPU; every verdict agrees."
    );
    println!(
        "Mean CPU on those: {their_mean:.0} ms against {our_mean:.3} ms, {:.0} times.",
        theirs / ours
    );
    Ok(())
}

/// Solvitaire's verdict and its milliseconds of CPU, as the shell counts them (rounded down).
fn run(binary: &Path, folder: &Path) -> Result<(Verdict, f64)> {
    let script = format!(r#"ulimit -c 0; ulimit -t {CPU_SECONDS}; "$@"; s=$?; times; exit $s"#);
    let output = Command::new("sh")
        .args(["-c", &script, "sh"])
        .arg(binary)
        .args([
            "--streamliners",
            "none",
            "--classify",
            "--custom-rules",
            "rules.json",
            "deal.json",
        ])
        .current_dir(folder)
        .output()?;
    let text = String::from_utf8_lossy(&output.stdout);
    let time = crate::cpu::children_ms(&text)?;
    let verdict = if output.status.code() == Some(KILLED) || time > CPU_SECONDS * 1000.0 {
        Verdict::Unknown
    } else if text.contains(", solved") {
        Verdict::Winnable
    } else if text.contains(", unsolvable") {
        Verdict::Unwinnable
    } else {
        let errors = String::from_utf8_lossy(&output.stderr);
        return Err(format!("Solvitaire gave no verdict:\n{text}{errors}").into());
    };
    Ok((verdict, time))
}

/// Solvitaire lists each pile and the stock from the bottom, with face-down suits in lower case.
fn deal_json(deal: &Deal) -> String {
    let name = |card: &Card| card.to_string().replace('T', "10");
    let mut cards = deal.cards().iter().map(name);
    let mut pile = |down: usize| {
        let mut pile: Vec<String> = cards
            .by_ref()
            .take(down)
            .map(|card| card.to_lowercase())
            .collect();
        pile.extend(cards.next());
        pile
    };
    let piles: Vec<_> = (0..7).map(&mut pile).collect();
    let stock: Vec<_> = cards.rev().collect();
    format!(r#"{{"tableau piles": {piles:?}, "stock": {stock:?}, "waste": []}}"#)
}
