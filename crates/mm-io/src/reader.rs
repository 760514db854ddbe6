//! Lines from a stream of bytes, in bounded memory.

use std::io::{self, BufRead, BufReader};
use std::mem;

use encoding_rs_io::DecodeReaderBytes;

use crate::{BadLine, Reading, Stop};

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
    pub(crate) fn read(&mut self) -> Reading {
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
            let skipping = self.state == State::InLongLine;
            let length = memchr::memchr2(b'\r', b'\n', bytes);
            let text = &bytes[..length.unwrap_or(bytes.len())];
            let ending = length.map(|length| bytes[length]);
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

    /// Decodes UTF-16, as Windows tools write it. Other input bypasses the decoder, which would wait
    /// for a third byte after `1\n`, and would take two stray bytes for a byte order mark.
    fn open(&mut self) -> io::Result<()> {
        self.state = State::BetweenLines;
        if let [0xff, 0xfe, low, high, ..] | [0xfe, 0xff, high, low, ..] =
            *self.source.fill_buf()?
            && (high == 0 || !(low.is_ascii() && high.is_ascii()))
        {
            let bytes = mem::replace(&mut self.source, Box::new(io::empty()));
            self.source = Box::new(BufReader::new(DecodeReaderBytes::new(bytes)));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::sync::mpsc;
    use std::{thread, time::Duration};

    use super::*;

    #[test]
    fn a_short_first_line_is_read_without_waiting_for_more() {
        let (source, mut keys) = io::pipe().unwrap();
        keys.write_all(b"1\n").unwrap();
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || sender.send(LineReader::new(BufReader::new(source)).read()));
        let line = lines.recv_timeout(Duration::from_secs(10));
        assert_eq!(line, Ok(Ok(Ok("1".to_owned()))));
    }
}
