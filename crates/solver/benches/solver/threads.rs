//! Two threads against one, by the clock. Run it on a quiet machine.

use std::{
    path::Path,
    process::{Command, Stdio},
    sync::atomic::{AtomicU64, Ordering},
    thread,
    time::Instant,
};

use jackpeak_rules::{Deal, DealNumber, Game, Position};
use jackpeak_solver::{Budget, Goal, Solver};

use crate::Result;

const DEALS: u64 = 5000;
const ROUNDS: usize = 3;

pub(crate) fn compare(program: Option<&Path>) -> Result<()> {
    let mut quickest = [f64::INFINITY; 2];
    for threads in [1, 2].repeat(ROUNDS) {
        let start = Instant::now();
        match program {
            Some(program) => in_program(program, threads)?,
            None => in_library(threads),
        }
        quickest[threads - 1] = start.elapsed().as_secs_f64().min(quickest[threads - 1]);
    }
    let [one, two] = quickest;
    println!(
        "{DEALS} Vegas deals, best of {ROUNDS} rounds: one thread {one:.2} s, two {two:.2} s, {:.2} times.",
        one / two
    );
    Ok(())
}

fn in_program(program: &Path, threads: usize) -> Result<()> {
    let status = Command::new(program)
        .args(
            format!("solve vegas --json --number 1 --count {DEALS} --threads {threads}").split(' '),
        )
        .stdout(Stdio::null())
        .status()
        .map_err(|error| format!("{}: {error}", program.display()))?;
    status
        .success()
        .then_some(())
        .ok_or("jackpeak solve failed".into())
}

fn in_library(threads: usize) {
    let next = AtomicU64::new(1);
    let work = || {
        let mut solver = Solver::new(Budget::default());
        while let number @ ..=DEALS = next.fetch_add(1, Ordering::Relaxed) {
            let deal = Deal::numbered(DealNumber::new(number).expect("it is in range"));
            std::hint::black_box(solver.solve(
                &Position::new(Game::Vegas, &deal),
                Goal::Best,
                &|| false,
            ));
        }
    };
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(work);
        }
    });
}
