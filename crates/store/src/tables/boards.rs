//! `bests` and `best_runs`, which follow from `games` and keep leaderboards quick at any size; and
//! the boards of a day and a week, which are read from `games`. A stranded guest is on none.

use jackpeak_app::{GameRow, PlayerId, Ranking, ScoreRow, Span, WeekRow};
use jackpeak_house::{Board, Day, Time, Week};
use jackpeak_rules::Game;

use crate::{
    db::{Connection, Query, Row, query},
    error::Error,
};

/// Calls a macro that makes SQL with a ranking's table, and the column that it ranks by.
macro_rules! ranked {
    ($by:expr, $sql:ident) => {
        query(match $by {
            Ranking::Score => $sql!("bests", "cards"),
            Ranking::Points => $sql!("best_runs", "points"),
        })
    };
}

/// Keeps each player's bests up to date with a game that has just been written.
pub(crate) async fn keep_best(db: &mut Connection, game: &GameRow) -> Result<(), Error> {
    if let Some((board, score)) = game.score() {
        for by in Ranking::ALL {
            keep(db, board, by, &score).await?;
        }
    }
    Ok(())
}

async fn keep(db: &mut Connection, board: i64, by: Ranking, score: &ScoreRow) -> Result<(), Error> {
    #[rustfmt::skip]
    macro_rules! upsert {
        ($table:literal, $most:literal) => {
            concat!(
                "INSERT INTO ", $table, " AS best VALUES ($1, $2, $3, $4, $5, $6)
                 ON CONFLICT (player, board) DO UPDATE
                 SET cards = $3, used_ms = $4, ended_at = $5, points = $6
                 WHERE (excluded.", $most, ", best.used_ms) > (best.", $most, ", excluded.used_ms)"
            )
        };
    }
    ranked!(by, upsert)
        .bind(score.player.0)
        .bind(board)
        .bind(score.cards)
        .bind(score.used_ms)
        .bind(score.ended_at.0)
        .bind(score.points.map_or(0, i64::from))
        .execute(db)
        .await?;
    Ok(())
}

pub(crate) fn best_players(board: Board, by: Ranking, most: u16) -> Query {
    #[rustfmt::skip]
    macro_rules! select {
        ($table:literal, $most:literal) => {
            concat!(
                "SELECT player, cards, points, used_ms, ended_at,
                        (SELECT name FROM players WHERE id = player) AS name
                 FROM ", $table, "
                 WHERE board = $1 AND (SELECT stranded FROM players WHERE id = player) = 0
                 ORDER BY ", $most, " DESC, used_ms, ended_at LIMIT $2"
            )
        };
    }
    ranked!(by, select).bind(board.number()).bind(most)
}

pub(crate) fn best_games(player: PlayerId, board: Board, by: Ranking, span: Span) -> Query {
    #[rustfmt::skip]
    macro_rules! select {
        ($table:literal, $most:literal) => {
            concat!(
                "SELECT player, cards, points, used_ms, ended_at,
                        (SELECT name FROM players WHERE players.id = $1) AS name
                 FROM games WHERE player = $1 AND board = $2 AND number + 0 < $4
                 ORDER BY ", $most, " DESC, used_ms, ended_at LIMIT $3"
            )
        };
    }
    // `+ 0` keeps the planner on the board's index.
    let select = ranked!(by, select).bind(player.0).bind(board.number());
    select.bind(span.most).bind(span.before)
}

/// Works a player's best on a board out again from their games.
pub(crate) async fn mend_best(
    db: &mut Connection,
    player: PlayerId,
    board: Board,
    by: Ranking,
) -> Result<(), Error> {
    let delete = query(match by {
        Ranking::Score => "DELETE FROM bests WHERE player = $1 AND board = $2",
        Ranking::Points => "DELETE FROM best_runs WHERE player = $1 AND board = $2",
    });
    let delete = delete.bind(player.0).bind(board.number());
    delete.execute(&mut *db).await?;
    let games = best_games(player, board, by, Span::newest(10)).fetch_all(&mut *db);
    match games.await?.iter().find_map(|row| read_score(row).ok()) {
        Some(best) => keep(db, board.number(), by, &best).await,
        None => Ok(()),
    }
}

/// Every player's best on every board, with no name.
pub(crate) fn all_bests(by: Ranking) -> Query {
    query(match by {
        Ranking::Score => "SELECT *, CAST(NULL AS TEXT) AS name FROM bests",
        Ranking::Points => "SELECT *, CAST(NULL AS TEXT) AS name FROM best_runs",
    })
}

pub(crate) fn entrants(game: Game, day: Day, most: u16) -> Query {
    query(
        "SELECT player, cards, points, used_ms, ended_at,
                (SELECT name FROM players WHERE players.id = player) AS name
         FROM games WHERE game = $1 AND day = $2 AND day_ranked = 1
             AND (SELECT stranded FROM players WHERE players.id = player) = 0
         ORDER BY cards DESC, points DESC, used_ms, ended_at LIMIT $3",
    )
    .bind(game.to_string())
    .bind(day.0)
    .bind(most)
}

pub(crate) fn read_score(row: &Row) -> Result<ScoreRow, Error> {
    let score = ScoreRow {
        player: PlayerId(row.int("player")?),
        name: row.name(),
        cards: row.narrow("cards")?,
        points: row.maybe_narrow("points")?,
        used_ms: row.int("used_ms")?,
        ended_at: Time(row.int("ended_at")?),
    };
    let is_possible = score.is_possible();
    (is_possible.then_some(score)).ok_or_else(|| Error::damaged("a score is out of range"))
}

pub(crate) fn week(week: Week) -> Query {
    query(
        "SELECT player, name, played, cards FROM (
             SELECT player, COUNT(*) AS played,
                    CAST(SUM(COALESCE(cards_at_hint, cards)) AS BIGINT) AS cards
             FROM games WHERE week = $1 AND COALESCE(cards_at_hint, cards) BETWEEN 0 AND 52
             GROUP BY player
         ) AS totals JOIN players ON id = player WHERE stranded = 0",
    )
    .bind(week.0)
}

pub(crate) fn read_week(row: &Row) -> Result<WeekRow, Error> {
    Ok(WeekRow {
        player: PlayerId(row.int("player")?),
        name: row.name(),
        games: row.narrow("played")?,
        cards: row.narrow("cards")?,
    })
}
