//! The measured results of honest play.

use jackpeak_rules::Game;

/// How two players did on numbered deals from 1 up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// The number of deals.
    pub deals: u32,
    /// [`Player::Greedy`](crate::Player::Greedy).
    pub simple: Performance,
    /// [`Player::Coach`](crate::Player::Coach).
    pub coach: Performance,
}

/// How one player did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Performance {
    /// The share of games won, from 0 to 1.
    pub win_rate: f64,
    /// The mean of the cards scored.
    pub cards: f64,
}

/// What `jackpeak simulate GAME --number 1 --count 5000` finds for each player. `None` for a game
/// that has not been measured.
pub fn odds(game: Game) -> Option<Odds> {
    const DEALS: u32 = 5000;
    // The games won and the cards scored in all: greedy's, then the coach's.
    let totals: [(u32, u32); 2] = match game {
        Game::Vegas => [(137, 46_503), (285, 53_031)],
        Game::TriPeaks => [(2547, 134_706), (3299, 136_795)],
        Game::KLONDIKE1 => [(2213, 145_396), (3684, 205_778)],
        Game::KLONDIKE3 => [(590, 63_596), (2703, 158_574)],
        Game::Klondike(..) => return None,
    };
    let [simple, coach] = totals.map(|(wins, cards)| Performance {
        win_rate: f64::from(wins) / f64::from(DEALS),
        cards: f64::from(cards) / f64::from(DEALS),
    });
    Some(Odds {
        deals: DEALS,
        simple,
        coach,
    })
}
