//! The adapters for the standard streams.

use std::io::{self, BufReader, IsTerminal, Read, Write, stderr, stdin, stdout};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crossterm::terminal::{disable_raw_mode, enable_raw_mode, size, window_size};
use parking_lot::Mutex;

use crate::reader::LineReader;
use crate::{Audience, BadLine, Echo, Input, Line, Look, Output, Pace, Reading, Stop, terminal};

/// A terminal of fewer columns is left to break lines by itself.
const NARROWEST: u16 = 40;

/// Standard output and standard error.
pub(crate) struct StandardOutput(pub(crate) Look);

fn print(text: &str) -> Result<(), Stop> {
    let mut out = stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

/// Windows has no `window_size`, and elsewhere `size` may start a process to find out.
fn columns() -> Option<u16> {
    match cfg!(windows) {
        true => size().ok().map(|(columns, _)| columns),
        false => window_size().ok().map(|size| size.columns),
    }
}

impl Output for StandardOutput {
    fn write(&self, line: &Line) -> Result<(), Stop> {
        let print_line = |line: &Line| print(&(self.0.render(line) + "\n"));
        match stdout().is_terminal().then(columns).flatten() {
            Some(columns @ NARROWEST..) => {
                line.wrapped(columns.into()).iter().try_for_each(print_line)
            }
            _ => print_line(line),
        }
    }

    fn write_data(&self, data: &str) -> Result<(), Stop> {
        print(&self.0.data(data))
    }

    fn warn(&self, message: &str) {
        // There is nowhere left to report a failure to report.
        let _ = writeln!(stderr(), "{}", self.0.text(message));
    }
}

/// Standard input, without line editing.
pub(crate) struct StandardInput {
    lines: Arc<Mutex<LineReader>>,
    /// A reading that has outlasted its time. It cannot be called off, so it answers the next question.
    overdue: Mutex<Option<Receiver<Reading>>>,
    look: Look,
}

impl StandardInput {
    pub(crate) fn new(look: Look) -> Self {
        Self {
            lines: Arc::new(Mutex::new(LineReader::new(BufReader::new(stdin())))),
            overdue: Mutex::default(),
            look,
        }
    }

    /// Whether the next line must come through this input.
    pub(crate) fn is_reading(&self) -> bool {
        self.overdue.lock().is_some()
    }
}

impl Input for StandardInput {
    fn read_within(&self, prompt: &str, time: Duration) -> Option<Reading> {
        if let Err(stop) = print(&self.look.text(prompt)) {
            return Some(Err(stop));
        }
        let reading = self.overdue.lock().take().unwrap_or_else(|| {
            let (lines, (sender, reading)) = (self.lines.clone(), mpsc::channel());
            thread::spawn(move || sender.send(lines.lock().read()));
            reading
        });
        let line = reading.recv_timeout(time).ok();
        if line.is_none() {
            terminal::discard_typing();
            *self.overdue.lock() = Some(reading);
        }
        let has_ended_the_line = matches!(line, Some(Ok(_))) && audience() == Audience::Person;
        print(if has_ended_the_line { "" } else { "\n" })
            .err()
            .map(Err)
            .or(line)
    }

    fn read(&self, prompt: &str, echo: Echo) -> Reading {
        if self.is_reading() {
            return self
                .read_within(prompt, Duration::MAX)
                .unwrap_or(Err(Stop::EndOfInput));
        }
        let muted = echo == Echo::Hidden && stdin().is_terminal() && {
            terminal::save_modes();
            enable_raw_mode().is_ok()
        };
        let line = print(&self.look.text(prompt)).and_then(|()| match muted {
            true => typed(stdin().lock().bytes()),
            false => self.lines.lock().read(),
        });
        if muted {
            disable_raw_mode()?;
        }
        if muted || line.is_err() || audience() == Audience::Program {
            print("\n")?;
        }
        line
    }
}

/// Reads a line in raw mode, where the terminal does not handle editing keys itself.
fn typed(keys: impl Iterator<Item = io::Result<u8>>) -> Reading {
    const CTRL_C: u8 = 3;
    const CTRL_D: u8 = 4;
    const CTRL_U: u8 = 21;
    const CTRL_W: u8 = 23;
    let mut line = Vec::new();
    for key in keys {
        match key? {
            CTRL_C => return Err(Stop::Interrupted),
            CTRL_D => break,
            CTRL_U | CTRL_W => line.clear(),
            // The later bytes of a character start with the bits 10.
            0x08 | 0x7f => while line.pop().is_some_and(|byte: u8| byte >> 6 == 0b10) {},
            b'\r' | b'\n' if line.len() > BadLine::LIMIT => return Ok(Err(BadLine::TooLong)),
            b'\r' | b'\n' => return Ok(String::from_utf8(line).map_err(|_| BadLine::NotText)),
            byte => line.extend((line.len() <= BadLine::LIMIT).then_some(byte)),
        }
    }
    Err(Stop::EndOfInput)
}

pub(crate) fn audience() -> Audience {
    if stdin().is_terminal() && stdout().is_terminal() {
        Audience::Person
    } else {
        Audience::Program
    }
}

impl Pace for Audience {
    fn audience(&self) -> Audience {
        *self
    }

    fn pause(&self, length: Duration) {
        if *self == Self::Person {
            thread::sleep(length);
        }
    }
}
