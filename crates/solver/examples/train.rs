//! Fits the weights that rank Klondike's tables in the search for the fewest moves.
//!
//! ```sh
//! cargo run --release -p jackpeak-solver --example train -- 450 > weights.rs
//! mv weights.rs crates/solver/src/piles/best_line/ && cargo fmt
//! ```
//!
//! It searches so many deals of each draw with today's weights. In each layer the table of the best
//! line should come first, so the weights are those that make it likeliest under a softmax.

use std::{env, error::Error};

use jackpeak_rules::{Deal, DealNumber, Game, Position};
use jackpeak_solver::lessons::{self, FEATURES, Lesson, STAGES, Sample};

/// Far from the deals of the tests and the benchmarks.
const FIRST_DEAL: u64 = 1_000_000;
/// The last sweep is narrow, since its rivals are those that a narrow sweep must tell apart.
const WIDTHS: [usize; 2] = [1000, 48];
const ROUNDS: usize = 8;
/// What a move of the cost so far weighs in a rank.
const RANK_UNIT: f32 = 64.0;

/// One for each feature, and then one for the cost so far.
type Weights = [f32; FEATURES + 1];

fn main() -> Result<(), Box<dyn Error>> {
    let deals: u64 = env::args()
        .nth(1)
        .ok_or("give a number of deals")?
        .parse()?;
    let mut all = Vec::new();
    for number in FIRST_DEAL..FIRST_DEAL + deals {
        let deal = Deal::numbered(DealNumber::new(number)?);
        for game in [Game::KLONDIKE1, Game::KLONDIKE3] {
            all.extend(lessons::of(&Position::new(game, &deal), &WIDTHS));
        }
    }
    println!("//! Made by `examples/train.rs`, from {deals} deals of each draw.\n");
    println!("pub(super) const WEIGHTS: [[i16; {FEATURES}]; {STAGES}] = [");
    for stage in 0..STAGES {
        let weights = fit(&all
            .iter()
            .filter(|it| it.stage == stage)
            .collect::<Vec<_>>());
        let scaled = weights.map(|weight| (weight / weights[FEATURES] * RANK_UNIT).round() as i16);
        println!("{:?},", &scaled[..FEATURES]);
    }
    println!("];");
    Ok(())
}

/// Descends by AdaGrad, a lesson at a time.
fn fit(lessons: &[&Lesson]) -> Weights {
    let (mut weights, mut squares): (Weights, Weights) = ([0.0; FEATURES + 1], [1.0; FEATURES + 1]);
    for lesson in (0..ROUNDS).flat_map(|_| lessons) {
        for (at, slope) in slopes(lesson, &weights).into_iter().enumerate() {
            squares[at] += slope * slope;
            weights[at] -= 0.2 * slope / squares[at].sqrt();
        }
    }
    weights
}

/// The slopes of minus the log of the chance that the best table is picked.
fn slopes(lesson: &Lesson, weights: &Weights) -> Weights {
    let numbers = |(cost, features): &Sample| -> Weights {
        std::array::from_fn(|at| features.get(at).map_or(f32::from(*cost), |&it| it.into()))
    };
    let best = numbers(&lesson.best);
    let (mut slopes, mut all_odds) = ([0.0; FEATURES + 1], 1.0);
    for rival in lesson.rivals.iter().map(numbers) {
        let lead: Weights = std::array::from_fn(|at| best[at] - rival[at]);
        let odds = lead
            .iter()
            .zip(weights)
            .map(|(lead, weight)| lead * weight)
            .sum::<f32>()
            .min(30.0)
            .exp();
        slopes
            .iter_mut()
            .zip(lead)
            .for_each(|(slope, lead)| *slope += odds * lead);
        all_odds += odds;
    }
    slopes.map(|slope| slope / all_odds)
}
