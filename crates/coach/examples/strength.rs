//! Measures the coach against greedy play, paired on the same deals:
//!
//! ```text
//! cargo run --release -p jackpeak-coach --example strength -- GAME FIRST COUNT [PRICES...]
//! ```
//!
//! GAME may end in a pass limit, as in `klondike3:3`. With no PRICES, it also checks what hints expect
//! against what they get. With some, it plays once for each: as if the coach cared so many times as
//! much for points, moves and passes.

mod support;

use std::error::Error;

use jackpeak_coach::{Player, hint};
use jackpeak_rules::{Deal, DealNumber, Game, LineTotals, Move, Passes, Position};
use support::show;

/// A hint is asked for at one move in so many, since `Player::Coach` makes the same moves far sooner.
const SAMPLE_EVERY: usize = 50;

/// One player's game.
struct Played {
    moves: Vec<Move>,
    totals: LineTotals,
    is_won: bool,
}

impl Played {
    fn new(start: &Position, player: Player, prices: f32) -> Self {
        let mut position = start.clone();
        let moves = player.play_at_prices(&mut position, prices);
        Self {
            totals: LineTotals::of(start, &moves).expect("they were just played"),
            is_won: position.seen().is_won(),
            moves,
        }
    }

    /// The cards, and the wins in 100.
    fn score(&self) -> [f64; 2] {
        [self.totals.cards.into(), 100.0 * f64::from(self.is_won)]
    }
}

fn report(name: &str, games: &[Played], greedy: &[Played]) {
    println!("{name}");
    for (index, measure) in ["cards", "% won"].into_iter().enumerate() {
        let scores = || games.iter().map(|game| game.score()[index]);
        let gains = (scores().zip(greedy)).map(|(ours, theirs)| ours - theirs.score()[index]);
        let (total, mean, gain) = (scores().sum::<f64>(), show(scores()), show(gains));
        println!("  {measure}: {mean}, over greedy {gain} (total {total})");
    }
    let wins = || games.iter().filter(|it| it.is_won).map(|it| it.totals);
    let measures: [(&str, Vec<u32>); 3] = [
        ("moves", wins().map(|win| win.move_count).collect()),
        ("passes", wins().filter_map(|win| win.passes_used).collect()),
        ("points", wins().filter_map(|win| win.points).collect()),
    ];
    for (measure, figures) in measures.iter().filter(|(_, it)| !it.is_empty()) {
        let mean = show(figures.iter().map(|&figure| figure.into()));
        println!("  {measure} in a win: {mean}");
    }
}

/// Prints the mean result of the hints in each fifth of the range of expectations.
fn report_expectations(starts: &[Position], games: &[Played]) {
    let most = [f64::from(starts[0].seen().game().all_cards()), 100.0];
    // For cards and for wins, each band's hints and their totals expected and got.
    let mut bands = [[[0.0; 3]; 5]; 2];
    let mut made = 0_usize;
    for (mut position, game) in starts.iter().cloned().zip(games) {
        for &mv in &game.moves {
            made += 1;
            if made.is_multiple_of(SAMPLE_EVERY) {
                let hint = hint(position.seen());
                assert_eq!(hint.mv, Some(mv));
                for (index, expected) in [hint.cards, 100.0 * hint.win_chance].iter().enumerate() {
                    let [hints, hoped, got] =
                        &mut bands[index][((expected / most[index] * 5.0) as usize).min(4)];
                    *hints += 1.0;
                    *hoped += expected;
                    *got += game.score()[index];
                }
            }
            position.play(mv).expect("it was just played");
        }
    }
    for (measure, bands) in ["cards", "% won"].into_iter().zip(bands) {
        let used = bands.iter().filter(|[hints, ..]| *hints > 0.0);
        let pairs =
            used.map(|[hints, hoped, got]| format!("{:.1} → {:.1}", hoped / hints, got / hints));
        println!(
            "  {measure}, expected → got: {}",
            Vec::from_iter(pairs).join(", ")
        );
    }
}

fn read_game(text: &str) -> Result<Game, Box<dyn Error>> {
    let Some((name, limit)) = text.split_once(':') else {
        return Ok(text.parse()?);
    };
    match name.parse()? {
        Game::Klondike(draw, _) => Ok(Game::Klondike(draw, Passes::AtMost(limit.parse()?))),
        Game::Vegas | Game::TriPeaks => Err("only Klondike takes a pass limit".into()),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [game, first, count, prices @ ..] = &args[..] else {
        return Err("usage: strength GAME FIRST COUNT [PRICES...]".into());
    };
    let (game, first, count): (Game, u64, u64) = (read_game(game)?, first.parse()?, count.parse()?);
    let numbers = (first..first + count).map(DealNumber::new);
    let starts = numbers.map(|number| Ok(Position::new(game, &Deal::numbered(number?))));
    let starts: Vec<Position> = starts.collect::<Result<_, Box<dyn Error>>>()?;
    let play =
        |player, prices| Vec::from_iter(starts.iter().map(|it| Played::new(it, player, prices)));

    println!("{game}, deals {first} to {}", first + count - 1);
    let greedy = play(Player::Greedy, 1.0);
    report("Greedy", &greedy, &greedy);
    if prices.is_empty() {
        let games = play(Player::Coach, 1.0);
        report("Coach", &games, &greedy);
        report_expectations(&starts, &games);
    }
    for prices in prices {
        let games = play(Player::Coach, prices.parse()?);
        report(
            &format!("Coach, at {prices} times its prices"),
            &games,
            &greedy,
        );
    }
    Ok(())
}
