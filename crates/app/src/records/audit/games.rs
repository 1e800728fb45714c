//! Does each game replay, was it paid exactly once, and do the records follow from the games?

use std::collections::{BTreeMap, BTreeSet};

use jackpeak_house::{
    Action, Attempt, Comparison, Ending, Pence, Reason, Record, Round, Stars, Tally,
};

use super::{Auditor, Records};
use crate::{GameRow, LARGEST, LineRow, PlayerId, Ranking, ScoreRow, StoredGame, TallyRow};

impl Records {
    fn count(&mut self, row: &GameRow, game: &Record) {
        if !game.counts() {
            return;
        }
        let kind = game.terms.game();
        let tally = self.tallies.entry((row.player, kind.to_string()));
        tally.or_default().count(game);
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
        if row.set_aside && row.seat.is_none() {
            self.audit.set_aside_count += 1;
            if self.audit.set_aside.len() < Self::MOST_FAULTS_KEPT {
                self.audit.set_aside.push(row.id.clone());
            }
            return;
        }
        let round = match stored.replay() {
            Ok(round) => round,
            Err(damage) => return self.fault(format!("Game {}: {damage}.", row.id)),
        };
        let bad_number = (!(1..LARGEST).contains(&row.number)).then_some("number");
        self.check_read(
            format_args!("Game {}", row.id),
            row.unreadable.or(bad_number),
        );
        let game = round.record();
        let mut faults: Vec<_> = own_faults(row, &round).map(str::to_owned).collect();
        if !is_compared_rightly(row, &round) {
            faults.push("its comparison with the coach does not follow from its moves".to_owned());
        }
        if *row != row.clone().listed_as(game) {
            faults.push("lists and boards do not show it as it was played".to_owned());
        }
        for fault in faults.into_iter().chain(money_faults(row, game, lines)) {
            self.fault(format!("Game {}: {fault}.", row.id));
        }
        self.records.count(row, game);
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
        // A tally of no games is the same as none.
        let is_empty = |it: &TallyRow| it.tally == Tally::default();
        let tallies = tallies.into_iter().filter(|it| !is_empty(it));
        let tallies = tallies.map(|it| ((it.player, it.game), it.tally));
        for player in differing(&tallies.collect(), &due.tallies) {
            self.fault(format!("Player {player}: statistics and games disagree."));
        }
        let bests = (bests.into_iter()).map(|(board, best)| ((best.player, board), best));
        for player in differing(&bests.collect(), &due.bests) {
            self.fault(format!("Player {player}: leaderboard and games disagree."));
        }
    }
}

/// What is wrong with a game that replays, whatever the ledger and the boards say.
pub(crate) fn own_faults(row: &GameRow, round: &Round) -> impl Iterator<Item = &'static str> {
    let (game, won) = (round.record(), round.log().seen().is_won());
    let is_over = game.outcome.is_some();
    let checks = [
        (
            (game.terms.deal()).is_none_or(|deal| Some(&deal) == game.opening.deal()),
            "its deal is not the one that its seeds make",
        ),
        (
            row.game == game.terms.game().to_string(),
            "its rules are another game's",
        ),
        (
            won == (game.ending() == Some(Ending::Cleared)),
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
            game.cards_at_hint.is_some() == (game.assisted && game.hint_fixes_its_cards()),
            "its cards at its first hint do not go with its hints",
        ),
        (
            game.was_left_untouched() == (is_over && round.is_untouched()),
            "whether it was left untouched does not follow from its moves",
        ),
        (
            game.stars == Stars::default() || game.terms.day().is_some() && game.stars.has_first(),
            "it has stars without a daily that was won",
        ),
        (
            game.marathon.is_none_or(|board| {
                (game.terms.winnable(), game.clock.limit, board.bonus)
                    == (Some(board.grade()), Some(board.limit()), round.bonus())
            }),
            "its deal, clock or bonus is not that of its board in a marathon",
        ),
    ];
    (checks.into_iter()).filter_map(|(holds, fault)| (!holds).then_some(fault))
}

/// Whether any stored comparison can be read, and is right about the player. A game can do without one.
pub(crate) fn is_compared_rightly(row: &GameRow, round: &Round) -> bool {
    let game = round.record();
    let due =
        |stored: Comparison| Comparison::new(game.terms.game(), round.totals(), stored.coach());
    row.coach.is_none() || game.outcome.is_some() && game.coach.is_some_and(|it| it == due(it))
}

/// What the ledger must have for a game, in the order booked.
pub(crate) fn money_due(game: &Record) -> [(Reason, Pence); 5] {
    let stake = game.terms.stake();
    [
        (Reason::Bet, stake.bet),
        (Reason::JackpotGrowth, stake.jackpot_share),
        (Reason::Pay, game.paid()),
        (Reason::Jackpot, game.jackpot_paid()),
        (Reason::Refund, Pence::ZERO),
    ]
}

fn money_faults(row: &GameRow, game: &Record, lines: &[LineRow]) -> Vec<String> {
    let mut faults = Vec::new();
    let mut payees = lines.iter().filter_map(|line| line.player);
    if payees.any(|(payee, _)| payee != row.player) {
        faults.push("its money went to another player".to_owned());
    }
    for (reason, due) in money_due(game) {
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
