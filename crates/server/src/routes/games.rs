//! Dealing a game, reviewing it, and checking a receipt.

use axum::{
    Json,
    http::{HeaderMap, header},
    response::IntoResponse,
};
use jackpeak_app::{MOST_RECEIPT_BYTES, NewGame, ReceiptCheck, RequestError, Review};
use jackpeak_house::{Receipt, View};

use crate::{
    extract::{Body, GameId, SignedIn},
    problem::{Answer, Problem},
};

/// Deals a game. 409 if a real game of that kind is unfinished; a new practice game ends the last.
#[utoipa::path(
    post, path = "/games", request_body = NewGame, responses((status = OK, body = View)),
    params(("Idempotency-Key" = Option<String>, Header, description = "Makes a retry safe."))
)]
pub(super) async fn deal(
    SignedIn(app, player): SignedIn,
    headers: HeaderMap,
    Body(new): Body<NewGame>,
) -> Answer<View> {
    let key = headers.get("idempotency-key").map(|key| key.to_str());
    let key = key.transpose().map_err(|_| RequestError::BadKey)?;
    let view = app.house.deal(player, new, key).await?;
    app.stored.count_game(player, view.step());
    Ok(Json(view))
}

/// Checks any receipt, as `jackpeak verify` does.
#[utoipa::path(
    post, path = "/receipts/check", request_body = Receipt,
    responses((status = OK, body = ReceiptCheck))
)]
pub(super) async fn check_receipt(
    _: SignedIn,
    Body(receipt): Body<Receipt, MOST_RECEIPT_BYTES>,
) -> Json<ReceiptCheck> {
    Json(ReceiptCheck::of(&receipt))
}

/// What could have been scored after each move, and where it slipped away. 409 until it is over.
#[utoipa::path(
    get, path = "/games/{id}/review", params(GameId), responses((status = OK, body = Review))
)]
pub(super) async fn review(
    SignedIn(app, player): SignedIn,
    GameId(id): GameId,
) -> Result<impl IntoResponse, Problem> {
    let review = app.house.review(player, &id).await?;
    let body = app.downloads.review(player, review.into())?;
    Ok(([(header::CONTENT_TYPE, "application/json")], body))
}
