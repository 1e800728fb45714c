//! Dealing and playing.

use axum::{Json, extract::State, http::HeaderMap};
use jackpeak_house::{Act, Bet, GameName, Pence, Receipt, Seconds, View};
use jackpeak_rules::Game;
use jackpeak_store::{PlayerId, RequestKey};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Answer, practice::Choice};
use crate::{
    App, Shared,
    extract::{Body, GameId, Nothing, Player, field},
    now,
    problem::Problem,
};

/// A game to deal. Unknown fields are refused: a misspelt `practice` must not stake a bet.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewGame {
    #[schema(value_type = GameName)]
    game: String,
    /// Vegas only; 104 if left out. Practice stakes nothing.
    bet: Option<Pence>,
    /// TriPeaks only, 1 to 3600. If left out, 180 in a real game and no clock in practice.
    seconds: Option<i64>,
    /// Up to 64 bytes; empty if left out.
    client_seed: Option<String>,
    /// If given, a real game is dealt only under this commitment.
    commitment: Option<String>,
    practice: Option<Choice>,
}

impl NewGame {
    async fn read(self, app: &App, player: PlayerId) -> Result<jackpeak_store::NewGame, Problem> {
        use jackpeak_store::NewGame::{Practice, TriPeaks, Vegas};
        let game = field("game", &self.game)?;
        let bet = self.bet.map(Bet::new).transpose()?;
        let limit = self.seconds.map(Seconds::new).transpose()?;
        let seed = field("client_seed", &self.client_seed.unwrap_or_default())?;
        let shown = self.commitment.map(|text| field("commitment", &text));
        let shown = shown.transpose()?;
        Ok(match (game, self.practice) {
            (Game::Vegas, _) if limit.is_some() => {
                return Err(Problem::invalid("seconds: Vegas has no time limit."));
            }
            (Game::TriPeaks, _) if bet.is_some() => {
                return Err(Problem::invalid("bet: TriPeaks takes no bet."));
            }
            (_, Some(choice)) => Practice(Box::new(choice.deal(app, player, game, limit).await?)),
            (Game::Vegas, None) => Vegas(bet.unwrap_or(Bet::DEFAULT), seed, shown),
            (Game::TriPeaks, None) => TriPeaks(limit.unwrap_or(Seconds::DEFAULT), seed, shown),
        })
    }

    fn key(&self, headers: &HeaderMap) -> Result<Option<RequestKey>, Problem> {
        let Some(key) = headers.get("idempotency-key") else {
            return Ok(None);
        };
        let key = key
            .to_str()
            .ok()
            .filter(|key| (1..=255).contains(&key.len()));
        let detail = "An Idempotency-Key has 1 to 255 ASCII characters.";
        let key = key.ok_or_else(|| Problem::malformed(detail))?;
        let request = serde_json::to_string(self).expect("it was read from JSON");
        Ok(Some(RequestKey::new(key, &request)))
    }
}

/// Deals a game. 409 if a real game of that kind is unfinished; a new practice game ends the last.
#[utoipa::path(
    post, path = "/games", request_body = NewGame, responses((status = OK, body = View)),
    params(("Idempotency-Key" = Option<String>, Header, description = "Makes a retry safe."))
)]
pub(super) async fn deal(
    State(app): State<Shared>,
    Player(player): Player,
    headers: HeaderMap,
    Body(new): Body<NewGame>,
) -> Answer<View> {
    let key = new.key(&headers)?;
    let new = new.read(&app, player).await?;
    let now = now();
    let game = app.store.deal(player, new, key, now).await?;
    Ok(Json(View::new(&game.id, &game.round, now)))
}

async fn act(app: &App, Player(player): Player, GameId(id): GameId, act: Act) -> Answer<View> {
    let now = now();
    let game = app.store.act(player, &id, act, now).await?;
    Ok(Json(match act {
        Act::Step(..) => View::at_last_move(&id, &game.round),
        _ => View::new(&id, &game.round, now),
    }))
}

/// The game as it stands.
#[utoipa::path(get, path = "/games/{id}", params(GameId), responses((status = OK, body = View)))]
pub(super) async fn view(State(app): State<Shared>, player: Player, id: GameId) -> Answer<View> {
    act(&app, player, id, Act::Look).await
}

#[derive(Deserialize, ToSchema)]
pub(super) struct NewMove {
    /// The `step` of the view that the move was made on.
    step: usize,
    /// Such as `draw`, `undo`, `7H`, `7H-F`, `7H-4` or `flip-4`.
    r#move: String,
}

/// Makes a move. The last move sent again with its step gets the same view; any other stale step
/// gets 409, and an illegal move 422.
#[utoipa::path(
    post, path = "/games/{id}/moves", params(GameId), request_body = NewMove,
    responses((status = OK, body = View))
)]
pub(super) async fn make_move(
    State(app): State<Shared>,
    player: Player,
    id: GameId,
    Body(new): Body<NewMove>,
) -> Answer<View> {
    let action = field("move", &new.r#move)?;
    act(&app, player, id, Act::Step(new.step, action)).await
}

/// Ends the game, and pays its Amount Won. Repeating it changes nothing.
#[utoipa::path(
    post, path = "/games/{id}/end", params(GameId), request_body = Nothing,
    responses((status = OK, body = View))
)]
pub(super) async fn end(
    State(app): State<Shared>,
    player: Player,
    id: GameId,
    _: Body<Nothing>,
) -> Answer<View> {
    act(&app, player, id, Act::End).await
}

/// Stops the clock and hides the cards. Repeating it changes nothing.
#[utoipa::path(
    post, path = "/games/{id}/pause", params(GameId), request_body = Nothing,
    responses((status = OK, body = View))
)]
pub(super) async fn pause(
    State(app): State<Shared>,
    player: Player,
    id: GameId,
    _: Body<Nothing>,
) -> Answer<View> {
    act(&app, player, id, Act::Pause).await
}

/// Starts the clock again. Repeating it changes nothing.
#[utoipa::path(
    post, path = "/games/{id}/resume", params(GameId), request_body = Nothing,
    responses((status = OK, body = View))
)]
pub(super) async fn resume(
    State(app): State<Shared>,
    player: Player,
    id: GameId,
    _: Body<Nothing>,
) -> Answer<View> {
    act(&app, player, id, Act::Resume).await
}

/// A finished game's seeds, deal, moves and pay. 409 until it is over.
#[utoipa::path(
    get, path = "/games/{id}/receipt", params(GameId), responses((status = OK, body = Receipt))
)]
pub(super) async fn receipt(
    State(app): State<Shared>,
    Player(player): Player,
    GameId(id): GameId,
) -> Answer<Receipt> {
    let game = app.store.act(player, &id, Act::Look, now()).await?;
    Ok(Json(Receipt::new(&id, &game.round)?))
}
