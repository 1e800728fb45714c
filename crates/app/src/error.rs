//! Why a request was not done.

use std::str::FromStr;

use jackpeak_forms::DealFileError;
use jackpeak_house::PlayError;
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
    Play(#[from] PlayError),
    /// The request will not do.
    #[error(transparent)]
    Request(#[from] RequestError),
    /// The text in this field cannot be read.
    #[error("{0}: {1}.")]
    Unreadable(&'static str, TextError),
    /// A described table cannot be read, or cannot be.
    #[error("table: {}.", .0.to_string().trim_end_matches('.'))]
    BadTable(#[from] DealFileError),
    /// The request was fine, but the house failed. The text is for its host's log alone.
    #[error("{0}")]
    Service(ServiceError, String),
    /// From storage: another request got there first. The app then decides again.
    #[error("{}", ServiceError::Busy)]
    Conflict,
}

/// What is wrong with a request, which has then changed nothing. A field that is skipped is only
/// for the English sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum RequestError {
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
    #[error("goal: {} has no such goal.", .game.title())]
    GoalOfOtherGame { game: Game },
    #[error("relaxed: only TriPeaks with no time limit can be relaxed.")]
    NotRelaxable,
    #[error("bet: {} takes no bet.", .game.title())]
    TakesNoBet { game: Game },
    #[error("passes: {} has no choice of passes.", .game.title())]
    TakesNoPasses { game: Game },
    #[error("passes: Klondike is not dealt with {passes}. `pass_limits` in /me has the choices.")]
    PassesNotOffered { passes: u8 },
    #[error("passes: the game's name has another limit.")]
    PassesTwice,
    #[error("passes: a daily deal has no pass limit.")]
    DailyTakesNoPasses,
    #[error("winnable: {} is always dealt at random.", .game.title())]
    NeverWinnable { game: Game },
    #[error("winnable: it is for a game that counts. For practice, put it inside `practice`.")]
    WinnablePractice,
    #[error("marathon: it is TriPeaks, and sets its own deals and time limits.")]
    NotAMarathon,
    #[error("retry: that is not a game of {}.", .game.title())]
    RetryOfOtherGame { game: Game },
    #[error("winnable: expected easy, medium, hard or any. Only practice takes any.")]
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

    // A door gives these before the app hears of a request.
    /// The fault of whoever wrote the program that sent it.
    #[error("{detail}")]
    Malformed {
        #[serde(skip)]
        status: u16,
        #[serde(skip)]
        detail: String,
    },
    #[error("There is nothing at this address.")]
    NotFound,
    #[error("This route does not take that method.")]
    WrongMethod,
    #[error("A request's body has at most {most} bytes.")]
    TooLarge { most: usize },
    #[error("The request's body took more than 10 seconds to arrive.")]
    TooSlow,
    #[error("{detail}")]
    Foreign {
        #[serde(skip)]
        detail: &'static str,
    },
    #[error("Too many {what}. Try again in {seconds} s.")]
    RateLimited {
        #[serde(skip)]
        what: &'static str,
        seconds: u64,
    },
    #[error("Accounts exist only under `jackpeak serve`.")]
    NoAccounts,
    #[error("This browser is now signed in as another player, so nothing was done.")]
    OtherPlayer,
    #[error(
        "This Jackpeak belongs to another user of this computer. Start your own, or ask them to \
         start theirs with --any-user."
    )]
    OtherUser,
    #[error("That name and password do not match.")]
    WrongPassword,
    #[error("A name has {least} to {most} characters.")]
    NameLength { least: usize, most: usize },
    #[error("A password has {least} to {most} characters.")]
    PasswordLength { least: usize, most: usize },
    #[error("A name cannot be invisible, or hold invisible characters.")]
    NameInvisible,
    #[error("That name looks like one of the page's own labels. Choose another.")]
    NameReserved,
    #[error("A name needs a letter or a digit.")]
    NameNoLetter,
    #[error("That is not your password.")]
    NotYourPassword,
    #[error("That sign-in link is used up or out of date. Ask for a new one.")]
    BadLink,
    #[error("This house is at {url}. Open it there.")]
    NeedsHttps { url: String },
    #[error("That name is taken.")]
    NameTaken,
    #[error("That name looks too much like {name}, which is taken.")]
    NameLooksAlike { name: String },
    #[error("You already have a name.")]
    AlreadyNamed,
    #[error("Save a name and password first.")]
    NotNamed,
}

/// How the house failed a request that was fine.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum ServiceError {
    #[error("The house is busy. Try again shortly.")]
    Busy,
    #[error("The house has too many open connections. Try again shortly.")]
    TooManyConnections,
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

impl From<ServiceError> for Error {
    fn from(error: ServiceError) -> Self {
        Self::Service(error, String::new())
    }
}

impl Error {
    /// Whether storage is full or out of reach for now.
    pub(crate) fn is_outage(&self) -> bool {
        matches!(
            self,
            Self::Service(ServiceError::DiskFull | ServiceError::Unavailable, _)
        )
    }

    /// Whether a row was damaged or missing that the app may be able to work out again.
    pub(crate) fn is_damage(&self) -> bool {
        matches!(self, Self::Service(ServiceError::Damaged, _))
    }

    /// The cause, for a page to word.
    pub fn cause(&self) -> Cause {
        match self {
            Self::Play(error) => Cause::of(error),
            Self::Request(error) => Cause::of(error),
            Self::Unreadable(_, text) => Cause::of(text.cause()),
            Self::BadTable(fault) => Cause::of(fault),
            Self::Service(error, _) => Cause::of(error),
            Self::Conflict => Cause::of(&ServiceError::Busy),
        }
    }

    /// The `status` and `code` that the interface gives this error, behind either door.
    pub fn class(&self) -> (u16, &'static str) {
        match self {
            Self::Play(error) => play_class(error),
            Self::Request(error) => error.class(),
            Self::Unreadable(..) | Self::BadTable(_) => INVALID,
            Self::Service(error, _) => error.class(),
            Self::Conflict => ServiceError::Busy.class(),
        }
    }
}

const INVALID: (u16, &str) = (422, "invalid");

fn play_class(error: &PlayError) -> (u16, &'static str) {
    match error {
        PlayError::IllegalMove(_)
        | PlayError::NothingToUndo
        | PlayError::UndoTooFar
        | PlayError::NoUndo
        | PlayError::TooManySteps { .. } => (422, "illegal_move"),
        PlayError::StaleStep { .. } => (409, "stale_step"),
        PlayError::Paused => (409, "paused"),
        PlayError::GameOver => (409, "game_over"),
        PlayError::NotOver => (409, "not_over"),
        PlayError::RefillNotNeeded { .. } => (409, "refill_not_needed"),
        PlayError::LowBalance { .. } => (422, "low_balance"),
        PlayError::NoSuchBet { .. } | PlayError::NoSuchLimit { .. } | PlayError::NoSuchAmount => {
            INVALID
        }
    }
}

impl RequestError {
    /// The request cannot be read.
    pub fn malformed(detail: impl ToString) -> Self {
        let (status, detail) = (400, detail.to_string());
        Self::Malformed { status, detail }
    }

    /// One too many of `what`, which may be tried again after `wait`.
    pub fn too_many(what: &'static str, wait: std::time::Duration) -> Self {
        let seconds = wait.as_secs() + 1;
        Self::RateLimited { what, seconds }
    }

    fn class(&self) -> (u16, &'static str) {
        match self {
            Self::NoPlayer => (401, "no_player"),
            Self::NameTaken | Self::NameLooksAlike { .. } => (409, "name_taken"),
            Self::AlreadyNamed => (409, "already_named"),
            Self::NotNamed => (409, "not_named"),
            Self::NotFound | Self::NoAccounts | Self::NoGame | Self::NoChores | Self::NoPuzzle => {
                (404, "not_found")
            }
            Self::UnfinishedGame { .. } => (409, "unfinished_game"),
            Self::StaleCommitment => (409, "stale_commitment"),
            Self::BadKey => (400, "invalid"),
            Self::PracticeOnly => (403, "practice_only"),
            Self::HintsOff => (403, "hints_off"),
            Self::SharedHouse => (403, "shared_house"),
            Self::TooManySearches | Self::RateLimited { .. } => (429, "rate_limited"),
            Self::TooLarge { .. } | Self::SaveTooLarge { .. } => (413, "too_large"),
            Self::Malformed { status, .. } => (*status, "invalid"),
            Self::WrongMethod => (405, "wrong_method"),
            Self::TooSlow => (408, "too_slow"),
            Self::Foreign { .. } => (403, "foreign"),
            Self::OtherPlayer => (409, "other_player"),
            Self::OtherUser => (403, "other_user"),
            Self::WrongPassword => (401, "wrong_password"),
            Self::BadLink => (401, "bad_link"),
            Self::NotYourPassword => (403, "wrong_password"),
            Self::NeedsHttps { .. } => (403, "needs_https"),
            Self::NameReserved
            | Self::NameNoLetter
            | Self::NameLength { .. }
            | Self::PasswordLength { .. }
            | Self::NameInvisible
            | Self::KeyReused
            | Self::TakesNoLimit { .. }
            | Self::GoalOfOtherGame { .. }
            | Self::NotRelaxable
            | Self::TakesNoBet { .. }
            | Self::TakesNoPasses { .. }
            | Self::PassesNotOffered { .. }
            | Self::PassesTwice
            | Self::DailyTakesNoPasses
            | Self::NeverWinnable { .. }
            | Self::WinnablePractice
            | Self::NotAMarathon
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

impl ServiceError {
    fn class(&self) -> (u16, &'static str) {
        match self {
            Self::Busy | Self::TooManyConnections | Self::NoWinnableDeal => (503, "busy"),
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
