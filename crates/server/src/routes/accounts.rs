//! Guests, names and signing in.

use axum::{Json, extract::State, http::HeaderMap, response::IntoResponse};
use jackpeak_app::{Denial, Error, Me};

use super::Answer;
use crate::{
    Server, Shared,
    cookies::{keep, signed_out, token},
    credentials::{self, Password},
    extract::{Body, Nothing, SignedIn, Visitor, identify},
    now,
    problem::Problem,
    rejection::Rejection,
};

fn check_shared(app: &Server) -> Result<(), Rejection> {
    app.is_shared().then_some(()).ok_or(Rejection::NoAccounts)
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
        Err(Error::Denied(Denial::NoPlayer)) => {
            app.limiter.guest_joins(address)?;
            let player = app.house.join().await?;
            (player, Some(app.store().sign_in(player, now()).await?))
        }
        known => (known?, token(&request)),
    };
    Ok((keep(&app, token), Json(app.house.me(player).await?)))
}

/// Gives a guest a name and a password, with which to sign in elsewhere.
#[utoipa::path(
    post, path = "/me/account", request_body = Credentials, responses((status = OK, body = Me))
)]
pub(super) async fn choose_name(
    State(app): State<Shared>,
    Visitor(address): Visitor,
    SignedIn(player): SignedIn,
    Body(typed): Body<Credentials>,
) -> Answer<Me> {
    check_shared(&app)?;
    let name = credentials::name(&typed.name)?;
    let password = Password::typed(&typed.password);
    password.check_length()?;
    app.limiter.password_hashed(address)?;
    let hash = app
        .house
        .machine()
        .short_work
        .run(Some(player), move |_| password.hash());
    app.store().name_guest(player, name, hash.await?).await?;
    Ok(Json(app.house.me(player).await?))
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
    let (player, hash) = app.store().named(&name).await?.unzip();
    let password = Password::typed(&typed.password);
    let matches = app
        .house
        .machine()
        .short_work
        .run(None, move |_| password.matches(hash.as_deref()));
    let (true, Some(player)) = (matches.await?, player) else {
        return Err(Rejection::WrongPassword.into());
    };
    let token = app.store().sign_in(player, now()).await?;
    Ok((keep(&app, Some(token)), Json(app.house.me(player).await?)))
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
        app.store().sign_out(&token).await?;
    }
    Ok(signed_out(&app))
}

/// Deletes the player's name, games, records and balance, for good.
#[utoipa::path(delete, path = "/me", responses((status = NO_CONTENT)))]
pub(super) async fn leave(
    State(app): State<Shared>,
    SignedIn(player): SignedIn,
) -> Result<impl IntoResponse, Problem> {
    check_shared(&app)?;
    app.house.leave(player).await?;
    Ok(signed_out(&app))
}
