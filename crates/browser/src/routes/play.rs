//! What the lobby and a table ask. A first visit waits for this module, so it has nothing more.

use jackpeak_app::{PlayerId, Result};

use super::{House, Question, Reply};

/// The reply, or `None` if the route is not here.
pub async fn play(house: &House, player: PlayerId, asked: &Question) -> Result<Option<Reply>> {
    let key = asked.asked.key();
    Ok(Some(match asked.route().as_slice() {
        ["GET", "me"] | ["POST", "players"] => Reply::of(&house.me(player).await?),
        ["POST", "me", "refill"] => Reply::of(&house.refill(player).await?),
        ["GET", "me", "dailies"] => Reply::of(&house.dailies(player, asked.query()?).await?),
        ["GET", "daily"] => Reply::of(&house.daily_goals(player, asked.query()?).await?),
        ["GET", "me", "ledger"] => Reply::of(&house.statement(player, asked.query()?).await?),
        ["GET", "jackpot"] => Reply::of(&house.jackpot().await?),

        ["POST", "games"] => Reply::of(&house.deal(player, asked.body()?, key.as_deref()).await?),
        ["POST", "deals", "check"] => Reply::of(&house.check_deal(player, asked.body()?).await?),
        ["GET", "games", id] => Reply::of(&house.view(player, id).await?),
        ["POST", "games", id, order] => Reply::of(&match *order {
            "moves" => house.make_move(player, id, asked.body()?).await?,
            "attend" => house.attend(player, id).await?,
            "pause" => house.pause(player, id, asked.body()?).await?,
            "resume" => house.resume(player, id).await?,
            "end" => house.end(player, id).await?,
            _ => return Ok(None),
        }),
        ["GET", "games", id, "chores"] => Reply::of(&house.chores(player, id).await?),
        _ => return Ok(None),
    }))
}
