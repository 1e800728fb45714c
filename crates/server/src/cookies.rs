//! The cookie that signs a browser in.

use axum::{
    http::{HeaderMap, HeaderName, StatusCode, header},
    response::{AppendHeaders, IntoResponse},
};
use cookie::{Cookie, SameSite, time::Duration};
use jackpeak_store::Token;

use crate::{audience::Audience, state::Server};

/// The name under which any house reads a token, though each sets its cookie under its own. It is
/// never set or cleared, as it may be that of another house on the same host.
pub(crate) const COMMON_NAME: &str = "jackpeak";

type SetCookie = AppendHeaders<Option<(HeaderName, String)>>;

fn own_name(app: &Server) -> Option<&str> {
    match &app.audience {
        Audience::Shared { cookie, .. } => Some(cookie),
        Audience::Local { .. } => None,
    }
}

fn named(name: &str, headers: &HeaderMap) -> Option<Token> {
    let lines = headers.get_all(header::COOKIE).into_iter();
    lines
        .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
        .flatten()
        .find(|cookie| cookie.name() == name)
        .map(|cookie| Token(cookie.value().to_owned()))
}

/// Each token that may be this house's, the one that counts first.
pub(crate) fn tokens<'a>(
    app: &'a Server,
    headers: &'a HeaderMap,
) -> impl Iterator<Item = Token> + 'a {
    let names = own_name(app).into_iter().chain([COMMON_NAME]);
    names.filter_map(|name| named(name, headers))
}

pub(crate) fn token(app: &Server, headers: &HeaderMap) -> Option<Token> {
    tokens(app, headers).next()
}

fn set(app: &Server, value: Option<&str>, life: Duration) -> SetCookie {
    AppendHeaders(own_name(app).zip(value).map(|pair| {
        let cookie = Cookie::build(pair)
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(app.secure_url().is_some())
            .max_age(life);
        (header::SET_COOKIE, cookie.to_string())
    }))
}

/// Has the browser keep a token for as long as browsers will.
pub(crate) fn keep(app: &Server, token: Option<Token>) -> SetCookie {
    set(
        app,
        token.as_ref().map(|token| &*token.0),
        Duration::days(400),
    )
}

pub(crate) fn signed_out(app: &Server) -> impl IntoResponse + use<> {
    (StatusCode::NO_CONTENT, set(app, Some(""), Duration::ZERO))
}
