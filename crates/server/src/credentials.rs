//! Names and passwords.

use std::{ops::RangeInclusive, sync::LazyLock};

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use jackpeak_store::Name;
use unicode_normalization::UnicodeNormalization;

use crate::rejection::Rejection;

const NAME_LENGTH: RangeInclusive<usize> = 1..=32;
const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=256;

/// The bounds that a text's length is outside, if it is.
fn outside(text: &str, allowed: RangeInclusive<usize>) -> Option<(usize, usize)> {
    (!allowed.contains(&text.chars().count())).then(|| allowed.into_inner())
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Reads a name. Letter case, spacing and the way that an accent was typed make no difference.
pub(crate) fn name(typed: &str) -> Result<Name, Rejection> {
    let shown = single_spaced(&typed.nfkc().collect::<String>());
    if let Some((least, most)) = outside(&shown, NAME_LENGTH) {
        return Err(Rejection::NameLength { least, most });
    }
    // These would let one name pass for another, or turn the text around it backwards.
    let is_unseen = |sign: char| {
        sign.is_control()
            || matches!(
                sign,
                '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
            )
            || matches!(sign, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
    };
    if shown.contains(is_unseen) {
        return Err(Rejection::NameInvisible);
    }
    // These show as nothing. Some belong in scripts and emoji, but none makes a different name.
    let is_blank = |sign: char| {
        matches!(
            sign,
            '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        ) || matches!(
            sign,
            '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{2800}'
        ) || matches!(sign, '\u{fe00}'..='\u{fe0f}' | '\u{1bca0}'..='\u{1bca3}')
            || matches!(sign, '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
    };
    let key = single_spaced(&shown.to_lowercase().replace(is_blank, ""));
    if key.is_empty() {
        return Err(Rejection::NameInvisible);
    }
    Ok(Name { shown, key })
}

/// A password, spelled the same whichever keyboard typed it.
pub(crate) struct Password(String);

impl Password {
    pub(crate) fn typed(typed: &str) -> Self {
        Self(typed.nfkc().collect())
    }

    pub(crate) fn check_length(&self) -> Result<(), Rejection> {
        let bounds = outside(&self.0, PASSWORD_LENGTH);
        bounds.map_or(Ok(()), |(least, most)| {
            Err(Rejection::PasswordLength { least, most })
        })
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
