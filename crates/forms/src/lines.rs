//! The lines of a text, whatever its line ends.

use crate::LayoutError;

/// The longest line, in bytes of UTF-8. A deal takes about 160.
const LONGEST_LINE: usize = 65_536;
/// The most lines of one deal. JSON with a card a line takes about 80.
pub(crate) const MOST_LINES_OF_A_DEAL: usize = 256;

/// What starts a terminal's code for a colour, which ends with a letter.
const COLOUR: &str = "\u{1b}[";

pub(crate) struct Line {
    /// From 1.
    pub(crate) number: u64,
    pub(crate) text: String,
}

pub(crate) struct Lines<B> {
    signs: std::iter::Fuse<B>,
    put_back: Option<Line>,
    pub(crate) bytes_read: u64,
    /// That of the last line read.
    pub(crate) number: u64,
    after_return: bool,
}

impl<B: Iterator<Item = char>> Lines<B> {
    pub(crate) fn new(text: B) -> Self {
        Self {
            signs: text.fuse(),
            put_back: None,
            bytes_read: 0,
            number: 0,
            after_return: false,
        }
    }

    /// Makes this the next line again.
    pub(crate) fn put_back(&mut self, line: Line) {
        self.put_back = Some(line);
    }

    pub(crate) fn next(&mut self) -> Result<Option<Line>, LayoutError> {
        if let Some(line) = self.put_back.take() {
            return Ok(Some(line));
        }
        let mut text = String::new();
        loop {
            let Some(sign) = self.signs.next() else {
                return Ok((!text.is_empty()).then(|| self.line(text)));
            };
            self.bytes_read += sign.len_utf8() as u64;
            let after_return = std::mem::replace(&mut self.after_return, sign == '\r');
            match sign {
                '\n' if after_return => {}
                '\n' | '\r' => return Ok(Some(self.line(text))),
                _ if text.len() + sign.len_utf8() > LONGEST_LINE => {
                    self.number += 1;
                    return Err(LayoutError::LineTooLong {
                        line: self.number,
                        most: LONGEST_LINE,
                    });
                }
                // Web pages and word processors put other spaces where a plain one was typed.
                _ if sign.is_whitespace() && !sign.is_control() => text.push(' '),
                // A Japanese keyboard's full-width forms are in the order of ASCII.
                '！'..='～' => text.push(char::from((sign as u32 - '！' as u32) as u8 + b'!')),
                _ => text.push(sign),
            }
        }
    }

    fn line(&mut self, mut text: String) -> Line {
        if text.contains(COLOUR) {
            text = without_colours(&text);
        }
        // Mail and chat quote a line with `>`. Spaces keep its columns in line.
        let quoting = text.len() - text.trim_start_matches(['>', ' ']).len();
        text.replace_range(..quoting, &" ".repeat(quoting));
        self.number += 1;
        let number = self.number;
        Line { number, text }
    }
}

fn without_colours(text: &str) -> String {
    let mut pieces = text.split(COLOUR);
    let first = pieces.next();
    let rest = pieces.filter_map(|piece| Some(piece.split_once(char::is_alphabetic)?.1));
    first.into_iter().chain(rest).collect()
}
