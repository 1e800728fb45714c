//! Does each game replay, was it paid exactly once, and do the records follow from the games?

use std::collections::{BTreeMap, HashMap};

use jackpeak_house::{Ending, Pence, Reason, Round, Tally};
use jackpeak_rules::{Deal, Game};
use sqlx::AnyConnection;

use super::{Audit, rows};
use crate::{
    Error, PlayerId, Stored,
    db::Columns,
    ledger::Line,
    records::{leaderboard_of, read_tally},
    rounds::select_games,
};

/// The records that the games read so far add up to.
#[derive(Default)]
struct Records {
    tallies: HashMap<(PlayerId, Game), Tally>,
    /// By player and time limit: the cards, and the time made negative so that more is better.
    bests: HashMap<(PlayerId, i64), (i64, i64)>,
}

impl Records {
    fn count(&mut self, Stored { round, player, .. }: &Stored) {
        if round.terms.is_practice() || round.outcome.is_none() {
            return;
        }
        let game = round.terms.game();
        let tally = self.tallies.entry((*player, game));
        tally.or_insert_with(|| Tally::new(game)).count(round);
        if let Some(limit) = leaderboard_of(round) {
            let score = (i64::from(round.cards()), -round.clock.used_ms);
            let best = self.bests.entry((*player, limit.get())).or_insert(score);
            *best = score.max(*best);
        }
    }

    async fn stored(db: &mut AnyConnection, audit: &mut Audit) -> Result<Self, Error> {
        let mut stored = Self::default();
        for row in rows(db, "SELECT * FROM tallies").await? {
            let key = (PlayerId(row.int("player")?), row.parsed("game")?);
            let tally = audit.readable(read_tally(&row));
            stored.tallies.extend(tally.map(|tally| (key, tally)));
        }
        for row in rows(db, "SELECT * FROM bests").await? {
            let key = (PlayerId(row.int("player")?), row.int("seconds")?);
            let score = (row.int("cards")?, row.int("used_ms")?.saturating_neg());
            stored.bests.insert(key, score);
        }
        Ok(stored)
    }
}

/// The players for whom two maps disagree.
fn differing<K: Eq + std::hash::Hash, V: PartialEq>(
    a: &HashMap<(PlayerId, K), V>,
    b: &HashMap<(PlayerId, K), V>,
) -> std::collections::BTreeSet<i64> {
    let differs = |key: &&(PlayerId, K)| a.get(key) != b.get(key);
    let keys = a.keys().chain(b.keys());
    keys.filter(differs).map(|(player, _)| player.0).collect()
}

pub(super) async fn check(db: &mut AnyConnection, audit: &mut Audit) -> Result<(), Error> {
    let mut records = Records::default();
    let mut after = i64::MIN;
    loop {
        let page = sqlx::query(select_games!(
            "WHERE number > $1 ORDER BY number LIMIT 1000"
        ));
        let page = page.bind(after).fetch_all(&mut *db).await?;
        let Some(last) = page.last() else { break };
        let last = last.int("number")?;
        let mut lines = lines_by_game(db, after, last).await?;
        for row in &page {
            audit.games += 1;
            let Some(game) = audit.readable(Stored::read(row)) else {
                continue;
            };
            let lines = lines.remove(&game.number).unwrap_or_default();
            for fault in faults(&game, &lines) {
                audit.fault(format!("Game {}: {fault}.", game.id));
            }
            records.count(&game);
        }
        after = last;
    }

    let orphans = "SELECT line FROM ledger JOIN players ON players.id = player
                   WHERE game IS NOT NULL AND left_at IS NULL
                     AND NOT EXISTS (SELECT 1 FROM games WHERE number = ledger.game)";
    for row in rows(db, orphans).await? {
        audit.fault(format!(
            "Ledger line {}: its game is gone.",
            row.int("line")?
        ));
    }
    let stored = Records::stored(db, audit).await?;
    for player in differing(&stored.tallies, &records.tallies) {
        audit.fault(format!("Player {player}: statistics and games disagree."));
    }
    for player in differing(&stored.bests, &records.bests) {
        audit.fault(format!("Player {player}: leaderboard and games disagree."));
    }
    Ok(())
}

async fn lines_by_game(
    db: &mut AnyConnection,
    after: i64,
    last: i64,
) -> Result<BTreeMap<i64, Vec<Line>>, Error> {
    let select = sqlx::query("SELECT * FROM ledger WHERE game > $1 AND game <= $2");
    let mut lines = BTreeMap::<_, Vec<_>>::new();
    for row in select.bind(after).bind(last).fetch_all(db).await? {
        // The check of the ledger has already reported any line that cannot be read.
        let game = lines.entry(row.int("game")?).or_default();
        game.extend(Line::read(&row).ok());
    }
    Ok(lines)
}

fn faults(Stored { round, player, .. }: &Stored, lines: &[Line]) -> Vec<String> {
    let mut faults = Vec::new();
    if promised_deal(round).is_some_and(|deal| deal != *round.deal()) {
        faults.push("its deal is not the one that its seeds make".to_owned());
    }
    let won = round.log.seen().is_won();
    if won != (round.ending() == Some(Ending::Cleared)) {
        faults.push("its result does not follow from its moves".to_owned());
    }
    if (won && round.terms.bet().is_some()) != (round.jackpot_paid() > Pence::ZERO) {
        faults.push("the jackpot goes with a staked win, and only with one".to_owned());
    }
    if (lines.iter().filter_map(|line| line.player)).any(|(payee, _)| payee != *player) {
        faults.push("its money went to another player".to_owned());
    }
    for (reason, due) in [
        (Reason::Bet, round.terms.staked()),
        (Reason::JackpotGrowth, round.terms.jackpot_share()),
        (Reason::Pay, round.paid()),
        (Reason::Jackpot, round.jackpot_paid()),
    ] {
        let amounts = lines.iter().filter(|line| line.reason == reason);
        let booked = amounts.fold(Pence::ZERO, |sum, line| sum + line.amount);
        if booked != due {
            faults.push(format!(
                "its {reason} is {due}, but the ledger has {booked}"
            ));
        }
    }
    faults
}

/// The deal that a game's seeds or its number stand for.
fn promised_deal(round: &Round) -> Option<Deal> {
    match &round.terms {
        jackpeak_house::Terms::Practice { source, .. } => source.parts().1.map(Deal::numbered),
        real => real.seeds().map(|seeds| seeds.deal()),
    }
}
