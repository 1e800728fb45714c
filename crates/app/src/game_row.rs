//! A game as it is stored, and back. A row is plain text and numbers, so that storage can hand
//! over even a damaged one, and only that game is lost to its player.

use std::{fmt::Display, str::FromStr};

use jackpeak_house::{
    Clock, Damage, Day, DrawSize, Edition, GameName, Log, Opening, Outcome, Pace, Pence, Record,
    Round, Seconds, Seeds, Source, Stake, Terms, Time,
};
use jackpeak_rules::DealNumber;
use serde::{Deserialize, Serialize};

use crate::{PlayerId, ScoreRow};

/// The source of a real game's deal.
const SHUFFLE: &str = "shuffle";

/// A game with its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    /// All that a list needs.
    pub row: GameRow,
    /// Every step, between spaces.
    pub moves: String,
}

/// A game, less its moves. The field names are a stored format, in the browser and in save files.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The edition of its rules.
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

    /// The cards scored so far.
    pub cards: i64,
    /// TriPeaks' or Klondike's points so far.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<i64>,
    /// The time played up to `running_since`.
    pub used_ms: i64,
    /// `None` while its clock is stopped.
    pub running_since: Option<Time>,
    /// When the page that attends it was last heard from.
    pub heard_at: Option<Time>,
    /// Whether it is marked as assisted.
    pub assisted: bool,
    /// Whether time was given back on the page's word alone.
    pub interrupted: bool,
    /// How far a practice game is a first go with no help.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempt: Option<String>,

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
    /// The time limit of the leaderboard that it is on: 0 for the relaxed one.
    pub board: Option<i64>,
    /// Whether it earned its `day`.
    pub day_won: bool,
    /// Whether it is on the board of its `day`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub day_ranked: bool,
    /// The week of the Vegas table that it counts in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub week: Option<i64>,
    /// The mistakes that its review found, as JSON, once statistics have asked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub findings: Option<String>,
}

/// A player has room for one unfinished real game of each kind, and one practice game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    Real(GameName),
    Practice,
}

impl Seat {
    pub(crate) fn of(terms: &Terms) -> Self {
        match terms.is_practice() {
            true => Self::Practice,
            false => Self::Real(terms.game()),
        }
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Real(game) => game.to_string(),
            Self::Practice => "practice".to_owned(),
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
        let (seeds, stake, outcome) = (terms.seeds(), terms.stake(), game.outcome);
        let row = GameRow {
            number,
            id,
            player,
            game: terms.game().to_string(),
            rules: terms.edition().to_string(),
            source: source.to_owned(),
            deal: game.opening.to_string(),
            deal_number: deal_number.map(|number| number.get().cast_signed()),
            grade: grade.map(|grade| grade.to_string()),
            day: day.map(|day| day.0.into()),
            server_seed: seeds.map(|seeds| seeds.server.reveal()),
            client_seed_hex: seeds.map(|seeds| hex::encode(seeds.client.as_str())),
            bet: stake.bet,
            win_rate: stake.win_rate,
            jackpot_share: stake.jackpot_share,
            seconds: game.clock.limit.map(Seconds::get),
            started_at: game.started_at,
            seat: outcome.is_none().then(|| Seat::of(terms).name()),
            ..GameRow::default()
        };
        row.showing(round)
    }

    /// Fills in what earlier versions did not keep. A damaged game is left as it is.
    pub(crate) fn bring_up_to_date(&mut self) {
        let Ok(game) = self.row.record() else { return };
        let terms = &game.terms;
        if terms.game() == GameName::TriPeaks && game.points.is_none() {
            let log = Log::replay(
                terms.game(),
                &game.opening,
                terms.is_practice(),
                self.moves.clone(),
            );
            self.row.points = log.ok().and_then(|log| log.points()).map(i64::from);
        }
        self.row.week = game.week().map(|week| week.0.into());
    }

    /// Replays the moves from the deal.
    pub fn replay(&self) -> Result<Round, Damage> {
        Round::replay(self.row.record()?, self.moves.clone())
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
        let row = Self {
            cards: game.cards.into(),
            points: game.points.map(i64::from),
            used_ms: game.clock.used_ms,
            running_since: game.clock.running_since,
            heard_at: game.clock.heard_at,
            assisted: game.assisted,
            interrupted: game.interrupted,
            attempt: game.attempt.map(|attempt| attempt.to_string()),
            seat: self.seat.filter(|_| outcome.is_none()),
            ending: outcome.map(|over| over.ending.to_string()),
            ended_at: outcome.map(|over| over.at),
            paid: outcome.map(|over| over.paid),
            jackpot_paid: outcome.map(|over| over.jackpot_paid),
            board: game.board().map(Pace::get),
            day_won: game.wins_its_day(),
            day_ranked: game.is_ranked_on_its_day(),
            week: game.week().map(|week| week.0.into()),
            ..self
        };
        let moves = round.log().text().to_owned();
        StoredGame { row, moves }
    }

    /// Whether the game was found damaged before it ended, and so gave up its seat.
    pub(crate) fn is_set_aside(&self) -> bool {
        self.seat.is_none() && self.ending.is_none()
    }

    /// The leaderboard that the game is on, and its line there.
    pub fn score(&self) -> Option<(i64, ScoreRow)> {
        self.board.zip(self.line())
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
    }

    /// Reads the row, and replays nothing.
    pub(crate) fn record(&self) -> Result<Record, Damage> {
        let terms = self.terms()?;
        let cards = u8::try_from(self.cards).ok();
        let cards = cards.filter(|&cards| cards <= terms.game().all_cards());
        let outcome = self.ended_at.map(|at| {
            Ok(Outcome {
                ending: parsed("ending", self.ending.as_deref())?,
                at,
                paid: needed("paid", self.paid)?,
                jackpot_paid: needed("jackpot_paid", self.jackpot_paid)?,
            })
        });
        let points = self.points.map(u32::try_from).transpose();
        let attempt = self
            .attempt
            .as_deref()
            .map(|it| parsed("attempt", Some(it)));
        let limit = self.seconds.map(Seconds::new).transpose();
        // Far wider than any real clock, and narrow enough that sums of them cannot overflow.
        let times = [self.running_since, self.heard_at, Some(Time(self.used_ms))];
        let sane = (times.into_iter().flatten()).all(|time| (0..1 << 53).contains(&time.0));
        needed("its clock", sane.then_some(()))?;
        let opening = Opening::read(terms.game(), &self.deal);
        Ok(Record {
            terms,
            opening: opening.map_err(|cause| Damage::new(format_args!("deal: {cause}")))?,
            started_at: self.started_at,
            clock: Clock {
                limit: limit.map_err(Damage::new)?,
                used_ms: self.used_ms,
                running_since: self.running_since,
                heard_at: self.heard_at,
            },
            cards: cards.ok_or_else(|| Damage::new("its cards do not follow from its moves"))?,
            points: needed("points", points.ok())?,
            assisted: self.assisted,
            interrupted: self.interrupted,
            attempt: attempt.transpose()?,
            outcome: outcome.transpose()?,
        })
    }

    fn terms(&self) -> Result<Terms, Damage> {
        let edition = parsed("rules", Some(&self.rules))?;
        let number = || {
            let number = self.deal_number.and_then(|number| number.try_into().ok());
            DealNumber::new(needed("deal_number", number)?).map_err(Damage::new)
        };
        let grade = || parsed("grade", self.grade.as_deref());
        let day = || needed("day", self.day.and_then(|day| day.try_into().ok())).map(Day);
        let klondike = |draw| self.seeds().map(|seeds| Terms::Klondike { seeds, draw });
        let source = match (self.source.as_str(), edition) {
            (SHUFFLE, Edition::Vegas) => {
                let stake = Stake {
                    bet: self.bet,
                    win_rate: self.win_rate,
                    jackpot_share: self.jackpot_share,
                };
                needed("win_rate", (stake.win_rate >= Pence::ZERO).then_some(()))?;
                return self.seeds().map(|seeds| Terms::Vegas { seeds, stake });
            }
            (SHUFFLE, Edition::TriPeaks) => {
                return self.seeds().map(|seeds| Terms::TriPeaks { seeds });
            }
            (SHUFFLE, Edition::Klondike1) => return klondike(DrawSize::One),
            (SHUFFLE, Edition::Klondike3) => return klondike(DrawSize::Three),
            ("deal", _) => Source::Deal,
            ("number", _) => Source::Number(number()?),
            ("winnable", _) => Source::Winnable(number()?, grade()?),
            ("daily", _) => Source::Daily(number()?, grade()?, day()?),
            ("retry", _) => Source::Retry(day().ok()),
            _ => return Err(Damage::new("source is unknown")),
        };
        Ok(Terms::Practice { edition, source })
    }

    fn seeds(&self) -> Result<Seeds, Damage> {
        let client = needed("client_seed_hex", self.client_seed_hex.as_deref())?;
        let client = String::from_utf8(hex::decode(client).map_err(Damage::new)?);
        Ok(Seeds {
            server: parsed("server_seed", self.server_seed.as_deref())?,
            client: parsed("client_seed_hex", Some(&client.map_err(Damage::new)?))?,
        })
    }
}

fn needed<T>(name: &str, value: Option<T>) -> Result<T, Damage> {
    value.ok_or_else(|| Damage::new(format_args!("{name} is missing or out of range")))
}

fn parsed<T: FromStr<Err: Display>>(name: &str, text: Option<&str>) -> Result<T, Damage> {
    let parsed = needed(name, text)?.parse();
    parsed.map_err(|cause| Damage::new(format_args!("{name}: {cause}")))
}
