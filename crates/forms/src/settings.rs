//! What a text says about how its deal is played: a draw size, or a command line's first moves.

use crate::{
    solvitaire::QUOTES,
    words::{Word, words},
};

/// What stands before a draw size in a board, on a command line, or in a sentence.
const BEFORE_DRAW: [&str; 8] = [
    "draw",
    "drawcount",
    "-d",
    "-dc",
    "/dc",
    "-draw",
    "--draw",
    "/draw",
];
const LARGEST_DRAW: u8 = 12;

#[derive(Default)]
pub(crate) struct Settings {
    pub(crate) draw: Option<u8>,
    /// What follows MinimalKlondike's `-M`. If its quote is not closed, only that quote.
    pub(crate) moves: Option<String>,
}

impl Settings {
    pub(crate) fn of(line: &str) -> Self {
        let words = words(line);
        let flag = words.iter().find(|it| it.text.eq_ignore_ascii_case("-m"));
        Self {
            draw: (1..words.len()).find_map(|at| draw_at(&words, at)),
            moves: flag.and_then(|flag| moves(line[flag.end..].trim_start())),
        }
    }

    /// These, with what only an earlier line has said.
    pub(crate) fn after(self, earlier: Self) -> Self {
        Self {
            draw: self.draw.or(earlier.draw),
            moves: self.moves.or(earlier.moves),
        }
    }
}

fn draw_at(words: &[Word], at: usize) -> Option<u8> {
    let word = |at: usize| (words.get(at)).map_or(String::new(), |it| it.text.to_ascii_lowercase());
    let size = match &*word(at) {
        "one" => 1,
        "three" => 3,
        number => number.parse().ok()?,
    };
    let is_named = match (&*word(at.wrapping_sub(2)), &*word(at - 1)) {
        ("draw", "count") => true,
        (_, name) => BEFORE_DRAW.contains(&name),
    };
    let is_a_size = (1..=LARGEST_DRAW).contains(&size) && !word(at + 1).starts_with("time");
    (is_named && is_a_size).then_some(size)
}

fn moves(text: &str) -> Option<String> {
    let moves = match text.strip_prefix(QUOTES) {
        Some(quoted) => quoted.split_once(QUOTES).map_or("\"", |(moves, _)| moves),
        // A word such as that of `python -m solver` is no moves.
        None => (text.split_whitespace().next())
            .filter(|it| !it.contains(|c| matches!(c, 'm'..='z')))?,
    };
    // Klondike-Solver's `-m` is a number of threads.
    moves
        .parse::<u8>()
        .is_err()
        .then(|| moves.to_ascii_uppercase())
}
