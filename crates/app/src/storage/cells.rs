//! Reading a stored row, value by value. No read fails: a row with a bad value says which it was,
//! so that the app can work the value out again, or go on without that row.

use std::{ops::Range, str::FromStr};

use jackpeak_house::{Pence, Policy, Reason, Time};
use jackpeak_rules::ServerSeed;
use serde_json::Value;

use crate::{GameRow, HouseRow, LARGEST, LineRow, PlayerId, PlayerRow, StoredGame};

/// One stored value.
#[derive(Clone, Copy)]
pub enum Cell<'a> {
    /// Nothing.
    Null,
    /// A whole number. A flag is 0 or 1.
    Int(i64),
    /// Text.
    Text(&'a str),
    /// Of a kind that no column holds.
    Other,
}

/// A row as its storage has it.
pub trait Cells {
    /// The value in a column.
    fn cell(&self, column: &str) -> Cell<'_>;
}

/// A JSON object.
impl Cells for Value {
    fn cell(&self, column: &str) -> Cell<'_> {
        Cell::from(&self[column])
    }
}

impl<'a> From<&'a Value> for Cell<'a> {
    fn from(value: &'a Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(flag) => Self::Int((*flag).into()),
            Value::String(text) => Self::Text(text),
            other => other.as_i64().map_or(Self::Other, Self::Int),
        }
    }
}

type Column = &'static str;

/// Gives a stand-in for each bad value, and remembers the last column that had one.
struct Reader<'a> {
    cells: &'a dyn Cells,
    unreadable: Option<Column>,
}

impl<'a> Reader<'a> {
    fn new(cells: &'a dyn Cells) -> Self {
        let unreadable = None;
        Self { cells, unreadable }
    }

    fn needed<T>(&mut self, column: Column, value: Option<T>) -> Option<T> {
        self.unreadable = value.is_none().then_some(column).or(self.unreadable);
        value
    }

    fn maybe_within(&mut self, column: Column, range: Range<i64>) -> Option<i64> {
        match self.cells.cell(column) {
            Cell::Null => None,
            Cell::Int(int) if range.contains(&int) => Some(int),
            _ => self.needed(column, None),
        }
    }

    fn within(&mut self, column: Column, range: Range<i64>) -> Option<i64> {
        let int = self.maybe_within(column, range);
        self.needed(column, int)
    }

    fn maybe_count(&mut self, column: Column) -> Option<i64> {
        self.maybe_within(column, 0..LARGEST)
    }

    fn count(&mut self, column: Column) -> i64 {
        self.within(column, 0..LARGEST).unwrap_or_default()
    }

    /// A row's key, which finds it again whatever it is.
    fn maybe_key(&mut self, column: Column) -> Option<i64> {
        match self.cells.cell(column) {
            Cell::Null => None,
            Cell::Int(key) => Some(key),
            _ => self.needed(column, None),
        }
    }

    fn key(&mut self, column: Column) -> i64 {
        let key = self.maybe_key(column);
        self.needed(column, key).unwrap_or_default()
    }

    fn flag(&mut self, column: Column) -> bool {
        self.maybe_within(column, 0..2) == Some(1)
    }

    fn maybe_text(&mut self, column: Column) -> Option<String> {
        match self.cells.cell(column) {
            Cell::Null => None,
            Cell::Text(text) => Some(text.to_owned()),
            _ => self.needed(column, None),
        }
    }

    fn text(&mut self, column: Column) -> String {
        let text = self.maybe_text(column);
        self.needed(column, text).unwrap_or_default()
    }

    fn parsed<T: FromStr>(&mut self, column: Column) -> Option<T> {
        let parsed = self.text(column).parse().ok();
        self.needed(column, parsed)
    }
}

impl HouseRow {
    /// Reads the house. A bad setting is read as its default.
    pub fn read(cells: &dyn Cells) -> Self {
        let (mut row, usual) = (Reader::new(cells), Policy::DEFAULT);
        let mut amount = |column, usual| row.within(column, 1..LARGEST).map_or(usual, Pence);
        Self {
            policy: Policy {
                starting_balance: amount("starting_balance", usual.starting_balance),
                jackpot_start: amount("jackpot_start", usual.jackpot_start),
                jackpot_growth: (row.within("jackpot_growth", 0..1 << 16))
                    .map_or(usual.jackpot_growth, |percent| percent as u16),
            },
            balance: Pence(row.within("balance", -LARGEST..LARGEST).unwrap_or_default()),
            jackpot: Pence(row.count("jackpot")),
            last_line: row.count("last_line"),
            last_seal: row.text("last_seal"),
            local_player: row.maybe_key("local_player").map(PlayerId),
            unreadable: row.unreadable,
        }
    }
}

impl PlayerRow {
    /// Reads a player. One whose name is bad plays on as a guest.
    pub fn read(cells: &dyn Cells) -> Self {
        let mut row = Reader::new(cells);
        let seed = row.parsed::<ServerSeed>("next_seed");
        Self {
            id: PlayerId(row.key("id")),
            balance: Pence(row.count("balance")),
            // A bad one starts again from the balance.
            highest_balance: Pence(Reader::new(cells).count("highest_balance")),
            next_seed: seed.map(|seed| seed.reveal()).unwrap_or_default(),
            name: Reader::new(cells).maybe_text("name"),
            joined_at: Time(row.count("joined_at")),
            unreadable: row.unreadable,
        }
    }
}

impl LineRow {
    /// Reads a line of the ledger.
    pub fn read(cells: &dyn Cells) -> Self {
        let mut row = Reader::new(cells);
        let player = row.maybe_key("player").map(PlayerId);
        let balance = match player {
            Some(_) => row.count("balance"),
            None => row.maybe_within("balance", 0..0).unwrap_or_default(),
        };
        Self {
            number: row.key("line"),
            at: Time(row.count("at")),
            reason: row.parsed("reason").unwrap_or(Reason::Correction),
            amount: Pence(row.count("amount")),
            player: player.map(|id| (id, Pence(balance))),
            game: row.maybe_count("game"),
            seal: row.text("seal"),
            unreadable: row.unreadable,
        }
    }
}

impl GameRow {
    /// The columns that a game can do without, because they follow from the others or only help.
    pub(crate) const SPARE: [Column; 14] = [
        "request_key",
        "request_hash",
        "heard_at",
        "clock",
        "clock_offset",
        "seat",
        "board",
        "day_won",
        "day_ranked",
        "week",
        "findings",
        "coach",
        "goals",
        "stars",
    ];

    /// Reads a game.
    pub fn read(cells: &dyn Cells) -> Self {
        let mut row = Reader::new(cells);
        Self {
            // The spare columns come first, so that a bad one hides no other.
            request_key: row.maybe_text("request_key"),
            request_hash: row.maybe_text("request_hash"),
            heard_at: row.maybe_count("heard_at").map(Time),
            clock: row.maybe_count("clock"),
            clock_offset: row.maybe_within("clock_offset", -LARGEST..LARGEST),
            seat: row.maybe_text("seat"),
            board: row.maybe_count("board"),
            day_won: row.flag("day_won"),
            day_ranked: row.flag("day_ranked"),
            week: row.maybe_count("week"),
            findings: row.maybe_text("findings"),
            coach: row.maybe_text("coach"),
            goals: row.maybe_text("goals"),
            stars: row.maybe_within("stars", 1..8),

            number: row.key("number"),
            id: row.text("id"),
            player: PlayerId(row.key("player")),
            version: row.count("version"),
            game: row.text("game"),
            rules: row.text("rules"),
            source: row.text("source"),
            deal: row.text("deal"),
            deal_number: row.maybe_within("deal_number", 0..i64::MAX),
            grade: row.maybe_text("grade"),
            day: row.maybe_count("day"),
            server_seed: row.maybe_text("server_seed"),
            client_seed_hex: row.maybe_text("client_seed_hex"),
            shuffle_index: row.maybe_count("shuffle_index"),
            bet: Pence(row.count("bet")),
            win_rate: Pence(row.count("win_rate")),
            jackpot_share: Pence(row.count("jackpot_share")),
            seconds: row.maybe_count("seconds"),
            started_at: Time(row.count("started_at")),
            kept: row.maybe_count("kept").unwrap_or_default(),
            cards: row.count("cards"),
            points: row.maybe_count("points"),
            move_count: row.maybe_count("move_count"),
            longest_run: row.maybe_count("longest_run"),
            marathon: row.maybe_text("marathon"),
            line_shown_after: row.flag("line_shown_after"),
            used_ms: row.count("used_ms"),
            running_since: row.maybe_count("running_since").map(Time),
            assisted: row.flag("assisted"),
            interrupted: row.flag("interrupted"),
            attempt: row.maybe_text("attempt"),
            helped: row.flag("helped"),
            hint_at: row.maybe_count("hint_at"),
            cards_at_hint: row.maybe_count("cards_at_hint"),
            ending: row.maybe_text("ending"),
            ended_at: row.maybe_count("ended_at").map(Time),
            paid: row.maybe_count("paid").map(Pence),
            jackpot_paid: row.maybe_count("jackpot_paid").map(Pence),
            untouched: row.flag("untouched"),
            set_aside: row.flag("set_aside"),
            unreadable: row.unreadable,
        }
    }
}

impl StoredGame {
    /// Reads a game with its `moves`.
    pub fn read(cells: &dyn Cells) -> Self {
        let (mut row, mut rest) = (GameRow::read(cells), Reader::new(cells));
        let moves = rest.text("moves");
        row.unreadable = rest.unreadable.or(row.unreadable);
        Self { row, moves }
    }
}
