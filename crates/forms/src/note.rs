//! What is worth saying of a deal file, though it is no fault.

use serde::Serialize;

/// Something in a file that was not acted on. It displays in English, and serialises as its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum Note {
    /// From this line up to the next deal.
    #[error("text with no deal in it, so passed over")]
    PassedOver,
    #[error("a comment, so its deal is left out")]
    DealInComment,
    #[error("the text is for draw {draw}, which is not the game asked for")]
    OtherDraw { draw: u8 },
}
