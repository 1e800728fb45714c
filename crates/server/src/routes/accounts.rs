//! A player's name and password, and leaving for good.

use std::{net::IpAddr, panic::resume_unwind, time::Duration};

use axum::{Json, http::HeaderMap, response::IntoResponse};
use jackpeak_app::{Cancelled, Me, PlayerId, RequestError};
use jackpeak_store::{Naming, Token};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    cookies,
    extract::{Body, SignedIn, Visitor},
    machine::now,
    names,
    passwords::Password,
    problem::{Answer, Problem},
    state::Server,
};

/// How long a player who leaves waits for their name to be overwritten. The work goes on after it.
pub(super) const TIME_TO_SCRUB: Duration = Duration::from_secs(3);

#[derive(Deserialize, ToSchema)]
pub(super) struct Credentials {
    /// Letter case makes no difference.
    #[schema(min_length = 1, max_length = 32)]
    pub(super) name: String,
    #[schema(min_length = 8, max_length = 256)]
    pub(super) password: String,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct NewName {
    #[schema(min_length = 1, max_length = 32)]
    name: String,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct NewPassword {
    /// The old one, if the account `asks_password`.
    password: Option<String>,
    #[schema(min_length = 8, max_length = 256)]
    new_password: String,
}

/// The player's account, as this device may use it.
#[derive(Serialize, ToSchema)]
pub(super) struct Account {
    /// Whether a new password needs the old. It does not if there is none, or for an hour after
    /// the host's link signed this device in.
    asks_password: bool,
    /// Without one, only a link signs the player in again.
    has_password: bool,
}

fn session(app: &Server, request: &HeaderMap) -> Result<Token, Problem> {
    app.check_shared()?;
    Ok(cookies::token(app, request).ok_or(RequestError::NoPlayer)?)
}

async fn hash_chosen(
    app: &Server,
    player: PlayerId,
    address: IpAddr,
    typed: &str,
) -> Result<String, Problem> {
    let password = Password::typed(typed);
    password.check_length()?;
    app.passwords.hash(address)?;
    let work = &app.house.machine().short_work;
    let hash = work.run(Some(player), Password::HASH_BYTES, move |_| password.hash());
    Ok(hash.await?)
}

/// Gives a guest a name and a password, with which to sign in elsewhere.
#[utoipa::path(
    post, path = "/me/account", request_body = Credentials, responses((status = OK, body = Me))
)]
pub(super) async fn choose_name(
    Visitor(_app, address): Visitor,
    SignedIn(app, player): SignedIn,
    Body(typed): Body<Credentials>,
) -> Answer<Me> {
    app.check_shared()?;
    let name = names::choose(&typed.name)?;
    let naming = Naming::Guest(hash_chosen(&app, player, address, &typed.password).await?);
    app.store()
        .set_name(player, name, names::look, naming)
        .await?;
    Ok(Json(app.house.me(player).await?))
}

/// What it takes to change the password on this device.
#[utoipa::path(get, path = "/me/account", responses((status = OK, body = Account)))]
pub(super) async fn account(
    SignedIn(app, player): SignedIn,
    request: HeaderMap,
) -> Answer<Account> {
    let session = session(&app, &request)?;
    let asks_password = app.store().password_asked(&session, now()).await?.is_some();
    let has_password = app.store().has_password(player).await?;
    Ok(Json(Account {
        asks_password,
        has_password,
    }))
}

/// Changes the player's name.
#[utoipa::path(post, path = "/me/name", request_body = NewName, responses((status = OK, body = Me)))]
pub(super) async fn rename(
    SignedIn(app, player): SignedIn,
    Body(typed): Body<NewName>,
) -> Answer<Me> {
    app.check_shared()?;
    let name = names::choose(&typed.name)?;
    app.store()
        .set_name(player, name, names::look, Naming::Named)
        .await?;
    Ok(Json(app.house.me(player).await?))
}

/// Changes the player's password, signs their other devices out and ends their sign-in links.
#[utoipa::path(
    post, path = "/me/password", request_body = NewPassword,
    responses((status = OK, body = Account))
)]
pub(super) async fn change_password(
    Visitor(_app, address): Visitor,
    SignedIn(app, player): SignedIn,
    request: HeaderMap,
    Body(typed): Body<NewPassword>,
) -> Answer<Account> {
    let session = session(&app, &request)?;
    let hash = hash_chosen(&app, player, address, &typed.new_password).await?;
    if let Some(asked) = app.store().password_asked(&session, now()).await? {
        app.passwords.change(player)?;
        let old = Password::typed(&typed.password.unwrap_or_default());
        let work = &app.house.machine().short_work;
        let check = move |_: Cancelled| old.matches(Some(&asked));
        if !work.run(Some(player), Password::HASH_BYTES, check).await? {
            return Err(RequestError::NotYourPassword.into());
        }
    }
    app.store().set_password(player, session, hash).await?;
    Ok(Json(Account {
        asks_password: true,
        has_password: true,
    }))
}

/// Deletes the player's name, games, records and balance, for good.
#[utoipa::path(delete, path = "/me", responses((status = NO_CONTENT)))]
pub(super) async fn leave(SignedIn(app, player): SignedIn) -> Result<impl IntoResponse, Problem> {
    app.check_shared()?;
    let house = app.house.clone();
    // A task of its own finishes the job even if the client hangs up.
    let left = tokio::spawn(async move {
        house.leave(player).await?;
        house.storage().scrub(TIME_TO_SCRUB).await;
        Ok::<_, Problem>(())
    });
    (left.await).unwrap_or_else(|error| resume_unwind(error.into_panic()))?;
    Ok(cookies::signed_out(&app))
}
