//! Does the ledger hold together, and do the stored balances follow from it?

use jackpeak_house::{Account, Pence, Reason};

use super::{Auditor, Running};
use crate::{HouseRow, LineRow, PlayerId};

impl Running {
    /// Takes in a line, and returns what is wrong with it.
    fn follow(&mut self, line: &LineRow) -> Vec<&'static str> {
        let LineRow { reason, amount, .. } = *line;
        let effect = |account| reason.effect(amount, account);
        let before = (line.player).and_then(|(id, _)| self.players.get(&id).copied());
        let after = before.unwrap_or_default() + effect(Account::Player);
        let in_a_game = line.game.is_some();
        let allowed = match reason {
            Reason::Welcome => before.is_none(),
            Reason::Refill => before.is_some_and(Pence::allows_refill),
            Reason::Jackpot => in_a_game && amount == self.jackpot,
            Reason::Bet | Reason::Pay | Reason::Refund | Reason::JackpotGrowth => in_a_game,
            Reason::Farewell => after == Pence::ZERO,
            Reason::JackpotStart | Reason::Correction => true,
            Reason::JackpotElsewhere => amount <= self.jackpot,
        };
        let checks = [
            (
                line.number.checked_sub(1) == Some(self.last_line),
                "lines before it are missing",
            ),
            (
                line.seal == line.seal_after(&self.last_seal),
                "its seal is broken",
            ),
            (amount > Pence::ZERO && allowed, "the rules do not allow it"),
            (
                match line.player {
                    Some((_, balance)) => balance == after && after >= Pence::ZERO,
                    None => effect(Account::Player) == Pence::ZERO,
                },
                "its balance does not follow from the lines before it",
            ),
        ];

        self.players.extend(line.player.map(|(id, _)| (id, after)));
        self.jackpot += effect(Account::Jackpot);
        self.house += effect(Account::House);
        self.last_line = line.number;
        self.last_seal.clone_from(&line.seal);
        let failed = checks.into_iter().filter(|(holds, _)| !holds);
        failed.map(|(_, fault)| fault).collect()
    }
}

impl Auditor {
    /// Checks the ledger's next line.
    pub fn line(&mut self, line: &LineRow) {
        self.audit.lines += 1;
        self.check_read(format_args!("Ledger line {}", line.number), line.unreadable);
        let faults = self.running.follow(line);
        if !faults.is_empty() {
            self.fault(format!(
                "Ledger line {}: {}.",
                line.number,
                faults.join("; ")
            ));
        }
    }

    /// Checks the stored balances: the house's, and each player's with whether they have left.
    pub fn balances(&mut self, house: &HouseRow, players: &[(PlayerId, Pence, bool)]) {
        self.check_read("The house", house.unreadable);
        let is_here = |id| players.iter().any(|it| it.0 == id && !it.2);
        if !house.local_player.is_none_or(is_here) {
            self.fault("The house: its local_player is nobody.");
        }
        let mut running = std::mem::take(&mut self.running);
        if (house.last_line, &house.last_seal) != (running.last_line, &running.last_seal) {
            self.fault("The ledger does not end where the house last wrote to it.");
        }
        self.audit.jackpot = running.jackpot;
        let mut accounts = vec![
            ("The house".to_owned(), house.balance, running.house),
            ("The jackpot".to_owned(), house.jackpot, running.jackpot),
        ];
        for &(id, held, has_left) in players {
            let due = running.players.remove(&id).unwrap_or_default();
            self.audit.players += u64::from(!has_left);
            if has_left && due != Pence::ZERO {
                self.fault(format!("Player {} has left, but holds {due}.", id.0));
            }
            self.audit.held_by_players += due;
            accounts.push((format!("Player {}", id.0), held, due));
        }
        for id in running.players.keys() {
            self.fault(format!("Player {} is in the ledger but is gone.", id.0));
        }

        let mut sum = Pence::ZERO;
        for (who, held, due) in accounts {
            sum += held;
            if held != due {
                self.fault(format!("{who} holds {held}, but the ledger says {due}."));
            }
        }
        if sum != Pence::ZERO {
            self.fault(format!("The accounts add up to {sum}, not to zero."));
        }
    }
}
