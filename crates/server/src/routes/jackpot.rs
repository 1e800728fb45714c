//! The jackpot and its winners, live.

use std::{convert::Infallible, time::Duration};

use axum::{
    Json,
    extract::State,
    response::{
        IntoResponse, Sse,
        sse::{Event, KeepAlive},
    },
};
use futures_util::{StreamExt, stream};
use jackpeak_app::Jackpot;
use tokio::sync::watch;

use super::Answer;
use crate::{House, Shared, extract::Visitor, problem::Problem};

/// The latest jackpot, for every open page. It is polled from the database, the one place where
/// other servers' deals show too, and costs the same however many pages listen.
pub(crate) struct Feed(watch::Sender<Option<Jackpot>>);

impl Feed {
    pub(crate) fn new() -> Self {
        Self(watch::Sender::new(None))
    }

    /// Keeps the feed fresh for as long as it is polled.
    pub(crate) async fn follow(&self, house: &House) -> Infallible {
        loop {
            tokio::time::sleep(Duration::from_millis(400)).await;
            if self.0.receiver_count() > 0
                && let Ok(latest) = house.jackpot().await
            {
                self.publish(latest);
            }
        }
    }

    fn publish(&self, latest: Jackpot) {
        (self.0).send_if_modified(|known| known.replace(latest.clone()) != Some(latest));
    }
}

/// The jackpot and its last winners.
#[utoipa::path(get, path = "/jackpot", security(()), responses((status = OK, body = Jackpot)))]
pub(super) async fn jackpot(State(app): State<Shared>, _: Visitor) -> Answer<Jackpot> {
    Ok(Json(app.house.jackpot().await?))
}

/// Server-sent events: the jackpot as JSON, at once and whenever it changes.
#[utoipa::path(
    get, path = "/jackpot/events", security(()),
    responses((status = OK, body = String, content_type = "text/event-stream"))
)]
pub(super) async fn events(
    State(app): State<Shared>,
    _: Visitor,
) -> Result<impl IntoResponse, Problem> {
    app.jackpot.publish(app.house.jackpot().await?);
    let mut feed = app.jackpot.0.subscribe();
    feed.mark_changed();
    let events = stream::unfold(feed, |mut feed| async {
        feed.changed().await.ok()?;
        let event = Event::default().json_data(&*feed.borrow_and_update());
        Some((event, feed))
    });
    let mut closing = app.closing.subscribe();
    let events = events.take_until(async move { drop(closing.wait_for(|&yes| yes).await) });
    // The header tells nginx not to hold events back.
    let stream = Sse::new(events).keep_alive(KeepAlive::default());
    Ok(([("x-accel-buffering", "no")], stream))
}
