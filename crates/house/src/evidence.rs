//! What checking a receipt can find, and what it cannot.

use jackpeak_rules::{Card, TextError};
use serde::{Serialize, Serializer};

use crate::{Action, Pence, PlayError};

/// Why a part of a receipt passed, failed or went unchecked. `why` is another cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum Evidence {
    // What holds.
    #[error("it is the SHA-256 of the server seed")]
    CommitmentHolds,
    #[error("the two seeds make this deal")]
    ShuffleHolds,
    #[error("all are legal, and score {cards} of the cards")]
    MovesHold { cards: u8 },
    #[error("no money moved")]
    NoMoneyMoved,
    #[error("{cards} × {rate} is {due}")]
    PayHolds { cards: u8, rate: Pence, due: Pence },
    #[error("{cards} × {rate} is {due}, and the win earned a jackpot ({jackpot})")]
    PayAndJackpotHold {
        cards: u8,
        rate: Pence,
        due: Pence,
        jackpot: Pence,
    },

    // What is wrong.
    #[error("{field} is missing")]
    FieldMissing { field: &'static str },
    #[error("{field}: {why}")]
    FieldUnreadable { field: &'static str, why: TextError },
    #[error("commitment is not the SHA-256 of the server seed that made this deal")]
    CommitmentDiffers,
    #[error("server_seed is not the seed that was committed to")]
    SeedDiffers,
    #[error(
        "deal does not follow from server_seed and client_seed: \
         card {place} is {dealt}, but they make it {made}"
    )]
    ShuffleDiffers {
        place: usize,
        dealt: Card,
        made: Card,
    },
    #[error("winnable or shuffle_index is given, but a game for a stake is dealt at random")]
    StakedShufflePicked,
    #[error("passes is {passes}, which does not go with this game")]
    PassesDiffer { passes: u8 },
    #[error("move {number}: {why}")]
    MoveUnreadable { number: usize, why: TextError },
    #[error("move {number}, {action}, is not legal. {why}")]
    MoveIllegal {
        number: usize,
        #[serde(rename = "move", serialize_with = "as_text")]
        action: Action,
        why: PlayError,
    },
    #[error("cards is {claimed}, but the moves score {cards}")]
    CardsDiffer { claimed: u8, cards: u8 },
    #[error("points is {claimed}, but the moves earn {points}")]
    PointsDiffer { claimed: u32, points: u32 },
    #[error("bet, paid and jackpot_paid must be 0 outside real Vegas")]
    MoneyOutsideVegas,
    #[error("bet: {why}")]
    BetRefused { why: PlayError },
    #[error("paid is {paid}, but at this bet {cards} × {rate} is {due}")]
    PayDiffers {
        paid: Pence,
        cards: u8,
        rate: Pence,
        due: Pence,
    },
    #[error("jackpot_paid is {jackpot}, but the game was lost")]
    JackpotForLoss { jackpot: Pence },
    #[error("jackpot_paid is {jackpot}, but the game was won")]
    NoJackpotForWin { jackpot: Pence },

    // What a receipt cannot prove.
    #[error("that the commitment was shown before the deal: compare it with the one that you saw")]
    CommitmentShownFirst,
    #[error("the shuffle: a practice deal has no seeds")]
    PracticeShuffle,
    #[error("that shuffle {index} was the first that is winnable and of that grade")]
    ShufflePicked { index: u32 },
    #[error("that these moves are the ones played: any legal moves with the same score would pass")]
    MovesAsPlayed,
    #[error("the cards scored: the receipt does not state them")]
    CardsNotStated,
    #[error("the bet of {bet}: with no card up, every bet pays nothing")]
    BetWithoutCards { bet: Pence },
    #[error("the jackpot's size ({jackpot}): only the house's ledger shows it")]
    JackpotSize { jackpot: Pence },
}

fn as_text<S: Serializer>(action: &Action, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(action)
}
