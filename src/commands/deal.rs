//! `jackpeak deal`: prints numbered deals.

use std::{
    io::{self, BufWriter, Write},
    num::NonZeroU64,
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use jackpeak_forms::Form;
use jackpeak_rules::{Deal, DealNumber};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The first deal's number
    #[arg(long, value_name = "N")]
    number: DealNumber,
    /// How many deals
    #[arg(long, value_name = "K", default_value = "1")]
    count: NonZeroU64,
    /// Write them in another program's form [default: piles]
    #[arg(long, value_parser = form(), ignore_case = true)]
    form: Option<Form>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct JsonLine {
    number: u64,
    deal: String,
    /// In the form that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

fn form() -> impl TypedValueParser<Value = Form> {
    let named = |form: Form| PossibleValue::new(<&str>::from(form)).help(form.title());
    PossibleValuesParser::new(Form::WRITTEN.map(named)).map(move |name| {
        let is_named = |&form: &Form| name.eq_ignore_ascii_case(form.into());
        Form::WRITTEN
            .into_iter()
            .find(is_named)
            .expect("it is a possible value")
    })
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let first = args.number.get();
    let last = first.saturating_add(args.count.get() - 1);
    DealNumber::new(last).context("--count runs past the last deal")?;
    let mut out = BufWriter::new(io::stdout().lock());
    for number in first..=last {
        let deal = Deal::numbered(DealNumber::new(number)?);
        let text = args.form.and_then(|form| form.write(&deal));
        let deal = deal.to_string();
        if args.json {
            writeln!(
                out,
                "{}",
                serde_json::to_string(&JsonLine { number, deal, text })?
            )?;
        } else {
            let text = text.unwrap_or(deal);
            // A blank line parts deals that take several.
            let gap = if number < last && text.contains('\n') {
                "\n"
            } else {
                ""
            };
            writeln!(out, "{text}{gap}")?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
