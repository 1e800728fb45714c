//! Deal files: the one [`Reader`] of every [`Form`], and their writers. It does no I/O.
//!
//! Programs list the same cards in different orders, and the wrong order is another deal. So a text
//! is read only where its layout says which order is meant, and is otherwise refused with the
//! cause. This crate is a part of the `jackpeak` program, not a library for others.

mod bare;
mod block;
mod board;
mod columns;
mod digits;
mod error;
mod form;
mod json_lines;
mod label;
mod letter_moves;
mod lines;
mod named;
mod note;
mod numbered;
mod one_line;
mod picture;
mod pysol;
mod reader;
mod row;
mod settings;
mod solvitaire;
mod spelling;
mod start;
mod surroundings;
mod words;
mod writer;

pub use self::{
    error::{DealFileError, LayoutError},
    form::{Form, Order},
    note::Note,
    reader::{Entry, Found, Reader, one_table},
};

const DECK: usize = jackpeak_rules::Card::ALL.len();
/// The cards that are dealt to the piles or the peaks.
const LAID_OUT: usize = 28;
const PILES: usize = 7;
