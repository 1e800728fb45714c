//! Dealing and playing.

use axum::{Json, extract::State, http::HeaderMap};
use jackpeak_app::{Denial, MOST_RECEIPT_BYTES, NewGame, NewMove, Pause, ReceiptCheck};
use jackpeak_house::{Receipt, View};

use crate::{
    extract::{Body, GameId, Nothing, SignedIn},
    problem::Answer,
    state::ServerRef,
};

/// Deals a game. 409 if a real game of that kind is unfinished; a new practice game ends the last.
#[utoipa::path(
    post, path = "/games", request_body = NewGame, responses((status = OK, body = View)),
    params(("Idempotency-Key" = Option<String>, Header, description = "Makes a retry safe."))
)]
pub(super) async fn deal(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    headers: HeaderMap,
    Body(new): Body<NewGame>,
) -> Answer<View> {
    let key = headers.get("idempotency-key").map(|key| key.to_str());
    let key = key.transpose().map_err(|_| Denial::BadKey)?;
    let view = app.house.deal(player, new, key).await?;
    app.stored.count_game(player, view.step());
    Ok(Json(view))
}

/// The game as it stands.
#[utoipa::path(get, path = "/games/{id}", params(GameId), responses((status = OK, body = View)))]
pub(super) async fn view(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    GameId(id): GameId,
) -> Answer<View> {
    Ok(Json(app.house.view(player, &id).await?))
}

/// Makes a move. The last move sent again with its step gets the same view; any other stale step
/// gets 409, and an illegal move 422.
#[utoipa::path(
    post, path = "/games/{id}/moves", params(GameId), request_body = NewMove,
    responses((status = OK, body = View))
)]
pub(super) async fn make_move(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    GameId(id): GameId,
    Body(new): Body<NewMove>,
) -> Answer<View> {
    Ok(Json(app.house.make_move(player, &id, new).await?))
}

/// Ends the game, and pays its Amount Won. Repeating it changes nothing.
#[utoipa::path(
    post, path = "/games/{id}/end", params(GameId), request_body = Nothing,
    responses((status = OK, body = View))
)]
pub(super) async fn end(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    GameId(id): GameId,
    _: Body<Nothing>,
) -> Answer<View> {
    Ok(Json(app.house.end(player, &id).await?))
}

/// Says that a page is showing the countdown. From then on, five seconds of silence pause the game
/// as of when the page was last heard from.
#[utoipa::path(
    post, path = "/games/{id}/attend", params(GameId), request_body = Nothing,
    responses((status = OK, body = View))
)]
pub(super) async fn attend(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    GameId(id): GameId,
    _: Body<Nothing>,
) -> Answer<View> {
    Ok(Json(app.house.attend(player, &id).await?))
}

/// Stops the clock and hides the cards. Repeating it changes nothing.
#[utoipa::path(
    post, path = "/games/{id}/pause", params(GameId), request_body = Pause,
    responses((status = OK, body = View))
)]
pub(super) async fn pause(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    GameId(id): GameId,
    Body(how): Body<Pause>,
) -> Answer<View> {
    Ok(Json(app.house.pause(player, &id, how).await?))
}

/// Starts the clock again. Repeating it changes nothing.
#[utoipa::path(
    post, path = "/games/{id}/resume", params(GameId), request_body = Nothing,
    responses((status = OK, body = View))
)]
pub(super) async fn resume(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    GameId(id): GameId,
    _: Body<Nothing>,
) -> Answer<View> {
    Ok(Json(app.house.resume(player, &id).await?))
}

/// A finished game's seeds, deal, moves and pay. 409 until it is over.
#[utoipa::path(
    get, path = "/games/{id}/receipt", params(GameId), responses((status = OK, body = Receipt))
)]
pub(super) async fn receipt(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    GameId(id): GameId,
) -> Answer<Receipt> {
    Ok(Json(app.house.receipt(player, &id).await?))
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
