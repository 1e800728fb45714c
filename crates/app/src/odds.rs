//! The published odds, with this house's jackpot.

use jackpeak_coach as coach;
use jackpeak_house::{Bet, Policy};
use jackpeak_rules::Game;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{App, Machine, Result, Storage};

/// How simple play and the coach have done, on numbered deals.
#[derive(Serialize, ToSchema)]
pub struct Odds {
    /// The number of deals played.
    deals: u32,
    vegas: GameOdds,
    tripeaks: GameOdds,
}

#[derive(Serialize, ToSchema)]
struct GameOdds {
    simple: Performance,
    coach: Performance,
}

/// Rates and returns are fractions. Returns are Vegas' alone, at the default bet.
#[derive(Serialize, ToSchema)]
struct Performance {
    win_rate: f64,
    /// The mean number of cards scored.
    cards: f64,
    #[schema(required)]
    return_without_jackpot: Option<f64>,
    /// In the long run, in a house where everyone plays like this.
    #[schema(required)]
    return_with_jackpot: Option<f64>,
}

impl Performance {
    fn new(measured: &coach::Performance, game: Game, policy: Policy) -> Self {
        let bet = Bet::DEFAULT;
        let pay = measured.cards * bet.win_rate().0 as f64;
        // Each deal's share comes back to some winner, and each win brings a fresh start with it.
        let share = policy.jackpot_share(bet).0 as f64;
        let jackpot = share + measured.win_rate * policy.jackpot_start.0 as f64;
        let of_bet = |pence: f64| match game {
            Game::Vegas => Some(pence / bet.amount().0 as f64),
            Game::TriPeaks => None,
        };
        Self {
            win_rate: measured.win_rate,
            cards: measured.cards,
            return_without_jackpot: of_bet(pay),
            return_with_jackpot: of_bet(pay + jackpot),
        }
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// The measured win rates and returns.
    pub async fn odds(&self) -> Result<Odds> {
        let policy = self.storage.house().await?.policy;
        let of = |game| GameOdds {
            simple: Performance::new(&coach::odds(game).simple, game, policy),
            coach: Performance::new(&coach::odds(game).coach, game, policy),
        };
        Ok(Odds {
            deals: coach::odds(Game::Vegas).deals,
            vegas: of(Game::Vegas),
            tripeaks: of(Game::TriPeaks),
        })
    }
}
