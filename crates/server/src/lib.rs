//! Routes, who is asking, and limits.
//!
//! This crate is a part of the `jackpeak` program, not a library for others.

mod credentials;
mod extract;
mod guard;
mod limits;
mod listen;
mod observe;
mod page;
mod places;
mod problem;
mod routes;
mod searches;

use std::{
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use axum::{Router, middleware::from_fn_with_state};
use jackpeak_house::Time;
use jackpeak_store::{PlayerId, Store};
use tokio::{net::TcpListener, sync::watch};

pub use self::{guard::PublicUrl, limits::Limits, routes::openapi};
use self::{limits::Limiter, listen::Seats, observe::Metrics, routes::Feed, searches::Searches};

/// Whom a server is for.
pub enum Audience {
    /// The one player at this machine, who needs no sign-in.
    Local(PlayerId),
    /// Anyone who can reach it.
    Shared {
        /// The address that players type, if a proxy stands between.
        public_url: Option<PublicUrl>,
        /// What one client may ask for.
        limits: Limits,
    },
}

/// What every request shares.
struct App {
    store: Store,
    audience: Audience,
    page: &'static include_dir::Dir<'static>,
    limiter: Limiter,
    /// Hints, chores and passwords, which take milliseconds and must not wait behind the rest.
    short_work: Searches,
    /// Reviews, solutions and winnable deals, which may take seconds.
    long_work: Searches,
    jackpot: Feed,
    metrics: Metrics,
    /// Turns true when the server starts to shut down.
    closing: watch::Sender<bool>,
}

type Shared = Arc<App>;

impl App {
    fn is_shared(&self) -> bool {
        matches!(self.audience, Audience::Shared { .. })
    }

    fn public_url(&self) -> Option<&PublicUrl> {
        match &self.audience {
            Audience::Shared { public_url, .. } => public_url.as_ref(),
            Audience::Local(_) => None,
        }
    }
}

/// The house's clock.
pub fn now() -> Time {
    let since = SystemTime::now().duration_since(UNIX_EPOCH);
    Time(since.map_or(0, |since| since.as_millis() as i64))
}

/// Serves the API and the built `page` until `stop`, then finishes the requests under way.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    audience: Audience,
    page: &'static include_dir::Dir<'static>,
    stop: impl Future<Output = ()>,
) {
    let limits = match &audience {
        Audience::Shared { limits, .. } => Some(*limits),
        Audience::Local(_) => None,
    };
    let app = Arc::new(App {
        store,
        audience,
        page,
        limiter: Limiter::new(limits),
        short_work: Searches::new(limits.is_some()),
        long_work: Searches::new(limits.is_some()),
        jackpot: Feed::new(),
        metrics: Metrics::new(),
        closing: watch::Sender::new(false),
    });
    let router = Router::new()
        .merge(routes::router())
        .merge(observe::router())
        .fallback(page::serve)
        .method_not_allowed_fallback(async || problem::Problem::wrong_method())
        .layer(from_fn_with_state(app.clone(), guard::guard))
        .layer(from_fn_with_state(app.clone(), observe::observe))
        .with_state(app.clone());

    let seats = Seats::new(limits.unwrap_or(Limits::DEFAULT));
    tokio::select! {
        () = listen::accept(listener, router, &app, seats, stop) => {}
        never = app.jackpot.follow(&app.store) => match never {},
        never = app.limiter.tidy() => match never {},
    }
}
