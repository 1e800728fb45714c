//! What a finished attempt did for its daily.

use jackpeak_house::{Attempt, Day, Record, Stars, Trophy};
use serde::Serialize;
use utoipa::ToSchema;

use super::calendar::{Days, NextDaily};
use crate::{App, Machine, PlayerId, Result, Storage};

#[derive(Serialize, ToSchema)]
pub(crate) struct DailyResult {
    date: String,
    /// Whether this game earned the day.
    earned: bool,
    /// Whether any attempt has.
    day_won: bool,
    /// The stars of all attempts.
    stars: Stars,
    /// Those that this game was the first to earn.
    new_stars: Stars,
    /// The trophy that those stars brought their month, if they brought one.
    #[schema(required)]
    new_trophy: Option<Trophy>,
    #[schema(required)]
    attempt: Option<Attempt>,
    /// As in a view.
    helped: bool,
    /// As in a view.
    kept: u16,
    /// The player's games of this deal, up to and with this one.
    attempts: usize,
    /// In this game.
    streak: usize,
    best_streak: usize,
    /// The days in a row on which any daily was won.
    any_streak: usize,
    /// The place of their first attempt on the day's board.
    #[schema(required)]
    place: Option<usize>,
    entrants: usize,
    /// Another that is not yet won: of the same day, or else of today or the 31 days before.
    #[schema(required)]
    next: Option<NextDaily>,
}

impl<S: Storage, M: Machine> App<S, M> {
    /// `None` unless the game with this number is an attempt at a daily.
    pub(crate) async fn daily_result(
        &self,
        player: PlayerId,
        number: i64,
        game: &Record,
        today: Day,
    ) -> Result<Option<DailyResult>> {
        let (Some(day), kind) = (game.terms.day(), game.terms.game()) else {
            return Ok(None);
        };
        let attempts = self.attempts(player, &game.opening).await?;
        let earlier = || attempts.iter().filter(|row| row.number < number);
        let had = earlier().fold(Stars::default(), |all, row| all | row.stars());
        let new_stars = Stars::from_bits(game.stars_so_far().bits() & !had.bits());
        let rows = self.storage.days(player).await?;
        let ended_at = game.outcome.map(|it| it.at);
        let by_then = rows
            .iter()
            .filter(|it| it.ended_at.is_some() && it.ended_at <= ended_at);
        let days = Days::new(&rows);
        let month = Days::new(by_then)
            .months()
            .into_iter()
            .find(|it| it.month == day.month());
        let trophy = month.and_then(|it| {
            let without = Trophy::for_stars(it.stars.saturating_sub(new_stars.count()));
            it.trophy.filter(|_| it.trophy != without)
        });
        let (stars, totals) = (days.stars(kind, day), days.totals(Some(kind), today));
        let board = self.board_of_day(player, kind, day).await?;
        Ok(Some(DailyResult {
            date: day.to_string(),
            earned: game.wins_its_day(),
            day_won: stars.has_first(),
            stars,
            new_stars,
            new_trophy: trophy,
            attempt: game.attempt,
            helped: game.had_help(),
            kept: game.kept,
            attempts: earlier().count() + 1,
            streak: totals.streak,
            best_streak: totals.best_streak,
            any_streak: days.totals(None, today).streak,
            place: board.mine.map(|mine| mine.place),
            entrants: board.entrants,
            next: days.next(kind, day, today),
        }))
    }
}
