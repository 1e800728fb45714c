//! Saving to a file, loading one, and starting afresh. A shared house does none of them.

use std::{io::Write, time::Duration};

use axum::{Json, body::HttpBody, extract::Request, response::Response};
use futures_util::{StreamExt, stream};
use jackpeak_app::{Error, Me, RequestError, Save, SaveSummary, ServiceError};

use super::{accounts::TIME_TO_SCRUB, export::attachment};
use crate::{
    extract::{Body, Nothing, SignedIn},
    problem::{Answer, Problem},
    state::ServerRef,
};

/// How long a file that is being sent may pause.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

/// Takes the body into a temporary file that has no name, so that memory holds none of it.
async fn receive(app: &ServerRef, request: Request) -> Result<Save, Problem> {
    app.house.check_alone()?;
    let no_room = |why: std::io::Error| Error::Service(ServiceError::DiskFull, why.to_string());
    let (body, mut size) = (request.into_body(), 0);
    if body.size_hint().lower() > Save::MOST_BYTES as u64 {
        return Err(Save::TOO_LARGE.into());
    }
    let (mut chunks, mut file) = (
        body.into_data_stream(),
        tempfile::tempfile().map_err(no_room)?,
    );
    while let Some(chunk) = (tokio::time::timeout(LONGEST_PAUSE, chunks.next()).await)
        .map_err(|_| RequestError::TooSlow)?
    {
        let chunk = chunk.map_err(|_| RequestError::TooSlow)?;
        size += chunk.len();
        if size > Save::MOST_BYTES {
            return Err(Save::TOO_LARGE.into());
        }
        file.write_all(&chunk).map_err(no_room)?;
    }
    Ok(Save::new(file))
}

/// A save file: the player's balance, jackpot, statement and games.
#[utoipa::path(get, path = "/me/save", responses((status = OK, body = Object)))]
pub(super) async fn save(SignedIn(app, player): SignedIn) -> Result<Response, Problem> {
    app.house.check_alone()?;
    app.house.settle_overdue(player).await?;
    let saving = app.house.save(player).await?;
    let pieces = stream::try_unfold((app, saving), async |(app, mut saving)| {
        let piece = app.house.next_save_piece(&mut saving).await?;
        Ok::<_, Error>(piece.map(|piece| (piece, (app, saving))))
    });
    let body = axum::body::Body::from_stream(pieces);
    Ok(attachment(Save::FILE_NAME, "application/json", body))
}

/// Replays and audits a save file, and says what it holds. It changes nothing.
#[utoipa::path(
    post, path = "/me/save/check", request_body = Object,
    responses((status = OK, body = SaveSummary))
)]
pub(super) async fn check(SignedIn(app, _): SignedIn, request: Request) -> Answer<SaveSummary> {
    let save = receive(&app, request).await?;
    let checked = tokio::task::spawn_blocking(move || save.check()).await;
    let checked =
        checked.map_err(|why| Error::Service(ServiceError::SearchFailed, why.to_string()))?;
    Ok(Json(checked?))
}

/// Puts a save file in the place of all that the player has.
#[utoipa::path(post, path = "/me/save", request_body = Object, responses((status = OK, body = Me)))]
pub(super) async fn load(SignedIn(app, player): SignedIn, request: Request) -> Answer<Me> {
    let save = receive(&app, request).await?;
    app.house.load(player, save).await?;
    app.store().scrub(TIME_TO_SCRUB).await;
    Ok(Json(app.house.me(player).await?))
}

/// Erases all that the player has, and gives them a new player's balance and jackpot.
#[utoipa::path(post, path = "/me/reset", request_body = Nothing, responses((status = OK, body = Me)))]
pub(super) async fn reset(SignedIn(app, player): SignedIn, _: Body<Nothing>) -> Answer<Me> {
    app.house.start_afresh(player).await?;
    app.store().scrub(TIME_TO_SCRUB).await;
    Ok(Json(app.house.me(player).await?))
}
