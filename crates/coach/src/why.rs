//! The reasons that hints and lessons give.

use jackpeak_rules::{Card, Colour, Rank};
use serde::Serialize;

/// Why the coach advises a move. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum Why {
    #[error("You’ve won.")]
    GameWon,
    #[error("The {} is the last card.", .card.name())]
    LastCard { card: Card },
    #[error("Take the {} to turn {} over.", .card.name(), one_or_two(*.turned))]
    TakeTurnsOver { card: Card, turned: u8 },
    #[error("The {} is your best bet.", .card.name())]
    TakeBestChances { card: Card },
    #[error("Take the {}: that’s one less to clear.", .card.name())]
    TakeNearerWin { card: Card },
    #[error("The {} starts a run of {run}.", .card.name())]
    StartsRun { card: Card, run: u8 },
    #[error("The {} starts a run of {run} that turns a card over.", .card.name())]
    StartsRunTurning { card: Card, run: u8 },
    #[error("Draw, and save what you could take for a later run.")]
    DrawForLaterRun,
    #[error("Nothing fits, so draw.")]
    DrawNothingToTake,
    #[error("Nothing fits, and the stock is empty.")]
    NothingLeftToTake,
    #[error("Turn the card over: it costs nothing to look.")]
    FlipIsFree,
    #[error("You’ll need the {} in the piles, to build on.", .card.name())]
    NeededToBuild { card: Card },
    #[error("Put the {} on the foundation. You can take it back if you need it.", .card.name())]
    UpCanComeBack { card: Card },
    #[error("Bring the {} back down, to make room for the {}.", .card.name(), .other.name())]
    BackToMakeRoom { card: Card, other: Card },
    #[error("Bring the {} back down, to help the {} reach the foundation.", .card.name(), .other.name())]
    BackToHelpUp { card: Card, other: Card },
    #[error("Bring the {} back down, to help other cards reach the foundations.", .card.name())]
    BackToLetOthersUp { card: Card },
    #[error("Put the {} on the foundation. That empties a pile.", .card.name())]
    UpEmptiesPile { card: Card },
    #[error("Put the {} on the foundation to uncover a card.", .card.name())]
    UpUncovers { card: Card },
    #[error("Put the {} on the foundation to get at the {}.", .card.name(), .under.name())]
    UpUncoversWaste { card: Card, under: Card },
    #[error("Put the {} on the foundation.", .card.name())]
    UpScores { card: Card },
    #[error("Move the {} to make room for a king.", .card.name())]
    AcrossEmptiesPile { card: Card },
    #[error("Move the {} to uncover a card.", .card.name())]
    AcrossUncovers { card: Card },
    #[error("Play the {} to get at the {}.", .card.name(), .under.name())]
    AcrossUncoversWaste { card: Card, under: Card },
    #[error("Play the {} before it gets buried.", .card.name())]
    AcrossSavesCard { card: Card },
    #[error("Play the {} while it is on top.", .card.name())]
    PlayWhileOnTop { card: Card },
    #[error("Move the {}, so the {} can go to the foundation.", .card.name(), .under.name())]
    AcrossFrees { card: Card, under: Card },
    #[error("Leave the {} where it is, and draw.", .card.name())]
    DrawLeaving { card: Card },
    #[error("Nothing here helps, so draw.")]
    DrawNothingHelps,
    #[error("You’re unlikely to score another card.")]
    NothingToGain,
    #[error("The {} is safe to put on the foundation.", .card.name())]
    UpIsSafe { card: Card },
    #[error("Look through the whole stock first. It comes round again.")]
    LookThroughStock,
    #[error("The {} can wait. Look through the whole stock first.", .card.name())]
    LookBeforeMoving { card: Card },
    #[error("Draw. Playing the {} would change which cards you get on the next pass.", .card.name())]
    DrawKeepsOrder { card: Card },
    #[error("Draw until you reach the {}.", .card.name())]
    DrawToReach { card: Card },
    #[error("Leave the {} for now, and draw until you reach the {}.", .other.name(), .card.name())]
    DrawPast { card: Card, other: Card },
    #[error("Go through the stock again to reach the {}.", .card.name())]
    TurnOverToReach { card: Card },
    #[error("Move the {} to make way for other cards.", .card.name())]
    AcrossOpensWay { card: Card },
    #[error("There seems to be no way to uncover or score another card.")]
    NothingLeftToTry,
    #[error("Play the {}, so the {} can go on it.", .card.name(), .other.name())]
    GivesHome { card: Card, other: Card },
    #[error("Play the {}, and the {} will come up when you draw.", .card.name(), .other.name())]
    BringsInReach { card: Card, other: Card },
    #[error("The stock still has {} that you haven’t seen.", count(*.cards))]
    StockUnseen { cards: u8 },

    // One TriPeaks move beside another. Runs are over the cards that are face up now.
    #[error("Don’t draw yet: the {} starts a run of {run}.", .card.name())]
    DrawMissesRun { card: Card, run: u8 },
    #[error("Don’t draw yet: taking the {} turns {} over.", .card.name(), one_or_two(*.turned))]
    DrawMissesTurn { card: Card, turned: u8 },
    #[error("Take the {} first, and save a draw.", .card.name())]
    DrawMissesCard { card: Card },
    #[error("The {} starts a run of {run}, and the {} only {other_run}.", .card.name(), .other.name())]
    LongerRun {
        card: Card,
        run: u8,
        other: Card,
        other_run: u8,
    },
    #[error("The {} turns {} over, and the {} {}.", .card.name(), one_or_two(*.turned), .other.name(), only(*.other_turned))]
    TurnsMore {
        card: Card,
        turned: u8,
        other: Card,
        other_turned: u8,
    },
    #[error("A run from the {} can turn {}; from the {}, {}.", .card.name(), count(*.turned), .other.name(), only(*.other_turned))]
    RunTurnsMore {
        card: Card,
        turned: u8,
        other: Card,
        other_turned: u8,
    },
    #[error("Fewer cards are left to fit the {} ({ways}) than the {} ({other_ways}).", .card.name(), .other.name())]
    HarderToTake {
        card: Card,
        ways: u8,
        other: Card,
        other_ways: u8,
    },
    #[error("More hidden cards could follow the {} ({ways}) than the {} ({other_ways}).", .card.name(), .other.name())]
    MoreToFollow {
        card: Card,
        ways: u8,
        other: Card,
        other_ways: u8,
    },
    #[error("The {} blocks {}, and the {} {}.", .card.name(), count(*.cards), .other.name(), only(*.other_cards))]
    HoldsDownMore {
        card: Card,
        cards: u8,
        other: Card,
        other_cards: u8,
    },
    #[error("The {} leaves {} a move from turning; the {}, {}.", .card.name(), count(*.cards), .other.name(), only(*.other_cards))]
    LoosensMore {
        card: Card,
        cards: u8,
        other: Card,
        other_cards: u8,
    },
    #[error("More draws would play after the {} ({ways}) than the {} ({other_ways}).", .card.name(), .other.name())]
    LeavesMoreDraws {
        card: Card,
        ways: u8,
        other: Card,
        other_ways: u8,
    },
    #[error("Save the {}: its run is only {run} now, and could be {later} later.", .card.name())]
    KeepsForRun { card: Card, run: u8, later: u8 },
    #[error("Save the {}: it turns nothing over, and {ways} hidden cards could follow it.", .card.name())]
    CanWait { card: Card, ways: u8 },

    // One Vegas or Klondike move beside another.
    #[error("Put the {} on the foundation before a draw buries it.", .card.name())]
    DrawBuriesUp { card: Card },
    #[error("Put the {} on the {} before a draw buries it.", .card.name(), .under.name())]
    DrawBuriesBuild { card: Card, under: Card },
    #[error("Put the {} in an empty pile before a draw buries it.", .card.name())]
    DrawBuriesKing { card: Card },
    #[error("Play the {} now: the {} can go on it, uncovering a card.", .card.name(), .other.name())]
    DrawBuriesHome { card: Card, other: Card },
    #[error("Play the {} and then the {}, before a draw buries both.", .card.name(), .under.name())]
    DrawBuriesTwo { card: Card, under: Card },
    #[error("Play the {} now. It won’t be on top on the next pass.", .card.name())]
    DrawLosesReach { card: Card },
    #[error("Move the {} to make way for the {}, before a draw buries it.", .card.name(), .other.name())]
    MakesWay { card: Card, other: Card },
    #[error("Look under the {} before a draw buries the {}.", .card.name(), .other.name())]
    UncoverFirst { card: Card, other: Card },
    #[error("Turn the card over and see what it is, before a draw buries the {}.", .other.name())]
    FlipFirst { other: Card },
    #[error("Moving the {} uncovers a card. Moving the {} doesn’t.", .card.name(), .other.name())]
    UncoversInstead { card: Card, other: Card },
    #[error("The {} is on {down} hidden cards, and the {} only {other_down}.", .card.name(), .other.name())]
    DeeperPile {
        card: Card,
        down: u8,
        other: Card,
        other_down: u8,
    },
    #[error("The {} would keep the {} from the foundation.", .card.name(), .under.name())]
    CoversReady { card: Card, under: Card },
    #[error("The {} would block the {}, which is needed sooner.", .card.name(), .under.name())]
    CoversSooner { card: Card, under: Card },
    #[error("Save the {} for the {}.", .under.name(), .other.name())]
    TakesHome {
        card: Card,
        under: Card,
        other: Card,
    },
    #[error("Save the empty pile for the {}, not the {}.", .other.name(), .card.name())]
    TakesSpace { card: Card, other: Card },
    #[error("Don’t put the {} on the {}: no king needs the space.", .card.name(), .under.name())]
    EmptiesForNothing { card: Card, under: Card },
    #[error("Keep the {} off the foundation: the {} may need it.", .card.name(), .other.name())]
    KeepsHome { card: Card, other: Card },
    #[error("Keep the {} off the foundation: a {} {} may need it.", .card.name(), .colour.name(), .rank.name())]
    KeepsHomeForUnseen {
        card: Card,
        colour: Colour,
        rank: Rank,
    },
    #[error("Keep the {} off the foundation: the {} could go on it.", .card.name(), .other.name())]
    MayBeHome { card: Card, other: Card },
    #[error("Leave the {} for the next pass. It would only block the {}.", .card.name(), .under.name())]
    ComesRound { card: Card, under: Card },
    #[error("Leave the {} for now, or your draws will skip the {}.", .card.name(), .other.name())]
    ShiftsStock { card: Card, other: Card },
    #[error("Draw the last {} first: playing the {} changes what comes up.", count(*.cards), .card.name())]
    ShiftsUnseen { card: Card, cards: u8 },

    /// The one reason of a lesson that is not concrete.
    #[error("This move simply works out better on average.")]
    BetterOdds,

    /// For a described table whose waste is not all known.
    #[error("This is your best bet without knowing the whole waste.")]
    BestOverGuesses,
    /// For a described table with a goal.
    #[error("This is your best bet for your goal.")]
    BestForGoal,
    #[error("With every card known, this is the next move of a win.")]
    NextOnLine,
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
