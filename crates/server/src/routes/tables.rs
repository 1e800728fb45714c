//! Tables from elsewhere. None of these stores anything.

use axum::Json;
use jackpeak_app::{DealFile, Deals, TableMove, TableView};

use crate::{
    extract::{Body, SignedIn},
    problem::Answer,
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
