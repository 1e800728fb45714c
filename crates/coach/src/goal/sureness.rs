//! How far advice can be trusted.

use serde::Serialize;

/// How sure advice for a goal is. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum Sureness {
    #[error("Follow this advice, and you are sure to meet your goal.")]
    GoalProved,
    #[error("This way is sure to win, but there may be a better one.")]
    WinProved,
    /// Each is a quick game from the advised move on, with the unknown cards shuffled.
    #[error("With the hidden cards shuffled, this met your goal in {met} of {games} quick games.")]
    GoalTried { met: u8, games: u8 },
    #[error("This is a best guess: it depends on the hidden cards.")]
    BestGuess,
    /// Every card is known, but the usual hint does not search for a win.
    #[error("This is the coach's estimate, from the cards that play has shown.")]
    Estimate,
    #[error("No way to meet your goal was found, so this just plays to win.")]
    NoLineFound,
    #[error("Your goal is out of reach now, so this just plays to win.")]
    GoalMissed,
}
