//! `tallies` and `bests`, which follow from `games` and keep records quick at any size.

use jackpeak_app::{DayRow, GameRow, PlayerId, ScoreRow, TallyRow};
use jackpeak_house::{GameName, Pence, Seconds, Tally, Time};

use crate::{
    db::{Connection, Query, Row, query},
    error::Error,
};

pub(crate) fn tallies(player: PlayerId) -> Query {
    query(
        "SELECT player, game, histogram, assisted, streak, best_streak, best_win_ms, staked, paid,
                jackpot_paid, best_points
         FROM tallies WHERE player = $1",
    )
    .bind(player.0)
}

pub(crate) fn read_tally(row: &Row) -> Result<TallyRow, Error> {
    let counts = row.text("histogram")?.split(' ').map(str::parse);
    let histogram: Vec<i64> = counts.collect::<Result<_, _>>().map_err(Error::damaged)?;
    if histogram.len() != Tally::new(row.parsed("game")?).histogram.len() {
        return Err(Error::damaged("a histogram has the wrong length"));
    }
    Ok(TallyRow {
        player: PlayerId(row.int("player")?),
        game: row.text("game")?.to_owned(),
        tally: Tally {
            histogram,
            assisted: row.int("assisted")?,
            streak: row.int("streak")?,
            best_streak: row.int("best_streak")?,
            best_win_ms: row.maybe_int("best_win_ms")?,
            best_points: row.maybe_int("best_points")?,
            staked: Pence(row.int("staked")?),
            paid: Pence(row.int("paid")?),
            jackpot_paid: Pence(row.int("jackpot_paid")?),
        },
    })
}

pub(crate) async fn write_tally(db: &mut Connection, row: TallyRow) -> Result<(), Error> {
    let tally = row.tally;
    let histogram: Vec<_> = tally.histogram.iter().map(i64::to_string).collect();
    query(
        "INSERT INTO tallies VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
         ON CONFLICT (player, game) DO UPDATE SET histogram = $3, assisted = $4, streak = $5,
             best_streak = $6, best_win_ms = $7, staked = $8, paid = $9, jackpot_paid = $10,
             best_points = $11",
    )
    .bind(row.player.0)
    .bind(row.game)
    .bind(histogram.join(" "))
    .bind(tally.assisted)
    .bind(tally.streak)
    .bind(tally.best_streak)
    .bind(tally.best_win_ms)
    .bind(tally.staked.0)
    .bind(tally.paid.0)
    .bind(tally.jackpot_paid.0)
    .bind(tally.best_points)
    .execute(db)
    .await?;
    Ok(())
}

/// Keeps `bests` up to date with a game that has just been written.
pub(crate) async fn keep_best(db: &mut Connection, game: &GameRow) -> Result<(), Error> {
    let Some((board, score)) = game.score() else {
        return Ok(());
    };
    query(
        "INSERT INTO bests VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (player, seconds) DO UPDATE SET cards = $3, used_ms = $4, ended_at = $5
         WHERE $3 > bests.cards OR ($3 = bests.cards AND $4 < bests.used_ms)",
    )
    .bind(score.player.0)
    .bind(board)
    .bind(i64::from(score.cards))
    .bind(score.used_ms)
    .bind(score.ended_at.0)
    .execute(db)
    .await?;
    Ok(())
}

pub(crate) fn best_players(board: Seconds, most: u16) -> Query {
    query(
        "SELECT player, cards, used_ms, ended_at,
                (SELECT name FROM players WHERE id = player) AS name
         FROM bests WHERE seconds = $1 AND (SELECT stranded FROM players WHERE id = player) = 0
         ORDER BY cards DESC, used_ms, ended_at LIMIT $2",
    )
    .bind(board.get())
    .bind(i64::from(most))
}

pub(crate) fn best_games(player: PlayerId, board: Seconds, most: u16) -> Query {
    query(
        "SELECT player, cards, used_ms, ended_at,
                (SELECT name FROM players WHERE players.id = $1) AS name
         FROM games WHERE player = $1 AND board = $2
         ORDER BY cards DESC, used_ms, ended_at LIMIT $3",
    )
    .bind(player.0)
    .bind(board.get())
    .bind(i64::from(most))
}

pub(crate) fn read_score(row: &Row) -> Result<ScoreRow, Error> {
    Ok(ScoreRow {
        player: PlayerId(row.int("player")?),
        name: row.maybe_text("name")?.map(str::to_owned),
        cards: row.narrow("cards")?,
        used_ms: row.int("used_ms")?,
        ended_at: Time(row.int("ended_at")?),
    })
}

pub(crate) fn days(player: PlayerId, game: GameName) -> Query {
    query(
        "SELECT day, MAX(day_won) AS won FROM games
         WHERE player = $1 AND game = $2 AND day IS NOT NULL GROUP BY day ORDER BY day",
    )
    .bind(player.0)
    .bind(game.to_string())
}

pub(crate) fn read_day(row: &Row) -> Result<DayRow, Error> {
    Ok(DayRow {
        day: row.narrow("day")?,
        won: row.int("won")? != 0,
    })
}
