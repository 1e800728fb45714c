//! The lines of a text, whatever its line ends.

use std::io::{BufReader, Bytes, Read};

use anyhow::{Result, bail};

/// The longest line, in bytes of UTF-8. A deal takes about 160.
const LONGEST_LINE: u64 = 65_536;

pub(super) struct Line {
    /// From 1.
    pub(super) number: u64,
    pub(super) text: String,
    /// The bytes read so far.
    pub(super) end: u64,
}

pub(super) struct Lines<R> {
    utf8: Bytes<BufReader<R>>,
    read: u64,
    number: u64,
    after_return: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(utf8: R) -> Self {
        Self {
            utf8: BufReader::new(utf8).bytes(),
            read: 0,
            number: 0,
            after_return: false,
        }
    }

    pub(super) fn next(&mut self) -> Result<Option<Line>> {
        self.number += 1;
        let (mut text, mut length) = (Vec::new(), 0);
        loop {
            let Some(byte) = self.utf8.next().transpose()? else {
                return (!text.is_empty()).then(|| self.line(text)).transpose();
            };
            self.read += 1;
            match byte {
                b'\n' if self.after_return => self.after_return = false,
                b'\n' | b'\r' => {
                    self.after_return = byte == b'\r';
                    return self.line(text).map(Some);
                }
                _ if length == LONGEST_LINE => bail!(
                    "line {}: longer than {LONGEST_LINE} bytes; a deal file has one deal a line",
                    self.number
                ),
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

    fn line(&self, text: Vec<u8>) -> Result<Line> {
        Ok(Line {
            number: self.number,
            text: String::from_utf8(text)?,
            end: self.read,
        })
    }
}
