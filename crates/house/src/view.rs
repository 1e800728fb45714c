//! What a player is told about a game.

pub(crate) mod base;
mod daily;
mod piles;
pub(crate) mod table;

use jackpeak_rules::{Game, Seen, peaks};
use serde::Serialize;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{AllOf, Object, OneOf, OneOfBuilder, Ref, RefOr, Schema, Type},
};

use self::{
    base::ViewBase,
    piles::{KlondikeView, Unasked, VegasView},
    table::TriPeaksTable,
};
use crate::{Action, Round, Seconds, Status, Time, gain::Gain, marathon::BoardTerms};

/// A game as its player sees it.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum View {
    /// A Vegas game.
    Vegas(VegasView),
    /// A TriPeaks game.
    TriPeaks(TriPeaksView),
    /// A Klondike game, with any draw and pass limit.
    Klondike(KlondikeView),
}

/// A case for each game, so that a client's types can tell them apart by `game`.
impl PartialSchema for View {
    fn schema() -> RefOr<Schema> {
        let case = |game: Game| {
            let view = Ref::from_schema_name(match game {
                Game::Vegas => VegasView::name(),
                Game::TriPeaks => TriPeaksView::name(),
                Game::Klondike(..) => KlondikeView::name(),
            });
            let name = Object::builder().schema_type(Type::String);
            let tag =
                Object::builder().property("game", name.enum_values(Some([game.to_string()])));
            AllOf::builder().item(view).item(tag.required("game"))
        };
        let all = OneOf::builder().description(Some("A game as its player sees it."));
        Game::ALL
            .into_iter()
            .map(case)
            .fold(all, OneOfBuilder::item)
            .into()
    }
}

impl ToSchema for View {
    fn schemas(all: &mut Vec<(String, RefOr<Schema>)>) {
        fn add<T: ToSchema>(all: &mut Vec<(String, RefOr<Schema>)>) {
            all.push((T::name().into(), T::schema()));
            T::schemas(all);
        }
        add::<VegasView>(all);
        add::<TriPeaksView>(all);
        add::<KlondikeView>(all);
    }
}

/// A TriPeaks game.
#[derive(Debug, Serialize, ToSchema)]
pub struct TriPeaksView {
    #[serde(flatten)]
    base: ViewBase,
    table: TriPeaksTable,
    score: u32,
    cards_left: u8,
    /// The cards taken since the last draw.
    run: u8,
    longest_run: u8,
    /// The run points, which stand beside the score.
    points: u32,
    /// What the next card taken would earn, less any peak.
    next_points: u32,
    peaks_cleared: usize,
    /// What the last step earned, if it took a card.
    #[schema(required)]
    gain: Option<Gain>,
    /// Whether a practice game is still open with no move left but `undo`.
    out_of_moves: bool,
    /// The board that follows, once one of a marathon is cleared.
    #[schema(required)]
    next_board: Option<BoardTerms>,
    /// The time limit, which practice may lack, and a relaxed game does.
    #[schema(required)]
    seconds: Option<i64>,
    #[schema(required)]
    remaining_ms: Option<i64>,
}

impl View {
    /// The number of steps taken.
    pub fn step(&self) -> usize {
        match self {
            Self::Vegas(view) => view.base.step,
            Self::TriPeaks(view) => view.base.step,
            Self::Klondike(view) => view.base.step,
        }
    }

    /// The game as it stands at `now`.
    pub fn new(id: &str, round: &Round, now: Time) -> Self {
        let base = ViewBase::new(id, round, now);
        match (round.log().seen(), round.log().game()) {
            (Seen::Peaks(seen), _) => Self::TriPeaks(TriPeaksView::new(base, round, seen)),
            (Seen::Piles(seen), Game::Klondike(..)) => {
                Self::Klondike(KlondikeView::new(base, round, seen))
            }
            (Seen::Piles(seen), Game::Vegas) => Self::Vegas(VegasView::new(base, round, seen)),
            (Seen::Piles(_), Game::TriPeaks) => unreachable!("it has a table of its own"),
        }
    }

    /// A [posed](Round::posed) table: it has no undo, and makes no move by itself.
    pub fn posed(id: &str, round: &Round) -> Self {
        let mut view = Self::at_last_move(id, round);
        let base = match &mut view {
            Self::TriPeaks(TriPeaksView { base, .. }) => base,
            Self::Vegas(VegasView { base, play, .. })
            | Self::Klondike(KlondikeView { base, play, .. }) => {
                play.unasked = Unasked::default();
                base
            }
        };
        base.legal.retain(|step| *step != Action::Undo.to_string());
        view
    }

    /// The game as it stood at its last move, so that a move sent twice gets the same answer.
    pub fn at_last_move(id: &str, round: &Round) -> Self {
        let game = round.record();
        let then = game.clock.running_since.unwrap_or(game.started_at);
        Self::new(id, round, then)
    }
}

impl TriPeaksView {
    fn new(base: ViewBase, round: &Round, seen: &peaks::Seen) -> Self {
        let mut table = TriPeaksTable::from(seen);
        if base.status == Status::Paused {
            table.hide();
        }
        let (log, runs) = (round.log(), seen.runs());
        let gain = Gain::of_last(log.position().deal(), log.line(), runs);
        let undid = log.actions().last() == Some(&Action::Undo);
        let limit = round.record().clock.limit;
        Self {
            table,
            score: peaks::score(base.cards),
            cards_left: Game::TriPeaks.all_cards() - base.cards,
            run: runs.current,
            longest_run: runs.longest,
            points: runs.points,
            next_points: runs.next_points(),
            peaks_cleared: runs.peaks_cleared.into(),
            gain: gain.filter(|_| !undid && base.status != Status::Paused),
            out_of_moves: base.status == Status::Playing && round.is_out_of_moves(),
            next_board: round.record().next_board().map(BoardTerms::from),
            seconds: limit.map(Seconds::get),
            remaining_ms: limit.map(|limit| limit.ms() - base.elapsed_ms),
            base,
        }
    }
}
