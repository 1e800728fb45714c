//! The reasons that hints give.

use jackpeak_rules::Card;
use serde::Serialize;

/// Why the coach advises a move. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum Why {
    #[error("The game is won.")]
    GameWon,
    #[error("The {} is the last card.", .card.name())]
    LastCard { card: Card },
    #[error("Taking the {} turns {} over.", .card.name(), one_or_two(*.turned))]
    TakeTurnsOver { card: Card, turned: u8 },
    #[error("Taking the {} leaves the best chances.", .card.name())]
    TakeBestChances { card: Card },
    #[error("The {} can be taken, which brings the win a card nearer.", .card.name())]
    TakeNearerWin { card: Card },
    #[error("The {} starts a run of {run}.", .card.name())]
    StartsRun { card: Card, run: u8 },
    #[error("The {} starts a run of {run} that turns a card over.", .card.name())]
    StartsRunTurning { card: Card, run: u8 },
    #[error("Draw: what you could take now is more use in a later run.")]
    DrawForLaterRun,
    #[error("No card can be taken, so draw.")]
    DrawNothingToTake,
    #[error("The stock is finished and no card can be taken.")]
    NothingLeftToTake,
    #[error("Turn the card over: it costs nothing to look.")]
    FlipIsFree,
    #[error("The {} is needed in the tableau, to build on.", .card.name())]
    NeededToBuild { card: Card },
    #[error("The {} can go up, and can come back if it is needed.", .card.name())]
    UpCanComeBack { card: Card },
    #[error("Take the {} back, to make room for the {}.", .card.name(), .other.name())]
    BackToMakeRoom { card: Card, other: Card },
    #[error("Take the {} back, to help the {} go up.", .card.name(), .other.name())]
    BackToHelpUp { card: Card, other: Card },
    #[error("Take the {} back, to let other cards go up.", .card.name())]
    BackToLetOthersUp { card: Card },
    #[error("Sending the {} up scores, and empties a pile.", .card.name())]
    UpEmptiesPile { card: Card },
    #[error("Sending the {} up uncovers a face-down card.", .card.name())]
    UpUncovers { card: Card },
    #[error("Sending the {} up uncovers the {} in the waste.", .card.name(), .under.name())]
    UpUncoversWaste { card: Card, under: Card },
    #[error("Sending the {} up scores a card.", .card.name())]
    UpScores { card: Card },
    #[error("Moving the {} empties a pile for a king.", .card.name())]
    AcrossEmptiesPile { card: Card },
    #[error("Moving the {} uncovers a face-down card.", .card.name())]
    AcrossUncovers { card: Card },
    #[error("Moving the {} uncovers the {} in the waste.", .card.name(), .under.name())]
    AcrossUncoversWaste { card: Card, under: Card },
    #[error("Moving the {} keeps it from being buried in the waste.", .card.name())]
    AcrossSavesCard { card: Card },
    #[error("Moving the {} frees the {} to go up.", .card.name(), .under.name())]
    AcrossFrees { card: Card, under: Card },
    #[error("Draw: the {} is better left where it is.", .card.name())]
    DrawLeaving { card: Card },
    #[error("No move on the table helps, so draw.")]
    DrawNothingHelps,
    #[error("No move left is likely to gain a card.")]
    NothingToGain,
    #[error("The {} can safely go up: nothing needs to be built on it.", .card.name())]
    UpIsSafe { card: Card },
    #[error("Draw: see the whole stock first, since it comes round again.")]
    LookThroughStock,
    #[error("Draw: the {} can wait until you have seen the whole stock.", .card.name())]
    LookBeforeMoving { card: Card },
    #[error("Draw: taking the {} now would change which cards the next pass reaches.", .card.name())]
    DrawKeepsOrder { card: Card },
    #[error("Draw, to reach the {}.", .card.name())]
    DrawToReach { card: Card },
    #[error("Draw, to reach the {}. The {} is better left for now.", .card.name(), .other.name())]
    DrawPast { card: Card, other: Card },
    #[error("Turn the waste over, to reach the {}.", .card.name())]
    TurnOverToReach { card: Card },
    #[error("Moving the {} opens the way for other cards.", .card.name())]
    AcrossOpensWay { card: Card },
    #[error("The coach sees no way to turn another card over, or to gain one.")]
    NothingLeftToTry,
}

fn one_or_two(cards: u8) -> &'static str {
    if cards == 1 { "a card" } else { "two cards" }
}
