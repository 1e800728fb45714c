//! Walks through a JSON file of any size, and holds one value at a time.

use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};

use serde::de::{Deserialize, DeserializeOwned, IgnoredAny};
use serde_json::Deserializer;

use super::refusals::damaged;
use crate::RequestError;

/// The most text that one value may have.
const MOST_VALUE_BYTES: u64 = 32 << 20;

pub(super) trait File: Read + Seek + Send {}

impl<T: Read + Seek + Send> File for T {}

pub(super) struct Json(BufReader<Box<dyn File>>);

impl Json {
    pub(super) fn new(file: Box<dyn File>) -> Self {
        Self(BufReader::with_capacity(256 << 10, file))
    }

    pub(super) fn size(&mut self) -> Result<u64, RequestError> {
        self.0.seek(SeekFrom::End(0)).map_err(damaged)
    }

    /// Goes to the value under these keys, from the top. An editor may have put keys in any order.
    pub(super) fn go_to(&mut self, keys: &[&str]) -> Result<(), RequestError> {
        self.0.rewind().map_err(damaged)?;
        for byte in "\u{feff}".bytes() {
            self.eat(byte)?;
        }
        for wanted in keys {
            self.expect(b'{')?;
            while self
                .key()?
                .ok_or_else(|| damaged(format!("It has no {wanted}")))?
                != *wanted
            {
                self.skip()?;
            }
        }
        Ok(())
    }

    /// The next key of the object that this is in, unless that ends here.
    pub(super) fn key(&mut self) -> Result<Option<String>, RequestError> {
        let key = self.next_before(b'}')?;
        key.map(|key| self.expect(b':').map(|()| key)).transpose()
    }

    /// The next item of the array that this is in, unless that ends here.
    pub(super) fn item<T: DeserializeOwned>(&mut self) -> Result<Option<T>, RequestError> {
        self.next_before(b']')
    }

    fn next_before<T: DeserializeOwned>(&mut self, end: u8) -> Result<Option<T>, RequestError> {
        if self.eat(end)? {
            return Ok(None);
        }
        self.eat(b',')?;
        self.value().map(Some)
    }

    pub(super) fn value<T: DeserializeOwned>(&mut self) -> Result<T, RequestError> {
        // The parser would find the end of a number by taking the byte after it.
        let mut number = Vec::new();
        while number.len() < 32
            && let Some(byte @ (b'0'..=b'9' | b'-' | b'+' | b'.' | b'e' | b'E')) = self.peek()?
        {
            number.push(byte);
            self.0.consume(1);
        }
        match number.is_empty() {
            true => parse(&mut self.0.by_ref().take(MOST_VALUE_BYTES)),
            false => parse(&mut &number[..]),
        }
    }

    pub(super) fn skip(&mut self) -> Result<(), RequestError> {
        match self.peek()? {
            Some(b'[' | b'{') => parse::<IgnoredAny>(&mut self.0),
            _ => self.value(),
        }
        .map(drop)
    }

    pub(super) fn expect(&mut self, byte: u8) -> Result<(), RequestError> {
        match self.eat(byte)? {
            true => Ok(()),
            false => Err(damaged(format!("A `{}` is missing", char::from(byte)))),
        }
    }

    fn eat(&mut self, byte: u8) -> Result<bool, RequestError> {
        let is_next = self.peek()? == Some(byte);
        self.0.consume(is_next.into());
        Ok(is_next)
    }

    /// The next byte that is not white space.
    fn peek(&mut self) -> Result<Option<u8>, RequestError> {
        loop {
            let bytes = self.0.fill_buf().map_err(damaged)?;
            let next = bytes.trim_ascii_start().first().copied();
            let spaces = bytes.len() - bytes.trim_ascii_start().len();
            self.0.consume(spaces);
            if next.is_some() || spaces == 0 {
                return Ok(next);
            }
        }
    }
}

fn parse<T: DeserializeOwned>(text: &mut dyn Read) -> Result<T, RequestError> {
    Deserialize::deserialize(&mut Deserializer::from_reader(text)).map_err(|why| {
        match why.is_eof() {
            true => damaged("It is cut short"),
            // Its line and column are within the one value.
            false => damaged(
                why.to_string()
                    .split(" at line ")
                    .next()
                    .unwrap_or_default(),
            ),
        }
    })
}
