//! A player's data as files. Each is sent a page at a time, newest first, so any size will do.

use axum::{
    body::Body,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use jackpeak_house::{Receipt, Time};
use jackpeak_store::{Error, PlayerId, Store, Stored};
use serde_json::json;

use super::records::{Entry, Summary, score};
use crate::{Shared, extract::Player, now, problem::Problem};

const PAGE: u16 = 200;

/// Every page that `fetch` gives, each asked for by the place of the last item before it.
fn pages<T, F: Future<Output = Result<Vec<T>, Error>>>(
    fetch: impl Fn(i64) -> F,
    place: fn(&T) -> i64,
) -> impl Stream<Item = Result<Vec<T>, Error>> {
    stream::try_unfold(i64::MAX, move |before| {
        let page = fetch(before);
        async move {
            let page = page.await?;
            Ok(page.last().map(place).map(|last| (page, last)))
        }
    })
}

fn games(store: Store, player: PlayerId) -> impl Stream<Item = Result<Vec<Stored>, Error>> {
    let fetch = move |before| {
        let store = store.clone();
        async move { store.history(player, None, before, PAGE).await }
    };
    pages(fetch, |game| game.number)
}

fn entries(
    store: Store,
    player: PlayerId,
) -> impl Stream<Item = Result<Vec<jackpeak_store::Entry>, Error>> {
    let fetch = move |before| {
        let store = store.clone();
        async move { store.statement(player, before, PAGE).await }
    };
    pages(fetch, |entry| entry.line)
}

fn text(text: impl Into<String>) -> impl Stream<Item = Result<String, Error>> {
    stream::iter([Ok(text.into())])
}

fn download(
    name: &str,
    kind: &str,
    body: impl Stream<Item = Result<String, Error>> + Send + 'static,
) -> Response {
    let headers = [
        (header::CONTENT_TYPE, kind.to_owned()),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"{name}\""),
        ),
    ];
    (headers, Body::from_stream(body)).into_response()
}

/// The items of a JSON array, without its brackets.
fn json_items<T>(
    pages: impl Stream<Item = Result<Vec<T>, Error>>,
    item: fn(&T) -> serde_json::Value,
) -> impl Stream<Item = Result<String, Error>> {
    pages.enumerate().map(move |(number, page)| {
        let items: Vec<_> = page?.iter().map(|it| item(it).to_string()).collect();
        let lead = if number == 0 { "\n" } else { ",\n" };
        Ok(format!("{lead}{}", items.join(",\n")))
    })
}

/// All that the house holds about the player: `name`, `balance`, `games` (each with its `receipt`
/// once it is over) and `ledger`.
#[utoipa::path(get, path = "/me/export.json", responses((status = OK, body = Object)))]
pub(super) async fn everything(
    State(app): State<Shared>,
    Player(player): Player,
) -> Result<Response, Problem> {
    app.store.settle_overdue(player, now()).await?;
    let who = app.store.player(player).await?;
    let (name, balance) = (json!(who.name), json!(who.till.balance()));
    let game = |game: &Stored| {
        let mut summary = json!(Summary::from(game));
        summary["receipt"] = json!(Receipt::new(&game.id, &game.round).ok());
        summary
    };
    let entry = |entry: &_| json!(Entry::from(entry));
    let body = text(format!(r#"{{"name":{name},"balance":{balance},"games":["#))
        .chain(json_items(games(app.store.clone(), player), game))
        .chain(text("\n],\"ledger\":["))
        .chain(json_items(entries(app.store.clone(), player), entry))
        .chain(text("\n]}\n"));
    Ok(download("jackpeak.json", "application/json", body))
}

fn csv<T: 'static, const N: usize>(
    name: &str,
    columns: [&str; N],
    pages: impl Stream<Item = Result<Vec<T>, Error>> + Send + 'static,
    row: impl Fn(&T) -> [String; N] + Send + 'static,
) -> Response {
    let rows = pages.map_ok(move |page| {
        let mut rows = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::new());
        for item in &page {
            rows.write_record(row(item)).expect("memory takes any row");
        }
        let bytes = rows.into_inner().expect("memory takes any row");
        String::from_utf8(bytes).expect("the cells were text")
    });
    // The byte-order mark tells Excel that the file is UTF-8.
    let head = text(format!("\u{feff}{}\r\n", columns.join(",")));
    download(name, "text/csv; charset=utf-8", head.chain(rows))
}

/// Keeps a spreadsheet from running what a player typed as a formula.
fn as_text(typed: &str) -> String {
    match typed.trim_start().chars().next() {
        Some('=' | '+' | '-' | '@' | '＝' | '＋' | '－' | '＠') => format!("'{typed}"),
        _ => typed.to_owned(),
    }
}

fn date(time: Time) -> String {
    cell(jiff::Timestamp::from_millisecond(time.0).ok())
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// The player's games, one a row.
#[utoipa::path(
    get, path = "/me/games.csv", responses((status = OK, body = String, content_type = "text/csv"))
)]
pub(super) async fn games_csv(
    State(app): State<Shared>,
    Player(player): Player,
) -> Result<Response, Problem> {
    app.store.settle_overdue(player, now()).await?;
    let name = cell(app.store.player(player).await?.name.as_deref().map(as_text));
    #[rustfmt::skip]
    let columns = [
        "id", "player", "started_at", "game", "practice", "assisted", "ending", "cards", "score",
        "seconds", "elapsed_ms", "bet_pence", "paid_pence", "jackpot_pence", "client_seed",
    ];
    let row = move |Stored { id, round, .. }: &Stored| {
        let terms = &round.terms;
        [
            id.clone(),
            name.clone(),
            date(round.started_at),
            terms.game().to_string(),
            terms.is_practice().to_string(),
            round.assisted.to_string(),
            cell(round.ending()),
            round.cards().to_string(),
            cell(score(terms.game(), round.cards())),
            cell(round.clock.limit.map(|limit| limit.get())),
            round.clock.used_ms.to_string(),
            terms.staked().0.to_string(),
            round.paid().0.to_string(),
            round.jackpot_paid().0.to_string(),
            cell(terms.seeds().map(|seeds| as_text(seeds.client.as_str()))),
        ]
    };
    let games = games(app.store.clone(), player);
    Ok(csv("jackpeak-games.csv", columns, games, row))
}

/// The player's statement, one line a row.
#[utoipa::path(
    get, path = "/me/ledger.csv", responses((status = OK, body = String, content_type = "text/csv"))
)]
pub(super) async fn ledger_csv(State(app): State<Shared>, Player(player): Player) -> Response {
    let columns = [
        "id",
        "at",
        "kind",
        "amount_pence",
        "balance_pence",
        "game_id",
    ];
    let row = |entry: &jackpeak_store::Entry| {
        [
            entry.line.to_string(),
            date(entry.at),
            entry.reason.to_string(),
            entry.amount.0.to_string(),
            entry.balance.0.to_string(),
            cell(entry.game_id.as_ref()),
        ]
    };
    let entries = entries(app.store.clone(), player);
    csv("jackpeak-ledger.csv", columns, entries, row)
}
