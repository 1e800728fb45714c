//! How hard a deal is.

use serde::{Deserialize, Serialize};

/// How often honest play wins a winnable deal, as the coach judged when it was dealt.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Often, and simple play wins it too.
    Easy,
    /// Sometimes.
    Medium,
    /// Hardly ever.
    Hard,
}

impl Grade {
    /// Easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}
