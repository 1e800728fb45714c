//! Format 2: plain JSON, with every game's row and then the statement.
//!
//! Its `checksum` is the SHA-256 of `data` as the types below write it, in their order. So they are
//! the format, and never change.

use jackpeak_house::{Log, Opening, Pence, Reason, Time};
use jackpeak_rules::Game;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    format3::Entry,
    json::Json,
    pack::{Booked, Packer},
    refusals::changed,
};
use crate::{RequestError, StoredGame};

const GAMES_AT_ONCE: usize = 500;

/// `data`, less its two lists.
#[derive(Default, Serialize)]
struct Totals {
    saved_at: Time,
    joined_at: Time,
    balance: Pence,
    jackpot: Pence,
    policy: Policy,
}

#[derive(Default, Serialize, Deserialize)]
struct Policy {
    starting_balance: Pence,
    jackpot_start: Pence,
    jackpot_growth: u16,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    row: Row,
    moves: String,
}

#[derive(Serialize, Deserialize)]
struct Row {
    number: i64,
    id: String,
    player: i64,
    version: i64,
    request_key: Option<String>,
    request_hash: Option<String>,
    game: String,
    rules: String,
    source: String,
    deal: String,
    deal_number: Option<i64>,
    grade: Option<String>,
    day: Option<i64>,
    server_seed: Option<String>,
    client_seed_hex: Option<String>,
    bet: i64,
    win_rate: i64,
    jackpot_share: i64,
    seconds: Option<i64>,
    started_at: i64,
    cards: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    points: Option<i64>,
    used_ms: i64,
    running_since: Option<i64>,
    heard_at: Option<i64>,
    assisted: bool,
    interrupted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    attempt: Option<String>,
    seat: Option<String>,
    ending: Option<String>,
    ended_at: Option<i64>,
    paid: Option<i64>,
    jackpot_paid: Option<i64>,
    board: Option<i64>,
    day_won: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    day_ranked: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    week: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    findings: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Line {
    at: Time,
    reason: Reason,
    amount: Pence,
    /// The `number` of its game.
    game: Option<i64>,
}

impl Line {
    fn booked(&self) -> Booked {
        Booked {
            at: self.at,
            reason: self.reason,
            amount: self.amount,
            game: self.game,
            balance_after_gap: None,
        }
    }
}

impl SavedGame {
    /// Its fields have the names of the columns that they were read from.
    fn stored(self) -> StoredGame {
        let mut cells = serde_json::to_value(self.row).expect("a row is plain data");
        cells["moves"] = self.moves.into();
        let mut game = StoredGame::read(&cells);
        let row = &mut game.row;
        let log = (row.game.parse().ok())
            .filter(|it: &Game| !it.terms().staked)
            .and_then(|kind| {
                let opening = Opening::read(kind, &row.deal).ok()?;
                Log::replay(kind, &opening, true, game.moves.clone()).ok()
            });
        if let Some(log) = log {
            // The first files of this format have no run points, and none has the other two.
            row.points = row.points.or(log.points().map(i64::from));
            row.move_count = log.move_count().map(i64::from);
            row.longest_run = log.longest_run().map(i64::from);
        }
        game
    }
}

fn compact(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

/// Gives a file's entries. It keeps the statement in memory, since that comes after the games.
pub(super) struct Reader {
    json: Json,
    totals: Totals,
    statement: Vec<Line>,
    lines_packed: usize,
    games_read: usize,
    checksum: (String, Sha256),
    /// `None` once the games have ended.
    packer: Option<Packer>,
}

impl Reader {
    pub(super) fn new(mut json: Json) -> Result<Self, RequestError> {
        let (mut totals, mut statement) = (Totals::default(), Vec::new());
        json.go_to(&["checksum"])?;
        let written = json.value()?;
        json.go_to(&["data"])?;
        json.expect(b'{')?;
        while let Some(key) = json.key()? {
            match key.as_str() {
                "saved_at" => totals.saved_at = json.value()?,
                "joined_at" => totals.joined_at = json.value()?,
                "balance" => totals.balance = json.value()?,
                "jackpot" => totals.jackpot = json.value()?,
                "policy" => totals.policy = json.value()?,
                "statement" => {
                    json.expect(b'[')?;
                    while let Some(line) = json.item()? {
                        statement.push(line);
                    }
                }
                _ => json.skip()?,
            }
        }
        json.go_to(&["data", "games"])?;
        json.expect(b'[')?;
        let mut head = compact(&totals);
        head.pop();
        let policy = jackpeak_house::Policy {
            starting_balance: totals.policy.starting_balance,
            jackpot_start: totals.policy.jackpot_start,
            jackpot_growth: totals.policy.jackpot_growth,
        };
        Ok(Self {
            json,
            packer: Some(Packer::new(totals.saved_at, totals.joined_at, policy)),
            totals,
            statement,
            lines_packed: 0,
            games_read: 0,
            checksum: (written, Sha256::new_with_prefix(head + r#","games":["#)),
        })
    }

    fn more(&mut self, mut packer: Packer) -> Result<Vec<Entry>, RequestError> {
        for _ in 0..GAMES_AT_ONCE {
            let game = self.json.item::<SavedGame>()?;
            let number = game.as_ref().map_or(i64::MAX, |game| game.row.number);
            while packer.wants_lines(number)
                && let Some(line) = self.statement.get(self.lines_packed)
            {
                packer.line(line.booked());
                self.lines_packed += 1;
            }
            let Some(game) = game else {
                self.check_sum()?;
                return Ok(packer.finish(self.totals.jackpot));
            };
            self.hash(self.games_read, &compact(&game));
            self.games_read += 1;
            packer.game(game.stored());
        }
        let entries = packer.take();
        self.packer = Some(packer);
        Ok(entries)
    }

    fn hash(&mut self, place: usize, item: &str) {
        self.checksum.1.update(if place == 0 { "" } else { "," });
        self.checksum.1.update(item);
    }

    fn check_sum(&mut self) -> Result<(), RequestError> {
        self.checksum.1.update(r#"],"statement":["#);
        for (place, line) in std::mem::take(&mut self.statement).iter().enumerate() {
            self.hash(place, &compact(line));
        }
        self.checksum.1.update("]}");
        let is_intact = hex::encode(self.checksum.1.finalize_reset()) == self.checksum.0;
        is_intact.then_some(()).ok_or_else(changed)
    }
}

impl Iterator for Reader {
    type Item = Result<Vec<Entry>, RequestError>;

    fn next(&mut self) -> Option<Self::Item> {
        let packer = self.packer.take()?;
        Some(self.more(packer))
    }
}
