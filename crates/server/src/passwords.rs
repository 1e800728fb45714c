//! Passwords.

use std::{ops::RangeInclusive, sync::LazyLock};

use argon2::{
    Argon2, Params,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use jackpeak_app::RequestError;
use unicode_normalization::UnicodeNormalization;

const LENGTH: RangeInclusive<usize> = 8..=256;

/// A password, spelled the same whichever keyboard typed it.
pub(crate) struct Password(String);

impl Password {
    /// The most memory that making or checking a hash takes. Argon2 counts in KiB.
    pub(crate) const HASH_BYTES: usize = Params::DEFAULT_M_COST as usize * 1024;

    pub(crate) fn typed(typed: &str) -> Self {
        Self(typed.nfkc().collect())
    }

    pub(crate) fn check_length(&self) -> Result<(), RequestError> {
        if LENGTH.contains(&self.0.chars().count()) {
            return Ok(());
        }
        let (least, most) = LENGTH.into_inner();
        Err(RequestError::PasswordLength { least, most })
    }

    /// Argon2id with a fresh salt. Slow by design.
    pub(crate) fn hash(&self) -> String {
        let hash = Argon2::default().hash_password(self.0.as_bytes());
        hash.expect("the default parameters are valid").to_string()
    }

    /// Takes as long when there is no such name, and so no `hash`, as when there is.
    pub(crate) fn matches(&self, hash: Option<&str>) -> bool {
        static DECOY: LazyLock<String> = LazyLock::new(|| Password::typed("").hash());
        let verified = PasswordHash::new(hash.unwrap_or_else(|| &DECOY)).is_ok_and(|hash| {
            (Argon2::default().verify_password(self.0.as_bytes(), &hash)).is_ok()
        });
        verified && hash.is_some()
    }
}
