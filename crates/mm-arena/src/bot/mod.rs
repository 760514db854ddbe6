//! A program that plays over its standard input and output.

mod leash;
mod output;
mod protocol;
mod watchdog;

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::process::{ChildStdin, Command, ExitStatus};
use std::time::Duration;

use mm_core::{Code, Row};
use mm_notation::Variant;
use mm_notation::text::quoted;

pub use self::leash::Leash;
use self::output::Output;
use self::protocol::Messages;
use self::watchdog::Watchdog;
use crate::{Entrant, EntrantError};

/// The most bytes in a line from a bot.
const LONGEST_LINE: usize = 1024;
/// A bot that has closed a pipe gets this long to exit, so that its status can be reported.
const EXIT_GRACE: Duration = Duration::from_millis(500);
/// Waits are counted in ticks and not by the clock, so that time spent under Ctrl-Z does not count.
const TICK: Duration = Duration::from_millis(10);

/// A running bot. It is stopped when this is dropped, with any programs that it has started.
pub struct Bot {
    variant: Variant,
    timeout: Duration,
    leash: Leash,
    watchdog: Watchdog,
    /// `None` once the last game is over.
    input: Option<ChildStdin>,
    output: BufReader<Output>,
    messages: Messages,
    line: Vec<u8>,
    has_answered: bool,
}

impl Bot {
    /// Starts `command` on `leash`. It has `timeout` for each answer, and its standard error passes through.
    ///
    /// # Errors
    /// The program cannot be started.
    pub fn start(
        command: Command,
        variant: &Variant,
        timeout: Duration,
        leash: Leash,
    ) -> io::Result<Self> {
        let watchdog = Watchdog::start(timeout, leash.clone())?;
        let (input, pipe) = leash.start(command)?;
        Ok(Self {
            variant: variant.clone(),
            timeout,
            leash: leash.clone(),
            watchdog,
            input: Some(input),
            output: BufReader::new(Output { pipe, leash }),
            messages: Messages::new(variant),
            line: Vec::new(),
            has_answered: false,
        })
    }

    fn send(&mut self) -> io::Result<()> {
        let input = self.input.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        input.write_all(self.messages.take().as_bytes())
    }

    fn receive(&mut self) -> io::Result<()> {
        self.line.clear();
        let mut output = (&mut self.output).take(LONGEST_LINE as u64 + 1);
        match output.read_until(b'\n', &mut self.line)? {
            0 => Err(ErrorKind::UnexpectedEof.into()),
            _ => Ok(()),
        }
    }

    fn timeout_error(&self) -> EntrantError {
        let cause = match (self.has_answered, &self.line[..]) {
            (_, [_, ..]) => {
                "It has started a line and not ended it: print a new line after each guess."
            }
            (false, []) => {
                "It may not flush its output: in Python, use print(guess, flush=True). If it is only slow to start, raise --timeout."
            }
            (true, []) => {
                "It may be stuck, or not flush this answer, or not answer this kind of message. If it is only slow, raise --timeout."
            }
        };
        let seconds = self.timeout.as_secs_f64();
        EntrantError(format!("The bot gave no answer in {seconds} s. {cause}"))
    }

    fn exit_error(&self) -> EntrantError {
        EntrantError(match self.leash.wait(EXIT_GRACE) {
            Some(status) if status.success() => {
                "The bot has exited before its input ended. It must go on reading, game after game."
                    .to_owned()
            }
            Some(status) => {
                format!("The bot has died ({status}). Any error that it printed is above.")
            }
            None => {
                "The bot has closed its output. It must answer until its input ends.".to_owned()
            }
        })
    }

    fn exit_warning(&self, status: Option<ExitStatus>) -> Option<String> {
        match status {
            Some(status) if status.success() => None,
            Some(status) => Some(format!(
                "The bot played every game, but then failed ({status})."
            )),
            None => Some(format!(
                "The bot played every game, but had to be stopped {} s later. It should exit at the end of its input.",
                self.timeout.as_secs_f64()
            )),
        }
    }
}

fn extra_output_error(bytes: &[u8]) -> EntrantError {
    let text = String::from_utf8_lossy(bytes);
    EntrantError(format!(
        "The bot has sent more than was asked for: after its guess came {}. Print one line for each game and feedback message, and none for over. Send anything else to standard error.",
        quoted(text.lines().next().unwrap_or_default().trim())
    ))
}

impl Entrant for Bot {
    fn guess(&mut self, rows: &[Row]) -> Result<Code, EntrantError> {
        self.messages.ask(rows);
        self.watchdog.arm();
        // A bot that has exited may have left a line, which says more than the broken pipe.
        let _ = self.send();
        let received = self.receive();
        if self.watchdog.disarm() {
            return Err(match self.leash.wait(Duration::ZERO) {
                Some(_) => self.exit_error(),
                None => self.timeout_error(),
            });
        }
        received.map_err(|_| self.exit_error())?;
        if self.line.len() > LONGEST_LINE {
            return Err(EntrantError(format!(
                "The bot has sent a line of over {LONGEST_LINE} bytes. Print only the guess, and send anything else to standard error."
            )));
        }
        let guess = protocol::read_guess(&self.variant, &self.line)?;
        self.has_answered = true;
        match self.output.buffer() {
            [] => Ok(guess),
            more => Err(extra_output_error(more)),
        }
    }

    fn game_over(&mut self, secret: Code, rows: &[Row]) {
        self.messages.end(&self.variant.write_code(secret), rows);
    }

    fn finish(&mut self) -> Result<Option<String>, EntrantError> {
        self.watchdog.arm();
        // A bot may exit after its last guess, so a broken pipe is not an error.
        let _ = self.send();
        self.input = None;
        let status = if self.watchdog.disarm() {
            None
        } else {
            self.leash.wait(self.timeout)
        };
        self.leash.pull();
        // Other output does no harm, but an extra guess means that its answers were out of step.
        if self.receive().is_ok() && protocol::read_guess(&self.variant, &self.line).is_ok() {
            let error = extra_output_error(&self.line);
            return Err(EntrantError(format!("After the last game: {error}")));
        }
        Ok(self.exit_warning(status))
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.leash.pull();
    }
}
