//! Choosing a practice deal, and the calendar of daily ones.

use axum::{Json, extract::State};
use jackpeak_coach::{self as coach, Winnable};
use jackpeak_house::{Act, Day, GameName, Grade, Round, Seconds, Source, Time, streaks};
use jackpeak_rules::{Deal, DealNumber, Game};
use jackpeak_store::PlayerId;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Answer;
use crate::{
    App, Shared,
    extract::{Player, Query, field},
    now,
    problem::Problem,
};

const HOUR_MS: i64 = 3_600_000;

fn day_of(time: Time) -> Day {
    Day(time.0.div_euclid(24 * HOUR_MS) as i32)
}

/// Which deal to practise.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = PracticeChoice)]
pub(super) enum Choice {
    /// 52 cards, in any spelling.
    Deal(String),
    /// 1 to 2⁵³ − 1.
    Number(u64),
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

impl Choice {
    pub(super) async fn deal(
        self,
        app: &App,
        player: PlayerId,
        game: Game,
        limit: Option<Seconds>,
    ) -> Result<Round, Problem> {
        let numbered = |number, source| (source, Deal::numbered(number));
        let (source, deal) = match self {
            Self::Deal(text) => (Source::Deal, field("deal", &text)?),
            Self::Number(number) => {
                let number = field("number", &number.to_string())?;
                numbered(number, Source::Number(number))
            }
            Self::Winnable(wanted) => {
                let wanted = wanted_grade(&wanted)?;
                let seed = getrandom::u64().expect("the operating system gives random bytes");
                let search = app.long_work.run(Some(player), move |cancelled| {
                    coach::winnable(game, wanted, seed, cancelled)
                });
                let (number, grade) = found(search.await?)?;
                numbered(number, Source::Winnable(number, grade))
            }
            Self::Daily(date) => {
                let day = begun_day(&date)?;
                let search = app.long_work.run(Some(player), move |cancelled| {
                    coach::daily(game, day.0, cancelled)
                });
                let (number, grade) = found(search.await?)?;
                numbered(number, Source::Daily(number, grade, day))
            }
            Self::Retry { id, after } => {
                let played = app.store.act(player, &id, Act::Look, now()).await?.round;
                if played.terms.game() != game {
                    let detail = format!("retry: that is not a game of {}.", game.title());
                    return Err(Problem::invalid(detail));
                }
                return Ok(played.retry(after, limit, now())?);
            }
        };
        Ok(Round::practice(game, source, &deal, limit, now()))
    }
}

fn wanted_grade(text: &str) -> Result<Option<coach::Grade>, Problem> {
    match text.trim().to_ascii_lowercase().as_str() {
        "easy" => Ok(Some(coach::Grade::Easy)),
        "medium" => Ok(Some(coach::Grade::Medium)),
        "hard" => Ok(Some(coach::Grade::Hard)),
        "any" => Ok(None),
        _ => Err(Problem::invalid(
            "winnable: expected easy, medium, hard or any.",
        )),
    }
}

fn found(search: Option<Winnable>) -> Result<(DealNumber, Grade), Problem> {
    let detail = "No winnable deal was found in time. Try again.";
    let Winnable { number, grade, .. } = search.ok_or_else(|| Problem::busy(detail))?;
    let grade = match grade {
        coach::Grade::Easy => Grade::Easy,
        coach::Grade::Medium => Grade::Medium,
        coach::Grade::Hard => Grade::Hard,
    };
    Ok((number, grade))
}

fn date(name: &str, text: &str) -> Result<Day, Problem> {
    let detail = format!("{name}: expected a date such as 2026-12-25.");
    text.parse().map_err(|_| Problem::invalid(detail))
}

fn begun_day(text: &str) -> Result<Day, Problem> {
    // The first time zone to start a day is 14 hours ahead of UTC.
    let latest = day_of(Time(now().0 + 14 * HOUR_MS));
    let day = Some(date("daily", text)?).filter(|day| (Day(0)..=latest).contains(day));
    day.ok_or_else(|| Problem::invalid(format!("daily: dates run from 1970-01-01 to {latest}.")))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Which {
    #[param(value_type = GameName)]
    game: String,
    /// The player's own date, as `YYYY-MM-DD`; UTC's if left out.
    today: Option<String>,
}

/// A player's daily deals.
#[derive(Serialize, ToSchema)]
pub(super) struct Calendar {
    /// Every daily deal that was tried, in order.
    days: Vec<Tried>,
    /// The days won in a row, up to today or yesterday.
    streak: usize,
    best_streak: usize,
}

#[derive(Serialize, ToSchema)]
struct Tried {
    date: String,
    won: bool,
}

/// The daily deals that the player has tried and won.
#[utoipa::path(get, path = "/me/daily", params(Which), responses((status = OK, body = Calendar)))]
pub(super) async fn calendar(
    State(app): State<Shared>,
    Player(player): Player,
    Query(which): Query<Which>,
) -> Answer<Calendar> {
    let today = (which.today).map_or(Ok(day_of(now())), |text| date("today", &text))?;
    let tried = app
        .store
        .dailies(player, field("game", &which.game)?)
        .await?;
    let won: Vec<Day> = (tried.iter().filter_map(|&(day, won)| won.then_some(day))).collect();
    let (streak, best_streak) = streaks(&won, today);
    let days = tried.into_iter().map(|(day, won)| Tried {
        date: day.to_string(),
        won,
    });
    Ok(Json(Calendar {
        days: days.collect(),
        streak,
        best_streak,
    }))
}
