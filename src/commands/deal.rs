//! `jackpeak deal`: prints numbered deals.

use std::{
    io::{self, BufWriter, Write},
    num::NonZeroU64,
    process::ExitCode,
};

use anyhow::{Context, Result};
use jackpeak_rules::{Deal, DealNumber};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The first deal's number
    #[arg(long, value_name = "N")]
    number: DealNumber,
    /// How many deals
    #[arg(long, value_name = "K", default_value = "1")]
    count: NonZeroU64,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let first = args.number.get();
    let last = first.saturating_add(args.count.get() - 1);
    DealNumber::new(last).context("--count runs past the last deal")?;
    let mut out = BufWriter::new(io::stdout().lock());
    for number in first..=last {
        let deal = Deal::numbered(DealNumber::new(number)?);
        match args.json {
            true => writeln!(out, r#"{{"number":{number},"deal":"{deal}"}}"#)?,
            false => writeln!(out, "{deal}")?,
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
