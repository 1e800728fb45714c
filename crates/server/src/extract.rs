//! Reading requests. Whatever cannot be read becomes a problem document that names the cause.

use std::{
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use axum::{
    body::Bytes,
    extract::{FromRequest, FromRequestParts, MatchedPath, Request},
    http::{HeaderMap, request::Parts},
};
use jackpeak_app::{self as app, Cost, PlayerId, RequestError, Route};
use serde::de::DeserializeOwned;

use crate::{audience::Audience, cookies, problem::Problem, state::ServerRef};

const MOST_BODY_BYTES: usize = 16 * 1024;
const BODY_TIME: Duration = Duration::from_secs(10);
/// Names the player that a page believes it is acting for.
const PLAYER_HEADER: &str = "jackpeak-player";

/// A request's whole body, if it has at most this many bytes and arrives in time.
pub(crate) async fn bytes(request: Request, most: usize) -> Result<Bytes, RequestError> {
    let body = request.into_body();
    if axum::body::HttpBody::size_hint(&body).lower() > most as u64 {
        return Err(RequestError::TooLarge { most });
    }
    let read = tokio::time::timeout(BODY_TIME, axum::body::to_bytes(body, most)).await;
    (read.map_err(|_| RequestError::TooSlow)?).map_err(|_| RequestError::TooLarge { most })
}

/// A JSON object. No body at all counts as `{}`, and the content type is not looked at: forged
/// requests are told by their origin.
pub(crate) struct Body<T, const MOST_BYTES: usize = MOST_BODY_BYTES>(pub(crate) T);

/// The body of a route that needs nothing.
#[derive(serde::Deserialize, utoipa::ToSchema)]
pub(crate) struct Nothing {}

impl<T: DeserializeOwned, const MOST_BYTES: usize> FromRequest<ServerRef> for Body<T, MOST_BYTES> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &ServerRef) -> Result<Self, Problem> {
        let bytes = bytes(request, MOST_BYTES).await?;
        let json = match bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes) {
            blank if blank.trim_ascii().is_empty() => b"{}",
            json => json,
        };

        let not_json = |cause| RequestError::malformed(format!("The body is not JSON: {cause}."));
        let value: serde_json::Value = serde_json::from_slice(json).map_err(not_json)?;
        if !value.is_object() {
            return Err(RequestError::malformed("The body must be a JSON object.").into());
        }
        serde_path_to_error::deserialize(value)
            .map(Self)
            .map_err(|cause| {
                let (status, detail) = (422, format!("{cause}."));
                RequestError::Malformed { status, detail }.into()
            })
    }
}

/// The query string.
pub(crate) struct Query<T>(pub(crate) T);

impl<T: DeserializeOwned> FromRequestParts<ServerRef> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &ServerRef) -> Result<Self, Problem> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        Ok(Self(query.map_err(RequestError::malformed)?.0))
    }
}

/// The `{id}` of a game's route.
#[derive(utoipa::IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
pub(crate) struct GameId(pub(crate) String);

impl FromRequestParts<ServerRef> for GameId {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &ServerRef) -> Result<Self, Problem> {
        let path = axum::extract::Path::from_request_parts(parts, app).await;
        Ok(Self(path.map_err(|_| RequestError::NoGame)?.0))
    }
}

/// The server, and an asker's address within its rate. A route takes this or a [`SignedIn`].
pub(crate) struct Visitor(pub(crate) ServerRef, pub(crate) IpAddr);

impl FromRequestParts<ServerRef> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &ServerRef) -> Result<Self, Problem> {
        let peer = parts.extensions.get::<SocketAddr>();
        let peer = peer.expect("the listener notes every peer").ip();
        let address = app.addresses.request(peer, &parts.headers)?;
        Ok(Self(app.clone(), address))
    }
}

/// The server, and the player who is asking, within their share.
pub(crate) struct SignedIn(pub(crate) ServerRef, pub(crate) PlayerId);

/// Who the cookie says is asking, if anyone.
pub(crate) async fn identify(app: &ServerRef, headers: &HeaderMap) -> app::Result<PlayerId> {
    match app.audience {
        Audience::Local { player, .. } => Ok(player),
        Audience::Shared { .. } => {
            let token = cookies::token(app, headers).ok_or(RequestError::NoPlayer)?;
            Ok(app.store().signed_in(&token).await?)
        }
    }
}

fn cost(request: &Parts) -> Cost {
    let pattern = request.extensions.get().map_or("", MatchedPath::as_str);
    let method = match request.method.as_str() {
        "HEAD" => "GET",
        method => method,
    };
    let route = Route::find(method, pattern.trim_start_matches("/api/v1"));
    route.map_or(Cost::Other, |(route, _)| route.cost())
}

/// Waits for a request's turn, and refuses it before any work is done if its player has no room.
async fn admit(app: &ServerRef, player: PlayerId, cost: Cost) -> Result<(), Problem> {
    app.requests.admit(player, cost).await?;
    match cost {
        Cost::Deal => Ok(app.stored.check_room(player)?),
        Cost::LongSearch => Ok(app.house.machine().long_work.check_room(player)?),
        Cost::Play | Cost::Other => Ok(()),
    }
}

impl FromRequestParts<ServerRef> for SignedIn {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &ServerRef) -> Result<Self, Problem> {
        let (token, cost) = (cookies::token(app, &parts.headers), cost(parts));
        // A player who has been refused is counted before the database is asked who they are.
        // Otherwise it would answer one query for each request of a flood, ahead of others' moves.
        let counted = token.as_ref().and_then(|it| app.requests.remembered(it));
        if let Some(player) = counted {
            admit(app, player, cost).await?;
        }
        let player = match identify(app, &parts.headers).await {
            Ok(player) => player,
            Err(error) => {
                // A token that was signed out must not go on spending its player's share.
                token.inspect(|it| app.requests.forget(it));
                Visitor::from_request_parts(parts, app).await?;
                return Err(match (&error, app.secure_url()) {
                    // Over plain HTTP, a client would not have sent its cookie.
                    (app::Error::Request(_), Some(url)) => {
                        Problem::from(error).adding(format_args!("This house is at {url}."))
                    }
                    _ => error.into(),
                });
            }
        };
        if counted.is_none()
            && let Err(refusal) = admit(app, player, cost).await
        {
            token.inspect(|it| app.requests.remember(it, player));
            return Err(refusal);
        }
        match parts.headers.get(PLAYER_HEADER) {
            Some(meant) if *meant != player.0.to_string() => Err(RequestError::OtherPlayer.into()),
            _ => Ok(Self(app.clone(), player)),
        }
    }
}
