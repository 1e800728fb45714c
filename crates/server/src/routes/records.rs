//! History, statistics, the statement, daily deals and leaderboards.

use axum::{Json, extract::State};
use jackpeak_app::{
    AtLimit, Calendar, CalendarOf, History, Leaderboard, OfGame, Paging, Statement, Stats,
};

use super::Answer;
use crate::{
    Shared,
    extract::{Query, SignedIn},
};

/// The player's games, newest first.
#[utoipa::path(
    get, path = "/games", params(OfGame, Paging), responses((status = OK, body = History))
)]
pub(super) async fn history(
    State(app): State<Shared>,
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
    State(app): State<Shared>,
    SignedIn(player): SignedIn,
    Query(paging): Query<Paging>,
) -> Answer<Statement> {
    Ok(Json(app.house.statement(player, paging).await?))
}

/// The player's statistics. Practice does not count.
#[utoipa::path(get, path = "/me/stats", responses((status = OK, body = Stats)))]
pub(super) async fn stats(State(app): State<Shared>, SignedIn(player): SignedIn) -> Answer<Stats> {
    Ok(Json(app.house.stats(player).await?))
}

/// The daily deals that the player has tried and won.
#[utoipa::path(
    get, path = "/me/daily", params(CalendarOf), responses((status = OK, body = Calendar))
)]
pub(super) async fn calendar(
    State(app): State<Shared>,
    SignedIn(player): SignedIn,
    Query(of): Query<CalendarOf>,
) -> Answer<Calendar> {
    Ok(Json(app.house.calendar(player, of).await?))
}

/// The TriPeaks leaderboard of a time limit.
#[utoipa::path(
    get, path = "/leaderboard", params(AtLimit), responses((status = OK, body = Leaderboard))
)]
pub(super) async fn leaderboard(
    State(app): State<Shared>,
    SignedIn(player): SignedIn,
    Query(at): Query<AtLimit>,
) -> Answer<Leaderboard> {
    Ok(Json(app.house.leaderboard(player, at).await?))
}
