//! From a player's games and statement to entries that are sure to load, whatever is damaged.
//!
//! A game and its lines vouch for each other. A game that does not replay, or that sound lines
//! contradict, is set aside, and its money stays as they have it. Where lines were lost, the game
//! gives them back, and a correction makes up any rest.

use std::collections::VecDeque;

use jackpeak_house::{Account, Pence, Policy, Reason, Record, Time};

use super::format3::{Entry, Game, Line};
use crate::{
    GameRow, LARGEST, StoredGame,
    records::audit::games::{is_compared_rightly, money_due, own_faults},
    storage::rows::sha256_hex,
};

/// A sound line of the player's statement.
#[derive(Clone, Copy)]
pub(super) struct Booked {
    pub(super) at: Time,
    pub(super) reason: Reason,
    pub(super) amount: Pence,
    pub(super) game: Option<i64>,
    /// If lines were lost just before this one: the balance after it.
    pub(super) balance_after_gap: Option<Pence>,
}

/// Takes games and lines, each in order, with the lines ahead of the games.
pub(super) struct Packer {
    saved_at: Time,
    waiting: VecDeque<Booked>,
    /// If the statement's last lines were lost: the balance after them.
    balance_after_gap: Option<Pence>,
    /// Whether lines have been lost since the last bet. The next bet may be among them.
    may_lack_a_bet: bool,
    last_game: i64,
    /// `None` before the first line.
    balance: Option<Pence>,
    entries: Vec<Entry>,
}

impl Packer {
    pub(super) fn new(saved_at: Time, joined_at: Time, policy: Policy) -> Self {
        Self {
            saved_at,
            waiting: VecDeque::new(),
            balance_after_gap: None,
            may_lack_a_bet: false,
            last_game: i64::MIN,
            balance: None,
            entries: vec![Entry::start(saved_at, joined_at, policy)],
        }
    }

    /// Whether the game with this number may have lines that are still to come.
    pub(super) fn wants_lines(&self, game: i64) -> bool {
        (self.waiting.back()).is_none_or(|line| line.game <= Some(game))
    }

    pub(super) fn line(&mut self, line: Booked) {
        self.waiting.push_back(line);
    }

    /// Says that the statement's last lines were lost, and that they left this balance.
    pub(super) fn lines_end_in_a_gap(&mut self, balance: Pence) {
        self.balance_after_gap = Some(balance);
    }

    pub(super) fn game(&mut self, game: StoredGame) {
        self.pack_lines_before(game.row.number);
        self.pack_game(game);
    }

    /// The entries made since this was last asked.
    pub(super) fn take(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.entries)
    }

    /// The last entries.
    pub(super) fn finish(mut self, jackpot: Pence) -> Vec<Entry> {
        self.pack_lines_before(i64::MAX);
        let (due, mut lines) = (self.balance_after_gap.unwrap_or_default(), Vec::new());
        self.make_up_to(due, self.saved_at, &mut lines);
        self.entries.push(Entry::Lines(lines));
        self.entries.push(Entry::End {
            balance: self.balance.unwrap_or_default(),
            jackpot,
        });
        self.entries
    }

    fn pack_lines_before(&mut self, number: i64) {
        while let Some(&line) = self.waiting.front().filter(|line| line.game < Some(number)) {
            match line.game {
                // Its game's row is gone, so an empty one holds its place.
                Some(number) if number > self.last_game => {
                    let row = GameRow {
                        number,
                        ..GameRow::default()
                    };
                    let moves = String::new();
                    self.pack_game(StoredGame { row, moves });
                }
                _ => {
                    self.waiting.pop_front();
                    let lines = self.post(&[line], None);
                    self.entries.push(Entry::Lines(lines));
                }
            }
        }
    }

    fn pack_game(&mut self, mut game: StoredGame) {
        let number = game.row.number;
        self.last_game = number;
        let taken = self.waiting.iter().take_while(|it| it.game <= Some(number));
        let mut lines: Vec<_> = self.waiting.drain(..taken.count()).collect();
        let next_gap =
            (self.waiting.front()).map_or(self.balance_after_gap, |it| it.balance_after_gap);
        let has_gap = self.may_lack_a_bet
            || next_gap.is_some()
            || lines.iter().any(|it| it.balance_after_gap.is_some());

        let round = game.replay().ok();
        let round = round.filter(|round| own_faults(&game.row, round).next().is_none());
        game.row.coach = (game.row.coach.clone()).filter(|_| {
            round
                .as_ref()
                .is_some_and(|it| is_compared_rightly(&game.row, it))
        });
        let sound = (round.as_ref().map(|round| round.record()))
            .filter(|record| agree(record, number, &mut lines, has_gap));
        if sound.is_none() {
            self.set_aside(&mut game.row, &mut lines);
        }
        game.row.heard_at = game.row.heard_at.filter(|_| game.row.ended_at.is_none());
        if sound.is_some_and(|record| record.terms.fix_the_deal()) {
            game.row.deal.clear();
        }
        let lines = self.post(&lines, Some(number));
        let game = Game::new(game, lines);
        self.entries.push(Entry::Game(Box::new(game)));
    }

    fn set_aside(&self, row: &mut GameRow, lines: &mut Vec<Booked>) {
        let own: Vec<_> = lines
            .iter()
            .filter(|it| it.game == Some(row.number))
            .collect();
        if let [bet] = own[..]
            && bet.reason == Reason::Bet
            && row.is_open()
        {
            lines.push(Booked {
                at: self.saved_at,
                reason: Reason::Refund,
                balance_after_gap: None,
                ..*bet
            });
        }
        if !GameRow::is_id(&row.id) {
            let made_up = sha256_hex(format!("{} {}", self.saved_at.0, row.number));
            made_up[..24].clone_into(&mut row.id);
        }
        row.set_aside = true;
    }

    /// The lines for the file, beside a game or none. One that the audit would refuse there, such as
    /// a refill while the balance is too high, becomes a correction.
    fn post(&mut self, booked: &[Booked], game: Option<i64>) -> Vec<Line> {
        let mut lines = Vec::new();
        for line in booked {
            let has_gap = self.may_lack_a_bet || line.balance_after_gap.is_some();
            self.may_lack_a_bet = has_gap && line.reason != Reason::Bet;
            let effect = line.reason.effect(line.amount, Account::Player);
            let due = line.balance_after_gap.unwrap_or_default() + -effect;
            self.make_up_to(due, line.at, &mut lines);
            let is_allowed = match line.reason {
                Reason::Welcome => self.balance.is_none(),
                Reason::Refill => self.balance.is_some_and(Pence::allows_refill),
                reason => reason.is_for_a_game() && game.is_some() && line.game == game,
            };
            let reason = match is_allowed {
                true => line.reason,
                false if effect > Pence::ZERO => Reason::Correction,
                false => continue,
            };
            *self.balance.get_or_insert_default() += effect;
            lines.push(Line(line.at, reason.to_string(), line.amount));
        }
        lines
    }

    fn make_up_to(&mut self, balance: Pence, at: Time, lines: &mut Vec<Line>) {
        let short = (balance + -self.balance.unwrap_or_default()).min(Pence(LARGEST - 1));
        if short > Pence::ZERO {
            *self.balance.get_or_insert_default() += short;
            lines.push(Line(at, Reason::Correction.to_string(), short));
        }
    }
}

/// Whether a game's lines are those that it is due. If some were lost, they are put back.
fn agree(game: &Record, number: i64, lines: &mut Vec<Booked>, has_gap: bool) -> bool {
    let mut lost = Vec::new();
    for (reason, amount) in money_due(game).into_iter().filter(|it| it.0.names_player()) {
        let is_it = |line: &&Booked| line.game == Some(number) && line.reason == reason;
        match lines.iter().find(is_it) {
            Some(line) if line.amount == amount => {}
            None if amount == Pence::ZERO => {}
            None if has_gap => lost.push((reason, amount)),
            _ => return false,
        }
    }
    for (reason, amount) in lost {
        // A line after a gap has a balance that the lost line is a part of.
        let is_later = |line: &Booked| match line.game == Some(number) {
            true => line.reason == Reason::Jackpot,
            false => line.balance_after_gap.is_some(),
        };
        let (place, at) = match game.outcome.filter(|_| reason != Reason::Bet) {
            Some(over) => (
                lines.iter().position(is_later).unwrap_or(lines.len()),
                over.at,
            ),
            None => (0, game.started_at),
        };
        let line = Booked {
            at,
            reason,
            amount,
            game: Some(number),
            balance_after_gap: None,
        };
        lines.insert(place, line);
    }
    true
}
