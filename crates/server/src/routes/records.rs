//! History, statistics, the statement, daily deals and leaderboards.

use axum::{Json, extract::State};
use jackpeak_app::{
    Calendar, CalendarOf, DailyBoard, GameResult, History, Leaderboard, OfDay, OfGame, OfWeek,
    Paging, Statement, Stats, Today, WeeklyBoard, WhichBoard,
};

use crate::{
    extract::{GameId, Query, SignedIn},
    problem::Answer,
    state::ServerRef,
};

/// The player's games, newest first.
#[utoipa::path(
    get, path = "/games", params(OfGame, Paging), responses((status = OK, body = History))
)]
pub(super) async fn history(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    Query(of): Query<OfGame>,
    Query(paging): Query<Paging>,
) -> Answer<History> {
    Ok(Json(app.house.history(player, of, paging).await?))
}

/// Every change to the player's balance, newest first.
#[utoipa::path(
    get, path = "/me/ledger", params(Paging), responses((status = OK, body = Statement))
)]
pub(super) async fn statement(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    Query(paging): Query<Paging>,
) -> Answer<Statement> {
    Ok(Json(app.house.statement(player, paging).await?))
}

/// The player's statistics. Practice is counted apart.
#[utoipa::path(get, path = "/me/stats", responses((status = OK, body = Stats)))]
pub(super) async fn stats(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
) -> Answer<Stats> {
    Ok(Json(app.house.stats(player).await?))
}

/// The daily deals that the player has tried and won.
#[utoipa::path(
    get, path = "/me/daily", params(CalendarOf), responses((status = OK, body = Calendar))
)]
pub(super) async fn calendar(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    Query(of): Query<CalendarOf>,
) -> Answer<Calendar> {
    Ok(Json(app.house.calendar(player, of).await?))
}

/// A TriPeaks leaderboard.
#[utoipa::path(
    get, path = "/leaderboard", params(WhichBoard), responses((status = OK, body = Leaderboard))
)]
pub(super) async fn leaderboard(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    Query(which): Query<WhichBoard>,
) -> Answer<Leaderboard> {
    Ok(Json(app.house.leaderboard(player, which).await?))
}

/// The first attempts at a daily deal that had no help.
#[utoipa::path(
    get, path = "/leaderboard/daily", params(OfDay), responses((status = OK, body = DailyBoard))
)]
pub(super) async fn daily_board(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    Query(of): Query<OfDay>,
) -> Answer<DailyBoard> {
    Ok(Json(app.house.daily_board(player, of).await?))
}

/// A week's Vegas table, by average cards.
#[utoipa::path(
    get, path = "/leaderboard/weekly", params(OfWeek), responses((status = OK, body = WeeklyBoard))
)]
pub(super) async fn weekly_board(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    Query(of): Query<OfWeek>,
) -> Answer<WeeklyBoard> {
    Ok(Json(app.house.weekly_board(player, of).await?))
}

/// Where a game stands on the boards, and what it did for a daily deal. 409 until it is over.
#[utoipa::path(
    get, path = "/games/{id}/result", params(GameId, Today),
    responses((status = OK, body = GameResult))
)]
pub(super) async fn result(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    GameId(id): GameId,
    Query(at): Query<Today>,
) -> Answer<GameResult> {
    Ok(Json(app.house.result(player, &id, at).await?))
}
