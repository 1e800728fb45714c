//! The JSON of Solvitaire and lonelybot. Every list runs from its bottom card, so the stock is drawn
//! from its end and the last card of the waste is the one in play. A lower-case suit is face down.

use jackpeak_rules::{
    Card, Deal, Game, TextError,
    described::{Slot, Table},
    is_invisible,
};
use serde::Deserialize;

use crate::{
    DealFileError, LAID_OUT, LayoutError,
    board::{self, Board, Laid},
    words::slot,
};

const PILES_KEY: &str = "tableau piles";
const KEYS: [&str; 5] = [PILES_KEY, "stock", "waste", "foundation", "foundations"];
/// Python prints single quotes, and word processors curl them.
pub(crate) const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Other keys are passed over. If they held cards, those are found to be missing.
#[derive(Deserialize)]
struct Object {
    #[serde(rename = "tableau piles")]
    piles: Vec<Cards>,
    stock: Option<Cards>,
    waste: Option<Cards>,
    #[serde(default, alias = "foundation")]
    foundations: Vec<Cards>,
}

/// Solvitaire writes a pile's one card that matters by itself, and an empty pile as `""`.
#[derive(Deserialize)]
#[serde(untagged)]
enum Cards {
    One(String),
    List(Vec<String>),
}

impl Cards {
    fn laid(&self) -> Result<Vec<Laid>, TextError> {
        let names = match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::List(names) => names,
        };
        let written = names.iter().filter(|name| !name.is_empty());
        written.map(|name| laid(name)).collect()
    }
}

pub(crate) fn has_piles(text: &str) -> bool {
    text.to_ascii_lowercase().contains(PILES_KEY)
}

/// Where on a line the first of this form's keys starts, or that of any object that goes on with a
/// list of lines.
pub(crate) fn first_key(line: &str) -> Option<usize> {
    let opens_list = |key: &str, text: &str| {
        let rest = text.strip_prefix(key)?.strip_prefix(QUOTES)?;
        let value = rest.trim_start().strip_prefix(':')?.trim_start();
        (value.is_empty() || value.starts_with('[')).then_some(())
    };
    let line = line.to_ascii_lowercase();
    let any_key = line.find('{').filter(|_| line.trim_end().ends_with('['));
    let own_key = line.match_indices(QUOTES).find_map(|(at, quote)| {
        let text = &line[at + quote.len()..];
        KEYS.iter()
            .find_map(|key| opens_list(key, text))
            .map(|()| at)
    });
    own_key.or(any_key.map(|brace| brace + 1))
}

/// `first_line` is the number of the text's first line in its file.
pub(crate) fn read(game: Game, json: &str, first_line: u64) -> Result<Table, DealFileError> {
    let is_straight = json.contains('"');
    let plain = |sign| match sign {
        '\n' => sign,
        _ if sign.is_whitespace() => ' ',
        _ if !is_straight && QUOTES.contains(&sign) => '"',
        _ => sign,
    };
    let visible = json.chars().filter(|&sign| !is_invisible(sign));
    let mut json: String = visible.map(plain).collect();
    let lower = json.to_ascii_lowercase();
    for (at, key) in KEYS.iter().flat_map(|key| lower.match_indices(key)) {
        json.replace_range(at..at + key.len(), key);
    }
    let object: Object = serde_json::from_str(json.trim_end()).map_err(|error| {
        let line = first_line + (error.line() as u64).saturating_sub(1);
        LayoutError::BrokenJson { line }
    })?;

    let piles = object.piles.iter().map(Cards::laid);
    let mut board = Board {
        piles: piles.collect::<Result<_, _>>()?,
        foundations: slots(&object.foundations)?.into_iter().flatten().collect(),
        waste: slots(&object.waste)?,
        stock: slots(&object.stock)?,
    };
    board.stock.reverse();
    // In a text that is all in lower case, that marks nothing.
    if !json.contains(|sign: char| sign.is_ascii_uppercase()) {
        (board.piles.iter_mut().flatten()).for_each(|laid| laid.is_down = false);
    }
    board.table(game)
}

fn slots<'a>(piles: impl IntoIterator<Item = &'a Cards>) -> Result<Vec<Slot>, TextError> {
    let piles: Vec<_> = piles
        .into_iter()
        .map(Cards::laid)
        .collect::<Result<_, _>>()?;
    Ok(piles.concat().iter().map(|laid| laid.slot).collect())
}

/// Solvitaire also takes every rank as a number.
fn laid(name: &str) -> Result<Laid, TextError> {
    let name = name.trim();
    let lettered = [("1", "A"), ("11", "J"), ("12", "Q"), ("13", "K")]
        .into_iter()
        .find_map(|(number, letter)| {
            let suit = name.strip_prefix(number).filter(|suit| suit.len() == 1)?;
            slot(&format!("{letter}{suit}")).ok()
        });
    Ok(Laid {
        slot: lettered.map_or_else(|| slot(name), Ok)?,
        is_down: name.ends_with(['c', 'd', 'h', 's']),
    })
}

/// With only the keys that Solvitaire's own schema allows.
pub(crate) fn write(deal: &Deal) -> String {
    let name = |card: &Card| format!("\"{card}\"").replace('T', "10");
    // lonelybot takes no rank in lower case.
    let face_down = |mut name: String| {
        let suit = name.len() - 2;
        name[suit..].make_ascii_lowercase();
        name
    };
    let piles = board::piles(deal.cards()).enumerate().map(|(down, pile)| {
        let hidden = pile[..down].iter().map(|card| face_down(name(card)));
        let names: Vec<_> = hidden.chain([name(&pile[down])]).collect();
        format!("[{}]", names.join(", "))
    });
    let piles = piles.collect::<Vec<_>>().join(",\n");
    let stock: Vec<_> = deal.cards()[LAID_OUT..].iter().rev().map(name).collect();
    let stock = stock.join(", ");
    format!("{{\"{PILES_KEY}\": [\n{piles}\n], \"stock\": [{stock}], \"waste\": []}}")
}
