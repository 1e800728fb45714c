//! A player's data as files, sent in pieces.

use axum::{
    body::Body,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::stream;
use jackpeak_app::{Error, ExportKind, PlayerId};

use crate::{Shared, extract::SignedIn, problem::Problem};

type Download = Result<Response, Problem>;

pub(super) fn attachment(name: &str, content_type: &str, body: Body) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CONTENT_DISPOSITION, &disposition),
    ];
    (headers, body).into_response()
}

async fn download(app: Shared, player: PlayerId, kind: ExportKind) -> Download {
    let export = app.house.export(player, kind).await?;
    let pieces = stream::try_unfold((app, export), |(app, mut export)| async {
        let piece = app.house.next_piece(&mut export).await?;
        Ok::<_, Error>(piece.map(|piece| (piece, (app, export))))
    });
    let body = Body::from_stream(pieces);
    Ok(attachment(kind.file_name(), kind.content_type(), body))
}

/// All that the house holds about the player: `name`, `balance`, `games` (each with its `receipt`
/// once it is over) and `ledger`.
#[utoipa::path(get, path = "/me/export.json", responses((status = OK, body = Object)))]
pub(super) async fn everything(State(app): State<Shared>, SignedIn(player): SignedIn) -> Download {
    download(app, player, ExportKind::Everything).await
}

/// The player's games, one a row.
#[utoipa::path(
    get, path = "/me/games.csv", responses((status = OK, body = String, content_type = "text/csv"))
)]
pub(super) async fn games_csv(State(app): State<Shared>, SignedIn(player): SignedIn) -> Download {
    download(app, player, ExportKind::GamesCsv).await
}

/// The player's statement, one line a row.
#[utoipa::path(
    get, path = "/me/ledger.csv", responses((status = OK, body = String, content_type = "text/csv"))
)]
pub(super) async fn ledger_csv(State(app): State<Shared>, SignedIn(player): SignedIn) -> Download {
    download(app, player, ExportKind::LedgerCsv).await
}
