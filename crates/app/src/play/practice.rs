//! Choosing a practice deal, or a daily one.

use jackpeak_coach::{self as coach, Winnable, daily::Daily};
use jackpeak_house::{Act, Opening, Record, Round, Seconds, Source};
use jackpeak_rules::{Deal, Game, Grade};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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
    /// Any if `None`.
    grade: Option<Grade>,
    seed: [u8; 8],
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
        let seed = u64::from_le_bytes(self.seed);
        coach::winnable(self.game, self.grade, seed, cancelled)
    }
}

fn wanted_grade(text: &str) -> Result<Option<Grade>, RequestError> {
    match text.trim() {
        any if any.eq_ignore_ascii_case("any") => Ok(None),
        named => asked::grade(named).map(Some),
    }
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
                let (grade, seed) = (wanted_grade(&wanted)?, self.machine.random());
                let found = self
                    .machine
                    .search(player, FindWinnable { game, grade, seed });
                let Winnable { number, grade } =
                    found.await?.ok_or(ServiceError::NoWinnableDeal)?;
                numbered(number, Source::Winnable(number, grade))
            }
            Choice::Daily(date) => {
                let day = self.begun_day("daily", &date)?;
                let Daily {
                    number,
                    grade,
                    goals,
                } = self.daily(player, game, day).await?;
                let (source, opening) = numbered(number, Source::Daily(number, grade, day));
                let round = Round::practice(game, source, opening, limit, self.machine.now());
                return Ok(round.with_goals(goals));
            }
            Choice::Retry { id, after } => {
                let played = self.act(player, &id, Act::Look).await?;
                let of = played.record().terms.game();
                if game != of && game != of.plain() {
                    let game = game.plain();
                    return Err(RequestError::RetryOfOtherGame { game }.into());
                }
                let retry = played.retry(after, limit, self.machine.now())?;
                return self.with_goals(player, retry).await;
            }
        };
        let now = self.machine.now();
        Ok(Round::practice(game, source, opening, limit, now))
    }

    /// A player's practice games and dailies that began like this.
    pub(crate) async fn attempts(&self, player: PlayerId, at: &Opening) -> Result<Vec<GameRow>> {
        let game = at.position().seen().game();
        self.storage.attempts(player, game, &at.to_string()).await
    }

    /// Marks those of them that are in play, since a daily may wait beside practice on its cards. It
    /// gives them all, as they were.
    pub(crate) async fn mark_attempts(
        &self,
        player: PlayerId,
        at: &Opening,
        mark: Act,
    ) -> Result<Vec<GameRow>> {
        let attempts = self.attempts(player, at).await?;
        for attempt in attempts.iter().filter(|row| row.seat.is_some()) {
            self.tend(attempt, mark).await?;
        }
        Ok(attempts)
    }

    /// Those of them that can be read.
    pub(crate) async fn attempts_at(&self, player: PlayerId, at: &Opening) -> Result<Vec<Record>> {
        let rows = self.attempts(player, at).await?;
        Ok(rows.iter().filter_map(|row| row.record().ok()).collect())
    }
}
