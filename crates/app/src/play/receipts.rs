//! A finished game's receipt, and checking one.

use jackpeak_house::{Act, Evidence, Receipt};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{App, Cause, Machine, PlayerId, Result, Storage};

/// Room for the receipt of the longest game, however it is indented.
pub const MOST_RECEIPT_BYTES: usize = 128 * 1024;

/// What a receipt proves.
#[derive(Serialize, ToSchema)]
pub struct ReceiptCheck {
    /// Whether every check passed.
    pub passed: bool,
    practice: bool,
    checks: Vec<Check>,
    /// What no receipt like this can prove.
    unchecked: Vec<Remark>,
}

#[derive(Serialize, ToSchema)]
struct Check {
    #[serde(flatten)]
    remark: Remark,
    passed: bool,
}

#[derive(Serialize, ToSchema)]
struct Remark {
    /// `commitment`, `shuffle`, `moves` or `pay`.
    part: &'static str,
    /// The cause, in English.
    detail: String,
    cause: Cause,
}

impl Remark {
    fn new((part, evidence): (&'static str, Evidence)) -> Self {
        Self {
            part,
            detail: evidence.to_string(),
            cause: Cause::of(&evidence),
        }
    }
}

impl ReceiptCheck {
    /// Checks anyone's receipt, from its own contents alone.
    pub fn of(receipt: &Receipt) -> Self {
        let checks = receipt.verify().into_iter().map(|finding| Check {
            passed: finding.passed,
            remark: Remark::new((finding.part, finding.cause)),
        });
        let checks: Vec<_> = checks.collect();
        Self {
            passed: checks.iter().all(|check| check.passed),
            practice: receipt.is_practice(),
            checks,
            unchecked: receipt.unchecked().into_iter().map(Remark::new).collect(),
        }
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// A finished game's seeds, deal, moves and pay.
    pub async fn receipt(&self, player: PlayerId, id: &str) -> Result<Receipt> {
        Ok(Receipt::new(id, &self.act(player, id, Act::Look).await?)?)
    }
}
