//! `jackpeak verify`: checks a receipt offline.

use std::{
    fs::File,
    io::{self, Read},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use jackpeak_app::ReceiptCheck;
use jackpeak_house::{Finding, Receipt};

use crate::encoding::Encoding;

/// Ten times the receipt of the longest possible game.
const MOST_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The receipt's file, or - for standard input
    receipt: PathBuf,
    #[command(flatten)]
    encoding: Encoding,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn open(args: &Args) -> Result<Receipt> {
    match args.receipt.to_str() {
        Some("-") => read(io::stdin(), args.encoding),
        _ => read(File::open(&args.receipt)?, args.encoding),
    }
}

fn read(file: impl Read, encoding: Encoding) -> Result<Receipt> {
    let (mut file, mut text) = (file.take(MOST_BYTES + 1), String::new());
    encoding.decode(&mut file).read_to_string(&mut text)?;
    ensure!(file.limit() > 0, "a receipt has at most 1 MiB");
    ensure!(!text.trim().is_empty(), "it is empty");
    let receipt: Receipt = serde_json::from_str(&text).context("it is not a receipt")?;
    // A seed that lost a letter on the way in would make a good receipt look forged.
    ensure!(
        !text.contains(char::REPLACEMENT_CHARACTER) || passes(&receipt.verify()),
        "some of it cannot be read as text; name its encoding, as in --encoding windows-1252"
    );
    Ok(receipt)
}

fn passes(findings: &[Finding]) -> bool {
    findings.iter().all(|finding| finding.passed)
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let receipt = open(&args).with_context(|| args.receipt.display().to_string())?;
    let findings = receipt.verify();
    let lines = match args.json {
        true => vec![serde_json::to_string(&ReceiptCheck::of(&receipt))?],
        false => for_people(&receipt, &findings),
    };
    super::report(&lines, passes(&findings))
}

fn for_people(receipt: &Receipt, findings: &[Finding]) -> Vec<String> {
    let mut lines = Vec::new();
    for finding in findings {
        let (part, cause) = (finding.part, &finding.cause);
        let verdict = if finding.passed { "ok" } else { "WRONG" };
        lines.push(format!("{verdict:<5}  {part:<10}  {cause}"));
    }
    lines.push("Not checked:".to_owned());
    for (part, cause) in receipt.unchecked() {
        lines.push(format!("       {part:<10}  {cause}"));
    }
    let verdict = match (passes(findings), receipt.is_practice()) {
        (false, _) => "The receipt is wrong.",
        (true, true) => "The receipt is good, but it is for practice: no shuffle was checked.",
        (true, false) => "The receipt is good.",
    };
    lines.push(verdict.to_owned());
    lines
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::{Encoding, read};

    const RECEIPT: &str = include_str!("../../tests/fixtures/receipt.json");

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(52), ..Default::default() })]

        #[test]
        fn arbitrary_bytes_are_refused_without_a_panic(bytes: Vec<u8>) {
            prop_assert!(read(&bytes[..], Encoding::named("utf-8")).is_err());
        }

        #[test]
        fn a_receipt_with_any_bytes_spliced_in_gets_a_verdict_or_an_error(
            at in 0..RECEIPT.len() - 4,
            cut in 0..4_usize,
            bytes in prop::collection::vec(prop_oneof![any::<u8>(), 48..91_u8], 0..4),
        ) {
            let mut altered = RECEIPT.as_bytes().to_vec();
            altered.splice(at..at + cut, bytes);
            if let Ok(receipt) = read(&altered[..], Encoding::named("utf-8")) {
                prop_assert!(!receipt.verify().is_empty());
            }
        }
    }
}
