//! Reading requests. Whatever cannot be read becomes a problem document that names the cause.

use std::{
    fmt::Display,
    net::{IpAddr, SocketAddr},
    str::FromStr,
    time::Duration,
};

use axum::{
    extract::{FromRequest, FromRequestParts, Request},
    http::{HeaderMap, StatusCode, header, request::Parts},
};
use jackpeak_store::{Error, PlayerId, Token};
use serde::de::DeserializeOwned;

use crate::{Audience, Shared, problem::Problem};

pub(crate) const COOKIE: &str = "jackpeak";
const MOST_BODY_BYTES: usize = 16 * 1024;
const BODY_TIME: Duration = Duration::from_secs(10);

/// Reads one field of a request from its text.
pub(crate) fn field<T: FromStr<Err: Display>>(name: &str, text: &str) -> Result<T, Problem> {
    text.parse()
        .map_err(|cause| Problem::invalid(format_args!("{name}: {cause}.")))
}

/// A JSON object. No body at all counts as `{}`, and the content type is not looked at: forged
/// requests are told by their origin.
pub(crate) struct Body<T>(pub(crate) T);

/// The body of a route that needs nothing.
#[derive(serde::Deserialize, utoipa::ToSchema)]
pub(crate) struct Nothing {}

impl<T: DeserializeOwned> FromRequest<Shared> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &Shared) -> Result<Self, Problem> {
        let too_large = || {
            let detail = format!("A request's body has at most {MOST_BODY_BYTES} bytes.");
            Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", detail)
        };
        let too_slow = |_| {
            let detail = "The request's body took more than 10 seconds to arrive.";
            Problem::new(StatusCode::REQUEST_TIMEOUT, "too_slow", detail)
        };
        let body = request.into_body();
        if axum::body::HttpBody::size_hint(&body).lower() > MOST_BODY_BYTES as u64 {
            return Err(too_large());
        }
        let read = tokio::time::timeout(BODY_TIME, axum::body::to_bytes(body, MOST_BODY_BYTES));
        let bytes = read.await.map_err(too_slow)?.map_err(|_| too_large())?;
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
        Ok(Self(path.map_err(|_| Error::NoGame)?.0))
    }
}

/// The address that a request comes from, within its rate. A route takes this or a [`Player`].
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

/// The player who is asking, within their rate.
pub(crate) struct Player(pub(crate) PlayerId);

pub(crate) fn token(headers: &HeaderMap) -> Option<Token> {
    let lines = headers.get_all(header::COOKIE).into_iter();
    lines
        .flat_map(|line| cookie::Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
        .flatten()
        .find(|cookie| cookie.name() == COOKIE)
        .map(|cookie| Token(cookie.value().to_owned()))
}

/// Who the cookie says is asking, if anyone.
pub(crate) async fn identify(app: &Shared, headers: &HeaderMap) -> Result<PlayerId, Error> {
    match app.audience {
        Audience::Local(player) => Ok(player),
        Audience::Shared { .. } => {
            let token = token(headers).ok_or(Error::NoPlayer)?;
            app.store.signed_in(&token).await
        }
    }
}

impl FromRequestParts<Shared> for Player {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Problem> {
        match identify(app, &parts.headers).await {
            Ok(player) => app.limiter.player_asks(player).map(|()| Self(player)),
            Err(error) => {
                Visitor::from_request_parts(parts, app).await?;
                Err(error.into())
            }
        }
    }
}
