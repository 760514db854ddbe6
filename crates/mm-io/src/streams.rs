//! The adapters for the standard streams.

use std::io::{BufReader, IsTerminal, Write, stderr, stdin, stdout};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use crate::reader::LineReader;
use crate::{Audience, BadLine, Echo, Input, Line, Look, Output, Pace, Stop};

/// A terminal of fewer columns is left to break lines by itself.
const NARROWEST: u16 = 40;

/// Standard output and standard error.
pub(crate) struct StandardOutput(pub(crate) Look);

fn print(text: &str) -> Result<(), Stop> {
    let mut out = stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

impl Output for StandardOutput {
    fn write(&self, line: &Line) -> Result<(), Stop> {
        let columns = stdout()
            .is_terminal()
            .then(crossterm::terminal::window_size)
            .and_then(Result::ok)
            .map(|size| size.columns);
        match columns {
            Some(columns @ NARROWEST..) => line
                .wrapped(columns.into())
                .iter()
                .try_for_each(|line| print(&(self.0.render(line) + "\n"))),
            _ => print(&(self.0.render(line) + "\n")),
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
    lines: Mutex<LineReader>,
    look: Look,
}

impl StandardInput {
    pub(crate) fn new(look: Look) -> Self {
        Self {
            lines: Mutex::new(LineReader::new(BufReader::new(stdin()))),
            look,
        }
    }
}

impl Input for StandardInput {
    fn read(&self, prompt: &str, echo: Echo) -> Result<Result<String, BadLine>, Stop> {
        let muted = echo == Echo::Hidden && stdin().is_terminal() && enable_raw_mode().is_ok();
        let line = print(&self.look.text(prompt)).and_then(|()| {
            self.lines
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .read()
        });
        if muted {
            disable_raw_mode()?;
        }
        if muted || line.is_err() || audience() == Audience::Program {
            print("\n")?;
        }
        match line? {
            Ok(keys) if muted => typed(&keys).map(Ok),
            line => Ok(line),
        }
    }
}

/// What raw keys come to, now that the terminal has not acted on Backspace or Ctrl-C.
fn typed(keys: &str) -> Result<String, Stop> {
    keys.chars().try_fold(String::new(), |mut text, key| {
        match key {
            '\u{3}' => return Err(Stop::Interrupted),
            '\u{8}' | '\u{7f}' => drop(text.pop()),
            _ => text.push(key),
        }
        Ok(text)
    })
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
