//! A player's data as files, sent in pieces.

use std::time::Instant;

use axum::{
    body::Body,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::stream;
use jackpeak_app::{Error, Export, ExportKind, PlayerId};

use crate::{
    extract::SignedIn,
    limits::places::{Place, rest_after},
    problem::Problem,
    state::ServerRef,
};

type Download = Result<Response, Problem>;

pub(super) fn attachment(name: &str, content_type: &str, body: Body) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CONTENT_DISPOSITION, &disposition),
    ];
    (headers, body).into_response()
}

/// A file on its way. Its next piece is made only once the client has taken the last.
struct Sending {
    app: ServerRef,
    export: Export,
    place: Place<PlayerId>,
    is_whole: bool,
}

impl Sending {
    async fn next(mut self) -> Result<Option<(String, Self)>, Error> {
        let (_turn, began) = (self.place.turn().await, Instant::now());
        let piece = self.app.house.next_piece(&mut self.export).await;
        let piece = piece.inspect_err(|error| {
            let error = match error {
                Error::Service(_, cause) => cause.clone(),
                other => other.to_string(),
            };
            tracing::error!(error, "an export failed");
        })?;
        self.is_whole = piece.is_none();
        if let Some(rest) = rest_after(self.app.company, began.elapsed()) {
            tokio::time::sleep(rest).await;
        }
        Ok(piece.map(|piece| (piece, self)))
    }
}

impl Drop for Sending {
    fn drop(&mut self) {
        if !self.is_whole {
            tracing::info!("an export was cut short");
        }
    }
}

async fn download(app: ServerRef, player: PlayerId, kind: ExportKind) -> Download {
    let sending = Sending {
        place: app.downloads.export(player)?,
        export: app.house.export(player, kind).await?,
        app,
        is_whole: false,
    };
    let body = Body::from_stream(stream::try_unfold(sending, Sending::next));
    Ok(attachment(kind.file_name(), kind.content_type(), body))
}

/// All that the house holds about the player: `name`, `balance`, `games` (each with its `receipt`
/// once it is over) and `ledger`.
#[utoipa::path(get, path = "/me/export.json", responses((status = OK, body = Object)))]
pub(super) async fn everything(SignedIn(app, player): SignedIn) -> Download {
    download(app, player, ExportKind::Everything).await
}

/// The player's games, one a row.
#[utoipa::path(
    get, path = "/me/games.csv", responses((status = OK, body = String, content_type = "text/csv"))
)]
pub(super) async fn games_csv(SignedIn(app, player): SignedIn) -> Download {
    download(app, player, ExportKind::GamesCsv).await
}

/// The player's statement, one line a row.
#[utoipa::path(
    get, path = "/me/ledger.csv", responses((status = OK, body = String, content_type = "text/csv"))
)]
pub(super) async fn ledger_csv(SignedIn(app, player): SignedIn) -> Download {
    download(app, player, ExportKind::LedgerCsv).await
}
