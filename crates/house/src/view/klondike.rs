//! What a player is told about a game of classic Klondike.

use jackpeak_rules::{Move, Seen, piles};
use serde::Serialize;
use utoipa::ToSchema;

use super::{VegasPlay, ViewBase};
use crate::{Action, Round};

/// A Klondike game, of either draw.
#[derive(Debug, Serialize, ToSchema)]
pub struct KlondikeView {
    #[serde(flatten)]
    pub(super) base: ViewBase,
    #[serde(flatten)]
    pub(super) play: VegasPlay,
    points: u16,
    /// The moves that have not been undone, less the flips.
    move_count: usize,
    /// How often the waste has been turned over.
    turnovers: u32,
    /// The points that `draw` would cost now.
    draw_cost: u16,
    /// Whether `undo` would mark this real game as assisted.
    undo_marks: bool,
    /// The `elapsed_ms` at which the clock stands, if no move is made before.
    clock_rests_ms: i64,
}

impl KlondikeView {
    pub(super) fn new(base: ViewBase, round: &Round, seen: &piles::Seen) -> Self {
        let (game, log) = (round.record(), round.log());
        let is_legal = |action: Action| base.legal.contains(&action.to_string());
        let can_be_marked = !game.terms.is_practice() && !game.assisted;
        let moves = log.line().iter();
        Self {
            play: VegasPlay::new(&base, round, seen),
            points: seen.points().unwrap_or_default(),
            move_count: moves.filter(|mv| mv.counts()).count(),
            turnovers: seen.turnovers(),
            draw_cost: match seen.stock() == 0 && is_legal(Action::Move(Move::Draw)) {
                true => turnover_cost(log.seen()),
                false => 0,
            },
            undo_marks: can_be_marked && log.last_move_showed_card() && is_legal(Action::Undo),
            clock_rests_ms: game.clock.most_ms(),
            base,
        }
    }
}

/// Tried out, so that the price stays in the rules alone.
fn turnover_cost(seen: &Seen) -> u16 {
    let mut after = (seen.imagine(&seen.unseen())).expect("these are the unseen cards");
    after.play(Move::Draw).expect("the draw is legal");
    let points = |seen: &Seen| match seen {
        Seen::Piles(seen) => seen.points().unwrap_or_default(),
        Seen::Peaks(_) => 0,
    };
    points(seen) - points(after.seen())
}
