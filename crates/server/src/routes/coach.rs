//! Help during a game, and the review after it.

use axum::{Json, extract::State, http::header, response::IntoResponse};
use jackpeak_app::{AtStep, Chores, DealVerdict, Hint, Odds, Review, Solution, WithMoves};

use crate::{
    extract::{GameId, Query, SignedIn, Visitor},
    problem::{Answer, Problem},
    state::ServerRef,
};

/// What the coach would do, seeing what the player has seen. Marks a real game as assisted.
#[utoipa::path(
    get, path = "/games/{id}/hint", params(GameId, AtStep), responses((status = OK, body = Hint))
)]
pub(super) async fn hint(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    GameId(id): GameId,
    Query(at): Query<AtStep>,
) -> Answer<Hint> {
    Ok(Json(app.house.hint(player, &id, at).await?))
}

/// Finishing a Vegas or Klondike game, sending cards up, and whether any useful move is left.
#[utoipa::path(
    get, path = "/games/{id}/chores", params(GameId), responses((status = OK, body = Chores))
)]
pub(super) async fn chores(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    GameId(id): GameId,
) -> Answer<Chores> {
    Ok(Json(app.house.chores(player, &id).await?))
}

/// Solves a practice game from where it stands. 403 in a real game. Once the moves are shown, no
/// win of the deal earns a day.
#[utoipa::path(
    get, path = "/games/{id}/solution", params(GameId, WithMoves),
    responses((status = OK, body = Solution))
)]
pub(super) async fn solution(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    GameId(id): GameId,
    Query(with): Query<WithMoves>,
) -> Answer<Solution> {
    Ok(Json(app.house.solution(player, &id, with).await?))
}

/// Whether the game's deal could have been won. 409 until it is over.
#[utoipa::path(
    get, path = "/games/{id}/verdict", params(GameId), responses((status = OK, body = DealVerdict))
)]
pub(super) async fn verdict(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    GameId(id): GameId,
) -> Answer<DealVerdict> {
    Ok(Json(app.house.verdict(player, &id).await?))
}

/// What could have been scored after each move, and where it slipped away. 409 until it is over.
#[utoipa::path(
    get, path = "/games/{id}/review", params(GameId), responses((status = OK, body = Review))
)]
pub(super) async fn review(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    GameId(id): GameId,
) -> Result<impl IntoResponse, Problem> {
    let review = app.house.review(player, &id).await?;
    let body = app.downloads.review(player, review.into())?;
    Ok(([(header::CONTENT_TYPE, "application/json")], body))
}

/// The measured win rates and returns, with this house's jackpot.
#[utoipa::path(get, path = "/odds", security(()), responses((status = OK, body = Odds)))]
pub(super) async fn odds(State(app): State<ServerRef>, _: Visitor) -> Answer<Odds> {
    Ok(Json(app.house.odds().await?))
}
