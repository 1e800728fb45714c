//! From a save's data to the rows of a house with one player.
//!
//! A save holds the player's own lines of the ledger. The jackpot's lines are posted again between
//! them, as play would have posted them, and the whole is then audited like any house.

use std::collections::{BTreeMap, BTreeSet};

use jackpeak_house::{Pence, Reason, Time};

use super::{Data, SavedLine};
use crate::{Auditor, Contents, HouseRow, LineRow, PlayerId, PlayerRow, StoredGame, books::post};

/// Stands for the player until the save is loaded.
const SOMEONE: PlayerId = PlayerId(1);
/// No sum in a real house comes near this, and many of them still add up exactly in JavaScript.
const MOST_PENCE: i64 = 1 << 45;

struct Ledger {
    house: HouseRow,
    player: PlayerRow,
    lines: Vec<LineRow>,
}

impl Ledger {
    fn post(&mut self, reason: Reason, amount: Pence, game: Option<i64>, at: Time) {
        let line = post(
            &mut self.house,
            Some(&mut self.player),
            reason,
            amount,
            game,
            at,
        );
        self.lines.push(line);
    }

    /// Makes up for what other players, or a host's settings, did to the jackpot.
    fn set_jackpot(&mut self, jackpot: Pence, game: Option<i64>, at: Time) {
        match jackpot + -self.house.jackpot {
            more @ Pence(1..) => self.post(Reason::JackpotStart, more, game, at),
            less @ Pence(..0) => self.post(Reason::JackpotElsewhere, -less, game, at),
            Pence::ZERO => {}
        }
    }

    fn repeat(&mut self, line: &SavedLine, share: Pence) {
        let SavedLine { at, game, .. } = *line;
        let start = self.house.policy.jackpot_start;
        match line.reason {
            Reason::Welcome => self.set_jackpot(start, None, at),
            Reason::Jackpot => self.set_jackpot(line.amount, None, at),
            _ => {}
        }
        self.post(line.reason, line.amount, game, at);
        match line.reason {
            Reason::Bet if share > Pence::ZERO => self.post(Reason::JackpotGrowth, share, game, at),
            Reason::Jackpot => self.set_jackpot(start, game, at),
            _ => {}
        }
    }
}

/// The rows that a save stands for, or its first fault.
pub(super) fn contents(mut data: Data) -> Result<Contents, String> {
    check_shape(&data)?;
    // Numbered afresh from 1, so that the file cannot choose where the house's numbers go on from.
    let mut renumbered = BTreeMap::new();
    for (game, number) in data.games.iter_mut().zip(1..) {
        renumbered.insert(game.row.number, (number, game.row.jackpot_share));
        (game.row.number, game.row.player, game.row.version) = (number, SOMEONE, 0);
        game.bring_up_to_date();
    }
    let mut ledger = Ledger {
        house: HouseRow {
            policy: data.policy,
            ..HouseRow::FOUNDED
        },
        player: PlayerRow {
            id: SOMEONE,
            balance: Pence::ZERO,
            next_seed: String::new(),
            name: None,
            joined_at: data.joined_at,
        },
        lines: Vec::new(),
    };
    for mut line in data.statement {
        let game = line.game.map(|number| renumbered.get(&number).copied());
        let game = game.map(|found| found.ok_or("A game in its statement is missing."));
        let (number, share) = game.transpose()?.unzip();
        line.game = number;
        ledger.repeat(&line, share.unwrap_or_default());
    }
    ledger.set_jackpot(data.jackpot, None, data.saved_at);
    ledger.player.balance = data.balance;
    audited(ledger, data.games)
}

/// What the audit takes for granted, because a database would not hold anything else.
fn check_shape(data: &Data) -> Result<(), &'static str> {
    fn all_differ<T: Ord>(items: impl Iterator<Item = T>) -> bool {
        let mut seen = BTreeSet::new();
        items.into_iter().all(|item| seen.insert(item))
    }
    let rows = || data.games.iter().map(|game| &game.row);
    let lines = || data.statement.iter();
    let is_id = |id: &str| id.len() == 24 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
    let sums = (lines().map(|line| line.amount)).chain([
        data.policy.starting_balance,
        data.policy.jackpot_start,
        data.jackpot,
    ]);
    let checks = [
        (
            rows().all(|row| is_id(&row.id))
                && all_differ(rows().map(|row| &row.id))
                && all_differ(rows().map(|row| row.number))
                && all_differ(rows().filter_map(|row| row.request_key.as_ref()))
                && all_differ(rows().filter_map(|row| row.seat.as_ref())),
            "Two of its games cannot be told apart.",
        ),
        (
            all_differ(lines().filter_map(|line| Some((line.game?, line.reason as u8)))),
            "A game is in its statement twice.",
        ),
        (
            sums.into_iter().all(|sum| (1..MOST_PENCE).contains(&sum.0)),
            "A sum in it is out of range.",
        ),
        (
            lines()
                .next()
                .is_some_and(|line| line.reason == Reason::Welcome)
                && lines().all(|line| line.reason.names_player()),
            "Its statement is not a player's.",
        ),
    ];
    let failed = checks.into_iter().find(|(holds, _)| !holds);
    failed.map_or(Ok(()), |(_, fault)| Err(fault))
}

fn audited(ledger: Ledger, games: Vec<StoredGame>) -> Result<Contents, String> {
    let Ledger {
        house,
        player,
        lines,
    } = ledger;
    let mut auditor = Auditor::default();
    let mut lines_by_game = BTreeMap::<_, Vec<_>>::new();
    for line in &lines {
        auditor.line(line);
        lines_by_game
            .entry(line.game)
            .or_default()
            .push(line.clone());
    }
    auditor.balances(&house, &[(player.id, player.balance, false)]);
    // A game that was set aside is carried along as it is, so that its damage strands nobody.
    for game in games.iter().filter(|game| !game.row.is_set_aside()) {
        let lines = lines_by_game.remove(&Some(game.row.number));
        auditor.game(game, &lines.unwrap_or_default());
    }
    let tallies = auditor.tallies();
    match auditor.finish().faults.into_iter().next() {
        Some(fault) => Err(fault),
        None => Ok(Contents {
            house,
            player,
            games,
            tallies,
            lines,
        }),
    }
}

/// The same rows under this player's number, which every seal depends on.
pub(super) fn owned_by(mut contents: Contents, player: PlayerId) -> Contents {
    contents.player.id = player;
    contents.house.local_player = Some(player);
    (contents.games.iter_mut()).for_each(|game| game.row.player = player);
    (contents.tallies.iter_mut()).for_each(|tally| tally.player = player);
    let mut seal = String::new();
    for line in &mut contents.lines {
        line.player = line.player.map(|(_, balance)| (player, balance));
        seal = line.seal_after(&seal);
        line.seal.clone_from(&seal);
    }
    contents.house.last_seal = seal;
    contents
}
