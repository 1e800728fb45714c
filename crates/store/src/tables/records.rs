//! `tallies`, which follow from `games` and keep statistics quick at any size; and the calendar.

use jackpeak_app::{DayRow, PlayerId, TallyRow};
use jackpeak_house::{CoachRecord, Pence, Tally, Time, Totals};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    db::{Connection, Query, Row, query},
    error::Error,
};

pub(crate) fn tallies(player: PlayerId) -> Query {
    query(
        "SELECT player, game, histogram, assisted, streak, best_streak, best_win_ms, staked, paid,
                jackpot_paid, best_points, practice_played, practice_won, best_cards, best_moves,
                winnable, longest_run, biggest_payout, marathons, ahead, level, behind, uncompared
         FROM tallies WHERE player = $1",
    )
    .bind(player.0)
}

/// A part of a tally that most players never have is stored as JSON, and only once they do.
fn as_json<T: Serialize + Default + PartialEq>(part: &T) -> Option<String> {
    (*part != T::default()).then(|| serde_json::to_string(part).expect("totals are plain data"))
}

fn from_json<T: DeserializeOwned + Default>(text: Option<&str>) -> Result<T, Error> {
    text.map_or(Ok(T::default()), serde_json::from_str)
        .map_err(Error::damaged)
}

pub(crate) fn read_tally(row: &Row) -> Result<TallyRow, Error> {
    let counts = row.text("histogram")?.split_whitespace().map(str::parse);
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
                longest_run: row.maybe_narrow("longest_run")?,
            },
            winnable: from_json(row.maybe_text("winnable")?)?,
            marathons: from_json(row.maybe_text("marathons")?)?,
            against_coach: CoachRecord {
                ahead: row.int("ahead")?,
                level: row.int("level")?,
                behind: row.int("behind")?,
                waiting: row.int("uncompared")?,
            },
            biggest_payout: Pence(row.int("biggest_payout")?),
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
    query(
        "INSERT INTO tallies
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18,
             $19, $20, $21, $22, $23)
         ON CONFLICT (player, game) DO UPDATE SET histogram = $3, assisted = $4, streak = $5,
             best_streak = $6, best_win_ms = $7, staked = $8, paid = $9, jackpot_paid = $10,
             best_points = $11, practice_played = $12, practice_won = $13, best_cards = $14,
             best_moves = $15, winnable = $16, longest_run = $17, biggest_payout = $18,
             marathons = $19, ahead = $20, level = $21, behind = $22, uncompared = $23",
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
    .bind(as_json(&tally.winnable))
    .bind(random.longest_run)
    .bind(tally.biggest_payout.0)
    .bind(as_json(&tally.marathons))
    .bind(tally.against_coach.ahead)
    .bind(tally.against_coach.level)
    .bind(tally.against_coach.behind)
    .bind(tally.against_coach.waiting)
    .execute(db)
    .await?;
    Ok(())
}

pub(crate) fn days(player: PlayerId) -> Query {
    query(
        "SELECT game, day, day_won, stars, attempt, line_shown_after, MIN(ended_at) AS ended_at
         FROM games WHERE player = $1 AND day IS NOT NULL
         GROUP BY game, day, day_won, stars, attempt, line_shown_after",
    )
    .bind(player.0)
}

pub(crate) fn read_day(row: &Row) -> Result<DayRow, Error> {
    Ok(DayRow {
        game: row.text("game")?.to_owned(),
        day: row.int("day")?,
        won: row.int("day_won")? != 0,
        stars: row.maybe_int("stars")?.unwrap_or(0),
        shown: row.int("line_shown_after")? != 0 || row.maybe_text("attempt")? == Some("shown"),
        ended_at: row.maybe_int("ended_at")?.map(Time),
    })
}
