//! `jackpeak audit`: replays every game and checks that the ledger adds up.

use std::{fmt::Write, process::ExitCode};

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
    let mut text = String::new();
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
        });
        writeln!(text, "{report}")?;
        return Ok(super::report(&text, passed));
    }

    writeln!(text, "{location}")?;
    writeln!(text, "  games replayed  {}", audit.games)?;
    writeln!(text, "  ledger lines    {}", audit.lines)?;
    writeln!(text, "  players         {}", audit.players)?;
    writeln!(text, "  their balances  {}", audit.held_by_players)?;
    writeln!(text, "  jackpot         {}", audit.jackpot)?;
    for fault in &audit.faults {
        writeln!(text, "{fault}")?;
    }
    match audit.fault_count {
        0 => writeln!(
            text,
            "The audit passed: every game replays and the ledger adds up."
        )?,
        count => writeln!(text, "The audit FAILED. Faults found: {count}.")?,
    }
    Ok(super::report(&text, passed))
}
