//! A seeded mix of play, backups, restores, saves, loads, and damage to any one stored value.
//!
//! `JACKPEAK_MISHAPS=N` runs N seeds that each damage every column, in place of one that damages 24.

mod harm;
mod house;

use self::{harm::Harm, house::House};
use super::*;

on_both_databases!(nothing_is_lost_leaked_or_stopped);

async fn nothing_is_lost_leaked_or_stopped(kind: Kind) {
    let (seeds, columns) = match std::env::var("JACKPEAK_MISHAPS") {
        Ok(count) => (count.parse().unwrap(), usize::MAX),
        Err(_) => (1, 24),
    };
    // Unoptimised, so long a life needs more stack than a test's thread has.
    let thread = std::thread::Builder::new().stack_size(64 << 20);
    let lives = thread.spawn(move || {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        (0..seeds).for_each(|seed| runtime.block_on(live_through_mishaps(kind, seed, columns)));
    });
    lives.unwrap().join().unwrap();
}

/// Every step is printed, so that a failure shows what led to it.
async fn live_through_mishaps(kind: Kind, seed: u64, most_columns: usize) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut house = House::with_some_of_everything(kind, seed).await;
    let (mut good, mut backup) = (house.save().await.0, house.back_up().await);
    let mut columns = harm::columns(&house.data).await;
    assert!(columns.len() > 90, "{columns:?}");
    rng.shuffle(&mut columns);
    columns.truncate(most_columns);

    for column in columns {
        let before = house.save().await.1;
        let Some(harm) = Harm::inflict(&house.data, column, &mut rng).await else {
            continue;
        };
        println!("seed {seed}: {harm:?}");
        assert!(harm.could_be_true() || house.audit_names_something().await);
        if rng.u8(..4) == 0 {
            house.restart().await;
        }

        // A damaged game gives its bet back, and no other money is made or lost.
        let (salvage, after) = house.save().await;
        let gained = after.balance.0 - before.balance.0;
        let is_refund = gained == house::BET && after.set_aside > 0;
        assert!(
            gained == 0 || is_refund || harm.hides_the_player(),
            "{gained}"
        );
        assert!(after.games - after.set_aside + 1 >= before.games || harm.hides_the_player());

        house.play(&mut rng).await;
        house.save().await;
        match rng.u8(..12) {
            0 => house.restore(&backup).await,
            1..4 => {
                house.load(&salvage).await;
                harm.undo_if_no_load_does(&house.data).await;
                house.assert_audit_passes().await;
                house.play(&mut rng).await;
            }
            _ => {}
        }
        house.load(&good).await;
        harm.undo_if_no_load_does(&house.data).await;
        assert!(!house.audit_names_something().await);
        match rng.u8(..24) {
            0 => backup = house.back_up().await,
            1 => {
                house.play(&mut rng).await;
                good = house.save().await.0;
            }
            _ => {}
        }
    }
    house.close().await;
}
