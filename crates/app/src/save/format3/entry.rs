//! What a file of format 3 holds. These types are the format, in which money and times are plain
//! numbers.

use jackpeak_house::{Pence, Policy, Time};
use serde::{Deserialize, Serialize};

use crate::{GameRow, StoredGame};

/// No sound game has a text this long.
const MOST_TEXT_BYTES: usize = 512 << 10;

/// A file has one `Start`, then games and lines in the order of play, and then one `End`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::save) enum Entry {
    Start {
        saved_at: Time,
        joined_at: Time,
        starting_balance: Pence,
        jackpot_start: Pence,
        jackpot_growth: u16,
    },
    Game(Box<Game>),
    /// Lines that belong to no game.
    Lines(Vec<Line>),
    End {
        balance: Pence,
        jackpot: Pence,
    },
}

/// A line of the player's statement: when, why and how much. The jackpot's lines follow from these.
#[derive(Serialize, Deserialize)]
pub(in crate::save) struct Line(pub Time, pub String, pub Pence);

impl Entry {
    pub(in crate::save) fn start(saved_at: Time, joined_at: Time, policy: Policy) -> Self {
        Self::Start {
            saved_at,
            joined_at,
            starting_balance: policy.starting_balance,
            jackpot_start: policy.jackpot_start,
            jackpot_growth: policy.jackpot_growth,
        }
    }
}

/// Makes [`Game`] of these columns of a [`GameRow`]. Each is left out if it has its default value.
macro_rules! saved_columns {
    ($($column:ident: $type:ty,)*) => {
        /// A game, less what lists and boards find it by.
        #[derive(Default, Serialize, Deserialize)]
        #[serde(default)]
        pub(in crate::save) struct Game {
            $(#[serde(skip_serializing_if = "is_default")] pub $column: $type,)*
            moves: String,
            /// The statement from its bet to the next game's.
            #[serde(skip_serializing_if = "Vec::is_empty")]
            lines: Vec<Line>,
        }

        impl Game {
            pub(in crate::save) fn new(mut stored: StoredGame, lines: Vec<Line>) -> Self {
                clip(&mut stored);
                Self { $($column: stored.row.$column,)* moves: stored.moves, lines }
            }

            /// The game as the file has it, with no number, player, seat or board; and its lines.
            pub(in crate::save) fn into_parts(self) -> (StoredGame, Vec<Line>) {
                let row = GameRow { $($column: self.$column,)* ..GameRow::default() };
                (StoredGame { row, moves: self.moves }, self.lines)
            }
        }
    };
}

saved_columns! {
    id: String,
    game: String,
    rules: String,
    source: String,
    // Left out if it follows from the seeds or the number.
    deal: String,
    deal_number: Option<i64>,
    grade: Option<String>,
    day: Option<i64>,
    server_seed: Option<String>,
    client_seed_hex: Option<String>,
    shuffle_index: Option<i64>,
    bet: Pence,
    win_rate: Pence,
    jackpot_share: Pence,
    seconds: Option<i64>,
    started_at: Time,
    kept: i64,
    cards: i64,
    points: Option<i64>,
    move_count: Option<i64>,
    longest_run: Option<i64>,
    marathon: Option<String>,
    used_ms: i64,
    running_since: Option<Time>,
    heard_at: Option<Time>,
    assisted: bool,
    interrupted: bool,
    attempt: Option<String>,
    helped: bool,
    hint_at: Option<i64>,
    goals: Option<String>,
    stars: Option<i64>,
    cards_at_hint: Option<i64>,
    ending: Option<String>,
    ended_at: Option<Time>,
    paid: Option<Pence>,
    jackpot_paid: Option<Pence>,
    untouched: bool,
    // Worked out again, unless the game is set aside.
    day_won: bool,
    findings: Option<String>,
    coach: Option<String>,
    line_shown_after: bool,
    set_aside: bool,
}

fn clip(StoredGame { row, moves }: &mut StoredGame) {
    let names = [&mut row.id, &mut row.game, &mut row.rules, &mut row.source];
    let seeds = [&mut row.server_seed, &mut row.client_seed_hex];
    let others = [
        &mut row.grade,
        &mut row.attempt,
        &mut row.ending,
        &mut row.findings,
        &mut row.marathon,
        &mut row.coach,
        &mut row.goals,
    ];
    let optional = seeds.into_iter().chain(others).flatten();
    for text in optional.chain(names).chain([&mut row.deal, moves]) {
        text.truncate(text.floor_char_boundary(MOST_TEXT_BYTES));
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
