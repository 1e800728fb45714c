//! Finding a day's deal and goals: in the table, or else by a search.

use jackpeak_coach::daily::{self, Daily};
use jackpeak_house::{Day, Opening, Round};
use jackpeak_rules::{Challenge, Deal, Game, Grade, StarGoals};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::table;
use crate::{
    App, Cancelled, Error, Length, Machine, PlayerId, RequestError, Result, Search, ServiceError,
    Storage, asked, error::field, play::act::damaged,
};

/// The search for the daily of a day outside the table.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindDaily {
    game: Game,
    day: i32,
}

impl Search for FindDaily {
    const NAME: &str = "daily";
    const LENGTH: Length = Length::Long;
    type Found = Option<Daily>;

    fn network(&self) -> Option<Game> {
        Some(self.game)
    }

    fn most_bytes(&self) -> usize {
        jackpeak_coach::memory::deal_bytes()
    }

    fn run(self, cancelled: Cancelled) -> Self::Found {
        daily::choose(self.game, self.day, cancelled)
    }
}

/// The search for the goals of a daily that was stored without any.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindGoals {
    #[serde(flatten)]
    opening: Opening,
    day: i32,
}

impl Search for FindGoals {
    const NAME: &str = "goals";
    const LENGTH: Length = Length::Long;
    type Found = Option<StarGoals>;

    fn network(&self) -> Option<Game> {
        Some(self.opening.position().seen().game())
    }

    fn most_bytes(&self) -> usize {
        jackpeak_coach::memory::deal_bytes()
    }

    fn run(self, cancelled: Cancelled) -> Self::Found {
        daily::goals_for_dealt(self.opening.position(), self.day, cancelled)
    }
}

/// Which daily.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WhichDaily {
    #[param(value_type = Game)]
    game: String,
    /// A date that has begun somewhere, as `YYYY-MM-DD`.
    date: String,
}

/// A daily before it is dealt.
#[derive(Serialize, ToSchema)]
pub struct DailyGoals {
    game: Game,
    date: String,
    grade: Grade,
    /// Three: for a win, for the day's goal, and for a win close to the best line.
    stars: Vec<Star>,
}

#[derive(Serialize, ToSchema)]
struct Star {
    earned: bool,
    goal: Challenge,
}

impl<S: Storage, M: Machine> App<S, M> {
    /// The day in a field, if it has begun somewhere.
    pub(crate) fn begun_day(&self, field: &'static str, text: &str) -> Result<Day, RequestError> {
        let latest = *Day::somewhere_at(self.machine.now()).end();
        let day = Some(asked::date(field, text)?).filter(|day| (Day(0)..=latest).contains(day));
        day.ok_or_else(|| RequestError::DayNotBegun {
            latest: latest.to_string(),
        })
    }

    pub(crate) async fn daily(&self, player: PlayerId, game: Game, day: Day) -> Result<Daily> {
        if game != game.plain() {
            return Err(RequestError::DailyTakesNoPasses.into());
        }
        let daily = match table::DAYS.contains(&day.0) {
            true => table::find(&self.machine.daily_table(day.year()).await?, game, day),
            false => (self.machine.search(player, FindDaily { game, day: day.0 })).await?,
        };
        Ok(daily.ok_or(ServiceError::NoWinnableDeal)?)
    }

    /// A daily's grade and stars. It deals nothing, and shows no card.
    pub async fn daily_goals(&self, player: PlayerId, which: WhichDaily) -> Result<DailyGoals> {
        let (game, day) = (
            field("game", &which.game)?,
            self.begun_day("date", &which.date)?,
        );
        let daily = self.daily(player, game, day).await?;
        let earned = self.days(player).await?.stars(game, day);
        let opening = Opening::dealt(game, &Deal::numbered(daily.number));
        let attempts = self.attempts_at(player, &opening).await?;
        let goals = attempts.iter().find_map(|it| it.goals);
        let stars = goals.unwrap_or(daily.goals).all().into_iter().zip(earned.0);
        Ok(DailyGoals {
            game,
            date: day.to_string(),
            grade: daily.grade,
            stars: stars.map(|(goal, earned)| Star { earned, goal }).collect(),
        })
    }

    /// A game with its goals, if it is a daily. One from before there were goals has none stored.
    pub(crate) async fn with_goals(&self, player: PlayerId, round: Round) -> Result<Round> {
        let game = round.record();
        let Some(Day(day)) = game.terms.day().filter(|_| game.lacks_goals()) else {
            return Ok(round);
        };
        let opening = game.opening.clone();
        let round = round.with_stars_of(&self.attempts_at(player, &opening).await?);
        if round.record().goals.is_some() {
            return Ok(round);
        }
        let goals = self.machine.search(player, FindGoals { opening, day });
        Ok(round.with_goals(goals.await?.ok_or(ServiceError::SearchFailed)?))
    }

    /// The same for a stored game, which keeps them from now on.
    pub(crate) async fn store_goals(&self, player: PlayerId, id: &str) -> Result<Round> {
        let stored = self.stored(player, id).await?;
        let round = (stored.replay()).map_err(|damage| damaged(id, &damage))?;
        let round = self.with_goals(player, round).await?;
        match self.storage.update(stored.row.after(&round)).await {
            // The next view finds the same goals again.
            Err(error) if error != Error::Conflict && !error.is_outage() => Err(error),
            _ => Ok(round),
        }
    }
}
