//! The lines of a text file, whatever its encoding and line ends.

use std::io::{self, BufReader, Bytes, Read};

use anyhow::{Result, bail};

/// The longest line, in bytes (or in UTF-16, pairs of bytes). A deal takes about 160.
const LONGEST_LINE: usize = 65_536;

const LINE_FEED: u16 = b'\n' as u16;
const RETURN: u16 = b'\r' as u16;

#[derive(Clone, Copy)]
enum Encoding {
    /// UTF-8, or for a line that is not that, Latin-1.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

pub(super) struct Line {
    /// From 1.
    pub(super) number: u64,
    pub(super) text: String,
    /// The bytes read so far.
    pub(super) end: u64,
}

pub(super) struct Lines<R> {
    bytes: Bytes<BufReader<io::Chain<io::Cursor<Vec<u8>>, R>>>,
    encoding: Encoding,
    read: u64,
    number: u64,
    after_return: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(mut reader: R) -> io::Result<Self> {
        let mut start = Vec::new();
        reader.by_ref().take(2).read_to_end(&mut start)?;
        // With no byte-order mark, UTF-16 shows by the zero half of its first character.
        let encoding = match start[..] {
            [0xff, 0xfe] | [1..=0xff, 0] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff] | [0, 1..=0xff] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Bytes,
        };
        Ok(Self {
            bytes: BufReader::new(io::Cursor::new(start).chain(reader)).bytes(),
            encoding,
            read: 0,
            number: 0,
            after_return: false,
        })
    }

    pub(super) fn next(&mut self) -> Result<Option<Line>> {
        self.number += 1;
        let mut units = Vec::new();
        loop {
            let Some(unit) = self.unit()? else {
                return Ok((!units.is_empty()).then(|| self.line(&units)));
            };
            let after_return = std::mem::replace(&mut self.after_return, unit == RETURN);
            match unit {
                LINE_FEED if after_return => {}
                LINE_FEED | RETURN => return Ok(Some(self.line(&units))),
                _ if units.len() < LONGEST_LINE => units.push(unit),
                _ => bail!(
                    "line {}: longer than {LONGEST_LINE} bytes; a deal file has one deal a line",
                    self.number
                ),
            }
        }
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        self.read += 1;
        self.bytes.next().transpose()
    }

    fn unit(&mut self) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else {
            return Ok(None);
        };
        Ok(Some(match self.encoding {
            Encoding::Bytes => first.into(),
            Encoding::Utf16(join) => join([first, self.byte()?.unwrap_or(0)]),
        }))
    }

    fn line(&self, units: &[u16]) -> Line {
        let utf8 = match self.encoding {
            Encoding::Bytes => {
                String::from_utf8(units.iter().map(|&unit| unit as u8).collect()).ok()
            }
            Encoding::Utf16(_) => None,
        };
        Line {
            number: self.number,
            // The bytes of Latin-1 are also the units of UTF-16.
            text: utf8.unwrap_or_else(|| String::from_utf16_lossy(units)),
            end: self.read,
        }
    }
}
