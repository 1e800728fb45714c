//! The jackpot and its winners, live, and the odds that it makes.

use axum::{
    Json,
    response::{
        IntoResponse, Sse,
        sse::{Event, KeepAlive},
    },
};
use futures_util::{StreamExt, stream};
use jackpeak_app::{Jackpot, Odds};

use crate::{
    extract::Visitor,
    problem::{Answer, Problem},
};

/// The jackpot and its last winners.
#[utoipa::path(get, path = "/jackpot", security(()), responses((status = OK, body = Jackpot)))]
pub(super) async fn jackpot(Visitor(app, _): Visitor) -> Answer<Jackpot> {
    Ok(Json(app.house.jackpot().await?))
}

/// Server-sent events: the jackpot as JSON, at once and whenever it changes.
#[utoipa::path(
    get, path = "/jackpot/events", security(()),
    responses((status = OK, body = String, content_type = "text/event-stream"))
)]
pub(super) async fn events(Visitor(app, _): Visitor) -> Result<impl IntoResponse, Problem> {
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

/// The measured win rates and returns, with this house's jackpot.
#[utoipa::path(get, path = "/odds", security(()), responses((status = OK, body = Odds)))]
pub(super) async fn odds(Visitor(app, _): Visitor) -> Answer<Odds> {
    Ok(Json(app.house.odds().await?))
}
