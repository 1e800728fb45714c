//! The live jackpot.

use std::{convert::Infallible, time::Duration};

use jackpeak_app::Jackpot;
use tokio::sync::watch;

use crate::machine::House;

/// The latest jackpot, for every open page. It is polled from the database, the one place where
/// other servers' deals show too, and costs the same however many pages listen.
#[derive(Default)]
pub(crate) struct Feed(pub(crate) watch::Sender<Option<Jackpot>>);

impl Feed {
    /// Keeps the feed fresh for as long as it is polled.
    pub(crate) async fn follow(&self, house: &House) -> Infallible {
        loop {
            tokio::time::sleep(Duration::from_millis(400)).await;
            if self.0.receiver_count() > 0
                && let Ok(latest) = house.jackpot().await
            {
                self.publish(latest);
            }
        }
    }

    pub(crate) fn publish(&self, latest: Jackpot) {
        (self.0).send_if_modified(|known| known.replace(latest.clone()) != Some(latest));
    }
}
