//! The lines of a text, whatever its line ends.

use crate::Unfit;

/// The longest line, in bytes of UTF-8. A deal takes about 160.
const LONGEST_LINE: usize = 65_536;
/// The most lines of one deal. JSON with a card a line takes about 80.
pub(crate) const MOST_LINES_OF_A_DEAL: usize = 256;

pub(crate) struct Line {
    /// From 1.
    pub(crate) number: u64,
    pub(crate) text: String,
}

pub(crate) struct Lines<B> {
    utf8: std::iter::Fuse<B>,
    put_back: Option<Line>,
    pub(crate) bytes_read: u64,
    /// That of the last line read.
    pub(crate) number: u64,
    after_return: bool,
}

impl<B: Iterator<Item = u8>> Lines<B> {
    pub(crate) fn new(utf8: B) -> Self {
        Self {
            utf8: utf8.fuse(),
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

    pub(crate) fn next(&mut self) -> Result<Option<Line>, Unfit> {
        if let Some(line) = self.put_back.take() {
            return Ok(Some(line));
        }
        let (mut text, mut length) = (Vec::new(), 0);
        loop {
            let Some(byte) = self.utf8.next() else {
                return Ok((!text.is_empty()).then(|| self.line(&text)));
            };
            self.bytes_read += 1;
            match byte {
                b'\n' if self.after_return => self.after_return = false,
                b'\n' | b'\r' => {
                    self.after_return = byte == b'\r';
                    return Ok(Some(self.line(&text)));
                }
                _ if length == LONGEST_LINE => {
                    self.number += 1;
                    return Err(Unfit::LineTooLong {
                        line: self.number,
                        most: LONGEST_LINE,
                    });
                }
                // NUL is padding, and no part of the text.
                0 => length += 1,
                _ => {
                    self.after_return = false;
                    length += 1;
                    text.push(byte);
                }
            }
        }
    }

    fn line(&mut self, text: &[u8]) -> Line {
        self.number += 1;
        Line {
            number: self.number,
            text: String::from_utf8_lossy(text).replace(is_odd_space, " "),
        }
    }
}

/// Web pages and word processors put these where a space was typed.
fn is_odd_space(sign: char) -> bool {
    sign.is_whitespace() && !sign.is_ascii() && !sign.is_control()
}
