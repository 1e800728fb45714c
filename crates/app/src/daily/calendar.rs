//! What a player has won in the dailies: stars, streaks and trophies.

use std::collections::{BTreeMap, BTreeSet};

use jackpeak_coach::daily::{FIRST_GRADED_DAY, grade_of_day};
use jackpeak_house::{Day, Stars, Trophy, streaks};
use jackpeak_rules::{Game, Grade};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    App, DayRow, Machine, PlayerId, Result, Storage, asked, error::field, per_game::PerGame,
};

/// How far back the next daily to play is looked for.
const CATCH_UP_DAYS: i32 = 31;

/// How each daily that a player has tried stands.
pub(crate) struct Days(BTreeMap<(Day, usize), Standing>);

#[derive(Clone, Copy, Default)]
struct Standing {
    stars: Stars,
    /// Whether its line has been shown, so that it earns nothing more.
    shown: bool,
}

/// The order in which a day's games are offered: the two that Jackpeak is named for come first.
const GAMES: [Game; 4] = [
    Game::TriPeaks,
    Game::Vegas,
    Game::KLONDIKE1,
    Game::KLONDIKE3,
];

impl Days {
    pub(crate) fn new<'a>(rows: impl IntoIterator<Item = &'a DayRow>) -> Self {
        let mut days = BTreeMap::<_, Standing>::new();
        for row in rows {
            let game = GAMES.iter().position(|it| it.to_string() == row.game);
            if let Some(key) = Day::numbered(row.day).zip(game) {
                let all = days.entry(key).or_default();
                all.stars = all.stars | Stars::from_bits(row.stars) | Stars::for_a_win(row.won);
                all.shown |= row.shown;
            }
        }
        Self(days)
    }

    /// In the order of their days.
    fn all(&self) -> impl Iterator<Item = (Day, Game, Stars)> {
        (self.0.iter()).map(|(&(day, game), it)| (day, GAMES[game], it.stars))
    }

    fn standing(&self, game: Game, day: Day) -> Standing {
        let game = GAMES.iter().position(|&it| it == game);
        let found = game.and_then(|game| self.0.get(&(day, game)));
        found.copied().unwrap_or_default()
    }

    pub(crate) fn stars(&self, game: Game, day: Day) -> Stars {
        self.standing(game, day).stars
    }

    /// In one game, or in all together.
    pub(crate) fn totals(&self, of: Option<Game>, today: Day) -> DailyTotals {
        let all = || (self.all()).filter(|&(_, game, _)| of.is_none_or(|of| of == game));
        let wins = || all().filter(|(.., stars)| stars.has_first());
        let days = Vec::from_iter(BTreeSet::from_iter(wins().map(|(day, ..)| day)));
        let (streak, best_streak) = streaks(&days, today);
        DailyTotals {
            tried: all().count(),
            won: wins().count(),
            stars: all().map(|(.., stars)| stars.count()).sum(),
            streak,
            best_streak,
        }
    }

    /// The months that have a star, oldest first.
    pub(crate) fn months(&self) -> Vec<Month> {
        let mut months = BTreeMap::<_, usize>::new();
        for (day, _, stars) in self.all().filter(|(.., stars)| stars.has_first()) {
            *months.entry(day.month()).or_default() += stars.count();
        }
        let months = months.into_iter().map(|(month, stars)| Month {
            month,
            stars,
            trophy: Trophy::for_stars(stars),
        });
        months.collect()
    }

    /// The next daily that can still be won: of the same day, then of today and the days before it.
    pub(crate) fn next(&self, after: Game, day: Day, today: Day) -> Option<NextDaily> {
        let earlier = (0..=CATCH_UP_DAYS.min(today.0)).map(|back| Day(today.0 - back));
        let mut games = GAMES;
        games.rotate_left(GAMES.iter().position(|&it| it == after).unwrap_or(0));
        let all = [day].into_iter().chain(earlier);
        let mut all = all.flat_map(|day| games.map(|game| (game, day)));
        let is_open = |it: Standing| !it.stars.has_first() && !it.shown;
        let (game, day) =
            all.find(|&it| it != (after, day) && is_open(self.standing(it.0, it.1)))?;
        let date = day.to_string();
        Some(NextDaily { game, date })
    }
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

/// A player's dailies in one game.
#[derive(Serialize, ToSchema)]
pub struct Calendar {
    /// Every daily that was tried, in order.
    days: Vec<Tried>,
    /// The days won in a row, up to today or yesterday.
    streak: usize,
    best_streak: usize,
}

#[derive(Serialize, ToSchema)]
struct Tried {
    date: String,
    won: bool,
    stars: Stars,
}

/// Which month.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DailiesOf {
    /// Any day of the month whose `days` are wanted, as `YYYY-MM-DD`; `today` if left out.
    date: Option<String>,
    /// The player's own date; UTC's if left out.
    today: Option<String>,
}

/// A player's dailies in all games. The streak is of days on which any was won.
#[derive(Serialize, ToSchema)]
pub struct Dailies {
    #[serde(flatten)]
    all: DailyTotals,
    #[schema(inline)]
    games: TotalsPerGame,
    /// The grade of `date`'s deals; `null` before 2027-01-11, when each had its own.
    #[schema(required)]
    grade: Option<Grade>,
    /// Those of the month that were tried, in order.
    days: Vec<DayOfGame>,
    /// Every month that has a star, oldest first.
    months: Vec<Month>,
    /// The stars that each trophy needs, lowest first.
    trophies: Vec<TrophyTerms>,
}

type TotalsPerGame = PerGame<DailyTotals>;

#[derive(Serialize, ToSchema)]
pub(crate) struct DailyTotals {
    tried: usize,
    won: usize,
    stars: usize,
    /// The days won in a row, up to today or yesterday.
    pub(crate) streak: usize,
    pub(crate) best_streak: usize,
}

#[derive(Serialize, ToSchema)]
struct DayOfGame {
    date: String,
    game: Game,
    stars: Stars,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Month {
    /// As `YYYY-MM`.
    pub(crate) month: String,
    pub(crate) stars: usize,
    #[schema(required)]
    pub(crate) trophy: Option<Trophy>,
}

#[derive(Serialize, ToSchema)]
struct TrophyTerms {
    trophy: Trophy,
    stars: usize,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct NextDaily {
    game: Game,
    date: String,
}

impl<S: Storage, M: Machine> App<S, M> {
    pub(crate) async fn days(&self, player: PlayerId) -> Result<Days> {
        Ok(Days::new(&self.storage.days(player).await?))
    }

    /// The dailies of one game that the player has tried and won.
    pub async fn calendar(&self, player: PlayerId, of: CalendarOf) -> Result<Calendar> {
        let today = self.day_or_today("today", of.today)?;
        let (of, days) = (field("game", &of.game)?, self.days(player).await?);
        let tried = days.all().filter(|&(_, game, _)| game == of);
        let tried = tried.map(|(day, _, stars)| Tried {
            date: day.to_string(),
            won: stars.has_first(),
            stars,
        });
        let totals = days.totals(Some(of), today);
        Ok(Calendar {
            days: tried.collect(),
            streak: totals.streak,
            best_streak: totals.best_streak,
        })
    }

    /// The player's stars, streaks and trophies.
    pub async fn dailies(&self, player: PlayerId, of: DailiesOf) -> Result<Dailies> {
        let today = self.day_or_today("today", of.today)?;
        let date = of.date.map_or(Ok(today), |it| asked::date("date", &it))?;
        let (days, month) = (self.days(player).await?, date.month());
        let near = days.all().filter(|(day, ..)| day.0.abs_diff(date.0) < 31);
        let of_month = near.filter(|(day, ..)| day.month() == month);
        let of_month = of_month.map(|(day, game, stars)| DayOfGame {
            date: day.to_string(),
            game,
            stars,
        });
        let trophies = Trophy::ALL.map(|trophy| TrophyTerms {
            trophy,
            stars: trophy.stars(),
        });
        Ok(Dailies {
            all: days.totals(None, today),
            games: PerGame((Game::ALL.map(|it| (it, days.totals(Some(it), today)))).into()),
            grade: (date.0 >= FIRST_GRADED_DAY).then(|| grade_of_day(date.0)),
            days: of_month.collect(),
            months: days.months(),
            trophies: trophies.into(),
        })
    }

    /// The date in a field, or else UTC's.
    pub(crate) fn day_or_today(&self, field: &'static str, text: Option<String>) -> Result<Day> {
        let today = || Ok(Day::at(self.machine.now(), 0));
        Ok(text.map_or_else(today, |text| asked::date(field, &text))?)
    }
}
