//! What can go wrong.

use std::fmt::Display;

use jackpeak_app as app;

/// Why a request to the store failed.
#[derive(Clone, Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum Error {
    #[error(transparent)]
    App(#[from] app::Error),
    #[error("The database could not be written: its disk is full or failing ({0}).")]
    DiskFull(String),
    #[error("The database is damaged: {0}.")]
    Damaged(String),
    #[error("The database did not answer: {0}.")]
    Unavailable(String),
    #[error("The database refused a row that repeats another: {0}.")]
    Duplicate(String),
}

impl Error {
    pub(crate) fn damaged(cause: impl Display) -> Self {
        Self::Damaged(cause.to_string())
    }

    pub(crate) fn closed() -> Self {
        Self::Unavailable("it has been closed".to_owned())
    }

    pub(crate) fn read_only() -> Self {
        Self::Unavailable("it is open for reading only".to_owned())
    }

    pub(crate) fn panicked() -> Self {
        Self::Unavailable("the program failed while using it".to_owned())
    }

    pub(crate) fn silent_for(time: std::time::Duration) -> Self {
        Self::Unavailable(format!("nothing came in {} s", time.as_secs()))
    }

    /// Whether the database failed, so that its transaction can no longer be trusted.
    pub(crate) fn is_failure(&self) -> bool {
        matches!(
            self,
            Self::DiskFull(_) | Self::Unavailable(_) | Self::Duplicate(_)
        )
    }
}

impl From<app::RequestError> for Error {
    fn from(error: app::RequestError) -> Self {
        Self::App(error.into())
    }
}

/// What the database said is kept for the host's log, and is not shown to a player.
impl From<Error> for app::Error {
    fn from(error: Error) -> Self {
        let failure = match error {
            Error::App(error) => return error,
            Error::DiskFull(_) => app::ServiceError::DiskFull,
            Error::Damaged(_) => app::ServiceError::Damaged,
            Error::Unavailable(_) | Error::Duplicate(_) => app::ServiceError::Unavailable,
        };
        Self::Service(failure, error.to_string())
    }
}

/// Why a database could not be used. The message names it.
#[derive(Debug, thiserror::Error)]
#[error("{database}: {cause}")]
pub struct OpenError {
    database: String,
    cause: Unusable,
}

impl OpenError {
    pub(crate) fn new(database: impl Display, cause: impl Into<Unusable>) -> Self {
        let (database, cause) = (database.to_string(), cause.into());
        Self { database, cause }
    }

    /// Names the file that the user knows, in the place of a working copy.
    pub fn calling_it(self, file: &std::path::Path) -> Self {
        Self::new(file.display(), self.cause)
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unusable {
    #[error("There is no Jackpeak database here.")]
    Missing,
    #[error("This is some other program's database. It was left untouched.")]
    Foreign,
    #[error(
        "A newer Jackpeak wrote this database (format {found}; this one knows up to {known}). \
         It was left untouched: upgrade Jackpeak to open it."
    )]
    Newer { found: usize, known: usize },
    #[error("This database is in an older format. Start Jackpeak on it once to upgrade it.")]
    Older,
    #[error("The database is damaged: {0}. It was left untouched: restore a backup.")]
    Damaged(String),
    #[error("{0}")]
    Other(String),
}

impl From<Error> for Unusable {
    fn from(error: Error) -> Self {
        match error {
            Error::Damaged(cause) => Self::Damaged(cause),
            other => Self::Other(other.to_string()),
        }
    }
}

impl From<std::io::Error> for Unusable {
    fn from(error: std::io::Error) -> Self {
        Self::Other(error.to_string())
    }
}
