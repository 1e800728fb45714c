//! A question's body as a file, which is read as it is needed.

use std::io::{self, Read, Seek, SeekFrom};

use super::Asked;

pub(super) struct Body {
    asked: Asked,
    at: u64,
}

impl Body {
    pub(super) fn of(asked: &Asked) -> Self {
        let asked = asked.clone();
        Self { asked, at: 0 }
    }
}

impl Read for Body {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let read = self.asked.read(self.at as f64, into);
        let bytes = read.map_err(|_| io::Error::other("It could not be read"))?;
        self.at += bytes as u64;
        Ok(bytes)
    }
}

impl Seek for Body {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.at = match to {
            SeekFrom::Start(at) => at,
            SeekFrom::Current(by) => self.at.saturating_add_signed(by),
            SeekFrom::End(by) => (self.asked.size() as u64).saturating_add_signed(by),
        };
        Ok(self.at)
    }
}
