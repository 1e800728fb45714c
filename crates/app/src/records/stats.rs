//! Statistics. They are read from running totals, so they do not slow down as games pile up.

use jackpeak_house::{Bet, Pence, Record, Tally, Time};
use jackpeak_rules::Game;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    App, Machine, PlayerId, Result, Span, Storage, per_game::PerGame, records::history::readable,
};

type StatsPerGame = PerGame<GameStats>;

/// The totals of a player's finished games. All but `practice` are of real games.
#[derive(Serialize, ToSchema)]
pub struct Stats {
    #[serde(flatten)]
    #[schema(inline)]
    games: StatsPerGame,
    /// The mean number of cards that returns a Vegas bet.
    break_even_cards: f64,
    /// The balance after each of its last 500 changes, oldest first.
    balances: Vec<Balance>,
}

#[derive(Serialize, ToSchema)]
struct Balance {
    at: Time,
    balance: Pence,
}

#[derive(Serialize, ToSchema)]
struct GameStats {
    played: i64,
    won: i64,
    assisted: i64,
    streak: i64,
    best_streak: i64,
    /// This and the other bests are of games without help.
    best_cards: u8,
    #[schema(required)]
    best_score: Option<u32>,
    /// TriPeaks and Klondike only, once a game is finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    best_points: Option<i64>,
    #[schema(required)]
    best_win_ms: Option<i64>,
    /// The number of games that ended with each number of cards, from none to all.
    histogram: Vec<i64>,
    staked: Pence,
    paid: Pence,
    jackpot_paid: Pence,
    practice: PracticeStats,
}

#[derive(Serialize, ToSchema)]
struct PracticeStats {
    played: i64,
    won: i64,
}

impl GameStats {
    fn new(game: Game, tally: Tally) -> Self {
        Self {
            played: tally.histogram.iter().sum(),
            won: tally.histogram[usize::from(game.all_cards())],
            assisted: tally.assisted,
            streak: tally.streak,
            best_streak: tally.best_streak,
            best_cards: tally.best_cards.unwrap_or(0),
            best_score: tally
                .best_cards
                .and_then(|cards| Record::score(game, cards)),
            best_points: tally.best_points,
            best_win_ms: tally.best_win_ms,
            histogram: tally.histogram,
            staked: tally.staked,
            paid: tally.paid,
            jackpot_paid: tally.jackpot_paid,
            practice: PracticeStats {
                played: tally.practice_played,
                won: tally.practice_won,
            },
        }
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// The player's statistics. Practice is counted apart.
    pub async fn stats(&self, player: PlayerId) -> Result<Stats> {
        self.settle_overdue(player).await?;
        let lines = self.storage.statement(player, Span::newest(500)).await?;
        let tallies = self.tallies(player).await?;
        let balances = readable(lines).rev().map(|row| Balance {
            at: row.line.at,
            balance: row.line.balance(),
        });
        let of = |(game, tally)| (game, GameStats::new(game, tally));
        let bet = Bet::DEFAULT;
        Ok(Stats {
            games: PerGame(Game::ALL.into_iter().zip(tallies).map(of).collect()),
            break_even_cards: bet.amount().0 as f64 / bet.win_rate().0 as f64,
            balances: balances.collect(),
        })
    }
}
