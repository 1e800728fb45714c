//! Links that sign a player in once.

use jackpeak_app::PlayerId;
use jackpeak_house::Time;
use jackpeak_store::{Error, LinkMaker, Store};

use crate::machine::now;

/// The token comes after a `#`, so no browser sends it in a request's address, or a proxy logs it.
/// Nor is it spent by a program that fetches the link for a preview.
pub(crate) async fn make(
    store: &Store,
    player: PlayerId,
    maker: LinkMaker,
    address: &str,
    minutes: u32,
) -> Result<String, Error> {
    let expires_at = Time(now().0 + i64::from(minutes) * 60_000);
    let token = store.new_link(player, maker, expires_at).await?;
    Ok(format!("{address}/link#{}", token.0))
}
