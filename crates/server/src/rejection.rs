//! Why the server turns a request away, before the app hears of it.

/// Why the server turns a request away. A field that is skipped is for programs' English alone.
#[derive(Debug, thiserror::Error, serde::Serialize, strum::VariantNames)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Rejection {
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
    #[error("The house has too many open connections. Try again shortly.")]
    TooManyConnections,
    #[error("Accounts exist only under `jackpeak serve`.")]
    NoAccounts,
    #[error("This browser is now signed in as another player, so nothing was done.")]
    OtherPlayer,
    #[error(
        "This Jackpeak belongs to another user of this computer. Start your own, or ask them to \
         start theirs with --any-user."
    )]
    OtherUser,
    #[error("That name is taken.")]
    NameTaken,
    #[error("You already have a name.")]
    AlreadyNamed,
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
    #[error("Save a name and password first.")]
    NotNamed,
    #[error("That is not your password.")]
    NotYourPassword,
    #[error("That sign-in link is used up or out of date. Ask for a new one.")]
    BadLink,
    #[error("This house is at {url}. Open it there.")]
    NeedsHttps { url: String },
}

impl Rejection {
    pub(crate) fn too_many(what: &'static str, wait: std::time::Duration) -> Self {
        let seconds = wait.as_secs() + 1;
        Self::RateLimited { what, seconds }
    }

    /// Its `status` and `code`.
    pub(crate) fn class(&self) -> (u16, &'static str) {
        match self {
            Self::Malformed { status, .. } => (*status, "invalid"),
            Self::NotFound | Self::NoAccounts => (404, "not_found"),
            Self::WrongMethod => (405, "wrong_method"),
            Self::TooLarge { .. } => (413, "too_large"),
            Self::TooSlow => (408, "too_slow"),
            Self::Foreign { .. } => (403, "foreign"),
            Self::RateLimited { .. } => (429, "rate_limited"),
            Self::TooManyConnections => (503, "busy"),
            Self::OtherPlayer => (409, "other_player"),
            Self::OtherUser => (403, "other_user"),
            Self::NameTaken => (409, "name_taken"),
            Self::AlreadyNamed => (409, "already_named"),
            Self::WrongPassword => (401, "wrong_password"),
            Self::BadLink => (401, "bad_link"),
            Self::NotNamed => (409, "not_named"),
            Self::NotYourPassword => (403, "wrong_password"),
            Self::NeedsHttps { .. } => (403, "needs_https"),
            Self::NameReserved
            | Self::NameNoLetter
            | Self::NameLength { .. }
            | Self::PasswordLength { .. }
            | Self::NameInvisible => (422, "invalid"),
        }
    }
}
