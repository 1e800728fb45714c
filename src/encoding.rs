//! The one place where a file's bytes become text.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Encoding {
    /// The file's encoding, such as windows-1252 or utf-16le, if it has no byte-order mark
    #[arg(long, value_name = "NAME", default_value = "utf-8", value_parser = named)]
    encoding: &'static encoding_rs::Encoding,
}

fn named(name: &str) -> Result<&'static encoding_rs::Encoding, &'static str> {
    encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("give an encoding, such as utf-8, utf-16le or windows-1252")
}

impl Encoding {
    #[cfg(test)]
    pub(crate) fn named(name: &str) -> Self {
        let encoding = named(name).unwrap();
        Self { encoding }
    }

    /// The bytes as UTF-8, with U+FFFD for any that are not in the encoding.
    pub(crate) fn decode<R: Read>(self, bytes: R) -> impl Read + use<R> {
        DecodeReaderBytesBuilder::new()
            .encoding(Some(self.encoding))
            .bom_override(true)
            .build(bytes)
    }
}
