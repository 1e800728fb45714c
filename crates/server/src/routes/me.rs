//! The player's money, and what they have under way.

use axum::{Json, extract::State, http::HeaderMap, response::IntoResponse};
use jackpeak_app::Me;

use crate::{
    cookies,
    extract::{Body, Nothing, SignedIn},
    problem::{Answer, Problem},
    state::ServerRef,
};

/// The player's balance, the jackpot, the next commitment and any unfinished games.
#[utoipa::path(get, path = "/me", responses((status = OK, body = Me)))]
pub(super) async fn me(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    request: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    // Browsers cap a cookie's life, so each visit starts it afresh.
    let cookie = cookies::keep(&app, cookies::token(&app, &request));
    Ok((cookie, Json(app.house.me(player).await?)))
}

/// Another starting balance, when the smallest bet is out of reach.
#[utoipa::path(
    post, path = "/me/refill", request_body = Nothing, responses((status = OK, body = Me))
)]
pub(super) async fn refill(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    _: Body<Nothing>,
) -> Answer<Me> {
    Ok(Json(app.house.refill(player).await?))
}
