//! A player's mistakes, counted and set as puzzles.

use axum::{Json, extract::State};
use jackpeak_app::{Mistakes, OfGame, Puzzle, PuzzleAnswer, PuzzleMove, Puzzles, WhichPuzzle};

use crate::{
    extract::{Body, GameId, Query, SignedIn},
    problem::Answer,
    state::ServerRef,
};

/// The mistakes in the player's latest games. It first reviews a few that are waiting.
#[utoipa::path(
    get, path = "/me/mistakes", params(OfGame), responses((status = OK, body = Mistakes))
)]
pub(super) async fn mistakes(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    Query(of): Query<OfGame>,
) -> Answer<Mistakes> {
    Ok(Json(app.house.mistakes(player, of).await?))
}

/// The same mistakes, as puzzles.
#[utoipa::path(get, path = "/me/puzzles", params(OfGame), responses((status = OK, body = Puzzles)))]
pub(super) async fn puzzles(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    Query(of): Query<OfGame>,
) -> Answer<Puzzles> {
    Ok(Json(app.house.puzzles(player, of).await?))
}

/// The table as it was before a mistake. 404 if the move there was not one.
#[utoipa::path(
    get, path = "/games/{id}/puzzle", params(GameId, WhichPuzzle),
    responses((status = OK, body = Puzzle))
)]
pub(super) async fn puzzle(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    GameId(id): GameId,
    Query(which): Query<WhichPuzzle>,
) -> Answer<Puzzle> {
    Ok(Json(app.house.puzzle(player, &id, which).await?))
}

/// Judges a move in a puzzle. Any that is about as good as the coach's solves it.
#[utoipa::path(
    post, path = "/games/{id}/puzzle", params(GameId), request_body = PuzzleMove,
    responses((status = OK, body = PuzzleAnswer))
)]
pub(super) async fn answer_puzzle(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    GameId(id): GameId,
    Body(answer): Body<PuzzleMove>,
) -> Answer<PuzzleAnswer> {
    Ok(Json(app.house.answer_puzzle(player, &id, answer).await?))
}
