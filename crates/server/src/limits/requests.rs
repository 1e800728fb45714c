//! How many requests a player may make, and how many are served at once.

use std::{
    cell::Cell,
    collections::HashMap,
    future::poll_fn,
    pin::pin,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{extract::Request, middleware::Next, response::Response};
use jackpeak_app::{Company, Cost, PlayerId, RequestError};
use jackpeak_store::Token;
use parking_lot::Mutex;
use tokio::sync::OwnedSemaphorePermit;

use super::{
    allowance::Allowance,
    places::{Place, Places},
    processor::ProcessorShare,
    settings::Limits,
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

const MOST_REMEMBERED: usize = 1000;

pub(crate) struct RequestLimits {
    company: Company,
    requests: Arc<Allowance<PlayerId>>,
    under_way: Places<PlayerId>,
    processor: ProcessorShare,
    /// Whose these tokens were when last refused. It never signs anyone in.
    refused: Mutex<HashMap<String, PlayerId>>,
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

/// What [`RequestLimits::admit`] learns of a request, and gives it.
#[derive(Default)]
struct Admission {
    asker: Cell<Option<(PlayerId, Cost)>>,
    turn: Cell<Option<Turn>>,
}

tokio::task_local! {
    static ADMISSION: Admission;
}

/// Keeps a request's turn until its answer is ready, and charges its player for the work.
pub(crate) async fn hold_turn(limits: &RequestLimits, request: Request, next: Next) -> Response {
    let mut answer = pin!(next.run(request));
    let metered = poll_fn(|context| {
        let (began, polled) = (Instant::now(), answer.as_mut().poll(context));
        if let Some((player, cost)) = ADMISSION.with(|it| it.asker.get()) {
            // A deal counts as one request, so the database's half of its work is charged here.
            let work = began.elapsed() * if cost == Cost::Deal { 2 } else { 1 };
            limits.processor.charge(player, work, began);
        }
        polled
    });
    ADMISSION.scope(Admission::default(), metered).await
}

/// Gives up this request's turn, if it has one: a player's moves must not wait for their searches.
pub(super) fn step_aside() {
    ADMISSION.try_with(|it| it.turn.take()).ok();
}

impl RequestLimits {
    pub(crate) fn new(company: Company, limits: Limits) -> Self {
        Self {
            company,
            requests: Arc::new(Allowance::new(company, limits.requests())),
            under_way: Places::new(usize::MAX, SERVED_AT_ONCE),
            processor: ProcessorShare::new(limits),
            refused: Mutex::default(),
        }
    }

    /// Counts a request, and waits for its turn among its player's.
    pub(crate) async fn admit(&self, player: PlayerId, cost: Cost) -> Result<(), RequestError> {
        if self.company == Company::Alone {
            return Ok(());
        }
        let is_play = matches!(cost, Cost::Play | Cost::Deal);
        let weight = if is_play { 1 } else { LEAST_WEIGHT };
        self.requests.admit(player, weight, "requests")?;
        let most = match self.processor.delay(player, Instant::now()) {
            None => MOST_UNDER_WAY,
            Some(_) => MOST_WHILE_SLOWED,
        };
        let place = self.under_way.take(player, most);
        let place =
            place.map_err(|_| RequestError::too_many("requests at once", Duration::ZERO))?;
        let _held = (place.turn().await, place);
        if let Some(delay) = self.processor.delay(player, Instant::now()) {
            tokio::time::sleep(delay).await;
        }
        let timed = (!is_play).then(|| (Instant::now(), self.requests.clone()));
        ADMISSION.with(|admission| {
            admission.asker.set(Some((player, cost)));
            admission.turn.set(Some(Turn {
                player,
                timed,
                _held,
            }));
        });
        Ok(())
    }

    /// Whose token this was, if it has been refused.
    pub(crate) fn remembered(&self, token: &Token) -> Option<PlayerId> {
        self.refused.lock().get(&token.0).copied()
    }

    pub(crate) fn remember(&self, token: &Token, player: PlayerId) {
        let mut refused = self.refused.lock();
        if refused.len() >= MOST_REMEMBERED {
            refused.clear();
        }
        refused.insert(token.0.clone(), player);
    }

    pub(crate) fn forget(&self, token: &Token) {
        self.refused.lock().remove(&token.0);
    }
}
