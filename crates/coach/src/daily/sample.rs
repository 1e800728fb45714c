//! A fingerprint of the solver, to show whether the list of hard candidates was made with this one.
//! `examples/earlier_dailies.rs` compiles this file too.

use jackpeak_rules::Game;

use super::earlier::{self, BUDGET, DAYS};

/// FNV-1a, a number at a time.
pub(crate) fn checksum(numbers: impl Iterator<Item = u64>) -> u64 {
    numbers.fold(0xcbf2_9ce4_8422_2325, |sum, number| {
        (sum ^ number).wrapping_mul(0x100_0000_01b3)
    })
}

/// For each game, the exact work and the candidates passed over on every 64th day; and then
/// a checksum of the list.
pub(crate) fn sample(hard: &str) -> String {
    let line = |game: Game| {
        let (mut work, mut passed_over) = (0, 0);
        for day in DAYS.step_by(64) {
            let found = earlier::first_winnable(game, day, hard, |number| {
                let solution = earlier::solve(game, number, BUDGET, &|| false);
                work += solution.work;
                solution
            });
            passed_over += found.expect("every day has a deal").0.get() % 1000;
        }
        format!("{game} work {work} passed-over {passed_over}\n")
    };
    let games: String = Game::ALL.into_iter().map(line).collect();
    let list = checksum(hard.lines().flat_map(str::bytes).map(u64::from));
    format!("{games}list {list:x}\n")
}
