//! HTTP: routes, who is asking, and limits.
//!
//! This crate is a part of the `jackpeak` program, not a library for others.

mod audience;
mod cookies;
mod extract;
mod feed;
mod guard;
mod host;

mod limits;
mod links;
mod listen;
mod machine;
mod metrics;
mod names;
mod observe;
mod owner;
mod page;
mod passwords;
mod problem;
mod routes;
mod state;

use std::sync::Arc;

use axum::{
    Router,
    extract::{Request, State},
    middleware::{Next, from_fn_with_state},
    response::Response,
};
use futures_util::future::LocalBoxFuture;
use jackpeak_app::RequestError;
use tokio::net::TcpListener;

pub use self::{
    audience::{Audience, PublicUrl},
    host::{Host, HostError},
    limits::settings::Limits,
    machine::{Computer, House, house, now},
    owner::Owner,
    routes::openapi,
};
use self::{
    guard::guard,
    limits::requests::hold_turn,
    observe::observe,
    state::{Server, ServerRef},
};

/// Serves the API and the built `page` until `stop`, then finishes the requests under way.
///
/// The futures are boxed so that the server is compiled here, with this crate's optimisation, and
/// not again in the caller.
pub fn serve<'a>(
    listener: TcpListener,
    house: Arc<House>,
    audience: Audience,
    page: &'static include_dir::Dir<'static>,
    stop: LocalBoxFuture<'a, ()>,
) -> LocalBoxFuture<'a, ()> {
    let app = Arc::new(Server::new(house, audience, page));
    let router = Router::new()
        .merge(routes::router())
        .merge(observe::router())
        .fallback(page::serve)
        .method_not_allowed_fallback(async || problem::Problem::from(RequestError::WrongMethod))
        .layer(from_fn_with_state(app.clone(), around_routes))
        .with_state(app.clone());

    Box::pin(async move {
        tokio::select! {
                () = listen::accept(listener, router, &app, stop) => {}
                never = app.jackpot.follow(&app.house) => match never {},
        }
    })
}

/// One layer does all three jobs, since axum clones and boxes every layer for each request.
async fn around_routes(State(app): State<ServerRef>, request: Request, next: Next) -> Response {
    let routed = |request| hold_turn(&app.requests, request, next);
    observe(&app, request, |request| guard(&app, request, routed)).await
}
