//! Saving to a file, loading one, and starting afresh. A shared house does none of them.

use axum::{
    Json,
    extract::{Request, State},
    response::Response,
};
use jackpeak_app::{Denial, Me, PlayerId, Save, SaveSummary};

use super::{Answer, export::attachment};
use crate::{
    Shared,
    extract::{Body, Nothing, SignedIn, bytes},
    problem::Problem,
    rejection::Rejection,
};

async fn read(app: &Shared, player: PlayerId, request: Request) -> Result<Save, Problem> {
    app.house.check_alone()?;
    let file = match bytes(request, Save::MOST_BYTES).await {
        Err(Rejection::TooLarge { most }) => Err(Denial::SaveTooLarge { most })?,
        read => read?,
    };
    let long_work = &app.house.machine().long_work;
    let read = long_work.run(Some(player), long_work.all_bytes(), move |_| {
        Save::read(&String::from_utf8_lossy(&file))
    });
    Ok(read.await??)
}

/// A save file: the player's balance, jackpot, statement and games.
#[utoipa::path(get, path = "/me/save", responses((status = OK, body = Object)))]
pub(super) async fn save(
    State(app): State<Shared>,
    SignedIn(player): SignedIn,
) -> Result<Response, Problem> {
    let (text, _) = app.house.save(player).await?;
    Ok(attachment(Save::FILE_NAME, "application/json", text.into()))
}

/// Replays and audits a save file, and says what it holds. It changes nothing.
#[utoipa::path(
    post, path = "/me/save/check", request_body = Object,
    responses((status = OK, body = SaveSummary))
)]
pub(super) async fn check(
    State(app): State<Shared>,
    SignedIn(player): SignedIn,
    request: Request,
) -> Answer<SaveSummary> {
    Ok(Json(read(&app, player, request).await?.summary()))
}

/// Puts a save file in the place of all that the player has.
#[utoipa::path(post, path = "/me/save", request_body = Object, responses((status = OK, body = Me)))]
pub(super) async fn load(
    State(app): State<Shared>,
    SignedIn(player): SignedIn,
    request: Request,
) -> Answer<Me> {
    let save = read(&app, player, request).await?;
    app.house.load(player, save).await?;
    Ok(Json(app.house.me(player).await?))
}

/// Erases all that the player has, and gives them a new player's balance and jackpot.
#[utoipa::path(post, path = "/me/reset", request_body = Nothing, responses((status = OK, body = Me)))]
pub(super) async fn reset(
    State(app): State<Shared>,
    SignedIn(player): SignedIn,
    _: Body<Nothing>,
) -> Answer<Me> {
    app.house.start_afresh(player).await?;
    Ok(Json(app.house.me(player).await?))
}
