//! Why a part of a deal file is refused.

use jackpeak_rules::{Game, Pile, TextError, described::Impossible};
use serde::Serialize;

use crate::Form;

const KNOWN: &str = "the known forms are Solvitaire or lonelybot JSON, 156 digits, the boards of \
    PySolFC, Klondike-Solver, MinimalKlondike and sigoden's klondike, a TriPeaks picture, and 52 \
    cards in Jackpeak's order or, if that is asked for, in row order. Another program's cards put \
    on one line may be read as a different deal";

/// Why a deal was refused. It displays in English, and serialises as its cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(untagged)]
pub enum DealFileError {
    /// Its layout will not do.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// A word is no card, or the cards are no deck.
    #[error(transparent)]
    Text(#[from] TextError),
    /// No game could come to such a table.
    #[error(transparent)]
    Table(#[from] Impossible),
}

/// What is wrong with the layout of a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each message is its variant's description")]
pub enum LayoutError {
    #[error("not in a known form; {KNOWN}")]
    UnknownForm,
    #[error("no deals found; {KNOWN}")]
    NoDeals,
    #[error(
        "Green Felt's game numbers are not read; give the cards instead, or enter the table under \
        Help with any game, on the Practice page"
    )]
    GreenFeltNumber,
    #[error("more than one deal; a deal file has one a line")]
    SeveralDeals,
    #[error("this form ({}) is for {}", .form.title(), games_of(*.form))]
    FormOfOtherGame { form: Form },
    #[error(
        "piles in lists with no keys, which cannot show from which end the stock is drawn; \
        Solvitaire JSON has the keys \"tableau piles\" and \"stock\", and draws the last card first"
    )]
    ListsWithoutKeys,
    #[error("broken JSON at line {line}, or a pile that is not a list of cards")]
    BrokenJson { line: u64 },
    #[error(
        "a PySolFC board on one line is read only as dealt, with 24 cards after Talon: and 28 \
        in the piles; give the board as it was written, with a pile a line"
    )]
    JoinedBoard,
    #[error(
        "this board's columns have lost their spacing; give it as it was written, with its letters"
    )]
    ColumnsOutOfLine,
    #[error("{text:?} is not a move that can be played in this deal")]
    UnplayableMove { text: String },
    #[error("the moves after -M are played only on a deal in digits, on the same command line")]
    MovesWithoutDigits,
    #[error("a deal has 52 cards, with the unknown ones, not {count}")]
    CardCount { count: usize },
    #[error("a board has 7 piles, not {count}")]
    PileCount { count: usize },
    #[error("pile {pile} has a face-down card on a face-up one")]
    FaceDownOnTop { pile: Pile },
    #[error("a deal in digits has 156, three a card, not {count}")]
    DigitCount { count: usize },
    #[error("{text} is not a card in digits (a rank from 01 to 13, then a suit from 1 to 4)")]
    NotCardDigits { text: String },
    #[error("a TriPeaks picture has one waste card under its peaks, and then a stock of 23")]
    PictureStock,
    #[error("line {line}: longer than {most} bytes; a deal file has one deal a line")]
    LineTooLong { line: u64, most: usize },
    #[error("stopped after {most} bad lines in a row")]
    TooManyBadLines { most: usize },
    #[error("stopped after {most} lines in a row with no deal")]
    TooManyEmptyLines { most: usize },
}

fn games_of(form: Form) -> &'static str {
    match form.suits(Game::TriPeaks) {
        true => "tripeaks",
        false => "vegas, klondike1 and klondike3",
    }
}
