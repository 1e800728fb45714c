//! How long a player waits for the coach, against the limits for the 95th percentile:
//!
//! ```text
//! cargo bench -p jackpeak-coach [-- GAME...]
//! ```

use std::{
    hint::black_box,
    process::ExitCode,
    time::{Duration, Instant},
};

use jackpeak_coach::{Grade, Player, hint, review, winnable};
use jackpeak_rules::{Deal, DealNumber, Game, Position};

const GAMES: u64 = 40;
const HINT: Duration = Duration::from_millis(100);
const WINNABLE: Duration = Duration::from_millis(300);
const REVIEW: Duration = Duration::from_secs(2);

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = black_box(work());
    times.push(start.elapsed());
    result
}

/// Prints a row, and tells whether it is within its limit.
fn report(game: Game, task: &str, mut times: Vec<Duration>, limit: Duration) -> bool {
    times.sort();
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    let [median, high, most] = [50, 95, 100].map(|percent| at(percent).as_secs_f64() * 1000.0);
    let verdict = if at(95) <= limit { "within" } else { "OVER" };
    let runs = times.len();
    println!("{game:18}{task:22}{runs:6}{median:9.2}{high:9.1}{most:9.1}  {verdict} {limit:?}");
    at(95) <= limit
}

/// Whether the command names this game, or none.
fn is_asked_for(game: Game) -> bool {
    let named: Vec<Game> = std::env::args()
        .filter_map(|arg| arg.parse().ok())
        .collect();
    named.is_empty() || named.contains(&game)
}

fn main() -> ExitCode {
    println!("{:40}  runs   median     95th     most  (ms)", "");
    let mut within = true;
    for game in Game::dealt().filter(|&game| is_asked_for(game)) {
        let (mut hints, mut reviews) = (Vec::new(), Vec::new());
        let mut rng = fastrand::Rng::with_seed(0);
        for number in 2_000_001..=2_000_000 + GAMES {
            let deal = Deal::numbered(DealNumber::new(number).expect("the number is in range"));
            let mut position = Position::new(game, &deal);
            let simple = Player::Greedy.play(&mut position.clone());
            // Careless play slips more often, so its review has more to do.
            let mut careless = Vec::new();
            while let Some(advised) = timed(&mut hints, || hint(position.seen())).mv {
                let stray = rng.choice(position.seen().legal());
                let mv = stray.filter(|_| rng.u8(..5) == 0).unwrap_or(advised);
                position.play(mv).expect("the move is legal");
                careless.push(mv);
            }
            for line in [simple, careless] {
                timed(&mut reviews, || {
                    review(Position::new(game, &deal), &line, &|| false)
                })
                .expect("the line is legal");
            }
        }
        within &= report(game, "hint", hints, HINT);
        within &= report(game, "review", reviews, REVIEW);
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
            let mut times = Vec::new();
            for seed in 0..GAMES {
                timed(&mut times, || winnable(game, Some(grade), seed, &|| false));
            }
            within &= report(game, &format!("winnable deal, {grade:?}"), times, WINNABLE);
        }
    }
    ExitCode::from(u8::from(!within))
}
