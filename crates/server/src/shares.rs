//! A player's share of a shared house: of its time, its memory and its disk. Searches have queues
//! and shares of their own, in `searches`.

use std::{
    cell::Cell,
    collections::HashMap,
    future::poll_fn,
    pin::pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use axum::{
    body::Bytes,
    extract::{MatchedPath, Request, State},
    http::request::Parts,
    middleware::Next,
    response::Response,
};
use jackpeak_app::{Failure, PlayerId};
use jackpeak_store::Token;
use tokio::sync::OwnedSemaphorePermit;

use crate::{
    Limits, Shared,
    allowance::{Allowance, Rate},
    limits::{HOUR, too_many},
    pace::Pace,
    places::{Full, Place, Places},
    problem::Problem,
};

/// A player's requests are served this many at a time, so that others' never queue behind more.
const SERVED_AT_ONCE: usize = 2;
const MOST_UNDER_WAY: usize = 64;
/// For a player who is being slowed: as many as a page sends at once, and no queue beyond that.
const MOST_WHILE_SLOWED: usize = 8;

/// What a request that is not one of play's counts as, or one for each millisecond if that is more.
const LEAST_WEIGHT: u32 = 5;
/// So that a database that stalls does not lock its players out afterwards.
const MOST_WEIGHT: u32 = 250;

const BYTES_AN_HOUR: u32 = 8_000_000;
const BYTES_OF_A_GAME: u32 = 1000;
const BYTES_OF_A_STEP: u32 = 5;

const EXPORTS_FOR_A_PLAYER: usize = 3;
const EXPORTS_IN_ALL: usize = 64;

/// A long game's review is megabytes, which stay in memory until they are read.
const REVIEWS_UNREAD: usize = 3;

const MOST_REMEMBERED: usize = 1000;

/// Whether a request is one that play needs. These touch a few rows, and count as one.
fn is_play(request: &Parts) -> bool {
    let route = request.extensions.get().map_or("", MatchedPath::as_str);
    match route.trim_start_matches("/api/v1") {
        "/me" | "/games/{id}" | "/games/{id}/hint" | "/games/{id}/chores" => true,
        route => request.method == "POST" && route.starts_with("/games"),
    }
}

pub(crate) struct Shares {
    is_shared: bool,
    requests: Arc<Allowance<PlayerId>>,
    under_way: Places<PlayerId>,
    pace: Pace,
    stored: Allowance<PlayerId>,
    exports: Places<PlayerId>,
    reviews: Places<PlayerId>,
    /// Whose these tokens were when last refused. It never signs anyone in.
    refused: Mutex<HashMap<String, PlayerId>>,
}

struct Unread {
    json: Box<str>,
    _place: Place<PlayerId>,
}

impl AsRef<[u8]> for Unread {
    fn as_ref(&self) -> &[u8] {
        self.json.as_bytes()
    }
}

/// A request that is being served.
struct Turn {
    player: PlayerId,
    /// When it began and what to charge, if its time counts.
    timed: Option<(Instant, Arc<Allowance<PlayerId>>)>,
    _held: (OwnedSemaphorePermit, Place<PlayerId>),
}

impl Drop for Turn {
    fn drop(&mut self) {
        if let Some((began, requests)) = &self.timed {
            let weight =
                (began.elapsed().as_millis()).clamp(LEAST_WEIGHT.into(), MOST_WEIGHT.into());
            requests.charge(self.player, weight as u32 - LEAST_WEIGHT, Instant::now());
        }
    }
}

/// What [`Shares::admit`] learns of a request, and gives it.
#[derive(Default)]
struct Admission {
    player: Cell<Option<PlayerId>>,
    turn: Cell<Option<Turn>>,
}

tokio::task_local! {
    static ADMISSION: Admission;
}

/// Keeps a request's turn until its answer is ready, and charges its player for the work.
pub(crate) async fn hold_turn(State(app): State<Shared>, request: Request, next: Next) -> Response {
    let mut answer = pin!(next.run(request));
    let metered = poll_fn(|context| {
        let (began, polled) = (Instant::now(), answer.as_mut().poll(context));
        if let Some(player) = ADMISSION.with(|it| it.player.get()) {
            app.shares.pace.charge(player, began.elapsed(), began);
        }
        polled
    });
    ADMISSION.scope(Admission::default(), metered).await
}

/// Gives up this request's turn, if it has one: a player's moves must not wait for their searches.
pub(crate) fn step_aside() {
    ADMISSION.try_with(|it| it.turn.take()).ok();
}

impl Shares {
    /// With no `limits`, nothing is ever refused or kept waiting.
    pub(crate) fn new(limits: Option<Limits>) -> Self {
        Self {
            is_shared: limits.is_some(),
            requests: Arc::new(Allowance::new(limits.map(Limits::requests))),
            under_way: Places::new(usize::MAX, SERVED_AT_ONCE),
            pace: Pace::new(limits.unwrap_or(Limits::DEFAULT)),
            stored: Allowance::new(limits.map(|_| Rate::of(BYTES_AN_HOUR, HOUR))),
            exports: Places::new(EXPORTS_IN_ALL, 1),
            reviews: Places::new(usize::MAX, 1),
            refused: Mutex::default(),
        }
    }

    /// Refuses a player who is still past their share, without asking the database who they are.
    pub(crate) fn check_known(&self, token: Option<&Token>) -> Result<(), Problem> {
        let known = token.and_then(|token| self.refused().get(&token.0).copied());
        known.map_or(Ok(()), |player| self.place(player, 0).map(drop))
    }

    /// Counts a request, and waits for its turn among its player's.
    pub(crate) async fn admit(
        &self,
        player: PlayerId,
        token: Option<Token>,
        request: &Parts,
    ) -> Result<(), Problem> {
        if !self.is_shared {
            return Ok(());
        }
        let is_play = is_play(request);
        let place = self.place(player, if is_play { 1 } else { LEAST_WEIGHT });
        let place = place.inspect_err(|_| self.remember(token, player))?;
        let _held = (place.turn().await, place);
        if let Some(delay) = self.pace.delay(player, Instant::now()) {
            tokio::time::sleep(delay).await;
        }
        let timed = (!is_play).then(|| (Instant::now(), self.requests.clone()));
        ADMISSION.with(|admission| {
            admission.player.set(Some(player));
            admission.turn.set(Some(Turn {
                player,
                timed,
                _held,
            }));
        });
        Ok(())
    }

    /// Refuses a player who has stored all that they may for now.
    pub(crate) fn check_room(&self, player: PlayerId) -> Result<(), Problem> {
        let room = self.stored.spend(player, 0, Instant::now());
        room.map_err(|wait| too_many("games stored this hour", wait))
    }

    /// Counts a game that was dealt with this many steps already in it.
    pub(crate) fn count_game(&self, player: PlayerId, steps: usize) {
        let bytes = BYTES_OF_A_GAME + BYTES_OF_A_STEP * steps as u32;
        self.stored.charge(player, bytes, Instant::now());
    }

    /// A place to hold while a file is sent. Its turns keep a player to one piece at a time.
    pub(crate) fn export(&self, player: PlayerId) -> Result<Place<PlayerId>, Problem> {
        let share = if self.is_shared {
            EXPORTS_FOR_A_PLAYER
        } else {
            EXPORTS_IN_ALL
        };
        self.exports.take(player, share).map_err(|full| match full {
            Full::ForEveryone => jackpeak_app::Error::from(Failure::Busy).into(),
            Full::ForThisHolder => too_many("exports at once", Duration::ZERO),
        })
    }

    /// A review's bytes, which count against its player until they have been sent.
    pub(crate) fn review(&self, player: PlayerId, json: Box<str>) -> Result<Bytes, Problem> {
        let share = match self.is_shared {
            true => REVIEWS_UNREAD,
            false => usize::MAX,
        };
        let place = self.reviews.take(player, share);
        let _place = place.map_err(|_| too_many("reviews left unread", Duration::ZERO))?;
        Ok(Bytes::from_owner(Unread { json, _place }))
    }

    /// How long an export rests after a piece that took this long, so that it takes a tenth of a
    /// core at most.
    pub(crate) fn rest_after(&self, piece: Duration) -> Option<Duration> {
        (self.is_shared).then(|| (piece * 9).min(Duration::from_millis(200)))
    }

    /// Counts a request of this weight, and finds it a place among its player's.
    fn place(&self, player: PlayerId, weight: u32) -> Result<Place<PlayerId>, Problem> {
        let now = Instant::now();
        let spent = self.requests.spend(player, weight, now);
        spent.map_err(|wait| too_many("requests", wait))?;
        let most = match self.pace.delay(player, now) {
            None => MOST_UNDER_WAY,
            Some(_) => MOST_WHILE_SLOWED,
        };
        let place = self.under_way.take(player, most);
        place.map_err(|_| too_many("requests at once", Duration::ZERO))
    }

    fn remember(&self, token: Option<Token>, player: PlayerId) {
        let mut refused = self.refused();
        if refused.len() >= MOST_REMEMBERED {
            refused.clear();
        }
        refused.extend(token.map(|token| (token.0, player)));
    }

    fn refused(&self) -> MutexGuard<'_, HashMap<String, PlayerId>> {
        self.refused.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_has_few_reviews_unread() {
        let shares = Shares::new(Some(Limits::DEFAULT));
        let review = |player| shares.review(PlayerId(player), "{}".into()).ok();
        let mut unread: Vec<_> = (0..10).map_while(|_| review(1)).collect();
        assert_eq!(unread.len(), REVIEWS_UNREAD);
        assert!(review(2).is_some());
        unread.pop();
        assert_eq!(review(1), Some("{}".into()));
    }
}
