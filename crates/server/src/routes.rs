//! The API under `/api/v1`. The router and the OpenAPI document are made from one list.

mod accounts;
mod coach;
mod export;
mod games;
mod jackpot;
mod me;
mod mistakes;
mod openapi;
mod records;
mod save;
mod sessions;
mod tables;

use std::sync::LazyLock;

use axum::{Json, Router, http::header, response::IntoResponse};
use utoipa_axum::{router::OpenApiRouter, routes};

pub(crate) use self::jackpot::Feed;
use crate::{Shared, extract::Visitor, problem::Problem};

type Answer<T> = Result<Json<T>, Problem>;

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "Jackpeak",
        description = "Money is whole pence. Errors are RFC 9457 problem documents."
    ),
    servers((url = "/api/v1")),
    components(schemas(Problem))
)]
struct Api;

fn api() -> OpenApiRouter<Shared> {
    OpenApiRouter::with_openapi(<Api as utoipa::OpenApi>::openapi())
        .routes(routes!(sessions::join))
        .routes(routes!(sessions::sign_in, sessions::sign_out))
        .routes(routes!(sessions::follow_link))
        .routes(routes!(sessions::make_link))
        .routes(routes!(accounts::choose_name, accounts::account))
        .routes(routes!(accounts::rename))
        .routes(routes!(accounts::change_password))
        .routes(routes!(me::me, accounts::leave))
        .routes(routes!(me::refill))
        .routes(routes!(games::deal, records::history))
        .routes(routes!(games::view))
        .routes(routes!(games::make_move))
        .routes(routes!(games::end))
        .routes(routes!(games::attend))
        .routes(routes!(games::pause))
        .routes(routes!(games::resume))
        .routes(routes!(games::receipt))
        .routes(routes!(games::check_receipt))
        .routes(routes!(coach::hint))
        .routes(routes!(coach::chores))
        .routes(routes!(coach::solution))
        .routes(routes!(coach::verdict))
        .routes(routes!(coach::odds))
        .routes(routes!(coach::review))
        .routes(routes!(mistakes::mistakes))
        .routes(routes!(mistakes::puzzles))
        .routes(routes!(mistakes::puzzle, mistakes::answer_puzzle))
        .routes(routes!(tables::table))
        .routes(routes!(tables::read))
        .routes(routes!(tables::table_hint))
        .routes(routes!(tables::table_solution))
        .routes(routes!(records::calendar))
        .routes(routes!(records::stats))
        .routes(routes!(records::statement))
        .routes(routes!(records::leaderboard))
        .routes(routes!(records::daily_board))
        .routes(routes!(records::weekly_board))
        .routes(routes!(records::result))
        .routes(routes!(export::everything))
        .routes(routes!(export::games_csv))
        .routes(routes!(export::ledger_csv))
        .routes(routes!(save::save, save::load))
        .routes(routes!(save::check))
        .routes(routes!(save::reset))
        .routes(routes!(jackpot::jackpot))
        .routes(routes!(jackpot::events))
        .routes(routes!(document))
}

pub(crate) fn router() -> Router<Shared> {
    Router::new().nest("/api/v1", api().into())
}

/// The OpenAPI document, as JSON.
pub fn openapi() -> &'static str {
    static DOCUMENT: LazyLock<String> = LazyLock::new(|| {
        let mut document = api().into_openapi();
        openapi::complete(&mut document);
        document.to_pretty_json().expect("the document is JSON")
    });
    &DOCUMENT
}

/// This document.
#[utoipa::path(get, path = "/openapi.json", security(()), responses((status = OK, body = Object)))]
async fn document(_: Visitor) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], openapi())
}
