//! Tables from elsewhere. None of these stores anything.

use axum::{Json, extract::State};
use jackpeak_app::{DealFile, Deals, Hint, OfTable, Solution, TableMove, TableView};

use crate::{
    extract::{Body, SignedIn},
    problem::Answer,
    state::ServerRef,
};

/// Checks a described table, and makes a move on it if one is given.
#[utoipa::path(
    post, path = "/tables", request_body = TableMove, responses((status = OK, body = TableView))
)]
pub(super) async fn table(_: SignedIn, Body(asked): Body<TableMove>) -> Answer<TableView> {
    Ok(Json(TableView::after(&asked)?))
}

/// The tables in a deal file, of any form that `jackpeak solve` reads.
#[utoipa::path(
    post, path = "/tables/read", request_body = DealFile, responses((status = OK, body = Deals))
)]
pub(super) async fn read(
    _: SignedIn,
    Body(file): Body<DealFile, { DealFile::MOST_BYTES }>,
) -> Answer<Deals> {
    Ok(Json(file.read()?))
}

/// The coach's move at a described table, from the cards that can be seen.
#[utoipa::path(
    post, path = "/tables/hint", request_body = OfTable, responses((status = OK, body = Hint))
)]
pub(super) async fn table_hint(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    Body(of): Body<OfTable>,
) -> Answer<Hint> {
    Ok(Json(app.house.table_hint(player, of).await?))
}

/// The solver's verdict and line, for a described table with no card unknown.
#[utoipa::path(
    post, path = "/tables/solution", request_body = OfTable,
    responses((status = OK, body = Solution))
)]
pub(super) async fn table_solution(
    State(app): State<ServerRef>,
    SignedIn(player): SignedIn,
    Body(of): Body<OfTable>,
) -> Answer<Solution> {
    Ok(Json(app.house.table_solution(player, of).await?))
}
