//! Statistics. They are read from running totals, so they do not slow down as games pile up.

use jackpeak_house::{Bet, MILESTONES, Pence, Record, Tally, Time, Totals};
use jackpeak_rules::{Game, Grade};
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
    /// Each Klondike that has a pass limit.
    limited: Vec<GameStats>,
    marathons: MarathonStats,
    /// The cards that bring a profit, half as much again, double the bet, and the jackpot.
    #[schema(value_type = Vec<u16>)]
    milestones: [u8; 4],
    highest_balance: Pence,
    /// The mean number of cards that returns a Vegas bet.
    break_even_cards: f64,
    /// The balance after each of its last 500 changes, oldest first.
    balances: Vec<Balance>,
}

/// TriPeaks marathons, whose boards are in no game's totals.
#[derive(Serialize, ToSchema)]
struct MarathonStats {
    /// Those that have ended.
    played: u32,
    /// This and the next are of boards before any hint.
    best_points: u32,
    /// The most boards cleared.
    most_boards: u16,
}

#[derive(Serialize, ToSchema)]
struct Balance {
    at: Time,
    balance: Pence,
}

/// One game's totals. Those that `winnable` has for each grade are here of random deals alone.
#[derive(Serialize, ToSchema)]
struct GameStats {
    game: Game,
    #[schema(required)]
    passes: Option<u8>,
    #[serde(flatten)]
    random: DealStats,
    winnable: WinnableStats,
    /// The wins since the last loss, on random and winnable deals alike.
    streak: i64,
    best_streak: i64,
    staked: Pence,
    paid: Pence,
    jackpot_paid: Pence,
    /// The most that one game without help paid, with its jackpot.
    biggest_payout: Pence,
    practice: PracticeStats,
}

#[derive(Serialize, ToSchema)]
struct WinnableStats {
    easy: DealStats,
    medium: DealStats,
    hard: DealStats,
}

/// The results of games that were dealt in the same way.
#[derive(Serialize, ToSchema)]
struct DealStats {
    played: i64,
    won: i64,
    assisted: i64,
    /// This and the other bests are of games without help.
    best_cards: u8,
    #[schema(required)]
    best_score: Option<u32>,
    /// TriPeaks and Klondike only, once a game is finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    best_points: Option<i64>,
    #[schema(required)]
    best_win_ms: Option<i64>,
    /// The fewest moves of a Klondike win.
    #[schema(required)]
    best_moves: Option<u16>,
    /// TriPeaks only.
    #[schema(required)]
    longest_run: Option<u8>,
    /// The number of games that ended with each number of cards, from none to all.
    histogram: Vec<i64>,
}

#[derive(Serialize, ToSchema)]
struct PracticeStats {
    played: i64,
    won: i64,
}

impl DealStats {
    fn new(game: Game, totals: &Totals) -> Self {
        let (mut histogram, all_cards) = (totals.histogram.clone(), usize::from(game.all_cards()));
        histogram.resize(all_cards + 1, 0);
        Self {
            played: histogram.iter().sum(),
            won: histogram[all_cards],
            assisted: totals.assisted,
            best_cards: totals.best_cards.unwrap_or(0),
            best_score: (totals.best_cards).and_then(|cards| Record::score(game, cards)),
            best_points: totals.best_points,
            best_win_ms: totals.best_win_ms,
            best_moves: totals.best_moves,
            longest_run: totals.longest_run,
            histogram,
        }
    }
}

impl GameStats {
    fn new((game, tally): (Game, Tally)) -> Self {
        let [easy, medium, hard] = Grade::ALL.map(|it| DealStats::new(game, tally.of(Some(it))));
        Self {
            game: game.plain(),
            passes: game.pass_limit(),
            random: DealStats::new(game, &tally.random),
            winnable: WinnableStats { easy, medium, hard },
            streak: tally.streak,
            best_streak: tally.best_streak,
            staked: tally.staked,
            paid: tally.paid,
            jackpot_paid: tally.jackpot_paid,
            biggest_payout: tally.biggest_payout,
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
        let tallies = self.tallies(player, Game::dealt().collect()).await?;
        let balances = readable(lines).rev().map(|row| Balance {
            at: row.line.at,
            balance: row.line.balance(),
        });
        let peaks = tallies.iter().find(|(game, _)| *game == Game::TriPeaks);
        let marathons = peaks.map(|(_, it)| it.marathons).unwrap_or_default();
        let who = self.player(player).await?;
        let all = tallies.into_iter().map(GameStats::new);
        let (plain, limited): (Vec<_>, _) = all.partition(|it| it.passes.is_none());
        let bet = Bet::DEFAULT;
        Ok(Stats {
            games: PerGame(plain.into_iter().map(|it| (it.game, it)).collect()),
            limited,
            marathons: MarathonStats {
                played: marathons.played,
                best_points: marathons.best_points,
                most_boards: marathons.most_boards,
            },
            milestones: MILESTONES,
            highest_balance: who.highest_balance.max(who.balance),
            break_even_cards: bet.amount().0 as f64 / bet.win_rate().0 as f64,
            balances: balances.collect(),
        })
    }
}
