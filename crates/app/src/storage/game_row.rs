//! A game as it is stored. A row is plain text and numbers, so that storage can hand over even a
//! damaged one, and only that game is lost to its player.

mod record;

use jackpeak_house::{Board, Day, Pence, Record, Round, Seconds, Source, Stars, Time};
use jackpeak_rules::Game;
use serde::Serialize;

use crate::{DayRow, PlayerId, ScoreRow};

/// The source of a real game's deal.
const SHUFFLE: &str = "shuffle";

/// A game with its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StoredGame {
    /// All that a list needs.
    pub row: GameRow,
    /// Every step, between spaces.
    pub moves: String,
}

/// A game, less its moves. The field names are a stored format, in the browser.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct GameRow {
    /// Its place among all games, in the order dealt.
    pub number: i64,
    /// Its name in the API, which cannot be guessed.
    pub id: String,
    /// Whose it is.
    pub player: PlayerId,
    /// The number of times that it has been updated.
    pub version: i64,
    /// The idempotency key that dealt it.
    pub request_key: Option<String>,
    /// A hash of the request that came with that key.
    pub request_hash: Option<String>,

    /// Which game.
    pub game: String,
    /// The game and the edition of its rulings, as in `vegas/1`.
    pub rules: String,
    /// `shuffle`, or where a practice deal came from.
    pub source: String,
    /// All 52 cards, or the table that a practice game began at.
    pub deal: String,
    /// A practice deal's number.
    pub deal_number: Option<i64>,
    /// A winnable deal's grade.
    pub grade: Option<String>,
    /// A daily deal's day.
    pub day: Option<i64>,
    /// A real game's secret seed.
    pub server_seed: Option<String>,
    /// The player's seed, in hexadecimal: PostgreSQL's text cannot hold every character.
    pub client_seed_hex: Option<String>,
    /// Which shuffle of the seeds a real winnable game was dealt from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shuffle_index: Option<i64>,
    /// What it cost.
    pub bet: Pence,
    /// Its pay for each card.
    pub win_rate: Pence,
    /// What it added to the jackpot.
    pub jackpot_share: Pence,
    /// Its time limit.
    pub seconds: Option<i64>,
    /// When it was dealt.
    pub started_at: Time,
    /// The moves that a retry kept.
    pub kept: i64,

    /// The cards scored so far.
    pub cards: i64,
    /// TriPeaks' or Klondike's points so far, with those of a marathon's earlier boards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<i64>,
    /// Klondike's moves so far, as the table counts them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_count: Option<i64>,
    /// TriPeaks' longest run so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub longest_run: Option<i64>,
    /// Its place in a marathon, as JSON.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marathon: Option<String>,
    /// The time played up to `running_since`.
    pub used_ms: i64,
    /// `None` while its clock is stopped.
    pub running_since: Option<Time>,
    /// When the page that attends it was last heard from.
    pub heard_at: Option<Time>,
    /// The steady clock of the process that wrote those two times.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<i64>,
    /// How far the system's clock was ahead of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_offset: Option<i64>,
    /// Whether it is marked as assisted.
    pub assisted: bool,
    /// Whether time was given back on the page's word alone.
    pub interrupted: bool,
    /// How far a practice game is a first go with no help.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempt: Option<String>,
    /// Whether a practice game had help.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    /// How many of a practice game's moves came before its first hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint_at: Option<i64>,
    /// The goals of a daily's second and third stars.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goals: Option<String>,
    /// The [bits](Stars::bits) of the stars that its daily had by this attempt, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<i64>,
    /// The cards that a staked game had at its first hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards_at_hint: Option<i64>,

    /// The place that it holds among its player's games, until it ends or is set aside.
    pub seat: Option<String>,
    /// How it ended.
    pub ending: Option<String>,
    /// When.
    pub ended_at: Option<Time>,
    /// The Amount Won that it was paid.
    pub paid: Option<Pence>,
    /// The jackpot that it took.
    pub jackpot_paid: Option<Pence>,
    /// Whether it was left with no move and no hint, and so was not counted.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub untouched: bool,
    /// The [number](Board::number) of the leaderboard that it is on.
    pub board: Option<i64>,
    /// Whether it earned its `day`.
    pub day_won: bool,
    /// Whether it is on the board of its `day`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub day_ranked: bool,
    /// The week of the Vegas table that it counts in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub week: Option<i64>,
    /// The mistakes that its review found, as JSON, once statistics have asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub findings: Option<String>,
    /// The coach's result on its deal, as JSON, once that has been asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coach: Option<String>,
    /// Whether a line for its practice deal was shown after it had ended.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub line_shown_after: bool,
    /// Whether it was found damaged, and has been taken out of play and records.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub set_aside: bool,
    /// A column whose value could not be read, and has a stand-in here.
    #[serde(skip)]
    pub unreadable: Option<&'static str>,
}

/// A player has room for one unfinished real game of each kind, one marathon, one practice game, and
/// one attempt at each daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    Real(Game),
    Marathon,
    Practice,
    Daily(Game, Day),
}

impl Seat {
    pub(crate) fn of(game: &Record) -> Self {
        match game.terms.day() {
            Some(day) => Self::Daily(game.terms.game(), day),
            None if game.terms.is_practice() => Self::Practice,
            None if game.marathon.is_some() => Self::Marathon,
            None => Self::Real(game.terms.game()),
        }
    }

    /// The name of the seat that a game holds until it ends.
    fn held_by(game: &Record) -> Option<String> {
        game.outcome.is_none().then(|| Self::of(game).name())
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Real(game) => game.to_string(),
            Self::Marathon => "marathon".to_owned(),
            Self::Practice => "practice".to_owned(),
            Self::Daily(game, day) => format!("{game}-day-{}", day.0),
        }
    }
}

impl StoredGame {
    /// A game's first row.
    pub(crate) fn new(number: i64, id: String, player: PlayerId, round: &Round) -> Self {
        let game = round.record();
        let terms = &game.terms;
        let (source, deal_number, grade, day) =
            (terms.source()).map_or((SHUFFLE, None, None, None), Source::parts);
        let (seeds, stake) = (terms.seeds(), terms.stake());
        let row = GameRow {
            number,
            id,
            player,
            game: terms.game().to_string(),
            rules: format!("{}/{}", terms.game(), game.edition),
            source: source.to_owned(),
            deal: game.opening.to_string(),
            deal_number: deal_number.map(|number| number.get().cast_signed()),
            grade: grade.or(terms.winnable()).map(|grade| grade.to_string()),
            day: day.map(|day| day.0.into()),
            server_seed: seeds.map(|seeds| seeds.server.reveal()),
            client_seed_hex: seeds.map(|seeds| hex::encode(seeds.client.as_str())),
            shuffle_index: seeds.and_then(|seeds| Some(seeds.picked?.index.into())),
            bet: stake.bet,
            win_rate: stake.win_rate,
            jackpot_share: stake.jackpot_share,
            seconds: game.clock.limit.map(Seconds::get),
            started_at: game.started_at,
            kept: game.kept.into(),
            ..GameRow::default()
        };
        row.showing(round)
    }
}

impl GameRow {
    /// The next version of this row, with what play has made of the game.
    pub(crate) fn after(mut self, round: &Round) -> StoredGame {
        self.version += 1;
        self.showing(round)
    }

    fn showing(self, round: &Round) -> StoredGame {
        let game = round.record();
        let outcome = game.outcome;
        let earlier_points = game.marathon.map_or(0, |it| it.points);
        let offset = game.clock.offset.filter(|_| outcome.is_none());
        let row = Self {
            cards: game.cards.into(),
            points: game
                .points
                .map(|own| i64::from(own) + i64::from(earlier_points)),
            longest_run: game.longest_run.map(i64::from),
            marathon: (game.marathon)
                .map(|it| serde_json::to_string(&it).expect("it is plain data")),
            line_shown_after: game.line_shown_after,
            move_count: game.move_count.map(i64::from),
            used_ms: game.clock.used_ms,
            running_since: game.clock.running_since,
            heard_at: game.clock.heard_at,
            clock: offset.map(|offset| offset.clock),
            clock_offset: offset.map(|offset| offset.ms),
            assisted: game.assisted,
            interrupted: game.interrupted,
            attempt: game.attempt.map(|attempt| attempt.to_string()),
            helped: game.helped,
            hint_at: game.hint_at.map(i64::from),
            goals: game.goals.map(|goals| goals.to_string()),
            stars: Some(game.stars.bits()).filter(|&bits| bits != 0),
            cards_at_hint: game.cards_at_hint.map(i64::from),
            ending: outcome.map(|over| over.ending.to_string()),
            ended_at: outcome.map(|over| over.at),
            paid: outcome.map(|over| over.paid),
            jackpot_paid: outcome.map(|over| over.jackpot_paid),
            untouched: game.was_left_untouched(),
            ..self.listed_as(game)
        };
        let moves = round.log().text().to_owned();
        StoredGame { row, moves }
    }

    /// With the columns that lists and boards find the game by, which follow from its record.
    pub(crate) fn listed_as(self, game: &Record) -> Self {
        Self {
            seat: Seat::held_by(game),
            board: game.board().map(Board::number),
            day_won: game.wins_its_day(),
            day_ranked: game.is_ranked_on_its_day(),
            week: game.week().map(|week| week.0.into()),
            ..self
        }
    }

    /// Whether the game had not ended, nor been set aside. Three columns say so, and any two will do.
    pub(crate) fn is_open(&self) -> bool {
        let signs = [
            self.seat.is_some(),
            self.ending.is_none() && !self.set_aside,
            self.ended_at.is_none(),
        ];
        signs.into_iter().filter(|&sign| sign).count() >= 2
    }

    /// Whether text has the form of a game's `id`.
    pub(crate) fn is_id(text: &str) -> bool {
        !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_hexdigit())
    }

    /// The leaderboard that the game is on, and its line there.
    pub fn score(&self) -> Option<(i64, ScoreRow)> {
        let line = self.line()?;
        let points = line.points.or(Some(0));
        Some((self.board?, ScoreRow { points, ..line }))
    }

    /// The stars that its daily had by this attempt.
    pub(crate) fn stars(&self) -> Stars {
        Stars::from_bits(self.stars.unwrap_or(0)) | Stars::for_a_win(self.day_won)
    }

    /// What it says of its daily, if it is an attempt at one. The databases' query says the same.
    pub fn day_row(&self) -> Option<DayRow> {
        Some(DayRow {
            game: self.game.clone(),
            day: self.day?,
            won: self.day_won,
            stars: self.stars.unwrap_or(0),
            shown: self.line_shown_after || self.attempt.as_deref() == Some("shown"),
            ended_at: self.ended_at,
        })
    }

    /// Whether the coach has yet to play it for the record. The databases' index says the same.
    pub fn is_uncompared(&self) -> bool {
        let is_left_out = self.assisted || self.untouched || self.set_aside;
        self.source == SHUFFLE && self.ending.is_some() && self.coach.is_none() && !is_left_out
    }

    /// A finished game's line on any board, with no name.
    pub fn line(&self) -> Option<ScoreRow> {
        Some(ScoreRow {
            player: self.player,
            name: None,
            cards: self.cards.try_into().ok()?,
            points: self.points.and_then(|points| points.try_into().ok()),
            used_ms: self.used_ms,
            ended_at: self.ended_at?,
        })
        .filter(ScoreRow::is_possible)
    }
}
