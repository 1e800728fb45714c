//! How far the greedy player and the coach get in TriPeaks marathons, with the clock left aside:
//!
//! ```text
//! cargo run --release -p jackpeak-app --example marathons
//! ```

use jackpeak_coach::{Player, winnable};
use jackpeak_house::Marathon;
use jackpeak_rules::{Deal, Game, Position};

const MARATHONS: u64 = 1000;

/// Both players get the same deals.
fn boards_cleared(player: Player, marathon: u64) -> usize {
    let is_cleared = |&board: &u16| {
        let grade = Marathon {
            board,
            ..Marathon::FIRST
        }
        .grade();
        let seed = marathon << 16 | u64::from(board);
        let found = winnable(Game::TriPeaks, Some(grade), seed, &|| false);
        let deal = Deal::numbered(found.expect("nothing cancels it").number);
        let mut position = Position::new(Game::TriPeaks, &deal);
        player.play(&mut position);
        position.seen().is_won()
    };
    (1..).take_while(is_cleared).count()
}

fn main() {
    for player in [Player::Greedy, Player::Coach] {
        let cleared = Vec::from_iter((0..MARATHONS).map(|it| boards_cleared(player, it)));
        let mean = cleared.iter().sum::<usize>() as f64 / MARATHONS as f64;
        let reaching = (1..).map(|boards| cleared.iter().filter(|&&it| it >= boards).count());
        let reaching = Vec::from_iter(reaching.take_while(|&marathons| marathons > 0));
        println!("{player:?}: a mean of {mean:.2} boards; marathons that clear each: {reaching:?}");
    }
}
