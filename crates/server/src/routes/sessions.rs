//! Joining, and signing in and out.

use axum::{Json, http::HeaderMap, response::IntoResponse};
use jackpeak_app::{Error, Me, PlayerId, RequestError};
use jackpeak_store::{Link, LinkMaker, Token};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::accounts::Credentials;
use crate::{
    audience::Audience,
    cookies,
    extract::{Body, Nothing, SignedIn, Visitor, identify},
    guard::outside_origin,
    links,
    machine::now,
    names,
    passwords::Password,
    problem::{Answer, Problem},
    state::ServerRef,
};

/// The other device is in the same room.
const DEVICE_LINK_MINUTES: u32 = 10;

/// A link that signs the player in, once.
#[derive(Serialize, ToSchema)]
pub(super) struct SignInLink {
    url: String,
    /// How long it lasts.
    minutes: u32,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct LinkToken {
    /// What follows the link's `#`.
    token: String,
    /// A random secret of the client's. If the answer is lost, the link works again with it alone.
    #[schema(nullable = false)]
    key: Option<String>,
}

impl From<LinkToken> for Link {
    fn from(LinkToken { token, key }: LinkToken) -> Self {
        let token = Token(token);
        // An empty key is no secret.
        let key = key.filter(|key| !key.is_empty());
        Self { token, key }
    }
}

/// Whom a link signs in.
#[derive(Serialize, ToSchema)]
pub(super) struct LinkOwner {
    /// `null` for a guest.
    #[schema(required)]
    name: Option<String>,
}

/// Makes a guest and sets its cookie. A player who has a cookie already stays who they are.
#[utoipa::path(
    post, path = "/players", security(()), request_body = Nothing,
    responses((status = OK, body = Me))
)]
pub(super) async fn join(
    Visitor(app, address): Visitor,
    request: HeaderMap,
    _: Body<Nothing>,
) -> Result<impl IntoResponse, Problem> {
    let (player, token) = match identify(&app, &request).await {
        Err(Error::Request(RequestError::NoPlayer)) => {
            app.addresses.new_guest(address)?;
            let player = app.house.join().await?;
            (
                player,
                Some(app.store().sign_in(player, None, now()).await?),
            )
        }
        known => (known?, cookies::token(&app, &request)),
    };
    Ok((
        cookies::keep(&app, token),
        Json(app.house.me(player).await?),
    ))
}

/// The player's balance, the jackpot, the next commitment and any unfinished games.
#[utoipa::path(get, path = "/me", responses((status = OK, body = Me)))]
pub(super) async fn me(
    SignedIn(app, player): SignedIn,
    request: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    // Browsers cap a cookie's life, so each visit starts it afresh.
    let cookie = cookies::keep(&app, cookies::token(&app, &request));
    Ok((cookie, Json(app.house.me(player).await?)))
}

/// Gives a browser a new session. Another player's that it had would be out of anyone's reach, so
/// it is closed.
async fn change_over(
    app: &ServerRef,
    request: &HeaderMap,
    (player, session): (PlayerId, Token),
) -> Result<impl IntoResponse + use<>, Problem> {
    let me = app.house.me(player).await?;
    if let Ok(was) = identify(app, request).await
        && was != player
    {
        close_sessions(app, request).await?;
        leave_behind(app, was).await?;
    }
    Ok((cookies::keep(app, Some(session)), Json(me)))
}

/// Tidies up after the player that a browser has stopped being. A guest who never played is
/// removed. One who did keeps any link, which may be their only way back.
async fn leave_behind(app: &ServerRef, player: PlayerId) -> Result<(), Problem> {
    let Some(member) = app.store().member(player).await? else {
        return Ok(());
    };
    if member.name.is_some() {
        app.store().end_device_link(player).await?;
    } else if member.devices == 0 && app.store().sign_out_if_idle(player, now()).await? {
        app.house.leave(player).await?;
    }
    Ok(())
}

async fn close_sessions(app: &ServerRef, request: &HeaderMap) -> Result<(), Problem> {
    for token in cookies::tokens(app, request).collect::<Vec<_>>() {
        app.store().sign_out(&token).await?;
    }
    Ok(())
}

/// Signs in. A guest who is left behind goes off the leaderboards, or is removed if they never played.
#[utoipa::path(
    post, path = "/session", security(()), request_body = Credentials,
    responses((status = OK, body = Me))
)]
pub(super) async fn sign_in(
    Visitor(app, address): Visitor,
    request: HeaderMap,
    Body(typed): Body<Credentials>,
) -> Result<impl IntoResponse, Problem> {
    app.check_shared()?;
    let name = names::read(&typed.name)?;
    app.passwords.sign_in(&name, address)?;
    let (player, hash) = app.store().named(&name).await?.unzip();
    let (password, checked) = (Password::typed(&typed.password), hash.clone());
    let work = &app.house.machine().short_work;
    let matches = work.run(None, Password::HASH_BYTES, move |_| {
        password.matches(hash.as_deref())
    });
    let (true, Some(player)) = (matches.await?, player) else {
        return Err(RequestError::WrongPassword.into());
    };
    let session = app.store().sign_in(player, checked, now()).await?;
    change_over(&app, &request, (player, session)).await
}

/// Signs in with a link from the host or from another device, and spends it.
#[utoipa::path(
    post, path = "/session/link", security(()), request_body = LinkToken,
    responses((status = OK, body = Me))
)]
pub(super) async fn follow_link(
    Visitor(app, _): Visitor,
    request: HeaderMap,
    Body(link): Body<LinkToken>,
) -> Result<impl IntoResponse, Problem> {
    app.check_shared()?;
    let followed = app.store().follow_link(&link.into(), now()).await?;
    change_over(&app, &request, followed.ok_or(RequestError::BadLink)?).await
}

/// Says whom a link signs in, and does not spend it.
#[utoipa::path(
    post, path = "/session/link/check", security(()), request_body = LinkToken,
    responses((status = OK, body = LinkOwner))
)]
pub(super) async fn check_link(
    Visitor(app, _): Visitor,
    Body(link): Body<LinkToken>,
) -> Answer<LinkOwner> {
    app.check_shared()?;
    let found = app.store().find_link(&link.into(), now()).await?;
    let (player, _) = found.ok_or(RequestError::BadLink)?;
    let member = app.store().member(player).await?;
    let name = member.ok_or(RequestError::BadLink)?.name;
    Ok(Json(LinkOwner { name }))
}

/// Makes a link that signs the player in on another device, in place of the last such link.
#[utoipa::path(
    post, path = "/me/link", request_body = Nothing, responses((status = OK, body = SignInLink))
)]
pub(super) async fn make_link(
    SignedIn(app, player): SignedIn,
    request: HeaderMap,
    _: Body<Nothing>,
) -> Answer<SignInLink> {
    let Audience::Shared { address, .. } = &app.audience else {
        return Err(RequestError::NoAccounts.into());
    };
    // An address that works for this device is likelier to work than the server's guess.
    let address = outside_origin(&request).unwrap_or(address);
    let minutes = DEVICE_LINK_MINUTES;
    let url = links::make(app.store(), player, LinkMaker::Player, address, minutes).await?;
    Ok(Json(SignInLink { url, minutes }))
}

/// Signs this device out, and ends the player's link for another device. A guest who signs out
/// can come back only by the host's link.
#[utoipa::path(delete, path = "/session", security(()), responses((status = NO_CONTENT)))]
pub(super) async fn sign_out(
    Visitor(app, _): Visitor,
    request: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    app.check_shared()?;
    // The link goes first: if this request is cut short, its repeat still knows the player.
    match identify(&app, &request).await {
        Err(Error::Request(RequestError::NoPlayer)) => {}
        player => app.store().end_device_link(player?).await?,
    }
    close_sessions(&app, &request).await?;
    Ok(cookies::signed_out(&app))
}
