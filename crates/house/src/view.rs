//! What a player is told about a game.

mod klondike;
mod table;

use std::collections::BTreeMap;

use jackpeak_rules::{Draw, Game, Grade, Move, Pile, Seen, peaks, piles};
use serde::Serialize;
use utoipa::ToSchema;

pub use self::table::Table;
use self::{
    klondike::KlondikeView,
    table::{TriPeaksTable, VegasTable},
};
use crate::{
    Action, Attempt, Ending, Pence, Record, Round, Seconds, Source, Status, Time, gain::Gain,
};

pub(crate) fn texts<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// A game as its player sees it.
#[derive(Debug, Serialize, ToSchema)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum View {
    /// A Vegas game.
    Vegas(VegasView),
    /// A TriPeaks game.
    TriPeaks(TriPeaksView),
    /// A Klondike game, draw one.
    Klondike1(KlondikeView),
    /// A Klondike game, draw three.
    Klondike3(KlondikeView),
}

/// What the views of all games hold.
#[derive(Debug, Serialize, ToSchema)]
struct ViewBase {
    id: String,
    status: Status,
    #[schema(required)]
    ending: Option<Ending>,
    /// The moves accepted so far, undos included.
    step: usize,
    /// Every move that would be accepted.
    legal: Vec<String>,
    /// The cards on the foundations, or cleared from the peaks.
    cards: u8,
    #[schema(required)]
    last_move: Option<String>,
    /// In practice, the move that was last undone.
    #[schema(required)]
    redo: Option<String>,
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
    /// A real game's commitment.
    #[schema(required)]
    commitment: Option<String>,
    elapsed_ms: i64,
}

/// What a game means for a daily deal.
#[derive(Debug, Serialize, ToSchema)]
struct Daily {
    /// As `YYYY-MM-DD`.
    date: String,
    /// `null` in a game from before this was kept.
    #[schema(required)]
    attempt: Option<Attempt>,
    /// Whether this attempt had help, or kept moves from one that had.
    helped: bool,
    /// The moves that it kept from an earlier attempt, whose time is not in `elapsed_ms`.
    kept: u16,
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

/// A Vegas game. In practice all its money is zero.
#[derive(Debug, Serialize, ToSchema)]
pub struct VegasView {
    #[serde(flatten)]
    base: ViewBase,
    #[serde(flatten)]
    play: VegasPlay,
    bet: Pence,
    win_rate: Pence,
    amount_won: Pence,
    /// The first card that brings a profit; `null` in practice.
    #[schema(required)]
    break_even: Option<u8>,
    jackpot_paid: Pence,
}

/// The Vegas table, which Klondike is played on too, and what a click or a setting does there.
#[derive(Debug, Serialize, ToSchema)]
struct VegasPlay {
    table: VegasTable,
    /// The size of the whole waste.
    waste_count: usize,
    /// For each card that a click would move, that move.
    clicks: BTreeMap<String, String>,
    /// A move to a foundation that can never cost a card.
    #[schema(required)]
    safe: Option<String>,
    unasked: Unasked,
}

/// The moves that a table may make by itself. There are none just after the player took
/// something back.
#[derive(Debug, Default, Serialize, ToSchema)]
struct Unasked {
    #[schema(required)]
    flip: Option<String>,
    #[schema(required)]
    safe: Option<String>,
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
            Self::Klondike1(view) | Self::Klondike3(view) => view.base.step,
        }
    }

    /// The game as it stands at `now`.
    pub fn new(id: &str, round: &Round, now: Time) -> Self {
        let base = ViewBase::new(id, round, now);
        let seen = match round.log().seen() {
            Seen::Piles(seen) => seen,
            Seen::Peaks(seen) => return Self::TriPeaks(TriPeaksView::new(base, round, seen)),
        };
        match round.log().game() {
            Game::Vegas => Self::Vegas(VegasView::new(base, round, seen)),
            Game::Klondike(Draw::One, _) => Self::Klondike1(KlondikeView::new(base, round, seen)),
            Game::Klondike(Draw::Three, _) => Self::Klondike3(KlondikeView::new(base, round, seen)),
            Game::TriPeaks => unreachable!("it has a table of its own"),
        }
    }

    /// A [posed](Round::posed) table: it has no undo, and makes no move by itself.
    pub fn posed(id: &str, round: &Round) -> Self {
        let mut view = Self::at_last_move(id, round);
        let base = match &mut view {
            Self::TriPeaks(TriPeaksView { base, .. }) => base,
            Self::Vegas(VegasView { base, play, .. })
            | Self::Klondike1(KlondikeView { base, play, .. })
            | Self::Klondike3(KlondikeView { base, play, .. }) => {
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

impl ViewBase {
    fn new(id: &str, round: &Round, now: Time) -> Self {
        let game = round.record();
        let status = game.status();
        let playing = status == Status::Playing;
        let seeds = game.terms.seeds();
        let last = round.log().actions().last();
        Self {
            id: id.to_owned(),
            status,
            ending: game.ending(),
            step: round.log().actions().len(),
            legal: texts(round.log().legal().into_iter().filter(|_| playing)),
            cards: game.cards,
            last_move: (last.filter(|_| status != Status::Paused)).map(Action::to_string),
            redo: (round.log().redo().filter(|_| playing)).map(|mv| mv.to_string()),
            practice: Practice::of(game),
            daily: game.terms.day().map(|day| Daily {
                date: day.to_string(),
                attempt: game.attempt,
                helped: game.had_help(),
                kept: game.kept,
            }),
            assisted: game.assisted,
            interrupted: game.interrupted,
            commitment: seeds.map(|seeds| seeds.server.commitment().to_string()),
            elapsed_ms: round.elapsed_ms(now),
        }
    }
}

impl VegasView {
    fn new(base: ViewBase, round: &Round, seen: &piles::Seen) -> Self {
        let game = round.record();
        Self {
            play: VegasPlay::new(&base, round, seen),
            bet: game.terms.stake().bet,
            win_rate: game.terms.stake().win_rate,
            amount_won: game.amount_won(),
            break_even: game.terms.stake().break_even(),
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
            let allowed = playing && !round.log().is_going_back();
            mv.filter(|_| allowed).map(|mv| mv.to_string())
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
            seconds: limit.map(Seconds::get),
            remaining_ms: limit.map(|limit| limit.ms() - base.elapsed_ms),
            base,
        }
    }
}
