//! The cookie that signs a browser in.

use axum::{
    http::{HeaderMap, HeaderName, StatusCode, header},
    response::{AppendHeaders, IntoResponse},
};
use cookie::{Cookie, SameSite, time::Duration};
use jackpeak_store::Token;

use crate::Server;

const NAME: &str = "jackpeak";

type SetCookie = AppendHeaders<Option<(HeaderName, String)>>;

pub(crate) fn token(headers: &HeaderMap) -> Option<Token> {
    let lines = headers.get_all(header::COOKIE).into_iter();
    lines
        .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
        .flatten()
        .find(|cookie| cookie.name() == NAME)
        .map(|cookie| Token(cookie.value().to_owned()))
}

fn set_cookie(app: &Server, value: &str, life: Duration) -> (HeaderName, String) {
    let cookie = Cookie::build((NAME, value))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(app.public_url().is_some_and(|url| url.is_secure()))
        .max_age(life);
    (header::SET_COOKIE, cookie.to_string())
}

/// Has the browser keep a token for as long as browsers will.
pub(crate) fn keep(app: &Server, token: Option<Token>) -> SetCookie {
    let token = token.filter(|_| app.is_shared());
    AppendHeaders(token.map(|token| set_cookie(app, &token.0, Duration::days(400))))
}

pub(crate) fn signed_out(app: &Server) -> impl IntoResponse + use<> {
    let cookie = set_cookie(app, "", Duration::ZERO);
    (StatusCode::NO_CONTENT, [cookie])
}
