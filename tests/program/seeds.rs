//! The seeds that wait for players' next games.

use super::*;

on_both_databases!(no_seed_that_waited_in_a_backup_is_dealt_from);

async fn no_seed_that_waited_in_a_backup_is_dealt_from(kind: Kind) {
    let (database, mut server, first) = shared(kind).await;
    // The seeds are replaced a page of players at a time.
    let far = "INSERT INTO players (id, balance, next_seed, joined_at)
               SELECT 1000, 0, next_seed, 0 FROM players";
    database.execute(far).await.unwrap();
    let promised = first.get("/me").await.ok()["commitment"].clone();
    server.stop("TERM");
    let seeds = "SELECT next_seed FROM players";
    let waiting = database.texts(seeds).await.unwrap();

    let restored = database.restored().await;
    let server = restored.serve();
    let player = first.at(&server.url);
    let stale = json!({"game": "vegas", "commitment": promised});
    player
        .post("/games", stale)
        .await
        .refused(409, "commitment");
    let mut now = restored.texts(seeds).await.unwrap();
    now.dedup();
    assert!(
        now.len() == 2
            && now
                .iter()
                .all(|seed| seed.len() == 64 && *seed != waiting[0])
    );
    assert_ne!(player.deal("vegas").await["commitment"], promised);
}
