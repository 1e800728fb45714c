//! What a host watches: health, metrics and the log of requests.

use std::time::Instant;

use axum::{
    Json, Router,
    extract::{MatchedPath, Request, State},
    http::header,
    middleware::Next,
    response::{IntoResponse, Response},
    routing::get,
};
use jackpeak_app::Storage;
use prometheus_client::{
    encoding::EncodeLabelSet,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use crate::{
    Shared,
    allowance::{Allowance, Rate},
    extract::Visitor,
    limits::SECOND,
    problem::{Code, Problem},
};

/// Stands for every path that is not a route. No rate limit bounds these, so misses are not news.
const PAGE: &str = "page";

/// A route's pattern, never its path: paths are endless, and hold what visitors typed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Route {
    route: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Answer {
    route: String,
    status: u16,
}

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<Answer, Counter>,
    seconds: Family<Route, Histogram>,
    jackpot: Gauge,
    searches: Gauge,
    pub(crate) connections: Gauge,
    /// Of lines about clients past their share, who could otherwise fill the disk with them.
    complaints: Allowance<()>,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let histogram: fn() -> _ = || Histogram::new(exponential_buckets(0.001, 2.0, 14));
        let requests = Family::default();
        let seconds = Family::new_with_constructor(histogram);
        let [jackpot, searches, connections] = std::array::from_fn(|_| Gauge::default());
        let mut registry = Registry::with_prefix("jackpeak");
        registry.register("requests", "Requests answered", requests.clone());
        registry.register("request_seconds", "Time to answer", seconds.clone());
        registry.register("jackpot_pence", "The jackpot", jackpot.clone());
        registry.register("searches", "Searches running or waiting", searches.clone());
        registry.register("connections", "Open connections", connections.clone());
        Self {
            registry,
            requests,
            seconds,
            jackpot,
            searches,
            connections,
            complaints: Allowance::new(Some(Rate::of(1, SECOND).at_once(10))),
        }
    }
}

pub(crate) fn router() -> Router<Shared> {
    Router::new()
        .route("/health", get(health))
        .route("/metrics", get(metrics))
}

async fn health(State(app): State<Shared>, _: Visitor) -> Result<impl IntoResponse, Problem> {
    let checked = app.store().check_health().await;
    checked.map_err(|error| Problem::from(error).as_unavailable())?;
    Ok(Json(serde_json::json!({ "status": "ok" })))
}

async fn metrics(State(app): State<Shared>, _: Visitor) -> impl IntoResponse {
    let metrics = &app.metrics;
    // The other figures matter most when the database is away.
    if let Ok(house) = app.store().house().await {
        metrics.jackpot.set(house.jackpot.0);
    }
    let searches = app.house.machine().searches_under_way();
    metrics.searches.set(searches as i64);
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &metrics.registry)
        .expect("a string takes any text");
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, kind)], text)
}

/// Counts and logs a request. Nothing that the client chose is logged but its method.
pub(crate) async fn observe(State(app): State<Shared>, request: Request, next: Next) -> Response {
    let began = Instant::now();
    let pattern = request.extensions().get::<MatchedPath>();
    let route = pattern.map_or(PAGE, MatchedPath::as_str).to_owned();
    let method = request.method().clone();
    let response = next.run(request).await;

    let (status, took) = (response.status().as_u16(), began.elapsed());
    let ms = took.as_millis() as u64;
    let is_news = || status != 429 || app.metrics.complaints.spend((), 1, began).is_ok();
    match response.extensions().get() {
        Some(Code(code)) if route != PAGE && is_news() => {
            tracing::info!(%method, route, status, code, ms, "refused")
        }
        _ => tracing::debug!(%method, route, status, ms, "answered"),
    }
    let Metrics {
        requests, seconds, ..
    } = &app.metrics;
    let route = Route { route };
    seconds.get_or_create(&route).observe(took.as_secs_f64());
    let Route { route } = route;
    requests.get_or_create(&Answer { route, status }).inc();
    response
}
