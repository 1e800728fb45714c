//! Why a request was not done.

use std::str::FromStr;

use jackpeak_forms::Fault;
use jackpeak_house::Refused;
use jackpeak_rules::{Game, TextError};
use serde::Serialize;
use strum::VariantNames;

use crate::Cause;

/// The result of asking the app.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a request was not done. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The house's rules say no.
    #[error(transparent)]
    Refused(#[from] Refused),
    /// The request will not do.
    #[error(transparent)]
    Denied(#[from] Denial),
    /// The text in this field cannot be read.
    #[error("{0}: {1}.")]
    Unreadable(&'static str, TextError),
    /// A described table cannot be read, or cannot be.
    #[error("table: {}.", .0.to_string().trim_end_matches('.'))]
    BadTable(#[from] Fault),
    /// The request was fine, but the house failed. The text is for its host's log alone.
    #[error("{0}")]
    Failed(Failure, String),
    /// From storage: another request got there first. The app then decides again.
    #[error("{}", Failure::Busy)]
    Conflict,
}

/// What is wrong with a request. A denial changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum Denial {
    #[error("This browser is not signed in.")]
    NoPlayer,
    #[error("You have no such game.")]
    NoGame,
    #[error("Finish or end your game of {} first.", .game.title())]
    UnfinishedGame { game: Game },
    #[error("That commitment has been used. The next game has a new one.")]
    StaleCommitment,
    #[error("That Idempotency-Key was used for a different request.")]
    KeyReused,
    #[error("An Idempotency-Key has 1 to 255 ASCII characters.")]
    BadKey,
    #[error("The solver sees every card, so it only helps in practice.")]
    PracticeOnly,
    #[error("This house gives no hints in games for a stake.")]
    HintsOff,
    #[error("Only Vegas and Klondike have chores.")]
    NoChores,
    #[error("That game has no mistake after that many moves.")]
    NoPuzzle,
    #[error("seconds: {} has no time limit.", .game.title())]
    TakesNoLimit { game: Game },
    #[error("relaxed: only TriPeaks with no time limit can be relaxed.")]
    NotRelaxable,
    #[error("bet: {} takes no bet.", .game.title())]
    TakesNoBet { game: Game },
    #[error("retry: that is not a game of {}.", .game.title())]
    RetryOfOtherGame { game: Game },
    #[error("winnable: expected easy, medium, hard or any.")]
    NoSuchGrade,
    #[error("{field}: expected a date such as 2026-12-25.")]
    NotADate { field: &'static str },
    #[error("daily: dates run from 1970-01-01 to {latest}.")]
    DayNotBegun { latest: String },
    #[error("limit: a page holds 1 to {most}.")]
    PageSize { most: u16 },
    #[error("You have asked for too many searches. Try again shortly.")]
    TooManySearches,
    #[error("A house with other players in it cannot be saved, loaded or started afresh.")]
    SharedHouse,
    #[error("A save file has at most {} MiB.", .most >> 20)]
    SaveTooLarge { most: usize },
    #[error("A newer Jackpeak wrote this save file. Upgrade Jackpeak to load it.")]
    SaveTooNew,
    #[error("This is not a Jackpeak save file.")]
    NotASave,
    #[error("This save file is damaged. {fault}")]
    SaveDamaged {
        #[serde(skip)]
        fault: String,
    },
}

/// How the house failed a request that was fine.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum Failure {
    #[error("The house is busy. Try again shortly.")]
    Busy,
    #[error("No winnable deal was found in time. Try again.")]
    NoWinnableDeal,
    #[error("The search failed.")]
    SearchFailed,
    #[error("The house's disk is full, so that was not saved. Everything before it is safe.")]
    DiskFull,
    #[error("Game {id} is damaged. It has been set aside, and your other games are safe.")]
    GameDamaged { id: String },
    #[error("The house's database is damaged. Its log says where.")]
    Damaged,
    #[error("The house cannot reach its database. It is safe to try again.")]
    Unavailable,
    #[error("This browser does not let Jackpeak store anything, so nothing can be played.")]
    StorageForbidden,
    #[error("A newer Jackpeak wrote the data here. It was left untouched.")]
    DataTooNew,
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure, String::new())
    }
}

impl Error {
    /// Whether storage is full or out of reach for now.
    pub(crate) fn is_outage(&self) -> bool {
        matches!(
            self,
            Self::Failed(Failure::DiskFull | Failure::Unavailable, _)
        )
    }

    /// Whether a row was damaged or missing that the app may be able to work out again.
    pub(crate) fn is_damage(&self) -> bool {
        matches!(self, Self::Failed(Failure::Damaged, _))
    }

    /// The cause, for a page to word.
    pub fn cause(&self) -> Cause {
        match self {
            Self::Refused(refused) => Cause::of(refused),
            Self::Denied(denial) => Cause::of(denial),
            Self::Unreadable(_, text) => Cause::of(text.cause()),
            Self::BadTable(fault) => Cause::of(fault),
            Self::Failed(failure, _) => Cause::of(failure),
            Self::Conflict => Cause::of(&Failure::Busy),
        }
    }

    /// The `status` and `code` that the interface gives this error, behind either door.
    pub fn class(&self) -> (u16, &'static str) {
        match self {
            Self::Refused(refused) => refused_class(refused),
            Self::Denied(denial) => denial.class(),
            Self::Unreadable(..) | Self::BadTable(_) => INVALID,
            Self::Failed(failure, _) => failure.class(),
            Self::Conflict => Failure::Busy.class(),
        }
    }
}

const INVALID: (u16, &str) = (422, "invalid");

fn refused_class(refused: &Refused) -> (u16, &'static str) {
    match refused {
        Refused::IllegalMove(_)
        | Refused::NothingToUndo
        | Refused::UndoTooFar
        | Refused::NoUndo
        | Refused::TooManySteps { .. } => (422, "illegal_move"),
        Refused::StaleStep { .. } => (409, "stale_step"),
        Refused::Paused => (409, "paused"),
        Refused::GameOver => (409, "game_over"),
        Refused::NotOver => (409, "not_over"),
        Refused::RefillNotNeeded { .. } => (409, "refill_not_needed"),
        Refused::LowBalance { .. } => (422, "low_balance"),
        Refused::NoSuchBet { .. } | Refused::NoSuchLimit { .. } | Refused::NoSuchAmount => INVALID,
    }
}

impl Denial {
    fn class(&self) -> (u16, &'static str) {
        match self {
            Self::NoPlayer => (401, "no_player"),
            Self::NoGame | Self::NoChores | Self::NoPuzzle => (404, "not_found"),
            Self::UnfinishedGame { .. } => (409, "unfinished_game"),
            Self::StaleCommitment => (409, "stale_commitment"),
            Self::BadKey => (400, "invalid"),
            Self::PracticeOnly => (403, "practice_only"),
            Self::HintsOff => (403, "hints_off"),
            Self::SharedHouse => (403, "shared_house"),
            Self::TooManySearches => (429, "rate_limited"),
            Self::SaveTooLarge { .. } => (413, "too_large"),
            Self::KeyReused
            | Self::TakesNoLimit { .. }
            | Self::NotRelaxable
            | Self::TakesNoBet { .. }
            | Self::RetryOfOtherGame { .. }
            | Self::NoSuchGrade
            | Self::NotADate { .. }
            | Self::DayNotBegun { .. }
            | Self::PageSize { .. }
            | Self::SaveTooNew
            | Self::NotASave
            | Self::SaveDamaged { .. } => INVALID,
        }
    }
}

impl Failure {
    fn class(&self) -> (u16, &'static str) {
        match self {
            Self::Busy | Self::NoWinnableDeal => (503, "busy"),
            Self::SearchFailed => (500, "search_failed"),
            Self::DiskFull => (507, "disk_full"),
            Self::GameDamaged { .. } | Self::Damaged => (500, "damaged"),
            Self::Unavailable => (503, "storage"),
            Self::StorageForbidden => (500, "storage_forbidden"),
            Self::DataTooNew => (500, "data_too_new"),
        }
    }
}

/// Reads one field of a request from its text.
pub(crate) fn field<T: FromStr<Err = TextError>>(name: &'static str, text: &str) -> Result<T> {
    text.parse().map_err(|why| Error::Unreadable(name, why))
}
