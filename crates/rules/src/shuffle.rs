//! The committed shuffle: the house fixes its seed before it hears the player's.

use std::{fmt, str::FromStr};

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use crate::{Card, Deal, DealNumber, TextError, Unreadable};

/// The house's secret half of a shuffle. Its text is 64 hexadecimal digits.
#[derive(Clone, PartialEq, Eq)]
pub struct ServerSeed([u8; 32]);

impl ServerSeed {
    /// A seed of these bytes, which for a real game come from the operating system.
    pub const fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// What the house shows before the deal.
    pub fn commitment(&self) -> Commitment {
        Commitment(Sha256::digest(self.0).into())
    }

    /// The seed of one of the shuffles that a winnable deal is picked from. The first is this one.
    pub fn of_shuffle(&self, index: u32) -> Self {
        let hash = Sha256::new().chain_update(self.0);
        match index {
            0 => self.clone(),
            _ => Self(hash.chain_update(index.to_be_bytes()).finalize().into()),
        }
    }

    /// The secret as text. There is no `Display`, so that a seed is never printed by accident.
    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }
}

impl fmt::Debug for ServerSeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ServerSeed(..)")
    }
}

impl FromStr for ServerSeed {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        from_hex(text, |text| Unreadable::NotAServerSeed { text }).map(Self)
    }
}

/// The SHA-256 of a [`ServerSeed`]. Its text is 64 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Commitment([u8; 32]);

impl fmt::Display for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for Commitment {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        from_hex(text, |text| Unreadable::NotACommitment { text }).map(Self)
    }
}

fn from_hex(text: &str, cause: fn(String) -> Unreadable) -> Result<[u8; 32], TextError> {
    let mut bytes = [0; 32];
    hex::decode_to_slice(text.trim(), &mut bytes).map_err(|_| TextError::quoting(text, cause))?;
    Ok(bytes)
}

/// The player's half of a shuffle: any text of up to 64 bytes, taken exactly as given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClientSeed(String);

impl ClientSeed {
    const MOST_BYTES: usize = 64;

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for ClientSeed {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        if text.len() > Self::MOST_BYTES {
            return Err(TextError(Unreadable::SeedTooLong {
                most: Self::MOST_BYTES,
                bytes: text.len(),
            }));
        }
        Ok(Self(text.to_owned()))
    }
}

impl Deal {
    /// The deal that two seeds make: a Fisher–Yates shuffle driven by HMAC-SHA256.
    pub fn shuffled(server: &ServerSeed, client: &ClientSeed) -> Self {
        let mut words = words(server, client);
        let mut cards = Card::ALL;
        for size in (2..=52).rev() {
            cards.swap(size - 1, pick_below(size, &mut words));
        }
        Self(cards)
    }

    /// The deal with this number.
    pub fn numbered(number: DealNumber) -> Self {
        let seed = Sha256::digest(format!("jackpeak deal {number}"));
        Self::shuffled(&ServerSeed(seed.into()), &ClientSeed::default())
    }
}

fn words(server: &ServerSeed, client: &ClientSeed) -> impl Iterator<Item = u32> {
    let keyed = Hmac::<Sha256>::new_from_slice(&server.0)
        .expect("HMAC takes a key of any length")
        .chain_update(client.0.as_bytes());
    (0_u32..).flat_map(move |n| {
        let block = keyed.clone().chain_update(n.to_be_bytes()).finalize();
        let block: [u8; 32] = block.into_bytes().into();
        (0..8).map(move |word| u32::from_be_bytes(block.as_chunks().0[word]))
    })
}

/// Skips the few highest words, which would favour the low indexes.
fn pick_below(size: usize, words: &mut impl Iterator<Item = u32>) -> usize {
    const WORDS: u64 = 1 << 32;
    let fair = WORDS - WORDS % size as u64;
    let word = words.find(|&word| u64::from(word) < fair);
    word.expect("the words never end") as usize % size
}

#[cfg(test)]
mod tests {
    use super::pick_below;

    #[test]
    fn words_that_would_bias_the_pick_are_skipped() {
        // 2³² mod 52 is 48.
        let last_fair = u32::MAX - 48;
        assert_eq!(pick_below(52, &mut [last_fair, 7].into_iter()), 51);
        assert_eq!(pick_below(52, &mut [last_fair + 1, 7].into_iter()), 7);
        assert_eq!(pick_below(32, &mut [u32::MAX, 7].into_iter()), 31);
    }
}
