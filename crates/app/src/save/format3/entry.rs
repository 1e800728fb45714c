//! What a file of format 3 holds. These types are the format: they use no type of today's.

use jackpeak_house::{Pence, Policy, Reason, Time};
use serde::{Deserialize, Serialize};

use crate::{GameRow, StoredGame};

/// No sound game has a text this long.
const MOST_TEXT_BYTES: usize = 512 << 10;

/// A file has one `Start`, then games and lines in the order of play, and then one `End`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::save) enum Entry {
    Start {
        saved_at: i64,
        joined_at: i64,
        starting_balance: i64,
        jackpot_start: i64,
        jackpot_growth: u16,
    },
    Game(Box<Game>),
    /// Lines that belong to no game.
    Lines(Vec<Line>),
    End {
        balance: i64,
        jackpot: i64,
    },
}

/// A line of the player's statement: when, why and how much. The jackpot's lines follow from these.
#[derive(Serialize, Deserialize)]
pub(in crate::save) struct Line(pub i64, pub String, pub i64);

/// A game, less what lists and boards find it by.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::save) struct Game {
    #[serde(skip_serializing_if = "is_default")]
    id: String,
    #[serde(skip_serializing_if = "is_default")]
    game: String,
    #[serde(skip_serializing_if = "is_default")]
    rules: String,
    #[serde(skip_serializing_if = "is_default")]
    source: String,
    /// Left out if it follows from the seeds or the number.
    #[serde(skip_serializing_if = "is_default")]
    deal: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    deal_number: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    grade: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    day: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    server_seed: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    client_seed_hex: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    bet: i64,
    #[serde(skip_serializing_if = "is_default")]
    win_rate: i64,
    #[serde(skip_serializing_if = "is_default")]
    jackpot_share: i64,
    #[serde(skip_serializing_if = "is_default")]
    seconds: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    started_at: i64,
    #[serde(skip_serializing_if = "is_default")]
    kept: i64,
    #[serde(skip_serializing_if = "is_default")]
    cards: i64,
    #[serde(skip_serializing_if = "is_default")]
    points: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    used_ms: i64,
    #[serde(skip_serializing_if = "is_default")]
    running_since: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    heard_at: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    assisted: bool,
    #[serde(skip_serializing_if = "is_default")]
    interrupted: bool,
    #[serde(skip_serializing_if = "is_default")]
    attempt: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    helped: bool,
    #[serde(skip_serializing_if = "is_default")]
    cards_at_hint: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    pub(in crate::save) ending: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    ended_at: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    paid: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    jackpot_paid: Option<i64>,
    /// Worked out again, unless the game is set aside.
    #[serde(skip_serializing_if = "is_default")]
    day_won: bool,
    #[serde(skip_serializing_if = "is_default")]
    findings: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(in crate::save) set_aside: bool,
    moves: String,
    /// The statement from its bet to the next game's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lines: Vec<Line>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn clipped(mut text: String) -> String {
    text.truncate(text.floor_char_boundary(MOST_TEXT_BYTES));
    text
}

impl Entry {
    pub(in crate::save) fn start(saved_at: Time, joined_at: Time, policy: Policy) -> Self {
        Self::Start {
            saved_at: saved_at.0,
            joined_at: joined_at.0,
            starting_balance: policy.starting_balance.0,
            jackpot_start: policy.jackpot_start.0,
            jackpot_growth: policy.jackpot_growth,
        }
    }
}

impl Line {
    pub(in crate::save) fn new(at: Time, reason: Reason, amount: Pence) -> Self {
        Self(at.0, reason.to_string(), amount.0)
    }
}

impl Game {
    pub(in crate::save) fn new(stored: StoredGame, has_deal: bool, lines: Vec<Line>) -> Self {
        let StoredGame { row, moves } = stored;
        Self {
            id: clipped(row.id),
            game: clipped(row.game),
            rules: clipped(row.rules),
            source: clipped(row.source),
            deal: has_deal.then(|| clipped(row.deal)),
            deal_number: row.deal_number,
            grade: row.grade.map(clipped),
            day: row.day,
            server_seed: row.server_seed.map(clipped),
            client_seed_hex: row.client_seed_hex.map(clipped),
            bet: row.bet.0,
            win_rate: row.win_rate.0,
            jackpot_share: row.jackpot_share.0,
            seconds: row.seconds,
            started_at: row.started_at.0,
            kept: row.kept,
            cards: row.cards,
            points: row.points,
            used_ms: row.used_ms,
            running_since: row.running_since.map(|it| it.0),
            heard_at: row.heard_at.map(|it| it.0),
            assisted: row.assisted,
            interrupted: row.interrupted,
            attempt: row.attempt.map(clipped),
            helped: row.helped,
            cards_at_hint: row.cards_at_hint,
            ending: row.ending.map(clipped),
            ended_at: row.ended_at.map(|it| it.0),
            paid: row.paid.map(|it| it.0),
            jackpot_paid: row.jackpot_paid.map(|it| it.0),
            day_won: row.day_won,
            findings: row.findings.map(clipped),
            set_aside: row.set_aside,
            moves: clipped(moves),
            lines,
        }
    }

    /// The game as the file has it, with no number, player, seat or board; and its lines.
    pub(in crate::save) fn into_parts(self) -> (StoredGame, Vec<Line>) {
        let row = GameRow {
            id: self.id,
            game: self.game,
            rules: self.rules,
            source: self.source,
            deal: self.deal.unwrap_or_default(),
            deal_number: self.deal_number,
            grade: self.grade,
            day: self.day,
            server_seed: self.server_seed,
            client_seed_hex: self.client_seed_hex,
            bet: Pence(self.bet),
            win_rate: Pence(self.win_rate),
            jackpot_share: Pence(self.jackpot_share),
            seconds: self.seconds,
            started_at: Time(self.started_at),
            kept: self.kept,
            cards: self.cards,
            points: self.points,
            used_ms: self.used_ms,
            running_since: self.running_since.map(Time),
            heard_at: self.heard_at.map(Time),
            assisted: self.assisted,
            interrupted: self.interrupted,
            attempt: self.attempt,
            helped: self.helped,
            cards_at_hint: self.cards_at_hint,
            ending: self.ending,
            ended_at: self.ended_at.map(Time),
            paid: self.paid.map(Pence),
            jackpot_paid: self.jackpot_paid.map(Pence),
            day_won: self.day_won,
            findings: self.findings,
            set_aside: self.set_aside,
            ..GameRow::default()
        };
        let moves = self.moves;
        (StoredGame { row, moves }, self.lines)
    }
}
