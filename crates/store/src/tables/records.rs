//! `tallies`, which follow from `games` and keep statistics quick at any size; and the calendar.

use jackpeak_app::{DayRow, PlayerId, TallyRow};
use jackpeak_house::{Pence, Tally, Totals};
use jackpeak_rules::Game;

use crate::{
    db::{Connection, Query, Row, query},
    error::Error,
};

pub(crate) fn tallies(player: PlayerId) -> Query {
    query(
        "SELECT player, game, histogram, assisted, streak, best_streak, best_win_ms, staked, paid,
                jackpot_paid, best_points, practice_played, practice_won, best_cards, best_moves,
                winnable
         FROM tallies WHERE player = $1",
    )
    .bind(player.0)
}

pub(crate) fn read_tally(row: &Row) -> Result<TallyRow, Error> {
    let counts = row.text("histogram")?.split_whitespace().map(str::parse);
    let winnable = row.maybe_text("winnable")?.map(serde_json::from_str);
    Ok(TallyRow {
        player: PlayerId(row.int("player")?),
        game: row.text("game")?.to_owned(),
        tally: Tally {
            random: Totals {
                histogram: counts.collect::<Result<_, _>>().map_err(Error::damaged)?,
                assisted: row.int("assisted")?,
                best_cards: row.maybe_narrow("best_cards")?,
                best_win_ms: row.maybe_int("best_win_ms")?,
                best_points: row.maybe_int("best_points")?,
                best_moves: row.maybe_narrow("best_moves")?,
            },
            winnable: (winnable.transpose().map_err(Error::damaged)?).unwrap_or_default(),
            streak: row.int("streak")?,
            best_streak: row.int("best_streak")?,
            staked: Pence(row.int("staked")?),
            paid: Pence(row.int("paid")?),
            jackpot_paid: Pence(row.int("jackpot_paid")?),
            practice_played: row.int("practice_played")?,
            practice_won: row.int("practice_won")?,
        },
    })
}

pub(crate) async fn write_tally(db: &mut Connection, row: TallyRow) -> Result<(), Error> {
    let (tally, random) = (&row.tally, &row.tally.random);
    let histogram: Vec<_> = random.histogram.iter().map(i64::to_string).collect();
    let winnable = (tally.winnable != Tally::default().winnable)
        .then(|| serde_json::to_string(&tally.winnable).expect("totals are plain data"));
    query(
        "INSERT INTO tallies
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
         ON CONFLICT (player, game) DO UPDATE SET histogram = $3, assisted = $4, streak = $5,
             best_streak = $6, best_win_ms = $7, staked = $8, paid = $9, jackpot_paid = $10,
             best_points = $11, practice_played = $12, practice_won = $13, best_cards = $14,
             best_moves = $15, winnable = $16",
    )
    .bind(row.player.0)
    .bind(row.game)
    .bind(histogram.join(" "))
    .bind(random.assisted)
    .bind(tally.streak)
    .bind(tally.best_streak)
    .bind(random.best_win_ms)
    .bind(tally.staked.0)
    .bind(tally.paid.0)
    .bind(tally.jackpot_paid.0)
    .bind(random.best_points)
    .bind(tally.practice_played)
    .bind(tally.practice_won)
    .bind(random.best_cards)
    .bind(random.best_moves.map(i64::from))
    .bind(winnable)
    .execute(db)
    .await?;
    Ok(())
}

pub(crate) fn days(player: PlayerId, game: Game) -> Query {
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
