//! The API under `/api/v1`. The router and the OpenAPI document are made from one list.

mod accounts;
mod coach;
mod export;
mod games;
mod jackpot;
mod me;
mod records;
mod save;

use std::sync::LazyLock;

use axum::{Json, Router, http::header, response::IntoResponse};
use jackpeak_app::CauseCode;
use strum::VariantNames;
use utoipa::openapi::{Content, OpenApi, Ref, ResponseBuilder};
use utoipa_axum::{router::OpenApiRouter, routes};

pub(crate) use self::jackpot::Feed;
use crate::{Shared, extract::Visitor, problem::Problem, rejection::Rejection};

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
        .routes(routes!(accounts::join))
        .routes(routes!(accounts::sign_in, accounts::sign_out))
        .routes(routes!(accounts::choose_name))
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
        .routes(routes!(coach::odds))
        .routes(routes!(coach::review))
        .routes(routes!(records::calendar))
        .routes(routes!(records::stats))
        .routes(routes!(records::statement))
        .routes(routes!(records::leaderboard))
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
        add_problems(&mut document);
        document.to_pretty_json().expect("the document is JSON")
    });
    &DOCUMENT
}

/// Any route may answer with a problem.
fn add_problems(document: &mut OpenApi) {
    let schemas = &mut document.components.get_or_insert_default().schemas;
    let codes = CauseCode::schema_with(Rejection::VARIANTS);
    schemas.insert("CauseCode".to_owned(), codes);
    let schema = Some(Ref::from_schema_name("Problem"));
    let problem = ResponseBuilder::new()
        .description("The request was refused, or failed.")
        .content("application/problem+json", Content::new(schema))
        .build();
    for path in document.paths.paths.values_mut() {
        let operations = [&mut path.get, &mut path.post, &mut path.delete];
        for operation in operations.into_iter().flatten() {
            let responses = &mut operation.responses.responses;
            responses.insert("default".to_owned(), problem.clone().into());
        }
    }
}

/// This document.
#[utoipa::path(get, path = "/openapi.json", responses((status = OK, body = Object)))]
async fn document(_: Visitor) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], openapi())
}
