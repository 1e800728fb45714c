//! What a host watches: health, metrics and the log of requests.

use std::time::Instant;

use axum::{
    Json, Router,
    extract::{MatchedPath, Request},
    http::header,
    response::{IntoResponse, Response},
    routing::get,
};
use jackpeak_app::Storage;

use crate::{
    extract::Visitor,
    problem::{Code, Problem},
    state::{Server, ServerRef},
};

/// Stands for every path that is not a route. No rate limit bounds these, so misses are not news.
const PAGE: &str = "page";

pub(crate) fn router() -> Router<ServerRef> {
    Router::new()
        .route("/health", get(health))
        .route("/metrics", get(metrics))
}

async fn health(Visitor(app, _): Visitor) -> Result<impl IntoResponse, Problem> {
    let checked = app.store().check_health().await;
    checked.map_err(|error| Problem::from(error).as_unavailable())?;
    Ok(Json(serde_json::json!({ "status": "ok" })))
}

async fn metrics(Visitor(app, _): Visitor) -> impl IntoResponse {
    let metrics = &app.metrics;
    // The other figures matter most when the database is away.
    if let Ok(house) = app.store().house().await {
        metrics.jackpot.set(house.jackpot.0);
    }
    let searches = app.house.machine().searches_under_way();
    metrics.searches.set(searches as i64);
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, kind)], metrics.text())
}

/// Counts and logs a request. Nothing that the client chose is logged but its method.
pub(crate) async fn observe<F: Future<Output = Response>>(
    app: &Server,
    request: Request,
    next: impl FnOnce(Request) -> F,
) -> Response {
    let began = Instant::now();
    let pattern = request.extensions().get::<MatchedPath>();
    let route = pattern.map_or(PAGE, MatchedPath::as_str).to_owned();
    let method = request.method().clone();
    let response = next(request).await;

    let (status, took) = (response.status().as_u16(), began.elapsed());
    let ms = took.as_millis() as u64;
    let is_news = || status != 429 || app.complaints.spend((), 1, began).is_ok();
    match response.extensions().get() {
        Some(Code(code)) if route != PAGE && is_news() => {
            tracing::info!(%method, route, status, code, ms, "refused")
        }
        _ => tracing::debug!(%method, route, status, ms, "answered"),
    }
    app.metrics.count(route, status, took);
    response
}
