//! One piece of a batch's work.

use std::fmt;

use jackpeak_forms::{Form, Note};
use jackpeak_rules::Position;
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Origin {
    Number(u64),
    Line(u64),
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Number(number) => format!("deal {number}"),
            Self::Line(number) => format!("line {number}"),
        })
    }
}

pub(super) enum Content {
    /// With the form that it was read in, unless it is a numbered deal.
    Position(Option<Form>, Box<Position>),
    Bad(String),
    /// Something to mention that is no fault.
    Note(Note),
}

pub(super) struct Item {
    pub(super) origin: Origin,
    pub(super) content: Content,
    /// How much of the input's length is done once this is.
    pub(super) progress: u64,
}
