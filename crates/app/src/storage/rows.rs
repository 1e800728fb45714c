//! What is stored, games apart. The field names are a stored format in the browser.

use std::cmp::Reverse;

use jackpeak_house::{Account, Pence, Policy, Reason, Tally, Time};
use jackpeak_rules::Game;
use serde::{Deserialize, Serialize};

/// No real count, time or sum comes near this, and sums of a few are still exact in JavaScript.
pub const LARGEST: i64 = 1 << 50;

pub(crate) fn sha256_hex(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(<sha2::Sha256 as sha2::Digest>::digest(bytes))
}

/// A player's number.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    utoipa::ToSchema,
)]
pub struct PlayerId(pub i64);

/// A player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PlayerRow {
    /// Their number.
    pub id: PlayerId,
    /// Their money.
    pub balance: Pence,
    /// The most that they have had.
    pub highest_balance: Pence,
    /// The server seed of their next real game.
    pub next_seed: String,
    /// `None` for a guest. Accounts write it, and the app only reads it.
    pub name: Option<String>,
    /// When they joined.
    pub joined_at: Time,
    /// A column whose value could not be read, and has a stand-in here.
    #[serde(skip)]
    pub unreadable: Option<&'static str>,
}

/// The house's own accounts and settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HouseRow {
    /// What the host has set.
    pub policy: Policy,
    /// The house's account, which with all the others adds up to zero.
    pub balance: Pence,
    /// The jackpot.
    pub jackpot: Pence,
    /// The number of the ledger's last line.
    pub last_line: i64,
    /// That line's seal.
    pub last_seal: String,
    /// The player whose device this is, once they have played.
    pub local_player: Option<PlayerId>,
    /// A column whose value could not be read, and has a stand-in here.
    #[serde(skip)]
    pub unreadable: Option<&'static str>,
}

impl HouseRow {
    /// A house that has never been opened.
    pub const FOUNDED: Self = Self {
        policy: Policy::DEFAULT,
        balance: Pence::ZERO,
        jackpot: Pence::ZERO,
        last_line: 0,
        last_seal: String::new(),
        local_player: None,
        unreadable: None,
    };
}

/// A line of the ledger.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LineRow {
    /// 1, 2, 3 and so on, with no gap.
    pub number: i64,
    /// When.
    pub at: Time,
    /// Why, and so between which accounts.
    pub reason: Reason,
    /// How much: always above zero.
    pub amount: Pence,
    /// The player on one side, if there is one, and their balance afterwards.
    pub player: Option<(PlayerId, Pence)>,
    /// The number of the game that it belongs to.
    pub game: Option<i64>,
    /// A hash of the rest, and of the seal before it.
    pub seal: String,
    /// A column whose value could not be read, and has a stand-in here.
    #[serde(skip)]
    pub unreadable: Option<&'static str>,
}

impl LineRow {
    /// What the line did to its player's balance.
    pub(crate) fn change(&self) -> Pence {
        self.reason.effect(self.amount, Account::Player)
    }

    /// Its player's balance afterwards.
    pub(crate) fn balance(&self) -> Pence {
        self.player.map_or(Pence::ZERO, |(_, balance)| balance)
    }

    /// Chains the lines, so that an edit shows even when the sums were patched to match. It has
    /// no secret, and does not stop an owner who rewrites every later seal too.
    pub(crate) fn seal_after(&self, seal_before: &str) -> String {
        let (player, balance) = self.player.map_or((0, 0), |(id, pence)| (id.0, pence.0));
        let (number, at, game) = (self.number, self.at.0, self.game.unwrap_or(0));
        let (reason, amount) = (self.reason, self.amount.0);
        let mut seal = sha256_hex(format!(
            "{seal_before} {number} {at} {reason} {amount} {player} {balance} {game}"
        ));
        seal.truncate(32);
        seal
    }
}

/// A line of the ledger, with the `id` of its game.
#[derive(Clone, Debug)]
pub struct StatementRow {
    /// The line.
    pub line: LineRow,
    /// Its game.
    pub game_id: Option<String>,
}

/// The running totals of one player's games of one kind. They follow from the games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TallyRow {
    /// Whose.
    pub player: PlayerId,
    /// Which game, in its text form.
    pub game: String,
    /// The totals.
    pub tally: Tally,
}

impl TallyRow {
    pub(crate) fn new(player: PlayerId, game: Game, tally: Tally) -> Self {
        let game = game.to_string();
        Self {
            player,
            game,
            tally,
        }
    }

    /// The totals of one kind of game, unless they are missing or impossible.
    pub(crate) fn find(rows: &[Self], game: Game) -> Option<Tally> {
        let row = rows.iter().find(|row| row.game == game.to_string())?;
        row.tally.is_possible(game).then(|| row.tally.clone())
    }
}

/// What an attempt at a daily says of it.
#[derive(Clone, Debug)]
pub struct DayRow {
    /// Which game, in its text form.
    pub game: String,
    /// In days since 1970-01-01.
    pub day: i64,
    /// Whether it earned the day.
    pub won: bool,
    /// Its `stars`.
    pub stars: i64,
    /// Whether it had the deal's line shown, before its end or after.
    pub shown: bool,
    /// When it ended. Of repeats that are left out, when the first did.
    pub ended_at: Option<Time>,
}

/// A game on a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreRow {
    /// Whose it is.
    pub player: PlayerId,
    /// `None` for a guest.
    pub name: Option<String>,
    /// The cards cleared.
    pub cards: u8,
    /// The points, in a game that has them.
    pub points: Option<u32>,
    /// The time taken.
    pub used_ms: i64,
    /// When the game ended.
    pub ended_at: Time,
}

/// What a leaderboard ranks by.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    utoipa::ToSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Ranking {
    /// The score, which follows from the cards cleared.
    #[default]
    Score,
    /// The points.
    Points,
}

impl Ranking {
    /// Every game on a leaderboard is ranked in both ways.
    pub const ALL: [Self; 2] = [Self::Score, Self::Points];
}

impl ScoreRow {
    /// Whether a game could have ended like this.
    pub fn is_possible(&self) -> bool {
        let mut times = [self.used_ms, self.ended_at.0].into_iter();
        self.cards <= 52 && times.all(|ms| (0..LARGEST).contains(&ms))
    }

    /// Lower is better: the most cards or points, then the least time, then whoever was first.
    pub fn rank(&self, by: Ranking) -> (Reverse<u32>, i64, Time) {
        let measure = match by {
            Ranking::Score => self.cards.into(),
            Ranking::Points => self.points.unwrap_or_default(),
        };
        (Reverse(measure), self.used_ms, self.ended_at)
    }

    /// Likewise on a day's board: the most cards, and then as by points.
    pub fn day_rank(&self) -> impl Ord + use<> {
        (Reverse(self.cards), self.rank(Ranking::Points))
    }
}

/// One player's games in a week's Vegas table.
#[derive(Clone, Debug)]
pub struct WeekRow {
    /// Whose they are.
    pub player: PlayerId,
    /// `None` for a guest.
    pub name: Option<String>,
    /// How many.
    pub games: u32,
    /// The cards that they count in all: each game's `cards_at_hint`, or else its `cards`.
    pub cards: u32,
}

/// Someone who won the jackpot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, utoipa::ToSchema)]
#[schema(as = Winner)]
pub struct WinnerRow {
    /// `null` for a guest.
    #[schema(required)]
    pub name: Option<String>,
    /// The jackpot that they took.
    pub amount: Pence,
    /// When.
    pub at: Time,
    /// Whether the game had a hint.
    pub assisted: bool,
}
