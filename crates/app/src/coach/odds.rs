//! The published odds, with this house's jackpot.

use jackpeak_coach as coach;
use jackpeak_house::{Bet, Pence, Policy, Stake};
use jackpeak_rules::Game;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{App, Machine, Result, Storage, per_game::PerGame};

type OddsPerGame = PerGame<GameOdds>;

/// How simple play and the coach have done, on numbered deals.
#[derive(Serialize, ToSchema)]
pub struct Odds {
    /// The number of Vegas deals played.
    deals: u32,
    #[serde(flatten)]
    #[schema(inline)]
    games: OddsPerGame,
    /// Vegas at each bet, smallest first.
    bets: Vec<BetOdds>,
}

#[derive(Serialize, ToSchema)]
struct BetOdds {
    bet: Pence,
    win_rate: Pence,
    /// The first card that brings a profit.
    break_even: u8,
    /// The Amount Won for all 52 cards.
    all_cards_pay: Pence,
    simple: Returns,
    coach: Returns,
}

/// Fractions of the bet.
#[derive(Clone, Copy, Serialize, ToSchema)]
struct Returns {
    without_jackpot: f64,
    /// In the long run, in a house where everyone plays and bets like this.
    with_jackpot: f64,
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

impl Returns {
    fn new(measured: &coach::Performance, bet: Bet, policy: Policy) -> Self {
        let pay = measured.cards * bet.win_rate().0 as f64;
        // Each deal's share comes back to some winner, and each win brings a fresh start with it.
        let share = policy.jackpot_share(bet).0 as f64;
        let jackpot = share + measured.win_rate * policy.jackpot_start.0 as f64;
        let staked = bet.amount().0 as f64;
        Self {
            without_jackpot: pay / staked,
            with_jackpot: (pay + jackpot) / staked,
        }
    }
}

impl BetOdds {
    fn new(bet: Bet, odds: &coach::Odds, policy: Policy) -> Self {
        let stake = Stake {
            bet: bet.amount(),
            win_rate: bet.win_rate(),
            jackpot_share: policy.jackpot_share(bet),
        };
        Self {
            bet: stake.bet,
            win_rate: stake.win_rate,
            break_even: stake.break_even().expect("every bet pays for cards"),
            all_cards_pay: stake.win_rate * Game::Vegas.all_cards(),
            simple: Returns::new(&odds.simple, bet, policy),
            coach: Returns::new(&odds.coach, bet, policy),
        }
    }
}

impl Performance {
    fn new(measured: &coach::Performance, game: Game, policy: Policy) -> Self {
        let returns = (game.terms().staked).then(|| Returns::new(measured, Bet::DEFAULT, policy));
        Self {
            win_rate: measured.win_rate,
            cards: measured.cards,
            return_without_jackpot: returns.map(|it| it.without_jackpot),
            return_with_jackpot: returns.map(|it| it.with_jackpot),
        }
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// The measured win rates and returns.
    pub async fn odds(&self) -> Result<Odds> {
        let policy = self.house().await?.policy;
        let vegas = coach::odds(Game::Vegas).expect("Vegas has been measured");
        let games = Game::ALL.into_iter().filter_map(|game| {
            let measured = coach::odds(game)?;
            let odds = GameOdds {
                deals: measured.deals,
                simple: Performance::new(&measured.simple, game, policy),
                coach: Performance::new(&measured.coach, game, policy),
            };
            Some((game, odds))
        });
        Ok(Odds {
            deals: vegas.deals,
            games: PerGame(games.collect()),
            bets: Bet::ALL.map(|bet| BetOdds::new(bet, &vegas, policy)).into(),
        })
    }
}
