use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use crate::reader::LineReader;
use crate::{Audience, Console, Echo, Input, Line, Look, Output, Pace, Reading, Stop};

/// A console for tests: it answers from a text, never waits, and keeps a transcript.
#[derive(Clone)]
pub struct Script {
    state: Arc<Mutex<State>>,
    audience: Audience,
}

struct State {
    answers: LineReader,
    transcript: String,
    warnings: Vec<String>,
    paused: Duration,
}

impl Script {
    /// A script that answers with the lines of `input`, as a pipe would.
    pub fn new(input: impl Into<Vec<u8>>) -> Self {
        let answers = LineReader::new(Cursor::new(input.into()));
        let state = State {
            answers,
            transcript: String::new(),
            warnings: Vec::new(),
            paused: Duration::ZERO,
        };
        Self {
            state: Arc::new(Mutex::new(state)),
            audience: Audience::Program,
        }
    }

    /// Sets the audience that the script pretends to be.
    #[must_use]
    pub fn with_audience(self, audience: Audience) -> Self {
        Self { audience, ..self }
    }

    /// A console that reads from and writes to this script.
    pub fn console(&self) -> Console {
        let script = Arc::new(self.clone());
        Console::new(script.clone(), script.clone()).with_pace(script)
    }

    /// Everything that a screen would show, except warnings.
    pub fn transcript(&self) -> String {
        self.state.lock().transcript.clone()
    }

    /// The warnings.
    pub fn warnings(&self) -> Vec<String> {
        self.state.lock().warnings.clone()
    }

    /// How long the pauses would have taken.
    pub fn paused(&self) -> Duration {
        self.state.lock().paused
    }
}

impl Input for Script {
    fn read(&self, prompt: &str, echo: Echo) -> Reading {
        let answer = self.state.lock().answers.read();
        let shown = match &answer {
            Ok(Ok(line)) if echo == Echo::Shown => line,
            _ => "",
        };
        self.write(&Line::from(prompt).plain(shown))?;
        answer
    }
}

impl Output for Script {
    fn write(&self, line: &Line) -> Result<(), Stop> {
        self.write_data(&(Look::default().render(line) + "\n"))
    }

    fn write_data(&self, data: &str) -> Result<(), Stop> {
        self.state.lock().transcript.push_str(data);
        Ok(())
    }

    fn warn(&self, message: &str) {
        self.state.lock().warnings.push(message.to_owned());
    }
}

impl Pace for Script {
    fn audience(&self) -> Audience {
        self.audience
    }

    fn pause(&self, length: Duration) {
        if self.audience == Audience::Person {
            self.state.lock().paused += length;
        }
    }
}
