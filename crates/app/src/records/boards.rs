//! Where players are ranked: the leaderboards, the daily deals and the week's Vegas table.

use jackpeak_house::{Board, Day, Record, Seconds, Time, Week};
use jackpeak_rules::{Game, Grade};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    App, Machine, PlayerId, Ranking, RequestError, Result, ScoreRow, Span, Storage, WeekRow, asked,
    error::field,
};

/// The players that a board shows.
const SHOWN: u16 = 20;
/// The games of their own that a player is shown.
pub(crate) const OWN_SHOWN: u16 = 10;
/// How far down a board a player's place is looked for.
pub(crate) const PLACED: u16 = 1000;
/// Fewer games than this say more of luck than of play.
const LEAST_GAMES_A_WEEK: u32 = 10;

/// Which leaderboard.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WhichBoard {
    /// TriPeaks if left out.
    #[param(value_type = Option<Game>)]
    game: Option<String>,
    /// Klondike's pass limit; none if left out.
    passes: Option<u8>,
    /// The winnable deals of this grade; the random ones if left out.
    #[param(value_type = Option<Grade>)]
    winnable: Option<String>,
    /// TriPeaks' time limit; 180 if left out.
    #[param(minimum = 1, maximum = 3600)]
    seconds: Option<i64>,
    /// In place of `seconds`: the games with no clock.
    relaxed: Option<bool>,
    /// In place of all those: the marathons, which are ranked by points.
    marathon: Option<bool>,
    /// `score` if left out.
    by: Option<Ranking>,
}

impl WhichBoard {
    fn read(&self) -> Result<Board> {
        let name = self.game.as_deref().unwrap_or("tripeaks");
        let game = asked::dealt_game(name, self.passes)?;
        let winnable = asked::winnable(game, self.winnable.as_deref())?;
        let limit = asked::limit(game, self.seconds, self.relaxed, Some(Seconds::DEFAULT))?;
        let is_plain =
            game == Game::TriPeaks && (winnable, limit) == (None, Some(Seconds::DEFAULT));
        match self.marathon {
            Some(true) if is_plain => Ok(Board::Marathons),
            Some(true) => Err(RequestError::NotAMarathon.into()),
            Some(false) | None => Ok(Board::Games {
                game,
                winnable,
                limit,
            }),
        }
    }
}

/// Real games of one kind, neither assisted nor interrupted, by score or points and then by time.
/// Klondike's are all wins, so by score the fastest is first.
#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    /// 0 for games with no countdown.
    seconds: i64,
    by: Ranking,
    /// The twenty best players, each with their best game.
    players: Vec<Score>,
    /// The player's own ten best games.
    mine: Vec<Score>,
}

#[derive(Serialize, ToSchema)]
struct Score {
    /// `null` for a guest.
    #[schema(required)]
    name: Option<String>,
    you: bool,
    /// `null` but for single games of TriPeaks.
    #[schema(required)]
    score: Option<u32>,
    cards: u8,
    points: u32,
    elapsed_ms: i64,
    at: Time,
}

/// Which daily deal.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OfDay {
    #[param(value_type = Game)]
    game: String,
    /// As `YYYY-MM-DD`; UTC's date if left out.
    date: Option<String>,
}

/// The finished first attempts at a daily deal that were begun on its day and had no help: by
/// cards, points and time.
#[derive(Serialize, ToSchema)]
pub struct DailyBoard {
    date: String,
    /// Counted up to 1,000.
    pub(crate) entrants: usize,
    /// The best twenty.
    players: Vec<Entrant>,
    #[schema(required)]
    pub(crate) mine: Option<Entrant>,
}

#[derive(Clone, Serialize, ToSchema)]
pub(crate) struct Entrant {
    /// `null` for a guest.
    #[schema(required)]
    name: Option<String>,
    you: bool,
    pub(crate) place: usize,
    cards: u8,
    /// `null` in Vegas.
    #[schema(required)]
    points: Option<u32>,
    elapsed_ms: i64,
}

/// Which week.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OfWeek {
    /// Any of its days, as `YYYY-MM-DD`; UTC's date if left out.
    date: Option<String>,
}

/// The staked games that ended in a week, by each player's average cards. A game with a hint counts
/// the cards that it had at its first.
#[derive(Serialize, ToSchema)]
pub struct WeeklyBoard {
    /// Its Monday, by UTC.
    from: String,
    /// Its Sunday.
    to: String,
    /// The games that a place needs.
    least_games: u32,
    /// The best twenty.
    players: Vec<Average>,
    /// `null` until the player has a game.
    #[schema(required)]
    mine: Option<Average>,
}

#[derive(Clone, Serialize, ToSchema)]
struct Average {
    /// `null` for a guest.
    #[schema(required)]
    name: Option<String>,
    you: bool,
    /// `null` with too few games, or no cards.
    #[schema(required)]
    place: Option<usize>,
    games: u32,
    average: f64,
}

impl WeekRow {
    fn average(&self) -> f64 {
        f64::from(self.cards) / f64::from(self.games)
    }

    fn has_place(&self) -> bool {
        self.games >= LEAST_GAMES_A_WEEK && self.cards > 0
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// A leaderboard.
    pub async fn leaderboard(&self, player: PlayerId, which: WhichBoard) -> Result<Leaderboard> {
        let board = which.read()?;
        let (by, scored_as, limit) = match board {
            Board::Games { game, limit, .. } => (which.by.unwrap_or_default(), Some(game), limit),
            Board::Marathons => (Ranking::Points, None, None),
        };
        self.settle_overdue(player).await?;
        let scores = |rows: Vec<ScoreRow>| {
            let scores = rows.into_iter().map(|best| Score {
                name: best.name,
                you: best.player == player,
                score: scored_as
                    .and_then(|game| Record::score(game, best.cards.min(game.all_cards()))),
                cards: best.cards,
                points: best.points.unwrap_or_default(),
                elapsed_ms: best.used_ms,
                at: best.ended_at,
            });
            scores.collect()
        };
        Ok(Leaderboard {
            seconds: limit.map_or(0, Seconds::get),
            by,
            players: scores(self.storage.best_players(board, by, SHOWN).await?),
            mine: scores(
                self.storage
                    .best_games(player, board, by, Span::newest(OWN_SHOWN))
                    .await?,
            ),
        })
    }

    /// The board of a daily deal.
    pub async fn daily_board(&self, player: PlayerId, of: OfDay) -> Result<DailyBoard> {
        let (game, day) = (
            field("game", &of.game)?,
            self.day_or_today("date", of.date)?,
        );
        self.settle_overdue(player).await?;
        self.board_of_day(player, game, day).await
    }

    pub(crate) async fn board_of_day(
        &self,
        player: PlayerId,
        game: Game,
        day: Day,
    ) -> Result<DailyBoard> {
        let rows = self.storage.entrants(game, day, PLACED).await?;
        let all = rows.into_iter().zip(1..).map(|(row, place)| Entrant {
            name: row.name,
            you: row.player == player,
            place,
            cards: row.cards,
            points: row.points,
            elapsed_ms: row.used_ms,
        });
        let all: Vec<_> = all.collect();
        Ok(DailyBoard {
            date: day.to_string(),
            entrants: all.len(),
            mine: all.iter().find(|it| it.you).cloned(),
            players: all.into_iter().take(SHOWN.into()).collect(),
        })
    }

    /// The Vegas table of a week. Of equal averages, the one over more games is ahead.
    pub async fn weekly_board(&self, player: PlayerId, of: OfWeek) -> Result<WeeklyBoard> {
        let week = Week::of(self.day_or_today("date", of.date)?);
        let mut rows = self.storage.week(week).await?;
        rows.sort_by(|a, b| {
            (b.has_place().cmp(&a.has_place()))
                .then(b.average().total_cmp(&a.average()))
                .then((b.games, a.player).cmp(&(a.games, b.player)))
        });
        let all = rows.into_iter().zip(1..).map(|(row, place)| Average {
            you: row.player == player,
            place: row.has_place().then_some(place),
            games: row.games,
            average: row.average(),
            name: row.name,
        });
        let all: Vec<_> = all.collect();
        let mine = all.iter().find(|it| it.you).cloned();
        let placed = all.into_iter().filter(|it| it.place.is_some());
        let (from, to) = week.ends();
        Ok(WeeklyBoard {
            from: from.to_string(),
            to: to.to_string(),
            least_games: LEAST_GAMES_A_WEEK,
            players: placed.take(SHOWN.into()).collect(),
            mine,
        })
    }
}
