//! Does each game replay, was it paid exactly once, and do the records follow from the games?

use std::collections::{BTreeMap, BTreeSet};

use jackpeak_house::{Action, Attempt, Ending, Pace, Pence, Reason, Record, Round, Seeds, Tally};
use jackpeak_rules::Deal;

use super::Auditor;
use crate::{GameRow, LineRow, PlayerId, Ranking, ScoreRow, StoredGame, TallyRow, game_row::Seat};

/// The records that the games read so far add up to.
#[derive(Default)]
pub(super) struct Records {
    tallies: BTreeMap<(PlayerId, String), Tally>,
    /// By player, board and ranking.
    bests: BTreeMap<(PlayerId, (i64, Ranking)), ScoreRow>,
}

impl Records {
    fn count(&mut self, row: &GameRow, game: &Record) {
        if game.outcome.is_none() {
            return;
        }
        let kind = game.terms.game();
        let tally = self.tallies.entry((row.player, kind.to_string()));
        tally.or_insert_with(|| Tally::new(kind)).count(game);
        if let Some((board, score)) = row.score() {
            for by in Ranking::ALL {
                let best = self.bests.entry((row.player, (board, by)));
                let best = best.or_insert_with(|| score.clone());
                if score.rank(by) < best.rank(by) {
                    best.clone_from(&score);
                }
            }
        }
    }
}

/// The players for whom two maps disagree.
fn differing<K: Ord, V: PartialEq>(
    a: &BTreeMap<(PlayerId, K), V>,
    b: &BTreeMap<(PlayerId, K), V>,
) -> BTreeSet<i64> {
    let differs = |key: &&(PlayerId, K)| a.get(key) != b.get(key);
    let keys = a.keys().chain(b.keys());
    keys.filter(differs).map(|(player, _)| player.0).collect()
}

impl Auditor {
    /// Checks a game against the lines of the ledger that name it. A player's games come in the
    /// order dealt.
    pub fn game(&mut self, stored: &StoredGame, lines: &[LineRow]) {
        self.audit.games += 1;
        let row = &stored.row;
        match stored.replay() {
            Err(damage) => self.fault(format!("Game {}: {damage}.", row.id)),
            Ok(round) => {
                for fault in faults(row, &round, lines) {
                    self.fault(format!("Game {}: {fault}.", row.id));
                }
                self.records.count(row, round.record());
            }
        }
    }

    /// The tallies that the games so far add up to.
    pub(crate) fn tallies(&self) -> Vec<TallyRow> {
        let rows = self.records.tallies.clone().into_iter();
        let rows = rows.map(|((player, game), tally)| TallyRow {
            player,
            game,
            tally,
        });
        rows.collect()
    }

    /// Checks the stored tallies, and each player's stored best game on each board.
    pub fn records(&mut self, tallies: Vec<TallyRow>, bests: Vec<((i64, Ranking), ScoreRow)>) {
        let due = std::mem::take(&mut self.records);
        let tallies = (tallies.into_iter()).map(|it| ((it.player, it.game), it.tally));
        for player in differing(&tallies.collect(), &due.tallies) {
            self.fault(format!("Player {player}: statistics and games disagree."));
        }
        let bests = (bests.into_iter()).map(|(board, best)| ((best.player, board), best));
        for player in differing(&bests.collect(), &due.bests) {
            self.fault(format!("Player {player}: leaderboard and games disagree."));
        }
    }
}

fn faults(row: &GameRow, round: &Round, lines: &[LineRow]) -> Vec<String> {
    let (game, won) = (round.record(), round.log().seen().is_won());
    let (stake, is_over) = (game.terms.stake(), game.outcome.is_some());
    let seat = (!is_over).then(|| Seat::of(&game.terms).name());
    let payees = || lines.iter().filter_map(|line| line.player);
    let checks = [
        (
            promised_deal(game).is_none_or(|deal| Some(&deal) == game.opening.deal()),
            "its deal is not the one that its seeds make",
        ),
        (
            won == (game.ending() == Some(Ending::Cleared)) && row.ending.is_some() == is_over,
            "its result does not follow from its moves",
        ),
        (
            !is_over || (game.paid() == game.amount_won() && game.clock.running_since.is_none()),
            "its pay and its clock do not follow from its result",
        ),
        (
            (won && game.terms.is_staked()) == (game.jackpot_paid() > Pence::ZERO),
            "the jackpot goes with a staked win, and only with one",
        ),
        (
            game.assisted || !round.log().has_peeked(),
            "it undid a move that showed a card, and is not marked as assisted",
        ),
        (
            game.attempt != Some(Attempt::Clean) || !round.log().actions().contains(&Action::Undo),
            "it had an undo, and is marked as a clean attempt",
        ),
        (
            payees().all(|(payee, _)| payee == row.player),
            "its money went to another player",
        ),
        (
            row.game == game.terms.game().to_string()
                && row.board == game.board().map(Pace::get)
                && row.day_won == game.wins_its_day()
                && row.day_ranked == game.is_ranked_on_its_day()
                && row.week == game.week().map(|week| week.0.into())
                && (row.seat == seat || row.is_set_aside()),
            "lists and boards do not show it as it was played",
        ),
    ];
    let failed = checks.into_iter().filter(|(holds, _)| !holds);
    let mut faults: Vec<_> = failed.map(|(_, fault)| fault.to_owned()).collect();
    for (reason, due) in [
        (Reason::Bet, stake.bet),
        (Reason::JackpotGrowth, stake.jackpot_share),
        (Reason::Pay, game.paid()),
        (Reason::Jackpot, game.jackpot_paid()),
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
fn promised_deal(game: &Record) -> Option<Deal> {
    match game.terms.source() {
        Some(source) => source.parts().1.map(Deal::numbered),
        None => game.terms.seeds().map(Seeds::deal),
    }
}
