//! The published odds, with this house's jackpot.

use jackpeak_coach as coach;
use jackpeak_house::{Bet, GameName, Policy};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{App, Machine, Result, Storage};

/// How simple play and the coach have done, on numbered deals.
#[derive(Serialize, ToSchema)]
pub struct Odds {
    /// The number of Vegas deals played.
    deals: u32,
    vegas: GameOdds,
    tripeaks: GameOdds,
    klondike1: GameOdds,
    klondike3: GameOdds,
}

#[derive(Serialize, ToSchema)]
struct GameOdds {
    /// The number of deals of this game played.
    deals: u32,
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
    fn new(measured: &coach::Performance, game: GameName, policy: Policy) -> Self {
        let bet = Bet::DEFAULT;
        let pay = measured.cards * bet.win_rate().0 as f64;
        // Each deal's share comes back to some winner, and each win brings a fresh start with it.
        let share = policy.jackpot_share(bet).0 as f64;
        let jackpot = share + measured.win_rate * policy.jackpot_start.0 as f64;
        let of_bet = |pence: f64| match game {
            GameName::Vegas => Some(pence / bet.amount().0 as f64),
            GameName::TriPeaks | GameName::Klondike1 | GameName::Klondike3 => None,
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
        let of = |game: GameName| {
            let odds = coach::odds_with_rules(game.rules());
            GameOdds {
                deals: odds.deals,
                simple: Performance::new(&odds.simple, game, policy),
                coach: Performance::new(&odds.coach, game, policy),
            }
        };
        Ok(Odds {
            deals: of(GameName::Vegas).deals,
            vegas: of(GameName::Vegas),
            tripeaks: of(GameName::TriPeaks),
            klondike1: of(GameName::Klondike1),
            klondike3: of(GameName::Klondike3),
        })
    }
}
