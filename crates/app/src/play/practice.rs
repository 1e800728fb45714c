//! Choosing a practice deal, and the calendar of daily ones.

use jackpeak_coach::{self as coach, Winnable};
use jackpeak_house::{Act, Day, Opening, Record, Round, Seconds, Source, streaks};
use jackpeak_rules::{Deal, Game, Grade};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    App, Cancelled, Error, GameRow, Length, Machine, PlayerId, RequestError, Result, Search,
    ServiceError, Storage, asked, error::field,
};

/// Which deal to practise.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = PracticeChoice)]
pub(crate) enum Choice {
    /// 52 cards in any spelling, or the `text` of a table with no card unknown.
    Deal(String),
    /// 1 to 2⁵³ − 1.
    Number(TypedNumber),
    /// A deal proved winnable: `easy`, `medium`, `hard` or `any`.
    Winnable(String),
    /// The daily deal of a date that has begun somewhere, as `YYYY-MM-DD`.
    Daily(String),
    /// A finished game again.
    Retry {
        id: String,
        /// How many of the moves in its review to keep.
        after: usize,
    },
}

/// A number, or one as a person typed it, such as `"1,500"`.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected a deal number")]
pub(crate) enum TypedNumber {
    Plain(u64),
    Typed(String),
}

/// The search for a deal that can be won.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindWinnable {
    game: Game,
    among: Among,
}

#[derive(Serialize, Deserialize)]
enum Among {
    /// Deals of this grade or any, picked by a seed.
    Random(Option<Grade>, [u8; 8]),
    /// The deals set apart for a day.
    Day(i32),
}

impl Search for FindWinnable {
    const NAME: &str = "winnable";
    const LENGTH: Length = Length::Long;
    type Found = Option<Winnable>;

    fn network(&self) -> Option<Game> {
        Some(self.game)
    }

    fn most_bytes(&self) -> usize {
        coach::memory::deal_bytes()
    }

    fn run(self, cancelled: Cancelled) -> Self::Found {
        match self.among {
            Among::Day(day) => coach::daily(self.game, day, cancelled),
            Among::Random(grade, seed) => {
                coach::winnable(self.game, grade, u64::from_le_bytes(seed), cancelled)
            }
        }
    }
}

fn wanted_grade(text: &str) -> Result<Option<Grade>, RequestError> {
    match text.trim() {
        any if any.eq_ignore_ascii_case("any") => Ok(None),
        named => asked::grade(named).map(Some),
    }
}

fn date(field: &'static str, text: &str) -> Result<Day, RequestError> {
    text.parse().map_err(|_| RequestError::NotADate { field })
}

/// Which calendar.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct CalendarOf {
    #[param(value_type = Game)]
    game: String,
    /// The player's own date, as `YYYY-MM-DD`; UTC's if left out.
    today: Option<String>,
}

/// A player's daily deals.
#[derive(Serialize, ToSchema)]
pub struct Calendar {
    /// Every daily deal that was tried, in order.
    days: Vec<Tried>,
    /// The days won in a row, up to today or yesterday.
    pub(crate) streak: usize,
    pub(crate) best_streak: usize,
}

#[derive(Serialize, ToSchema)]
struct Tried {
    date: String,
    won: bool,
}

impl<S: Storage, M: Machine> App<S, M> {
    /// Deals the practice game that was chosen, without storing it.
    pub(crate) async fn practice(
        &self,
        player: PlayerId,
        game: Game,
        choice: Choice,
        limit: Option<Seconds>,
    ) -> Result<Round> {
        let numbered = |number, source| (source, Opening::dealt(game, &Deal::numbered(number)));
        let (source, opening) = match choice {
            Choice::Deal(text) => {
                let opening = Opening::read(game, &text);
                (
                    Source::Deal,
                    opening.map_err(|why| Error::Unreadable("deal", why))?,
                )
            }
            Choice::Number(number) => {
                let number = match number {
                    TypedNumber::Plain(number) => field("number", &number.to_string())?,
                    TypedNumber::Typed(text) => field("number", &text)?,
                };
                numbered(number, Source::Number(number))
            }
            Choice::Winnable(wanted) => {
                let among = Among::Random(wanted_grade(&wanted)?, self.machine.random());
                let Winnable { number, grade } = self.winnable(player, game, among).await?;
                numbered(number, Source::Winnable(number, grade))
            }
            Choice::Daily(_) if game != game.plain() => Err(RequestError::DailyTakesNoPasses)?,
            Choice::Daily(date) => {
                let day = self.begun_day(&date)?;
                let among = Among::Day(day.0);
                let Winnable { number, grade } = self.winnable(player, game, among).await?;
                numbered(number, Source::Daily(number, grade, day))
            }
            Choice::Retry { id, after } => {
                let played = self.act(player, &id, Act::Look).await?;
                let of = played.record().terms.game();
                if game != of && game != of.plain() {
                    let game = game.plain();
                    return Err(RequestError::RetryOfOtherGame { game }.into());
                }
                return Ok(played.retry(after, limit, self.machine.now())?);
            }
        };
        let now = self.machine.now();
        Ok(Round::practice(game, source, opening, limit, now))
    }

    async fn winnable(&self, player: PlayerId, game: Game, among: Among) -> Result<Winnable> {
        let search = FindWinnable { game, among };
        let found = self.machine.search(player, search).await?;
        Ok(found.ok_or(ServiceError::NoWinnableDeal)?)
    }

    fn begun_day(&self, text: &str) -> Result<Day, RequestError> {
        let latest = *Day::somewhere_at(self.machine.now()).end();
        let day = Some(date("daily", text)?).filter(|day| (Day(0)..=latest).contains(day));
        day.ok_or_else(|| RequestError::DayNotBegun {
            latest: latest.to_string(),
        })
    }

    /// The daily deals that the player has tried and won.
    pub async fn calendar(&self, player: PlayerId, of: CalendarOf) -> Result<Calendar> {
        let today = self.day_or_today("today", of.today)?;
        self.calendar_on(player, field("game", &of.game)?, today)
            .await
    }

    /// The date in a field, or else UTC's.
    pub(crate) fn day_or_today(
        &self,
        field: &'static str,
        text: Option<String>,
    ) -> Result<Day, RequestError> {
        text.map_or_else(
            || Ok(Day::at(self.machine.now(), 0)),
            |text| date(field, &text),
        )
    }

    /// A player's practice games of the same kind and deal as this one.
    pub(crate) async fn attempts(&self, player: PlayerId, at: &Record) -> Result<Vec<GameRow>> {
        let deal = at.opening.to_string();
        self.storage.attempts(player, at.terms.game(), &deal).await
    }

    pub(crate) async fn calendar_on(
        &self,
        player: PlayerId,
        game: Game,
        today: Day,
    ) -> Result<Calendar> {
        let mut tried = self.storage.days(player, game).await?;
        tried.retain(|it| Day::numbered(it.day.into()).is_some());
        let won = tried.iter().filter(|it| it.won).map(|it| Day(it.day));
        let (streak, best_streak) = streaks(&won.collect::<Vec<_>>(), today);
        let days = tried.iter().map(|it| Tried {
            date: Day(it.day).to_string(),
            won: it.won,
        });
        Ok(Calendar {
            days: days.collect(),
            streak,
            best_streak,
        })
    }
}
