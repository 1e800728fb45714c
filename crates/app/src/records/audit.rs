//! The auditor: works everything out again from the deals, the moves and the ledger, and compares
//! it with what is stored. It is fed a row at a time, so a house of any size will do.

pub(crate) mod games;
mod ledger;

use std::{collections::BTreeMap, fmt::Display};

use jackpeak_house::{Pence, Tally};

use crate::{PlayerId, Ranking, ScoreRow};

/// What an audit found.
#[derive(Debug, Default)]
pub struct Audit {
    /// The players who have not left.
    pub players: u64,
    /// The games replayed.
    pub games: u64,
    /// The lines of the ledger.
    pub lines: u64,
    /// What the ledger says that all players hold.
    pub held_by_players: Pence,
    /// What the ledger says that the jackpot is.
    pub jackpot: Pence,
    /// The number of faults. None means that the audit passed.
    pub fault_count: u64,
    /// The first faults, in words.
    pub faults: Vec<String>,
    /// The number of damaged games that have been set aside. They are no fault.
    pub set_aside_count: u64,
    /// The ids of the first of them.
    pub set_aside: Vec<String>,
}

/// The accounts after the lines read so far.
#[derive(Default)]
struct Running {
    players: BTreeMap<PlayerId, Pence>,
    jackpot: Pence,
    house: Pence,
    last_line: i64,
    last_seal: String,
}

/// The records that the games read so far add up to.
#[derive(Default)]
struct Records {
    tallies: BTreeMap<(PlayerId, String), Tally>,
    /// By player, board and ranking.
    bests: BTreeMap<(PlayerId, (i64, Ranking)), ScoreRow>,
}

/// An audit under way. Give it every [line](Auditor::line), then the
/// [balances](Auditor::balances); every [game](Auditor::game), then the
/// [records](Auditor::records).
#[derive(Default)]
pub struct Auditor {
    audit: Audit,
    running: Running,
    records: Records,
}

impl Auditor {
    const MOST_FAULTS_KEPT: usize = 50;

    /// Notes a fault, such as a row that cannot be read.
    pub fn fault(&mut self, fault: impl Display) {
        self.audit.fault_count += 1;
        if self.audit.faults.len() < Self::MOST_FAULTS_KEPT {
            self.audit.faults.push(fault.to_string());
        }
    }

    /// Notes a fault if a row has a value that could not be read.
    pub fn check_read(&mut self, row: impl Display, unreadable: Option<&str>) {
        if let Some(column) = unreadable {
            self.fault(format!("{row}: its {column} is missing or out of range."));
        }
    }

    /// The first fault so far.
    pub(crate) fn first_fault(&self) -> Option<&String> {
        self.audit.faults.first()
    }

    /// What was found.
    pub fn finish(self) -> Audit {
        self.audit
    }
}
