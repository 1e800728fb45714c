//! The API under `/api/v1`. The router and the OpenAPI document are made from the app's list.

mod accounts;
mod export;
mod games;
mod jackpot;
mod openapi;
mod relayed;
mod save;
mod sessions;
mod tables;

use std::sync::LazyLock;

use axum::{Router, http::header, response::IntoResponse};
use jackpeak_app::Route;
use utoipa_axum::{
    router::{OpenApiRouter, UtoipaMethodRouter},
    routes,
};

use crate::{extract::Visitor, problem::Problem, state::ServerRef};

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

fn api() -> OpenApiRouter<ServerRef> {
    let empty = OpenApiRouter::with_openapi(<Api as utoipa::OpenApi>::openapi());
    let handlers = Route::ALL.iter().map(|&route| handler(route));
    handlers.fold(empty, OpenApiRouter::routes)
}

fn handler(route: Route) -> UtoipaMethodRouter<ServerRef> {
    match route {
        Route::Join => routes!(sessions::join),
        Route::SignIn => routes!(sessions::sign_in),
        Route::SignOut => routes!(sessions::sign_out),
        Route::FollowLink => routes!(sessions::follow_link),
        Route::CheckLink => routes!(sessions::check_link),
        Route::MakeLink => routes!(sessions::make_link),
        Route::ChooseName => routes!(accounts::choose_name),
        Route::Account => routes!(accounts::account),
        Route::Rename => routes!(accounts::rename),
        Route::ChangePassword => routes!(accounts::change_password),
        Route::Me => routes!(sessions::me),
        Route::Leave => routes!(accounts::leave),
        Route::Refill => routes!(relayed::refill),
        Route::Deal => routes!(games::deal),
        Route::History => routes!(relayed::history),
        Route::View => routes!(relayed::view),
        Route::Move => routes!(relayed::make_move),
        Route::End => routes!(relayed::end),
        Route::Attend => routes!(relayed::attend),
        Route::Pause => routes!(relayed::pause),
        Route::Resume => routes!(relayed::resume),
        Route::Receipt => routes!(relayed::receipt),
        Route::CheckReceipt => routes!(games::check_receipt),
        Route::Hint => routes!(relayed::hint),
        Route::Chores => routes!(relayed::chores),
        Route::Solution => routes!(relayed::solution),
        Route::Verdict => routes!(relayed::verdict),
        Route::Review => routes!(games::review),
        Route::Odds => routes!(jackpot::odds),
        Route::Par => routes!(relayed::par),
        Route::CoachGame => routes!(relayed::coach_game),
        Route::AgainstCoach => routes!(relayed::against_coach),
        Route::Mistakes => routes!(relayed::mistakes),
        Route::Puzzles => routes!(relayed::puzzles),
        Route::Puzzle => routes!(relayed::puzzle),
        Route::AnswerPuzzle => routes!(relayed::answer_puzzle),
        Route::Table => routes!(tables::table),
        Route::ReadTables => routes!(tables::read),
        Route::TableHint => routes!(relayed::table_hint),
        Route::TableSolution => routes!(relayed::table_solution),
        Route::CheckDeal => routes!(relayed::check_deal),
        Route::Calendar => routes!(relayed::calendar),
        Route::Dailies => routes!(relayed::dailies),
        Route::DailyGoals => routes!(relayed::daily_goals),
        Route::Stats => routes!(relayed::stats),
        Route::Statement => routes!(relayed::statement),
        Route::Leaderboard => routes!(relayed::leaderboard),
        Route::DailyBoard => routes!(relayed::daily_board),
        Route::WeeklyBoard => routes!(relayed::weekly_board),
        Route::GameResult => routes!(relayed::result),
        Route::Export => routes!(export::everything),
        Route::GamesCsv => routes!(export::games_csv),
        Route::LedgerCsv => routes!(export::ledger_csv),
        Route::Save => routes!(save::save),
        Route::Load => routes!(save::load),
        Route::CheckSave => routes!(save::check),
        Route::Reset => routes!(save::reset),
        Route::Jackpot => routes!(jackpot::jackpot),
        Route::JackpotEvents => routes!(jackpot::events),
        Route::OpenApi => routes!(document),
    }
}

/// Each route has its whole path. A nested router would write every request's address anew.
pub(crate) fn router() -> Router<ServerRef> {
    Route::ALL.iter().fold(Router::new(), |router, &route| {
        let (_, described, handler) = handler(route);
        let path = described.paths.keys().next().expect("a handler has a path");
        router.route(&format!("/api/v1{path}"), handler)
    })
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

#[test]
fn each_handler_is_at_its_routes_method_and_path() {
    for &route in Route::ALL {
        let paths = serde_json::to_value(handler(route).1).unwrap();
        let (path, item) = paths.as_object().unwrap().iter().next().unwrap();
        let method = item.as_object().unwrap().keys().next().unwrap();
        assert_eq!(Route::find(&method.to_uppercase(), path).unwrap().0, route);
    }
}
