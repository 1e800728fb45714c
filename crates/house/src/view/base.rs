//! What the views of all games hold.

use jackpeak_rules::Grade;
use serde::Serialize;
use utoipa::ToSchema;

use super::{daily::Daily, table::texts};
use crate::{Action, Ending, GameKind, Log, Record, Round, Source, Status, Time};

/// What the views of all games hold.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct ViewBase {
    #[serde(flatten)]
    kind: GameKind,
    id: String,
    pub(super) status: Status,
    #[schema(required)]
    ending: Option<Ending>,
    /// The moves accepted so far, undos included.
    pub(super) step: usize,
    /// Every move that would be accepted.
    pub(super) legal: Vec<String>,
    /// The cards on the foundations, or cleared from the peaks.
    pub(super) cards: u8,
    #[schema(required)]
    last_move: Option<String>,
    /// In practice, the move that was last undone.
    #[schema(required)]
    redo: Option<String>,
    /// The undos that take back the last move: 2 with the `flip` of the card that it uncovered.
    /// 0 unless `undo` is legal.
    undo_steps: usize,
    /// The undos that lead back to the last position with more than one move, as far as allowed.
    steps_to_choice: usize,
    /// `null` in a real game.
    #[schema(required)]
    practice: Option<Practice>,
    /// `null` unless this is a daily deal, or one tried again.
    #[schema(required)]
    daily: Option<Daily>,
    /// Whether this real game had a hint, or an undo of a move that showed a card.
    assisted: bool,
    /// Whether time was given back on the page's word alone, which keeps the game off the boards.
    interrupted: bool,
    /// Whether this is real TriPeaks or Klondike with no move and no hint. Ending it is not counted.
    untouched: bool,
    /// A real game's commitment.
    #[schema(required)]
    commitment: Option<String>,
    pub(super) elapsed_ms: i64,
}

/// Where a practice game's deal came from.
#[derive(Debug, Serialize, ToSchema)]
pub struct Practice {
    /// `deal`, `number`, `winnable`, `daily` or `retry`.
    source: &'static str,
    /// All 52 cards; or a table on one line, if the game began part way through.
    deal: String,
    #[schema(required)]
    number: Option<u64>,
    #[schema(required)]
    grade: Option<Grade>,
    /// A daily deal's date, as `YYYY-MM-DD`.
    #[schema(required)]
    date: Option<String>,
}

impl Practice {
    /// `None` for a real game.
    pub fn of(game: &Record) -> Option<Self> {
        let chosen = game.terms.source()?;
        let (source, number, grade, day) = chosen.parts();
        let day = day.filter(|_| matches!(chosen, Source::Daily(..)));
        Some(Self {
            source,
            deal: game.opening.to_string(),
            number: number.map(|number| number.get()),
            grade,
            date: day.map(|day| day.to_string()),
        })
    }
}

impl ViewBase {
    pub(super) fn new(id: &str, round: &Round, now: Time) -> Self {
        let game = round.record();
        let status = game.status();
        let playing = status == Status::Playing;
        let seeds = game.terms.seeds();
        let last = round.log().actions().last();
        let while_playing = |count: fn(&Log) -> usize| if playing { count(round.log()) } else { 0 };
        Self {
            kind: game.into(),
            id: id.to_owned(),
            status,
            ending: game.ending(),
            step: round.log().actions().len(),
            legal: texts(round.log().legal().into_iter().filter(|_| playing)),
            cards: game.cards,
            last_move: (last.filter(|_| status != Status::Paused)).map(Action::to_string),
            redo: (round.log().redo().filter(|_| playing)).map(|mv| mv.to_string()),
            undo_steps: while_playing(Log::undo_steps),
            steps_to_choice: while_playing(Log::steps_to_choice),
            practice: Practice::of(game),
            daily: Daily::of(round),
            assisted: game.assisted,
            interrupted: game.interrupted,
            untouched: round.is_untouched(),
            commitment: seeds.map(|seeds| seeds.server.commitment().to_string()),
            elapsed_ms: round.elapsed_ms(now),
        }
    }
}
