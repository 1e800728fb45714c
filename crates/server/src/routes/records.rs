//! History, statistics, the statement and leaderboards.

use axum::{Json, extract::State};
use jackpeak_house::{
    Bet, Ending, GameName, Pence, Practice, Reason, Seconds, Status, Tally, Time,
};
use jackpeak_rules::{Game, tripeaks};
use jackpeak_store::Stored;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Answer;
use crate::{
    Shared,
    extract::{Player, Query, field},
    now,
    problem::Problem,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Page {
    /// The `next` of the page before.
    before: Option<i64>,
    /// 1 to 100; 20 if left out.
    limit: Option<u16>,
}

impl Page {
    /// Fetches one more than was asked for, to learn whether there is a next page.
    async fn read<T>(
        self,
        fetch: impl AsyncFnOnce(i64, u16) -> Result<Vec<T>, jackpeak_store::Error>,
        place: fn(&T) -> i64,
    ) -> Result<(Vec<T>, Option<i64>), Problem> {
        let limit @ 1..=100 = self.limit.unwrap_or(20) else {
            return Err(Problem::invalid("limit: a page holds 1 to 100."));
        };
        let mut items = fetch(self.before.unwrap_or(i64::MAX), limit + 1).await?;
        let more = items.len() > limit.into();
        items.truncate(limit.into());
        let next = items.last().filter(|_| more).map(place);
        Ok((items, next))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct OfGame {
    /// Both if left out.
    #[param(value_type = Option<GameName>)]
    game: Option<String>,
}

/// A page of games, newest first.
#[derive(Serialize, ToSchema)]
pub(super) struct History {
    games: Vec<Summary>,
    #[schema(required)]
    next: Option<i64>,
}

/// A game in brief.
#[derive(Serialize, ToSchema)]
pub(super) struct Summary {
    id: String,
    game: GameName,
    status: Status,
    #[schema(required)]
    ending: Option<Ending>,
    #[schema(required)]
    practice: Option<Practice>,
    assisted: bool,
    started_at: Time,
    elapsed_ms: i64,
    cards: u8,
    bet: Pence,
    paid: Pence,
    jackpot_paid: Pence,
    /// TriPeaks only.
    #[schema(required)]
    score: Option<u32>,
    #[schema(required)]
    seconds: Option<i64>,
}

pub(super) fn score(game: Game, cards: u8) -> Option<u32> {
    (game == Game::TriPeaks).then(|| tripeaks::score(cards))
}

impl From<&Stored> for Summary {
    fn from(Stored { id, round, .. }: &Stored) -> Self {
        Self {
            id: id.clone(),
            game: round.terms.game().into(),
            status: round.status(),
            ending: round.ending(),
            practice: Practice::of(round),
            assisted: round.assisted,
            started_at: round.started_at,
            elapsed_ms: round.clock.used_ms,
            cards: round.cards(),
            bet: round.terms.staked(),
            paid: round.paid(),
            jackpot_paid: round.jackpot_paid(),
            score: score(round.terms.game(), round.cards()),
            seconds: round.clock.limit.map(Seconds::get),
        }
    }
}

/// The player's games, newest first.
#[utoipa::path(
    get, path = "/games", params(OfGame, Page), responses((status = OK, body = History))
)]
pub(super) async fn history(
    State(app): State<Shared>,
    Player(player): Player,
    Query(OfGame { game }): Query<OfGame>,
    Query(page): Query<Page>,
) -> Answer<History> {
    let game = game.map(|game| field("game", &game)).transpose()?;
    app.store.settle_overdue(player, now()).await?;
    let fetch = async move |before, limit| app.store.history(player, game, before, limit).await;
    let (games, next) = page.read(fetch, |game| game.number).await?;
    let games = games.iter().map(Summary::from).collect();
    Ok(Json(History { games, next }))
}

/// A page of the player's lines in the ledger, newest first.
#[derive(Serialize, ToSchema)]
pub(super) struct Statement {
    entries: Vec<Entry>,
    #[schema(required)]
    next: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Entry {
    id: i64,
    at: Time,
    kind: Reason,
    /// The change in the balance.
    amount: Pence,
    /// The balance afterwards.
    balance: Pence,
    #[schema(required)]
    game_id: Option<String>,
}

impl From<&jackpeak_store::Entry> for Entry {
    fn from(entry: &jackpeak_store::Entry) -> Self {
        Self {
            id: entry.line,
            at: entry.at,
            kind: entry.reason,
            amount: entry.amount,
            balance: entry.balance,
            game_id: entry.game_id.clone(),
        }
    }
}

/// Every change to the player's balance, newest first.
#[utoipa::path(get, path = "/me/ledger", params(Page), responses((status = OK, body = Statement)))]
pub(super) async fn statement(
    State(app): State<Shared>,
    Player(player): Player,
    Query(page): Query<Page>,
) -> Answer<Statement> {
    let fetch = async move |before, limit| app.store.statement(player, before, limit).await;
    let (entries, next) = page.read(fetch, |entry| entry.line).await?;
    let entries = entries.iter().map(Entry::from).collect();
    Ok(Json(Statement { entries, next }))
}

/// The totals of a player's finished real games.
#[derive(Serialize, ToSchema)]
pub(super) struct Stats {
    vegas: GameStats,
    tripeaks: GameStats,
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
    best_cards: u8,
    #[schema(required)]
    best_score: Option<u32>,
    #[schema(required)]
    best_win_ms: Option<i64>,
    /// The number of games that ended with each number of cards, from none to all.
    histogram: Vec<i64>,
    staked: Pence,
    paid: Pence,
    jackpot_paid: Pence,
}

impl GameStats {
    fn new(game: Game, tally: Tally) -> Self {
        let best = tally.histogram.iter().rposition(|&games| games > 0);
        let best = best.map(|cards| cards as u8);
        Self {
            played: tally.histogram.iter().sum(),
            won: tally.histogram[usize::from(game.all_cards())],
            assisted: tally.assisted,
            streak: tally.streak,
            best_streak: tally.best_streak,
            best_cards: best.unwrap_or(0),
            best_score: best.and_then(|cards| score(game, cards)),
            best_win_ms: tally.best_win_ms,
            histogram: tally.histogram,
            staked: tally.staked,
            paid: tally.paid,
            jackpot_paid: tally.jackpot_paid,
        }
    }
}

/// The player's statistics. Practice does not count.
#[utoipa::path(get, path = "/me/stats", responses((status = OK, body = Stats)))]
pub(super) async fn stats(State(app): State<Shared>, Player(player): Player) -> Answer<Stats> {
    let store = &app.store;
    store.settle_overdue(player, now()).await?;
    let entries = store.statement(player, i64::MAX, 500).await?;
    let balances = entries.iter().rev().map(|entry| Balance {
        at: entry.at,
        balance: entry.balance,
    });
    let bet = Bet::DEFAULT;
    Ok(Json(Stats {
        vegas: GameStats::new(Game::Vegas, store.tally(player, Game::Vegas).await?),
        tripeaks: GameStats::new(Game::TriPeaks, store.tally(player, Game::TriPeaks).await?),
        break_even_cards: bet.amount().0 as f64 / bet.win_rate().0 as f64,
        balances: balances.collect(),
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct AtLimit {
    /// The time limit; 180 if left out.
    seconds: Option<i64>,
}

/// Unassisted real TriPeaks games at one time limit, by score and then by time.
#[derive(Serialize, ToSchema)]
pub(super) struct Leaderboard {
    seconds: i64,
    /// The twenty best players, each with their best game.
    players: Vec<Score>,
    /// The player's own ten best games.
    mine: Vec<Score>,
}

#[derive(Serialize, ToSchema)]
struct Score {
    /// `null` for a guest.
    #[schema(required)]
    name: Option<String>,
    you: bool,
    score: u32,
    elapsed_ms: i64,
    at: Time,
}

/// The TriPeaks leaderboard of a time limit.
#[utoipa::path(
    get, path = "/leaderboard", params(AtLimit), responses((status = OK, body = Leaderboard))
)]
pub(super) async fn leaderboard(
    State(app): State<Shared>,
    Player(player): Player,
    Query(AtLimit { seconds }): Query<AtLimit>,
) -> Answer<Leaderboard> {
    let limit = seconds.map_or(Ok(Seconds::DEFAULT), Seconds::new)?;
    app.store.settle_overdue(player, now()).await?;
    let scores = |scores: Vec<jackpeak_store::Score>| {
        let scores = scores.into_iter().map(|best| Score {
            name: best.name,
            you: best.player == player,
            score: tripeaks::score(best.cards),
            elapsed_ms: best.elapsed_ms,
            at: best.at,
        });
        scores.collect()
    };
    Ok(Json(Leaderboard {
        seconds: limit.get(),
        players: scores(app.store.leaderboard(limit).await?),
        mine: scores(app.store.best_games(player, limit).await?),
    }))
}
