//! Reading requests. Whatever cannot be read becomes a problem document that names the cause.

use std::{
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use axum::{
    body::Bytes,
    extract::{FromRequest, FromRequestParts, Request},
    http::{HeaderMap, request::Parts},
};
use jackpeak_app::{self as app, Denial, PlayerId};
use serde::de::DeserializeOwned;

use crate::{Audience, Shared, cookies, problem::Problem, rejection::Rejection};

const MOST_BODY_BYTES: usize = 16 * 1024;
const BODY_TIME: Duration = Duration::from_secs(10);
/// Names the player that a page believes it is acting for.
const PLAYER_HEADER: &str = "jackpeak-player";

/// A request's whole body, if it has at most this many bytes and arrives in time.
pub(crate) async fn bytes(request: Request, most: usize) -> Result<Bytes, Rejection> {
    let body = request.into_body();
    if axum::body::HttpBody::size_hint(&body).lower() > most as u64 {
        return Err(Rejection::TooLarge { most });
    }
    let read = tokio::time::timeout(BODY_TIME, axum::body::to_bytes(body, most)).await;
    (read.map_err(|_| Rejection::TooSlow)?).map_err(|_| Rejection::TooLarge { most })
}

/// A JSON object. No body at all counts as `{}`, and the content type is not looked at: forged
/// requests are told by their origin.
pub(crate) struct Body<T, const MOST_BYTES: usize = MOST_BODY_BYTES>(pub(crate) T);

/// The body of a route that needs nothing.
#[derive(serde::Deserialize, utoipa::ToSchema)]
pub(crate) struct Nothing {}

impl<T: DeserializeOwned, const MOST_BYTES: usize> FromRequest<Shared> for Body<T, MOST_BYTES> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &Shared) -> Result<Self, Problem> {
        let bytes = bytes(request, MOST_BYTES).await?;
        let json = match bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes) {
            blank if blank.trim_ascii().is_empty() => b"{}",
            json => json,
        };

        let not_json = |cause| Problem::malformed(format_args!("The body is not JSON: {cause}."));
        let value: serde_json::Value = serde_json::from_slice(json).map_err(not_json)?;
        if !value.is_object() {
            return Err(Problem::malformed("The body must be a JSON object."));
        }
        serde_path_to_error::deserialize(value)
            .map(Self)
            .map_err(|cause| Problem::invalid(format_args!("{cause}.")))
    }
}

/// The query string.
pub(crate) struct Query<T>(pub(crate) T);

impl<T: DeserializeOwned> FromRequestParts<Shared> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &Shared) -> Result<Self, Problem> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(Problem::malformed)
    }
}

/// The `{id}` of a game's route.
#[derive(utoipa::IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
pub(crate) struct GameId(pub(crate) String);

impl FromRequestParts<Shared> for GameId {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Problem> {
        let path = axum::extract::Path::from_request_parts(parts, app).await;
        Ok(Self(path.map_err(|_| Denial::NoGame)?.0))
    }
}

/// The address that a request comes from, within its rate. A route takes this or a [`SignedIn`].
pub(crate) struct Visitor(pub(crate) IpAddr);

impl FromRequestParts<Shared> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Problem> {
        let peer = parts.extensions.get::<SocketAddr>();
        let peer = peer.expect("the listener notes every peer").ip();
        let address = app.limiter.address(peer, &parts.headers);
        app.limiter.visitor_asks(address)?;
        Ok(Self(address))
    }
}

/// The player who is asking, within their share.
pub(crate) struct SignedIn(pub(crate) PlayerId);

/// Who the cookie says is asking, if anyone.
pub(crate) async fn identify(app: &Shared, headers: &HeaderMap) -> app::Result<PlayerId> {
    match app.audience {
        Audience::Local { player, .. } => Ok(player),
        Audience::Shared { .. } => {
            let token = cookies::token(app, headers).ok_or(Denial::NoPlayer)?;
            Ok(app.store().signed_in(&token).await?)
        }
    }
}

impl FromRequestParts<Shared> for SignedIn {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Problem> {
        let token = cookies::token(app, &parts.headers);
        app.shares.check_known(token.as_ref())?;
        let player = match identify(app, &parts.headers).await {
            Ok(player) => player,
            Err(error) => {
                Visitor::from_request_parts(parts, app).await?;
                return Err(match (&error, app.secure_url()) {
                    // Over plain HTTP, a client would not have sent its cookie.
                    (app::Error::Denied(_), Some(url)) => {
                        Problem::from(error).adding(format_args!("This house is at {url}."))
                    }
                    _ => error.into(),
                });
            }
        };
        app.shares.admit(player, token, parts).await?;
        match parts.headers.get(PLAYER_HEADER) {
            Some(meant) if *meant != player.0.to_string() => Err(Rejection::OtherPlayer.into()),
            _ => Ok(Self(player)),
        }
    }
}
