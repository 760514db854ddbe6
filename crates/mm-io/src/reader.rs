//! Lines from a stream of bytes, in bounded memory.

use std::io::{self, BufRead, BufReader};
use std::mem;

use encoding_rs_io::DecodeReaderBytes;

use crate::{BadLine, Stop};

pub(crate) struct LineReader {
    source: Box<dyn BufRead + Send>,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unread,
    BetweenLines,
    /// A line feed that comes next belongs to the line before.
    AfterReturn,
    /// The rest of a line that was refused is still to come.
    InLongLine,
}

impl LineReader {
    pub(crate) fn new(source: impl BufRead + Send + 'static) -> Self {
        Self {
            source: Box::new(source),
            state: State::Unread,
        }
    }

    /// The next line, which may end in LF, CRLF or CR. A long one is refused as soon as it is too long.
    pub(crate) fn read(&mut self) -> Result<Result<String, BadLine>, Stop> {
        if self.state == State::Unread {
            self.open()?;
        }
        let mut line = Vec::new();
        loop {
            let bytes = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok([]) if line.is_empty() => return Err(Stop::EndOfInput),
                Ok([]) => break,
                other => other?,
            };
            if self.state == State::AfterReturn {
                let feed = usize::from(bytes[0] == b'\n');
                self.source.consume(feed);
                self.state = State::BetweenLines;
                continue;
            }
            let (skipping, length) = (
                self.state == State::InLongLine,
                memchr::memchr2(b'\r', b'\n', bytes),
            );
            let (text, ending) = (
                &bytes[..length.unwrap_or(bytes.len())],
                length.map(|length| bytes[length]),
            );
            let too_long = !skipping && line.len() + text.len() > BadLine::LIMIT;
            if !skipping && !too_long {
                line.extend_from_slice(text);
            }
            let used = text.len() + usize::from(ending.is_some());
            self.source.consume(used);
            self.state = match ending {
                Some(b'\r') => State::AfterReturn,
                None if skipping || too_long => State::InLongLine,
                _ => State::BetweenLines,
            };
            if too_long {
                return Ok(Err(BadLine::TooLong));
            }
            if ending.is_some() && !skipping {
                break;
            }
        }
        Ok(String::from_utf8(line)
            .map(|line| line.trim_start_matches('\u{feff}').to_owned())
            .map_err(|_| BadLine::NotText))
    }

    /// Decodes UTF-16, as Windows tools write it. Two stray bytes alone are not taken for its mark.
    fn open(&mut self) -> io::Result<()> {
        self.state = State::BetweenLines;
        if matches!(
            self.source.fill_buf()?,
            [0xff, 0xfe, _, 0, ..] | [0xfe, 0xff, 0, ..]
        ) {
            let bytes = mem::replace(&mut self.source, Box::new(io::empty()));
            self.source = Box::new(BufReader::new(DecodeReaderBytes::new(bytes)));
        }
        Ok(())
    }
}
