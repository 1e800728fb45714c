//! Format 3. It is JSON, so that it survives whatever is done to text:
//!
//! `{"jackpeak_save": 3, "data": ["…", "…"], "checksum": "…"}`
//!
//! Each piece of `data` is an array of entries as JSON, compressed with zlib, in Base64. `checksum`
//! is the SHA-256 of the pieces' text, so it does not depend on any type.

mod entry;

use base64::{Engine, prelude::BASE64_STANDARD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use sha2::{Digest, Sha256};

pub(super) use self::entry::{Entry, Game, Line};
use super::{
    json::Json,
    refusals::{MOST_BYTES, TOO_LARGE, changed, damaged},
};
use crate::RequestError;

pub(super) const FORMAT: u32 = 3;
/// A piece ends with the entry that takes it past this.
const PIECE_BYTES: usize = 256 << 10;
const MOST_PIECE_BYTES: usize = 16 << 20;
const MOST_UNPACKED_BYTES: u64 = 2 << 30;

/// Turns entries into a file's text.
#[derive(Default)]
pub(super) struct Writer {
    piece: Vec<u8>,
    checksum: Sha256,
    unpacked: u64,
    written: usize,
}

impl Writer {
    /// Adds to `text` what there is to write so far. Refuses to write what could not be read.
    pub(super) fn write(&mut self, entry: &Entry, text: &mut String) -> Result<(), RequestError> {
        let (before, is_last) = (text.len(), matches!(entry, Entry::End { .. }));
        self.piece
            .push(if self.piece.is_empty() { b'[' } else { b',' });
        serde_json::to_writer(&mut self.piece, entry).expect("an entry is plain data");
        if self.piece.len() < PIECE_BYTES && !is_last {
            return Ok(());
        }
        self.piece.push(b']');
        let packed = BASE64_STANDARD.encode(compress_to_vec_zlib(&self.piece, 6));
        self.checksum.update(&packed);
        *text += &match self.written {
            0 => format!("{{\"jackpeak_save\":{FORMAT},\"data\":[\n\"{packed}\""),
            _ => format!(",\n\"{packed}\""),
        };
        if is_last {
            let checksum = hex::encode(self.checksum.finalize_reset());
            *text += &format!("\n],\"checksum\":\"{checksum}\"}}\n");
        }
        self.written += text.len() - before;
        self.unpacked += self.piece.len() as u64;
        let fits = self.piece.len() <= MOST_PIECE_BYTES
            && self.unpacked <= MOST_UNPACKED_BYTES
            && self.written <= MOST_BYTES;
        self.piece.clear();
        fits.then_some(()).ok_or(TOO_LARGE)
    }
}

/// Gives a file's entries, a piece at a time.
pub(super) struct Reader {
    json: Json,
    /// `None` once the pieces have ended.
    checksum: Option<Sha256>,
    unpacked: u64,
}

impl Reader {
    pub(super) fn new(mut json: Json) -> Result<Self, RequestError> {
        json.go_to(&["data"])?;
        json.expect(b'[')?;
        Ok(Self {
            json,
            checksum: Some(Sha256::new()),
            unpacked: 0,
        })
    }

    fn piece(&mut self, mut checksum: Sha256) -> Result<Vec<Entry>, RequestError> {
        let json = &mut self.json;
        let Some(packed) = json.item::<String>()? else {
            // It follows the data, unless an editor has sorted the keys.
            if json.key()?.is_none_or(|key| key != "checksum") {
                json.go_to(&["checksum"])?;
            }
            let is_intact = json.value::<String>()? == hex::encode(checksum.finalize());
            return is_intact.then(Vec::new).ok_or_else(changed);
        };
        checksum.update(&packed);
        let packed = BASE64_STANDARD.decode(packed).map_err(|_| changed())?;
        let piece = decompress_to_vec_zlib_with_limit(&packed, MOST_PIECE_BYTES);
        let piece = piece.map_err(|why| match why.output.len() {
            MOST_PIECE_BYTES.. => damaged("It unpacks to too much"),
            _ => changed(),
        })?;
        self.unpacked += piece.len() as u64;
        if self.unpacked > MOST_UNPACKED_BYTES {
            return Err(damaged("It unpacks to too much"));
        }
        self.checksum = Some(checksum);
        serde_json::from_str(str::from_utf8(&piece).map_err(damaged)?).map_err(damaged)
    }
}

impl Iterator for Reader {
    type Item = Result<Vec<Entry>, RequestError>;

    fn next(&mut self) -> Option<Self::Item> {
        let checksum = self.checksum.take()?;
        Some(self.piece(checksum))
    }
}
