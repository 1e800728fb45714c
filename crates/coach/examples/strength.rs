//! Measures the coach against greedy play, paired on the same deals, and checks what it expects
//! against what it gets:
//!
//! ```text
//! cargo run --release -p jackpeak-coach --example strength -- GAME FIRST COUNT
//! ```

use std::error::Error;

use jackpeak_coach::{Player, hint};
use jackpeak_rules::{Deal, DealNumber, Game, Illegal, Position};

/// Figures, one for each deal.
#[derive(Default)]
struct Sample(Vec<f64>);

impl Sample {
    fn total(&self) -> f64 {
        self.0.iter().sum()
    }

    /// The mean, and half the width of its 95% interval.
    fn show(&self, scale: f64) -> String {
        let count = self.0.len() as f64;
        let mean = self.total() / count;
        let variance = self.0.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let margin = 1.96 * (variance / count).sqrt();
        format!("{:.2} ± {:.2}", mean * scale, margin * scale)
    }
}

/// Hints in one band of expectation: how many, and the totals expected and got.
#[derive(Clone, Copy, Default)]
struct Band {
    hints: f64,
    expected: f64,
    got: f64,
}

fn record(bands: &mut [Band; 5], most: f64, expected: f64, got: f64) {
    let band = &mut bands[((expected / most * 5.0) as usize).min(4)];
    band.hints += 1.0;
    band.expected += expected;
    band.got += got;
}

/// Plays a game, and gives the cards and the chance of a win that its hints expected.
fn follow_hints(position: &mut Position, number: u64) -> Result<Vec<[f64; 2]>, Illegal> {
    let mut expectations = Vec::new();
    if let Game::KLONDIKE1 | Game::KLONDIKE3 = position.seen().game() {
        // `Player::Coach` makes the hints' moves, and is far quicker over hundreds of draws. So a
        // hint is asked for only at every `SAMPLE_EVERY`th move.
        const SAMPLE_EVERY: u64 = 200;
        for (mv, count) in Player::Coach
            .play(&mut position.clone())
            .into_iter()
            .zip(number..)
        {
            if count.is_multiple_of(SAMPLE_EVERY) {
                let hint = hint(position.seen());
                assert_eq!(hint.mv, Some(mv), "deal {number}");
                expectations.push([hint.cards, hint.win_chance]);
            }
            position.play(mv)?;
        }
    }
    loop {
        let hint = hint(position.seen());
        let Some(mv) = hint.mv else {
            return Ok(expectations);
        };
        expectations.push([hint.cards, hint.win_chance]);
        position.play(mv)?;
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [game, first, count] = &args[..] else {
        return Err("usage: strength GAME FIRST COUNT".into());
    };
    let (game, first, count): (Game, u64, u64) = (game.parse()?, first.parse()?, count.parse()?);
    let score = |position: &Position| {
        let seen = position.seen();
        [f64::from(seen.cards()), f64::from(seen.is_won())]
    };
    let most = [f64::from(game.all_cards()), 1.0];

    // For cards and for wins: greedy's, the coach's, and the difference.
    let mut samples: [[Sample; 3]; 2] = Default::default();
    let mut bands = [[Band::default(); 5]; 2];
    for number in first..first + count {
        let mut position = Position::new(game, &Deal::numbered(DealNumber::new(number)?));
        let mut greedy = position.clone();
        Player::Greedy.play(&mut greedy);
        let expectations = follow_hints(&mut position, number)?;
        for measure in 0..2 {
            let (theirs, ours) = (score(&greedy)[measure], score(&position)[measure]);
            for (sample, figure) in samples[measure]
                .iter_mut()
                .zip([theirs, ours, ours - theirs])
            {
                sample.0.push(figure);
            }
            for expected in &expectations {
                record(&mut bands[measure], most[measure], expected[measure], ours);
            }
        }
    }

    println!("{game}, deals {first} to {}", first + count - 1);
    for (measure, (name, scale)) in [("cards", 1.0), ("wins, %", 100.0)].into_iter().enumerate() {
        let [greedy, coach, gain] = samples[measure].each_ref().map(|sample| sample.show(scale));
        let [theirs, ours, _] = samples[measure].each_ref().map(Sample::total);
        println!("{name}: greedy {greedy}, coach {coach}, gain {gain} (totals {theirs}, {ours})");
        let used = bands[measure].iter().filter(|band| band.hints > 0.0);
        let pairs = used.map(|band| {
            let [expected, got] = [band.expected, band.got].map(|sum| sum / band.hints * scale);
            format!("{expected:.1} → {got:.1}")
        });
        println!("  expected → got: {}", pairs.collect::<Vec<_>>().join(", "));
    }
    Ok(())
}
