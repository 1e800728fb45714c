//! The reasons that hints and lessons give.

use jackpeak_rules::{Card, Colour, Rank};
use serde::Serialize;

/// Why the coach advises a move. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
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
    #[error("Play the {} while it is on top.", .card.name())]
    PlayWhileOnTop { card: Card },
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
    #[error("Draw: playing the {} would change which cards come up next time round.", .card.name())]
    DrawKeepsOrder { card: Card },
    #[error("Draw until the {}.", .card.name())]
    DrawToReach { card: Card },
    #[error("Draw until the {}. The {} is better left for now.", .card.name(), .other.name())]
    DrawPast { card: Card, other: Card },
    #[error("Go round the stock again, until the {}.", .card.name())]
    TurnOverToReach { card: Card },
    #[error("Moving the {} opens the way for other cards.", .card.name())]
    AcrossOpensWay { card: Card },
    #[error("The coach sees no way to turn another card over, or to gain one.")]
    NothingLeftToTry,
    #[error("Moving the {} gives the {} a home.", .card.name(), .other.name())]
    GivesHome { card: Card, other: Card },
    #[error("Playing the {} lets the draws reach the {}.", .card.name(), .other.name())]
    BringsInReach { card: Card, other: Card },
    #[error("The stock still holds {} that you have not seen.", count(*.cards))]
    StockUnseen { cards: u8 },

    // One TriPeaks move beside another. Runs are over the cards that are face up now.
    #[error("Drawing passes up a run of {run}, starting with the {}.", .card.name())]
    DrawMissesRun { card: Card, run: u8 },
    #[error("Taking the {} turns {} over; drawing passes that up.", .card.name(), one_or_two(*.turned))]
    DrawMissesTurn { card: Card, turned: u8 },
    #[error("The {} can be taken now, without spending a card of the stock.", .card.name())]
    DrawMissesCard { card: Card },
    #[error("The {} starts a run of {run}; the {}, only {other_run}.", .card.name(), .other.name())]
    LongerRun {
        card: Card,
        run: u8,
        other: Card,
        other_run: u8,
    },
    #[error("Taking the {} turns {} over; the {}, {}.", .card.name(), one_or_two(*.turned), .other.name(), only(*.other_turned))]
    TurnsMore {
        card: Card,
        turned: u8,
        other: Card,
        other_turned: u8,
    },
    #[error("A run from the {} can turn {} over; from the {}, {}.", .card.name(), count(*.turned), .other.name(), only(*.other_turned))]
    RunTurnsMore {
        card: Card,
        turned: u8,
        other: Card,
        other_turned: u8,
    },
    #[error("Cards left that could take the {}: {}; the {}: {other_ways}.", .card.name(), only(*.ways), .other.name())]
    HarderToTake {
        card: Card,
        ways: u8,
        other: Card,
        other_ways: u8,
    },
    #[error("Unseen cards that could follow the {}: {ways}; the {}: {}.", .card.name(), .other.name(), only(*.other_ways))]
    MoreToFollow {
        card: Card,
        ways: u8,
        other: Card,
        other_ways: u8,
    },
    #[error("The {} holds down {}; the {}, {}.", .card.name(), count(*.cards), .other.name(), only(*.other_cards))]
    HoldsDownMore {
        card: Card,
        cards: u8,
        other: Card,
        other_cards: u8,
    },
    #[error("The {} leaves {} one take from turning; the {}, {}.", .card.name(), count(*.cards), .other.name(), only(*.other_cards))]
    LoosensMore {
        card: Card,
        cards: u8,
        other: Card,
        other_cards: u8,
    },
    #[error("After the {}, {ways} unseen cards would play; after the {}, {}.", .card.name(), .other.name(), only(*.other_ways))]
    LeavesMoreDraws {
        card: Card,
        ways: u8,
        other: Card,
        other_ways: u8,
    },
    #[error("Kept for a later draw, the {} can be in a run of {later}; now it makes only {run}.", .card.name())]
    KeepsForRun { card: Card, run: u8, later: u8 },
    #[error("No run from the {} turns a card over; kept, it can link {ways} unseen cards.", .card.name())]
    CanWait { card: Card, ways: u8 },

    // One Vegas or Klondike move beside another.
    #[error("The {} can go up now; drawing buries it.", .card.name())]
    DrawBuriesUp { card: Card },
    #[error("The {} can go on the {} now; drawing buries it.", .card.name(), .under.name())]
    DrawBuriesBuild { card: Card, under: Card },
    #[error("The {} can fill an empty pile now; drawing buries it.", .card.name())]
    DrawBuriesKing { card: Card },
    #[error("Drawing buries the {}, which would give the {} a home.", .card.name(), .other.name())]
    DrawBuriesHome { card: Card, other: Card },
    #[error("Drawing buries the {}, and the {} that could be played next.", .card.name(), .under.name())]
    DrawBuriesTwo { card: Card, under: Card },
    #[error("Play the {} now: the next pass will not bring it to the top.", .card.name())]
    DrawLosesReach { card: Card },
    #[error("Moving the {} makes way for the {}, which drawing buries.", .card.name(), .other.name())]
    MakesWay { card: Card, other: Card },
    #[error("Look under the {} first: drawing buries the {}.", .card.name(), .other.name())]
    UncoverFirst { card: Card, other: Card },
    #[error("Turn the card over first: drawing buries the {}.", .other.name())]
    FlipFirst { other: Card },
    #[error("Moving the {} uncovers a card; moving the {} does not.", .card.name(), .other.name())]
    UncoversInstead { card: Card, other: Card },
    #[error("The {} lies on {down} face-down cards; the {}, on only {other_down}.", .card.name(), .other.name())]
    DeeperPile {
        card: Card,
        down: u8,
        other: Card,
        other_down: u8,
    },
    #[error("The {} would cover the {}, which can go up.", .card.name(), .under.name())]
    CoversReady { card: Card, under: Card },
    #[error("The {} would cover the {}, which is nearer to going up.", .card.name(), .under.name())]
    CoversSooner { card: Card, under: Card },
    #[error("The {} would take the only free home of the {}.", .card.name(), .other.name())]
    TakesHome { card: Card, other: Card },
    #[error("The {} would take the only empty pile from the {}.", .card.name(), .other.name())]
    TakesSpace { card: Card, other: Card },
    #[error("The {} would cover the {}, to empty a pile that no king awaits.", .card.name(), .under.name())]
    EmptiesForNothing { card: Card, under: Card },
    #[error("Keeping the {} down leaves a home for the {}.", .card.name(), .other.name())]
    KeepsHome { card: Card, other: Card },
    #[error("Keeping the {} down leaves a home for a {} {}.", .card.name(), .colour.name(), .rank.name())]
    KeepsHomeForUnseen {
        card: Card,
        colour: Colour,
        rank: Rank,
    },
    #[error("The {} wants a home, and the {} can be one if kept down.", .other.name(), .card.name())]
    MayBeHome { card: Card, other: Card },
    #[error("The {} comes round again; now it would only cover the {}.", .card.name(), .under.name())]
    ComesRound { card: Card, under: Card },
    #[error("Once the {} is played, the draws no longer reach the {}.", .card.name(), .other.name())]
    ShiftsStock { card: Card, other: Card },
    #[error("Playing the {} shifts the stock for good, with {} still unseen.", .card.name(), count(*.cards))]
    ShiftsUnseen { card: Card, cards: u8 },

    /// The one reason of a lesson that is not concrete.
    #[error("No one card tells why, but the odds favour another move.")]
    BetterOdds,

    /// For a described table whose waste is not all known.
    #[error("This does best over the cards that the waste may hold.")]
    BestOverGuesses,
}

impl Why {
    /// Whether it tells only what another move would cost.
    pub(crate) fn is_about_the_worse_move(self) -> bool {
        matches!(
            self,
            Self::CoversReady { .. }
                | Self::CoversSooner { .. }
                | Self::TakesHome { .. }
                | Self::TakesSpace { .. }
                | Self::EmptiesForNothing { .. }
                | Self::KeepsHome { .. }
                | Self::KeepsHomeForUnseen { .. }
                | Self::MayBeHome { .. }
                | Self::ShiftsStock { .. }
        )
    }

    /// A move's own cause, less what it says of the moves to come.
    pub(crate) fn promising_nothing(self) -> Self {
        match self {
            Self::UpUncoversWaste { card, .. } => Self::UpScores { card },
            Self::AcrossUncoversWaste { card, .. } => Self::AcrossSavesCard { card },
            Self::AcrossEmptiesPile { card }
            | Self::NeededToBuild { card }
            | Self::AcrossFrees { card, .. }
            | Self::BackToMakeRoom { card, .. }
            | Self::BackToHelpUp { card, .. }
            | Self::BackToLetOthersUp { card } => Self::AcrossOpensWay { card },
            _ => self,
        }
    }
}

fn count(cards: u8) -> String {
    match cards {
        1 => "1 card".to_owned(),
        _ => format!("{cards} cards"),
    }
}

fn only(cards: u8) -> String {
    match cards {
        0 => "none".to_owned(),
        _ => format!("only {cards}"),
    }
}

fn one_or_two(cards: u8) -> &'static str {
    if cards == 1 { "a card" } else { "two cards" }
}
