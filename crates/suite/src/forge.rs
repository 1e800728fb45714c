//! Save files with faults that their checksums do not show.

use base64::{Engine, prelude::BASE64_STANDARD};
use jackpeak_app::Save;
use miniz_oxide::{deflate, inflate};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub(crate) fn file(text: &str) -> Save {
    Save::new(std::io::Cursor::new(text.to_owned()))
}

/// The entries in a save file of one piece.
pub(crate) fn unpacked(text: &str) -> Value {
    let file: Value = text.parse().unwrap();
    let piece = BASE64_STANDARD.decode(file["data"][0].as_str().unwrap());
    serde_json::from_slice(&inflate::decompress_to_vec_zlib(&piece.unwrap()).unwrap()).unwrap()
}

/// A save file of these pieces, whose checksum is right.
pub(crate) fn packed(pieces: &[String]) -> String {
    let pack =
        |it: &String| BASE64_STANDARD.encode(deflate::compress_to_vec_zlib(it.as_bytes(), 1));
    let data: Vec<_> = pieces.iter().map(pack).collect();
    let checksum = hex::encode(Sha256::digest(data.concat()));
    json!({"jackpeak_save": 3, "data": data, "checksum": checksum}).to_string()
}

/// A save file with one value of its entries changed, and each entry in a piece of its own.
pub(crate) fn altered(text: &str, field: &str, value: Value) -> String {
    let mut entries = unpacked(text);
    *entries.pointer_mut(field).unwrap() = value;
    let each = entries.as_array().unwrap().iter();
    packed(&Vec::from_iter(each.map(|entry| format!("[{entry}]"))))
}
