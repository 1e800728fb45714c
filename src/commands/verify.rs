//! `jackpeak verify`: checks a receipt offline.

use std::{
    fmt::Write,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use jackpeak_house::{Finding, Receipt};

/// Ten times the receipt of the longest possible game.
const MOST_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The receipt's file, or - for standard input
    receipt: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn read(path: &Path) -> Result<Receipt> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= MOST_BYTES,
        "a receipt has at most 1 MiB"
    );
    parse(&bytes)
}

/// Windows may have saved the file with a byte-order mark, as UTF-16, or in its own code page.
fn parse(bytes: &[u8]) -> Result<Receipt> {
    let text = match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => text,
        (_, _, true) => encoding_rs::WINDOWS_1252.decode(bytes).0,
    };
    ensure!(!text.trim().is_empty(), "it is empty");
    serde_json::from_str(&text).context("it is not a receipt")
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let receipt = read(&args.receipt).with_context(|| args.receipt.display().to_string())?;
    let findings = receipt.verify();
    let passed = findings.iter().all(|finding| finding.result.is_ok());
    let mut text = String::new();
    if args.json {
        let checks = findings.iter().map(|Finding { part, result }| {
            let (Ok(detail) | Err(detail)) = result;
            serde_json::json!({ "part": part, "passed": result.is_ok(), "detail": detail })
        });
        let (checks, practice) = (checks.collect::<Vec<_>>(), receipt.is_practice());
        let report =
            serde_json::json!({ "passed": passed, "practice": practice, "checks": checks });
        writeln!(text, "{report}")?;
        return Ok(super::report(&text, passed));
    }

    for Finding { part, result } in &findings {
        match result {
            Ok(detail) => writeln!(text, "ok     {part:<10}  {detail}")?,
            Err(fault) => writeln!(text, "WRONG  {part:<10}  {fault}")?,
        }
    }
    text += match (passed, receipt.is_practice()) {
        (false, _) => "The receipt is wrong.\n",
        (true, true) => "The receipt is good, but it is for practice: no shuffle was checked.\n",
        (true, false) => "The receipt is good.\n",
    };
    Ok(super::report(&text, passed))
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    const RECEIPT: &str = include_str!("../../tests/fixtures/receipt.json");

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(52), ..Default::default() })]

        #[test]
        fn arbitrary_bytes_are_refused_without_a_panic(bytes: Vec<u8>) {
            prop_assert!(super::parse(&bytes).is_err());
        }

        #[test]
        fn a_receipt_with_any_bytes_spliced_in_gets_a_verdict_or_an_error(
            at in 0..RECEIPT.len() - 4,
            cut in 0..4_usize,
            bytes in prop::collection::vec(prop_oneof![any::<u8>(), 48..91_u8], 0..4),
        ) {
            let mut altered = RECEIPT.as_bytes().to_vec();
            altered.splice(at..at + cut, bytes);
            if let Ok(receipt) = super::parse(&altered) {
                prop_assert!(!receipt.verify().is_empty());
            }
        }
    }
}
