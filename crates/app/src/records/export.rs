//! A player's data as files for other programs. Each is made in small pieces, newest first, so any
//! size will do.

use jackpeak_house::{Receipt, Record, Seconds, Time};
use serde_json::{Value, json};

use crate::{
    App, Lookup, Machine, PlayerId, Result, Span, StatementRow, Storage,
    records::history::{Entry, Summary, readable},
};

/// Which file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportKind {
    /// `name`, `balance`, `games` (each with its `receipt` once it is over) and `ledger`, as JSON.
    Everything,
    /// The games, one a row.
    GamesCsv,
    /// The statement, one line a row.
    LedgerCsv,
}

impl ExportKind {
    /// The name to save it under.
    pub const fn file_name(self) -> &'static str {
        match self {
            Self::Everything => "jackpeak.json",
            Self::GamesCsv => "jackpeak-games.csv",
            Self::LedgerCsv => "jackpeak-ledger.csv",
        }
    }

    /// Its media type.
    pub const fn content_type(self) -> &'static str {
        match self {
            Self::Everything => "application/json",
            Self::GamesCsv | Self::LedgerCsv => "text/csv; charset=utf-8",
        }
    }
}

/// A file that is part way written. [`App::next_piece`] gives the rest.
pub struct Export {
    kind: ExportKind,
    player: PlayerId,
    /// The player's name, as a cell.
    name: String,
    /// Text that is due before the next row.
    pending: String,
    /// The list being written, and the number that its next row is below.
    next: Option<(List, i64)>,
}

#[derive(Clone, Copy)]
enum List {
    Games,
    Ledger,
}

const ROWS_IN_A_PIECE: u16 = 100;
/// A game with its receipt has to be replayed, and can be 40 kB.
const RECEIPTS_IN_A_PIECE: u16 = 2;

#[rustfmt::skip]
const GAME_COLUMNS: [&str; 25] = [
    "id", "player", "started_at", "game", "practice", "assisted", "ending", "cards", "score",
    "seconds", "elapsed_ms", "bet_pence", "paid_pence", "jackpot_pence", "client_seed",
    "points", "passes", "winnable", "untouched", "marathon_board", "marathon_points",
    "against_coach", "daily", "stars", "started_utc",
];
#[rustfmt::skip]
const LEDGER_COLUMNS: [&str; 7] =
    ["id", "at", "kind", "amount_pence", "balance_pence", "game_id", "at_utc"];

impl<S: Storage, M: Machine> App<S, M> {
    /// Begins a file.
    pub async fn export(&self, player: PlayerId, kind: ExportKind) -> Result<Export> {
        self.settle_overdue(player).await?;
        let who = self.player(player).await?;
        let (name, balance) = (json!(who.name), json!(who.balance));
        // The byte-order mark tells Excel that the file is UTF-8.
        let header = |columns: &[&str]| format!("\u{feff}{}\r\n", columns.join(","));
        let (pending, list) = match kind {
            ExportKind::Everything => (
                format!(r#"{{"name":{name},"balance":{balance},"games":["#),
                List::Games,
            ),
            ExportKind::GamesCsv => (header(&GAME_COLUMNS), List::Games),
            ExportKind::LedgerCsv => (header(&LEDGER_COLUMNS), List::Ledger),
        };
        Ok(Export {
            kind,
            player,
            name: cell(who.name.as_deref().map(as_text)),
            pending,
            next: Some((list, Span::NEWEST)),
        })
    }

    /// The next piece of a file, or `None` once it is whole.
    pub async fn next_piece(&self, export: &mut Export) -> Result<Option<String>> {
        let Some((list, before)) = export.next else {
            return Ok(None);
        };
        let is_json = export.kind == ExportKind::Everything;
        let (player, most) = (export.player, ROWS_IN_A_PIECE);
        let span = Span { before, most };
        let (last, text) = match list {
            List::Games if is_json => {
                let most = RECEIPTS_IN_A_PIECE;
                let span = Span { before, most };
                let rows = self.storage.history(player, None, span).await?;
                let mut games = Vec::new();
                for row in &rows {
                    games.extend(self.game_with_receipt(player, &row.id).await?);
                }
                (rows.last().map(|it| it.number), json_items(games, before))
            }
            List::Games => {
                let rows = self.storage.history(player, None, span).await?;
                let games = (rows.iter())
                    .filter_map(|row| Some(game_cells(&row.id, &export.name, &row.record().ok()?)));
                (rows.last().map(|it| it.number), csv_rows(games))
            }
            List::Ledger => {
                let rows = self.storage.statement(player, span).await?;
                let (last, rows) = (rows.last().map(|it| it.line.number), readable(rows));
                match is_json {
                    true => (
                        last,
                        json_items(rows.map(|it| json!(Entry::from(it))), before),
                    ),
                    false => (last, csv_rows(rows.map(line_cells))),
                }
            }
        };
        let (next, closing) = match (last, list, is_json) {
            (Some(last), ..) => (Some((list, last)), ""),
            (None, List::Games, true) => (Some((List::Ledger, Span::NEWEST)), "\n],\"ledger\":["),
            (None, List::Ledger, true) => (None, "\n]}\n"),
            (None, _, false) => (None, ""),
        };
        export.next = next;
        Ok(Some(std::mem::take(&mut export.pending) + &text + closing))
    }

    /// A damaged game is given with its id alone: its deal may still be secret.
    async fn game_with_receipt(&self, player: PlayerId, id: &str) -> Result<Option<Value>> {
        let stored = self.storage.game(player, Lookup::Id(id)).await?;
        Ok(stored.map(|stored| match stored.replay() {
            Ok(round) => {
                let mut summary = json!(Summary::new(id, round.record()));
                summary["receipt"] = json!(Receipt::new(id, &round).ok());
                summary
            }
            Err(_) => json!({"id": id, "set_aside": true}),
        }))
    }
}

/// Items of a JSON array. Only the array's very first has no comma before it.
fn json_items(items: impl IntoIterator<Item = Value>, before: i64) -> String {
    let item = |(place, item)| match (place, before) {
        (0, Span::NEWEST) => format!("\n{item}"),
        _ => format!(",\n{item}"),
    };
    items.into_iter().enumerate().map(item).collect()
}

fn csv_rows<const N: usize>(rows: impl Iterator<Item = [String; N]>) -> String {
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        // The writer's only way to be told of one more character that needs quotes.
        .comment(Some(b';'))
        .from_writer(Vec::new());
    for row in rows {
        csv.write_record(row).expect("memory takes any row");
    }
    let bytes = csv.into_inner().expect("memory takes any row");
    String::from_utf8(bytes).expect("the cells were text")
}

fn game_cells(id: &str, name: &str, game: &Record) -> [String; GAME_COLUMNS.len()] {
    let terms = &game.terms;
    [
        as_text(id),
        name.to_owned(),
        cell(timestamp(game.started_at)),
        terms.game().plain().to_string(),
        terms.is_practice().to_string(),
        game.assisted.to_string(),
        cell(game.ending()),
        game.cards.to_string(),
        cell(Record::score(terms.game(), game.cards)),
        cell(game.clock.limit.map(Seconds::get)),
        game.clock.used_ms.to_string(),
        terms.stake().bet.0.to_string(),
        game.paid().0.to_string(),
        game.jackpot_paid().0.to_string(),
        cell(terms.seeds().map(|seeds| as_text(seeds.client.as_str()))),
        cell(game.points),
        cell(terms.game().pass_limit()),
        cell(terms.winnable()),
        game.was_left_untouched().to_string(),
        cell(game.marathon.map(|it| it.board)),
        cell(game.marathon_points()),
        cell(game.coach.map(|it| it.player)),
        cell(terms.day()),
        cell(terms.day().map(|_| game.stars_so_far().count())),
        spreadsheet_time(game.started_at),
    ]
}

fn line_cells(StatementRow { line, game_id }: StatementRow) -> [String; LEDGER_COLUMNS.len()] {
    [
        line.number.to_string(),
        cell(timestamp(line.at)),
        line.reason.to_string(),
        line.change().0.to_string(),
        line.balance().0.to_string(),
        cell(game_id.as_deref().map(as_text)),
        spreadsheet_time(line.at),
    ]
}

/// Keeps a spreadsheet from running what a player typed as a formula. One that splits columns at
/// semicolons or tabs does not see the quotes around a cell, so a cell may begin after any of them.
fn as_text(typed: &str) -> String {
    let part = |part: &str| {
        let bare = part.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        match bare.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            true => format!("'{part}"),
            false => part.to_owned(),
        }
    };
    (typed.split_inclusive([';', '\t', '\r', '\n']).map(part)).collect()
}

fn timestamp(time: Time) -> Option<jiff::Timestamp> {
    jiff::Timestamp::from_millisecond(time.0).ok()
}

/// Spreadsheets take a time with a `T` or a `Z` in it for text.
fn spreadsheet_time(time: Time) -> String {
    cell(timestamp(time).map(|at| format!("{at:.0}").replace('T', " ").replace('Z', "")))
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
