//! Keeps out other web sites, which could use a player's browser, and other users of the computer.

use std::net::IpAddr;

use axum::{
    extract::{MatchedPath, Request},
    http::{HeaderMap, HeaderValue, StatusCode, header, uri::Authority},
    response::{IntoResponse, Response},
};
use jackpeak_app::{Company, RequestError};

use crate::{owner::Stranger, problem::Problem, state::Server};

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; \
         form-action 'self'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    (
        "permissions-policy",
        "camera=(), microphone=(), geolocation=()",
    ),
    ("cache-control", "no-store"),
];

pub(crate) async fn guard<F: Future<Output = Response>>(
    app: &Server,
    request: Request,
    next: impl FnOnce(Request) -> F,
) -> Response {
    let is_api = request.uri().path().starts_with("/api/");
    let checked = check(app, request.headers(), is_api);
    let mut response = match checked {
        Ok(()) if request.extensions().get::<Stranger>().is_some() => {
            refuse_stranger(request, next).await
        }
        Ok(()) => next(request).await,
        Err(error) => Problem::from(error).into_response(),
    };
    for (name, value) in HEADERS {
        let entry = response.headers_mut().entry(name);
        entry.or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The page's own files hold nothing of the player's. A browser gets them, so that the page can
/// give the refusal in its reader's language.
async fn refuse_stranger<F: Future<Output = Response>>(
    request: Request,
    next: impl FnOnce(Request) -> F,
) -> Response {
    let path = request.uri().path();
    let is_route = path.starts_with("/api/") || request.extensions().get::<MatchedPath>().is_some();
    let wanted = request.headers().get(header::ACCEPT);
    let wanted = wanted.and_then(|it| it.to_str().ok()).unwrap_or_default();
    match (is_route, wanted.contains("text/html"), path.contains('.')) {
        (false, true, _) => (StatusCode::FORBIDDEN, next(request).await).into_response(),
        (false, false, true) => next(request).await,
        _ => Problem::from(RequestError::OtherUser).into_response(),
    }
}

fn check(app: &Server, headers: &HeaderMap, is_api: bool) -> Result<(), RequestError> {
    let foreign = |detail| Err(RequestError::Foreign { detail });
    let text = |name| (headers.get(name)).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST.as_str()).unwrap_or_default();
    // With no sign-in, a site that pointed its own name at 127.0.0.1 could otherwise play.
    if app.company == Company::Alone && !is_loopback(host) {
        return foreign("The Host header does not name this machine. Use localhost or 127.0.0.1.");
    }
    if let Some(origin) = text(header::ORIGIN.as_str()) {
        let is_public = app.public_url().is_some_and(|url| url.0 == origin);
        let is_host = origin.split_once("://").is_some_and(|(scheme, authority)| {
            (scheme == "http" || app.company == Company::Shared)
                && authority.eq_ignore_ascii_case(host)
        });
        if !is_public && !is_host {
            return foreign("The Origin header names another site.");
        }
    }
    // A link or an image sends no Origin, and asking for a hint marks a game.
    if is_api && matches!(text("sec-fetch-site"), Some("cross-site" | "same-site")) {
        return foreign("Another site sent this request.");
    }
    // A page on plain HTTP cannot keep an `https` house's cookie, so it is sent to the right address.
    match (app.secure_url(), outside_origin(headers)) {
        (Some(url), Some(origin)) if is_api && origin.starts_with("http:") => {
            Err(RequestError::NeedsHttps {
                url: url.to_string(),
            })
        }
        _ => Ok(()),
    }
}

/// Where the page that sent a request was opened, unless that is an address of one machine alone.
pub(crate) fn outside_origin(headers: &HeaderMap) -> Option<&str> {
    let origin = headers.get(header::ORIGIN)?.to_str().ok()?;
    (!is_loopback(origin.split_once("://")?.1)).then_some(origin)
}

fn is_loopback(host: &str) -> bool {
    host.parse().is_ok_and(|authority: Authority| {
        let name = authority.host().trim_matches(['[', ']']);
        let is_local = name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        !host.contains('@') && (is_local || name.eq_ignore_ascii_case("localhost"))
    })
}
