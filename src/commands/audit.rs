//! `jackpeak audit`: replays every game and checks that the ledger adds up.

use std::process::ExitCode;

use anyhow::Result;

use crate::{data::Database, hosting};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    database: Database,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let location = args.database.location()?;
    let audit = hosting::block_on(async { Ok(jackpeak_store::audit(&location).await?) })?;
    let passed = audit.fault_count == 0;
    if args.json {
        let report = serde_json::json!({
            "passed": passed,
            "players": audit.players,
            "games": audit.games,
            "ledger_lines": audit.lines,
            "held_by_players": audit.held_by_players,
            "jackpot": audit.jackpot,
            "fault_count": audit.fault_count,
            "faults": audit.faults,
            "set_aside_count": audit.set_aside_count,
            "set_aside": audit.set_aside,
        });
        return super::report(&[report.to_string()], passed);
    }

    let mut lines = vec![
        location.to_string(),
        format!("  games replayed  {}", audit.games),
        format!("  ledger lines    {}", audit.lines),
        format!("  players         {}", audit.players),
        format!("  their balances  {}", audit.held_by_players),
        format!("  jackpot         {}", audit.jackpot),
    ];
    let set_aside = audit.set_aside.iter();
    lines.extend(set_aside.map(|id| format!("Game {id} is damaged, and has been set aside.")));
    lines.extend(audit.faults.iter().map(ToString::to_string));
    lines.push(match audit.fault_count {
        0 if audit.set_aside_count > 0 => {
            "The audit passed: every other game replays and the ledger adds up.".to_owned()
        }
        0 => "The audit passed: every game replays and the ledger adds up.".to_owned(),
        count => format!("The audit FAILED. Faults found: {count}."),
    });
    super::report(&lines, passed)
}
