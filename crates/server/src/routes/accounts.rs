//! Guests, names and signing in.

use axum::{
    extract::State,
    http::{HeaderMap, HeaderName, StatusCode, header},
    response::{AppendHeaders, IntoResponse},
};
use cookie::{Cookie, SameSite, time::Duration};
use jackpeak_store::{Error, Token};

use super::{
    Answer,
    me::{Me, describe},
};
use crate::{
    App, Shared,
    credentials::{self, Password},
    extract::{Body, COOKIE, Nothing, Player, Visitor, identify, token},
    now,
    problem::Problem,
};

type SetCookie = AppendHeaders<Option<(HeaderName, String)>>;

fn set_cookie(app: &App, value: &str, life: Duration) -> (HeaderName, String) {
    let cookie = Cookie::build((COOKIE, value))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(app.public_url().is_some_and(|url| url.is_secure()))
        .max_age(life);
    (header::SET_COOKIE, cookie.to_string())
}

/// Has the browser keep a token for as long as browsers will.
pub(super) fn keep(app: &App, token: Option<Token>) -> SetCookie {
    let token = token.filter(|_| app.is_shared());
    AppendHeaders(token.map(|token| set_cookie(app, &token.0, Duration::days(400))))
}

fn signed_out(app: &App) -> impl IntoResponse + use<> {
    (
        StatusCode::NO_CONTENT,
        [set_cookie(app, "", Duration::ZERO)],
    )
}

fn check_shared(app: &App) -> Result<(), Problem> {
    let detail = "Accounts exist only under `jackpeak serve`.";
    app.is_shared()
        .then_some(())
        .ok_or_else(|| Problem::not_found(detail))
}

#[derive(serde::Deserialize, utoipa::ToSchema)]
pub(super) struct Credentials {
    /// 1 to 32 characters. Letter case makes no difference.
    name: String,
    /// 8 to 256 characters.
    password: String,
}

/// Makes a guest and sets its cookie. A player who has a cookie already stays who they are.
#[utoipa::path(post, path = "/players", request_body = Nothing, responses((status = OK, body = Me)))]
pub(super) async fn join(
    State(app): State<Shared>,
    Visitor(address): Visitor,
    request: HeaderMap,
    _: Body<Nothing>,
) -> Result<impl IntoResponse, Problem> {
    let (player, token) = match identify(&app, &request).await {
        Err(Error::NoPlayer) => {
            app.limiter.guest_joins(address)?;
            let (player, token) = app.store.new_guest(now()).await?;
            (player, Some(token))
        }
        known => (known?, token(&request)),
    };
    Ok((keep(&app, token), describe(&app, player).await?))
}

/// Gives a guest a name and a password, with which to sign in elsewhere.
#[utoipa::path(
    post, path = "/me/account", request_body = Credentials, responses((status = OK, body = Me))
)]
pub(super) async fn choose_name(
    State(app): State<Shared>,
    Visitor(address): Visitor,
    Player(player): Player,
    Body(typed): Body<Credentials>,
) -> Answer<Me> {
    check_shared(&app)?;
    let name = credentials::name(&typed.name)?;
    let password = Password::typed(&typed.password);
    password.check_length()?;
    app.limiter.password_hashed(address)?;
    let hash = app.short_work.run(Some(player), move |_| password.hash());
    app.store.name_guest(player, name, hash.await?).await?;
    describe(&app, player).await
}

/// Signs in.
#[utoipa::path(
    post, path = "/session", request_body = Credentials, responses((status = OK, body = Me))
)]
pub(super) async fn sign_in(
    State(app): State<Shared>,
    Visitor(address): Visitor,
    Body(typed): Body<Credentials>,
) -> Result<impl IntoResponse, Problem> {
    check_shared(&app)?;
    let name = credentials::name(&typed.name)?;
    app.limiter.password_hashed(address)?;
    app.limiter.name_tried(&name, address)?;
    let (player, hash) = app.store.named(&name).await?.unzip();
    let password = Password::typed(&typed.password);
    let matches = app
        .short_work
        .run(None, move |_| password.matches(hash.as_deref()));
    let (true, Some(player)) = (matches.await?, player) else {
        let detail = "That name and password do not match.";
        return Err(Problem::new(
            StatusCode::UNAUTHORIZED,
            "wrong_password",
            detail,
        ));
    };
    let token = app.store.sign_in(player, now()).await?;
    Ok((keep(&app, Some(token)), describe(&app, player).await?))
}

/// Signs this device out. A guest who signs out cannot come back.
#[utoipa::path(delete, path = "/session", responses((status = NO_CONTENT)))]
pub(super) async fn sign_out(
    State(app): State<Shared>,
    _: Visitor,
    request: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    check_shared(&app)?;
    if let Some(token) = token(&request) {
        app.store.sign_out(&token).await?;
    }
    Ok(signed_out(&app))
}

/// Deletes the player's name, games, records and balance, for good.
#[utoipa::path(delete, path = "/me", responses((status = NO_CONTENT)))]
pub(super) async fn leave(
    State(app): State<Shared>,
    Player(player): Player,
) -> Result<impl IntoResponse, Problem> {
    check_shared(&app)?;
    app.store.forget(player, now()).await?;
    Ok(signed_out(&app))
}
