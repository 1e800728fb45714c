//! History, statistics and leaderboards. Each is read from an index or a running total, so none
//! slows down as games pile up.

use jackpeak_house::{Day, Pence, Round, Seconds, Tally, Terms, Time};
use jackpeak_rules::Game;
use sqlx::{Any, AnyConnection, Executor, any::AnyRow};

use crate::{Error, PlayerId, Store, Stored, db::Columns, rounds::select_games};

/// A line of a leaderboard.
#[derive(Clone, Debug)]
pub struct Score {
    /// Whose it is.
    pub player: PlayerId,
    /// `None` for a guest.
    pub name: Option<String>,
    /// The cards cleared.
    pub cards: u8,
    /// The time taken, which breaks ties.
    pub elapsed_ms: i64,
    /// When the game ended.
    pub at: Time,
}

impl Score {
    fn read(row: &AnyRow) -> Result<Self, Error> {
        Ok(Self {
            player: PlayerId(row.int("player")?),
            name: row.maybe_text("name")?.map(str::to_owned),
            cards: row.narrow("cards")?,
            elapsed_ms: row.int("used_ms")?,
            at: Time(row.int("ended_at")?),
        })
    }
}

pub(crate) fn read_tally(row: &AnyRow) -> Result<Tally, Error> {
    let counts = row.text("histogram")?.split(' ').map(str::parse);
    let histogram: Vec<i64> = counts.collect::<Result<_, _>>().map_err(Error::damaged)?;
    if histogram.len() != Tally::new(row.parsed("game")?).histogram.len() {
        return Err(Error::damaged("a histogram has the wrong length"));
    }
    Ok(Tally {
        histogram,
        assisted: row.int("assisted")?,
        streak: row.int("streak")?,
        best_streak: row.int("best_streak")?,
        best_win_ms: row.maybe_int("best_win_ms")?,
        staked: Pence(row.int("staked")?),
        paid: Pence(row.int("paid")?),
        jackpot_paid: Pence(row.int("jackpot_paid")?),
    })
}

async fn tally(
    db: impl Executor<'_, Database = Any>,
    player: PlayerId,
    game: Game,
) -> Result<Tally, Error> {
    let row = sqlx::query("SELECT * FROM tallies WHERE player = $1 AND game = $2")
        .bind(player.0)
        .bind(game.to_string())
        .fetch_optional(db)
        .await?;
    row.map_or(Ok(Tally::new(game)), |row| read_tally(&row))
}

/// The leaderboard that a finished game belongs on: real, unassisted TriPeaks only.
pub(crate) fn leaderboard_of(round: &Round) -> Option<Seconds> {
    let ranked = matches!(round.terms, Terms::TriPeaks { .. }) && !round.assisted;
    round.clock.limit.filter(|_| ranked)
}

/// Adds a game that has just ended to its player's records, unless it is practice.
pub(crate) async fn count(db: &mut AnyConnection, game: &Stored) -> Result<(), Error> {
    let Stored { round, player, .. } = game;
    if round.terms.is_practice() {
        return Ok(());
    }
    let mut tally = tally(&mut *db, *player, round.terms.game()).await?;
    tally.count(round);
    let histogram: Vec<_> = tally.histogram.iter().map(i64::to_string).collect();
    sqlx::query(
        "INSERT INTO tallies VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
         ON CONFLICT (player, game) DO UPDATE SET histogram = $3, assisted = $4, streak = $5,
             best_streak = $6, best_win_ms = $7, staked = $8, paid = $9, jackpot_paid = $10",
    )
    .bind(player.0)
    .bind(round.terms.game().to_string())
    .bind(histogram.join(" "))
    .bind(tally.assisted)
    .bind(tally.streak)
    .bind(tally.best_streak)
    .bind(tally.best_win_ms)
    .bind(tally.staked.0)
    .bind(tally.paid.0)
    .bind(tally.jackpot_paid.0)
    .execute(&mut *db)
    .await?;

    if let Some((seconds, outcome)) = leaderboard_of(round).zip(round.outcome) {
        sqlx::query(
            "INSERT INTO bests VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (player, seconds) DO UPDATE SET cards = $3, used_ms = $4, ended_at = $5
             WHERE $3 > bests.cards OR ($3 = bests.cards AND $4 < bests.used_ms)",
        )
        .bind(player.0)
        .bind(seconds.get())
        .bind(i64::from(round.cards()))
        .bind(round.clock.used_ms)
        .bind(outcome.at.0)
        .execute(db)
        .await?;
    }
    Ok(())
}

impl Store {
    /// A player's games before number `before`, newest first.
    pub async fn history(
        &self,
        player: PlayerId,
        game: Option<Game>,
        before: i64,
        limit: u16,
    ) -> Result<Vec<Stored>, Error> {
        // Given `player = $1`, PostgreSQL may walk back through everybody's games to find a busy
        // player's. Only the player's own index gives this order.
        let select = sqlx::query(match game {
            None => {
                select_games!(
                    "WHERE player IN ($1, $1) AND number < $2
                 ORDER BY player DESC, number DESC LIMIT $3"
                )
            }
            Some(_) => select_games!(
                "WHERE player IN ($1, $1) AND game = $4 AND number < $2
                 ORDER BY player DESC, number DESC LIMIT $3"
            ),
        });
        let mut select = select.bind(player.0).bind(before).bind(i64::from(limit));
        if let Some(game) = game {
            select = select.bind(game.to_string());
        }
        let rows = select.fetch_all(self.db.reader()).await?;
        rows.iter().map(Stored::read).collect()
    }

    /// The totals of a player's finished real games.
    pub async fn tally(&self, player: PlayerId, game: Game) -> Result<Tally, Error> {
        tally(self.db.reader(), player, game).await
    }

    /// The days whose daily deal a player has tried, in order, and whether they won it.
    pub async fn dailies(&self, player: PlayerId, game: Game) -> Result<Vec<(Day, bool)>, Error> {
        let rows = sqlx::query(
            "SELECT day, COUNT(CASE WHEN ending = 'cleared' THEN 1 END) AS wins FROM games
             WHERE player = $1 AND game = $2 AND day IS NOT NULL GROUP BY day ORDER BY day",
        )
        .bind(player.0)
        .bind(game.to_string())
        .fetch_all(self.db.reader())
        .await?;
        let day = |row: &AnyRow| Ok((Day(row.narrow("day")?), row.int("wins")? > 0));
        rows.iter().map(day).collect()
    }

    /// The twenty best players at a time limit, each with their best game.
    pub async fn leaderboard(&self, seconds: Seconds) -> Result<Vec<Score>, Error> {
        let rows = sqlx::query(
            "SELECT player, cards, used_ms, ended_at,
                    (SELECT name FROM players WHERE id = player) AS name
             FROM bests WHERE seconds = $1 ORDER BY cards DESC, used_ms, ended_at LIMIT 20",
        )
        .bind(seconds.get())
        .fetch_all(self.db.reader())
        .await?;
        rows.iter().map(Score::read).collect()
    }

    /// One player's ten best games at a time limit.
    pub async fn best_games(
        &self,
        player: PlayerId,
        seconds: Seconds,
    ) -> Result<Vec<Score>, Error> {
        let rows = sqlx::query(
            "SELECT player, cards, used_ms, ended_at,
                    (SELECT name FROM players WHERE players.id = $1) AS name
             FROM games WHERE player = $1 AND seconds = $2
               AND ending IS NOT NULL AND game = 'tripeaks' AND source = 'shuffle' AND assisted = 0
             ORDER BY cards DESC, used_ms, ended_at LIMIT 10",
        )
        .bind(player.0)
        .bind(seconds.get())
        .fetch_all(self.db.reader())
        .await?;
        rows.iter().map(Score::read).collect()
    }
}
