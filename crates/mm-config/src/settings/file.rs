//! Reads and decodes the settings file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use mm_words::say;

use super::document::Fault;

const MAX_BYTES: u64 = 1 << 20;

pub(super) fn read(path: &Path) -> Result<String, Fault> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| say!("settings-unreadable", error = error.to_string()))
        .map_err(Fault::whole_file)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Fault::whole_file(say!("settings-too-large")));
    }
    decode(&bytes)
}

fn decode(bytes: &[u8]) -> Result<String, Fault> {
    // `encoding_rs_io` would not detect UTF-16 without a BOM, nor report malformed bytes.
    // TOML starts with ASCII, so UTF-16 without a BOM shows as a zero in the first pair.
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [0, ..] => (UTF_16BE, 0),
        [_, 0, ..] => (UTF_16LE, 0),
        _ => (UTF_8, 0),
    });
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[bom..]);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
        Some(offset) => Err(Fault::at(&text, offset, say!("settings-encoding"))),
        None => Ok(text),
    }
}
