//! What format 2 keeps and format 1 did not.

use jackpeak_house::{Log, Opening};
use jackpeak_rules::Game;

use crate::{
    db::{Connection, query},
    error::Error,
};

pub(super) async fn backfill(db: &mut Connection) -> Result<(), Error> {
    replay_games(db).await?;
    db.run(include_str!("../../../migrations/0002.points.sql"))
        .await?;
    count_practice(db).await
}

/// Format 1 kept no points, and a game's cards only at its end. A game that does not replay gets
/// none, and is set aside when it is opened.
async fn replay_games(db: &mut Connection) -> Result<(), Error> {
    let mut after = i64::MIN;
    loop {
        let select = query(
            "SELECT number, game, source, deal, moves FROM games
             WHERE number > $1 AND (seat IS NOT NULL OR game = 'tripeaks')
             ORDER BY number LIMIT 1000",
        );
        let page = select.bind(after).fetch_all(&mut *db).await?;
        if page.is_empty() {
            return Ok(());
        }
        for row in page {
            after = row.int("number")?;
            let (practice, moves) = (
                row.text("source").ok() != Some("shuffle"),
                row.text("moves").ok(),
            );
            let game = row.parsed("game").ok();
            let log = (game.zip(row.parsed("deal").ok())).and_then(|(game, deal)| {
                Log::replay(
                    game,
                    &Opening::dealt(game, &deal),
                    practice,
                    moves?.to_owned(),
                )
                .ok()
            });
            let points = log.as_ref().and_then(Log::points).map_or(0, i64::from);
            query("UPDATE games SET cards = COALESCE(cards, $1), points = $2 WHERE number = $3")
                .bind(log.map_or(0, |log| i64::from(log.seen().cards())))
                .bind((game == Some(Game::TriPeaks)).then_some(points))
                .bind(after)
                .execute(&mut *db)
                .await?;
        }
    }
}

/// Format 1's tallies left practice out.
async fn count_practice(db: &mut Connection) -> Result<(), Error> {
    for (game, all_cards) in [("vegas", 52), ("tripeaks", 28)] {
        query(
            "INSERT INTO tallies (player, game, histogram, assisted, streak, best_streak, staked,
                 paid, jackpot_paid, practice_played, practice_won)
             SELECT player, game, $2, 0, 0, 0, 0, 0, 0,
                    COUNT(*), COUNT(CASE WHEN ending = 'cleared' THEN 1 END)
             FROM games WHERE game = $1 AND source <> 'shuffle' AND ending IS NOT NULL
             GROUP BY player, game
             ON CONFLICT (player, game) DO UPDATE SET practice_played = excluded.practice_played,
                 practice_won = excluded.practice_won",
        )
        .bind(game)
        .bind(vec!["0"; all_cards + 1].join(" "))
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}
