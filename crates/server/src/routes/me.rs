//! The player's money, and what they have under way.

use axum::{Json, extract::State, http::HeaderMap, response::IntoResponse};
use jackpeak_house::{Bet, GameName, Pence};
use jackpeak_store::PlayerId;
use serde::Serialize;
use utoipa::ToSchema;

use super::Answer;
use crate::{
    App, Shared,
    extract::{Body, Nothing, Player},
    now,
};

/// The player who is asking.
#[derive(Serialize, ToSchema)]
pub(super) struct Me {
    balance: Pence,
    jackpot: Pence,
    /// The bets that the house takes, lowest first.
    bets: Vec<Pence>,
    /// The Win Rate of each bet.
    win_rates: Vec<Pence>,
    default_bet: Pence,
    /// The commitment of the next real game.
    commitment: String,
    /// The ids of unfinished games.
    active: Vec<String>,
    /// The same games, with their kinds.
    unfinished: Vec<Unfinished>,
    /// What a refill would give; `null` while the smallest bet is within reach.
    #[schema(required)]
    refill: Option<Pence>,
    /// `null` for a guest, and under `play`.
    #[schema(required)]
    name: Option<String>,
    /// Whether this is `serve`.
    shared: bool,
}

#[derive(Serialize, ToSchema)]
struct Unfinished {
    id: String,
    game: GameName,
    practice: bool,
}

pub(super) async fn describe(app: &App, id: PlayerId) -> Answer<Me> {
    let games = app.store.unfinished(id, now()).await?;
    let player = app.store.player(id).await?;
    let unfinished = games.iter().map(|game| Unfinished {
        id: game.id.clone(),
        game: game.round.terms.game().into(),
        practice: game.round.terms.is_practice(),
    });
    Ok(Json(Me {
        balance: player.till.balance(),
        jackpot: player.till.jackpot(),
        bets: Bet::ALL.map(Bet::amount).into(),
        win_rates: Bet::ALL.map(Bet::win_rate).into(),
        default_bet: Bet::DEFAULT.amount(),
        commitment: player.commitment.to_string(),
        unfinished: unfinished.collect(),
        active: games.into_iter().map(|game| game.id).collect(),
        refill: player.till.refill_on_offer(),
        name: player.name,
        shared: app.is_shared(),
    }))
}

/// The player's balance, the jackpot, the next commitment and any unfinished games.
#[utoipa::path(get, path = "/me", responses((status = OK, body = Me)))]
pub(super) async fn me(
    State(app): State<Shared>,
    Player(player): Player,
    request: HeaderMap,
) -> impl IntoResponse {
    // Browsers cap a cookie's life, so each visit starts it afresh.
    let cookie = super::accounts::keep(&app, crate::extract::token(&request));
    (cookie, describe(&app, player).await)
}

/// Another starting balance, when the smallest bet is out of reach.
#[utoipa::path(post, path = "/me/refill", request_body = Nothing, responses((status = OK, body = Me)))]
pub(super) async fn refill(
    State(app): State<Shared>,
    Player(player): Player,
    _: Body<Nothing>,
) -> Answer<Me> {
    app.store.refill(player, now()).await?;
    describe(&app, player).await
}
