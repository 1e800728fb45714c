//! What a player is told about a game of Vegas or Klondike.

use std::collections::BTreeMap;

use jackpeak_rules::{Move, Pile, Seen, piles};
use serde::Serialize;
use utoipa::ToSchema;

use super::{base::ViewBase, table::VegasTable};
use crate::{Action, MILESTONES, Pence, Round, Status};

/// A Vegas game. In practice all its money is zero.
#[derive(Debug, Serialize, ToSchema)]
pub struct VegasView {
    #[serde(flatten)]
    pub(super) base: ViewBase,
    #[serde(flatten)]
    pub(super) play: VegasPlay,
    bet: Pence,
    win_rate: Pence,
    amount_won: Pence,
    /// The first card that brings a profit; `null` in practice.
    #[schema(required)]
    break_even: Option<u8>,
    /// The cards that bring a profit, half as much again, double the bet, and the jackpot.
    #[schema(value_type = Vec<u16>)]
    milestones: [u8; 4],
    jackpot_paid: Pence,
}

/// The Vegas table, which Klondike is played on too, and what a click or a setting does there.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct VegasPlay {
    table: VegasTable,
    /// The size of the whole waste.
    waste_count: usize,
    /// For each card that a click would move, that move.
    clicks: BTreeMap<String, String>,
    /// A move to a foundation that can never cost a card.
    #[schema(required)]
    safe: Option<String>,
    pub(super) unasked: Unasked,
}

/// The moves that a table may make by itself. There are none just after the player took
/// something back.
#[derive(Debug, Default, Serialize, ToSchema)]
pub(super) struct Unasked {
    #[schema(required)]
    flip: Option<String>,
    #[schema(required)]
    safe: Option<String>,
}

impl VegasView {
    pub(super) fn new(base: ViewBase, round: &Round, seen: &piles::Seen) -> Self {
        let game = round.record();
        Self {
            play: VegasPlay::new(&base, round, seen),
            bet: game.terms.stake().bet,
            win_rate: game.terms.stake().win_rate,
            amount_won: game.amount_won(),
            break_even: game.terms.stake().break_even(),
            milestones: MILESTONES,
            jackpot_paid: game.jackpot_paid(),
            base,
        }
    }
}

impl VegasPlay {
    fn new(base: &ViewBase, round: &Round, seen: &piles::Seen) -> Self {
        let mut table = VegasTable::from(seen);
        if base.status == Status::Paused {
            table.hide();
        }
        let playing = !base.legal.is_empty();
        let tableau = Pile::ALL.into_iter().flat_map(|pile| seen.up(pile));
        let clicks = (tableau.chain(seen.waste().last()).filter(|_| playing))
            .filter_map(|&card| Some((card.to_string(), seen.click(card)?.to_string())));
        // A card that the player has just taken down is not sent straight back up.
        let safe = seen.safe_move().filter(|&safe| {
            let took_down = |card| safe == Move::ToFoundation(card);
            match round.log().actions().last() {
                Some(Action::Undo) => false,
                Some(&Action::Move(Move::ToPile(card, _))) if took_down(card) => false,
                _ => playing,
            }
        });
        let flip = (Pile::ALL.into_iter().map(Move::Flip))
            .find(|&flip| round.log().seen().check(flip).is_ok());
        let unasked = |mv: Option<Move>| {
            let allowed = mv.filter(|&mv| playing && round.log().may_play_unasked(mv));
            allowed.map(|mv| mv.to_string())
        };
        Self {
            table,
            unasked: Unasked {
                flip: unasked(flip),
                safe: unasked(safe),
            },
            waste_count: seen.waste().len(),
            clicks: clicks.collect(),
            safe: safe.map(|mv| mv.to_string()),
        }
    }
}

/// A Klondike game, of either draw.
#[derive(Debug, Serialize, ToSchema)]
pub struct KlondikeView {
    #[serde(flatten)]
    pub(super) base: ViewBase,
    #[serde(flatten)]
    pub(super) play: VegasPlay,
    points: u16,
    /// The moves that have not been undone, less the flips.
    move_count: u16,
    /// How often the waste has been turned over.
    turnovers: u32,
    /// The points that `draw` would cost now.
    draw_cost: u32,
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
        Self {
            play: VegasPlay::new(&base, round, seen),
            points: seen.points().unwrap_or_default(),
            move_count: log.move_count().unwrap_or_default(),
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
fn turnover_cost(seen: &Seen) -> u32 {
    let mut after = seen.guess();
    after.play(Move::Draw).expect("the draw is legal");
    let points = |seen: &Seen| seen.points().unwrap_or_default();
    points(seen) - points(after.seen())
}
