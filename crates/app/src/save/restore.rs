//! From a save's entries to the rows of a house with one player.
//!
//! A save holds the player's own lines of the ledger. The jackpot's lines are posted again between
//! them, as play would have posted them, and it is all audited as it goes by, like any house.

use jackpeak_house::{Opening, Pence, Policy, Reason, Time};

use super::{
    format3::{Entry, Line},
    refusals::damaged,
    summary::SaveSummary,
};
use crate::{
    Auditor, GameRow, HouseRow, LARGEST, LineRow, Part, PlayerRow, RequestError, Result,
    StoredGame, play::books::post,
};

/// A file's entries, some at a time. The file has been found whole only once they end.
pub(super) type Entries = Box<dyn Iterator<Item = Result<Vec<Entry>, RequestError>> + Send>;

/// Gives the rows a part at a time, or the file's first fault.
pub(super) struct Restoring {
    entries: Entries,
    stage: Stage,
    house: HouseRow,
    player: PlayerRow,
    seats: Vec<String>,
    auditor: Auditor,
    summary: SaveSummary,
    part: Part,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    BeforeStart,
    Games,
    AfterEnd,
    Done,
}

fn within(least: i64, value: i64) -> Result<i64, RequestError> {
    let is_possible = (least..LARGEST).contains(&value);
    (is_possible.then_some(value)).ok_or_else(|| damaged("A sum or a time in it is out of range"))
}

impl Restoring {
    /// `player` has no money yet. Every seal depends on their number.
    pub(super) fn new(entries: Entries, player: PlayerRow) -> Self {
        Self {
            entries,
            stage: Stage::BeforeStart,
            house: HouseRow {
                local_player: Some(player.id),
                ..HouseRow::FOUNDED
            },
            player,
            seats: Vec::new(),
            auditor: Auditor::default(),
            summary: SaveSummary::default(),
            part: Part::default(),
        }
    }

    pub(super) fn summary(&self) -> SaveSummary {
        self.summary
    }

    fn next_part(&mut self) -> Result<Part, RequestError> {
        match self.entries.next().transpose()? {
            Some(entries) => entries.into_iter().try_for_each(|it| self.take(it))?,
            None if self.stage != Stage::AfterEnd => return Err(damaged("It is cut short")),
            None => {
                self.stage = Stage::Done;
                self.part.tallies = self.auditor.tallies();
                self.part.player = Some(self.player.clone());
                self.part.house = Some(self.house.clone());
            }
        }
        let fault = self.auditor.first_fault().map(damaged);
        fault.map_or_else(|| Ok(std::mem::take(&mut self.part)), Err)
    }

    fn take(&mut self, entry: Entry) -> Result<(), RequestError> {
        self.summary.count(&entry);
        match (entry, self.stage) {
            (
                Entry::Start {
                    saved_at,
                    joined_at,
                    starting_balance,
                    jackpot_start,
                    jackpot_growth,
                },
                Stage::BeforeStart,
            ) => {
                within(0, saved_at.0)?;
                self.player.joined_at = Time(within(0, joined_at.0)?);
                self.house.policy = Policy {
                    starting_balance: Pence(within(1, starting_balance.0)?),
                    jackpot_start: Pence(within(1, jackpot_start.0)?),
                    jackpot_growth,
                };
                self.stage = Stage::Games;
            }
            (Entry::Game(game), Stage::Games) => {
                let (game, lines) = game.into_parts();
                self.take_game(game, &lines)?;
            }
            (Entry::Lines(lines), Stage::Games) => self.repeat(&lines, None)?,
            (Entry::End { balance, jackpot }, Stage::Games) => {
                self.set_jackpot(Pence(within(0, jackpot.0)?), None, self.summary.saved_at);
                let player = (self.player.id, balance, false);
                self.auditor.balances(&self.house, &[player]);
                self.stage = Stage::AfterEnd;
            }
            _ => return Err(damaged("Its parts are out of order")),
        }
        Ok(())
    }

    fn take_game(&mut self, mut game: StoredGame, lines: &[Line]) -> Result<(), RequestError> {
        // Numbered afresh from 1, so that the file cannot choose where the house's numbers go on from.
        (game.row.number, game.row.player) = (self.summary.games as i64, self.player.id);
        if !GameRow::is_id(&game.row.id) {
            return Err(damaged("A game in it has no id"));
        }
        if !game.row.set_aside {
            game.row = completed(game.row)?;
        }
        if let Some(seat) = &game.row.seat {
            if self.seats.contains(seat) {
                return Err(damaged("It has two unfinished games of one kind"));
            }
            self.seats.push(seat.clone());
        }
        let first = self.part.lines.len();
        self.repeat(lines, Some(&game.row))?;
        let own = self.part.lines[first..]
            .iter()
            .filter(|it| it.game.is_some());
        let own: Vec<LineRow> = own.cloned().collect();
        let is_repeat = |at: usize| own[..at].iter().any(|it| it.reason == own[at].reason);
        if (0..own.len()).any(is_repeat) {
            return Err(damaged("A game is in its statement twice"));
        }
        self.auditor.game(&game, &own);
        self.part.games.push(game);
        Ok(())
    }

    fn repeat(&mut self, lines: &[Line], beside: Option<&GameRow>) -> Result<(), RequestError> {
        let start = self.house.policy.jackpot_start;
        let share = beside
            .filter(|row| !row.set_aside)
            .map(|row| row.jackpot_share);
        for Line(at, reason, amount) in lines {
            let (at, amount) = (Time(within(0, at.0)?), Pence(within(1, amount.0)?));
            let reason = reason.parse().ok().filter(|it: &Reason| it.names_player());
            let reason = reason.ok_or_else(|| damaged("Its statement is not a player's"))?;
            let game = beside
                .filter(|_| reason.is_for_a_game())
                .map(|row| row.number);
            match reason {
                Reason::Welcome => self.set_jackpot(start, None, at),
                Reason::Jackpot => self.set_jackpot(amount, None, at),
                _ => {}
            }
            self.post(reason, amount, game, at);
            match (reason, share) {
                (Reason::Bet, Some(share @ Pence(1..))) => {
                    self.post(Reason::JackpotGrowth, share, game, at);
                }
                (Reason::Jackpot, _) => self.set_jackpot(start, game, at),
                _ => {}
            }
        }
        Ok(())
    }

    /// Makes up for what other players, or a host's settings, did to the jackpot.
    fn set_jackpot(&mut self, jackpot: Pence, game: Option<i64>, at: Time) {
        match jackpot + -self.house.jackpot {
            more @ Pence(1..) => self.post(Reason::JackpotStart, more, game, at),
            less @ Pence(..0) => self.post(Reason::JackpotElsewhere, -less, game, at),
            Pence::ZERO => {}
        }
    }

    fn post(&mut self, reason: Reason, amount: Pence, game: Option<i64>, at: Time) {
        let player = Some(&mut self.player);
        let line = post(&mut self.house, player, reason, amount, game, at);
        self.auditor.line(&line);
        self.part.lines.push(line);
    }
}

/// A sound game's row with what the file leaves out: its deal, its seat and its boards.
fn completed(mut row: GameRow) -> Result<GameRow, RequestError> {
    let id = row.id.clone();
    let named = |damage| damaged(format_args!("Game {id}: {damage}"));
    let (terms, _) = row.terms().map_err(named)?;
    if let Some(deal) = terms.deal() {
        row.deal = Opening::dealt(terms.game(), &deal).to_string();
    }
    let game = row.unseated_record().map_err(named)?;
    Ok(row.listed_as(&game))
}

impl Iterator for Restoring {
    type Item = Result<Part>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.stage == Stage::Done {
            return None;
        }
        let part = self.next_part().inspect_err(|_| self.stage = Stage::Done);
        Some(part.map_err(Into::into))
    }
}
