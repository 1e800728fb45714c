//! HTTP: routes, who is asking, and limits.
//!
//! This crate is a part of the `jackpeak` program, not a library for others.

mod allowance;
mod cookies;
mod extract;
mod guard;
mod host;
mod limits;
mod links;
mod listen;
mod machine;
mod names;
mod observe;
mod owner;
mod pace;
mod page;
mod passwords;
mod places;
mod problem;
mod rejection;
mod routes;
mod searches;
mod shares;

use std::sync::Arc;

use axum::{Router, middleware::from_fn_with_state};
use jackpeak_app::{App, Company, PlayerId};
use jackpeak_store::Store;
use tokio::{net::TcpListener, sync::watch};

pub use self::{
    guard::PublicUrl,
    host::{Host, HostError},
    limits::Limits,
    machine::{Computer, now},
    owner::Owner,
    routes::openapi,
};
use self::{
    limits::Limiter, listen::Seats, observe::Metrics, rejection::Rejection, routes::Feed,
    shares::Shares,
};

/// The app, on a database and this computer.
pub type House = App<Store, Computer>;

/// The house that is kept in a store.
pub fn house(store: Store, company: Company) -> House {
    App::new(store, Computer::new(company), company)
}

/// Whom a server is for.
pub enum Audience {
    /// The one player at this machine, who needs no sign-in.
    Local {
        /// Who they play as.
        player: PlayerId,
        /// The only user of the machine who is answered. With none, all are.
        owner: Option<Arc<Owner>>,
    },
    /// Anyone who can reach it.
    Shared {
        /// The address that players type, if a proxy stands between.
        public_url: Option<PublicUrl>,
        /// Where other devices reach it: `public_url`, or else its address on the network.
        address: String,
        /// The name of the house's cookie.
        cookie: String,
        /// What one client may ask for.
        limits: Limits,
    },
}

/// What every request shares.
struct Server {
    house: Arc<House>,
    audience: Audience,
    page: &'static include_dir::Dir<'static>,
    limiter: Limiter,
    shares: Shares,
    jackpot: Feed,
    metrics: Metrics,
    /// Turns true when the server starts to shut down.
    closing: watch::Sender<bool>,
}

type Shared = Arc<Server>;

impl Server {
    fn store(&self) -> &Store {
        self.house.storage()
    }

    fn is_shared(&self) -> bool {
        matches!(self.audience, Audience::Shared { .. })
    }

    fn owner(&self) -> Option<&Arc<Owner>> {
        match &self.audience {
            Audience::Local { owner, .. } => owner.as_ref(),
            Audience::Shared { .. } => None,
        }
    }

    fn public_url(&self) -> Option<&PublicUrl> {
        match &self.audience {
            Audience::Shared { public_url, .. } => public_url.as_ref(),
            Audience::Local { .. } => None,
        }
    }

    /// The public address, if it is `https` and so the only place where cookies are kept.
    fn secure_url(&self) -> Option<&PublicUrl> {
        self.public_url().filter(|url| url.is_secure())
    }

    fn check_shared(&self) -> Result<(), Rejection> {
        self.is_shared().then_some(()).ok_or(Rejection::NoAccounts)
    }
}

/// Serves the API and the built `page` until `stop`, then finishes the requests under way.
pub async fn serve(
    listener: TcpListener,
    house: Arc<House>,
    audience: Audience,
    page: &'static include_dir::Dir<'static>,
    stop: impl Future<Output = ()>,
) {
    let limits = match &audience {
        Audience::Shared { limits, .. } => Some(*limits),
        Audience::Local { .. } => None,
    };
    let app = Arc::new(Server {
        house,
        audience,
        page,
        limiter: Limiter::new(limits),
        shares: Shares::new(limits),
        jackpot: Feed::new(),
        metrics: Metrics::new(),
        closing: watch::Sender::new(false),
    });
    let router = Router::new()
        .merge(routes::router())
        .merge(observe::router())
        .fallback(page::serve)
        .method_not_allowed_fallback(async || problem::Problem::from(Rejection::WrongMethod))
        .layer(from_fn_with_state(app.clone(), shares::hold_turn))
        .layer(from_fn_with_state(app.clone(), guard::guard))
        .layer(from_fn_with_state(app.clone(), observe::observe))
        .with_state(app.clone());

    let seats = Seats::new(limits.unwrap_or(Limits::DEFAULT));
    tokio::select! {
        () = listen::accept(listener, router, &app, seats, stop) => {}
        never = app.jackpot.follow(&app.house) => match never {},
    }
}
