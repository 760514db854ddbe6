use std::sync::Arc;
use std::time::Duration;

use mm_words::{Language, say};

use crate::bar::Bar;
use crate::editor::LineEditor;
use crate::look::enable_escapes;
use crate::streams::{StandardInput, StandardOutput, audience};
use crate::{Audience, ColourDepth, Echo, Input, Line, Look, Output, Pace, Progress, Stop};

/// The four ports, and the player's language.
#[derive(Clone)]
pub struct Console {
    input: Arc<dyn Input>,
    output: Arc<dyn Output>,
    pace: Arc<dyn Pace>,
    progress: Arc<dyn Progress>,
    language: Language,
}

#[expect(clippy::missing_errors_doc, reason = "see `Input` and `Output`")]
impl Console {
    /// A console of these ports, with no pauses and no progress bar.
    pub fn new(input: Arc<dyn Input>, output: Arc<dyn Output>) -> Self {
        Self {
            input,
            output,
            pace: Arc::new(Audience::Program),
            progress: Arc::new(()),
            language: Language::english(),
        }
    }

    /// The standard streams, with line editing if they are a terminal.
    pub fn standard(look: Look) -> Self {
        if look.depth() != ColourDepth::None {
            enable_escapes();
        }
        let input: Arc<dyn Input> = match LineEditor::new(look) {
            Some(editor) if audience() == Audience::Person => Arc::new(editor),
            _ => Arc::new(StandardInput::new(look)),
        };
        Self::new(input, Arc::new(StandardOutput(look)))
            .with_pace(Arc::new(audience()))
            .with_progress(Arc::new(Bar::default()))
    }

    /// Replaces the pace.
    #[must_use]
    pub fn with_pace(self, pace: Arc<dyn Pace>) -> Self {
        Self { pace, ..self }
    }

    /// Replaces the display of progress.
    #[must_use]
    pub fn with_progress(self, progress: Arc<dyn Progress>) -> Self {
        Self { progress, ..self }
    }

    /// Sets the player's language.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The player's language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Reads a line, and asks again if it is too long or is not text.
    pub fn ask(&self, prompt: &str) -> Result<String, Stop> {
        self.ask_with(prompt, Echo::Shown)
    }

    /// As [`Console::ask`], with or without echo.
    pub fn ask_with(&self, prompt: &str, echo: Echo) -> Result<String, Stop> {
        loop {
            match self.input.read(prompt, echo)? {
                Ok(line) => return Ok(line),
                Err(fault) => self.say(self.language.write(&fault))?,
            }
        }
    }

    /// As [`Console::ask`], but it gives `None` once `time` has passed, and after a line that it has refused.
    pub fn ask_within(&self, prompt: &str, time: Duration) -> Result<Option<String>, Stop> {
        match self.input.read_within(prompt, time).transpose()? {
            Some(Err(fault)) => self.say(self.language.write(&fault)).map(|()| None),
            line => Ok(line.and_then(Result::ok)),
        }
    }

    /// Writes a line.
    pub fn say(&self, line: impl Into<Line>) -> Result<(), Stop> {
        self.output.write(&line.into())
    }

    /// Writes several lines.
    pub fn say_all(&self, lines: impl IntoIterator<Item = impl Into<Line>>) -> Result<(), Stop> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Writes text for programs.
    pub fn write_data(&self, data: &str) -> Result<(), Stop> {
        self.output.write_data(data)
    }

    /// Writes an error or a warning.
    pub fn warn(&self, message: &str) {
        self.output.warn(message);
    }

    /// Whether a person or a program is using the console.
    pub fn audience(&self) -> Audience {
        self.pace.audience()
    }

    /// Sleeps, if the audience is a person.
    pub fn pause(&self, length: Duration) {
        self.pace.pause(length);
    }

    /// Waits for Enter, if the audience is a person.
    pub fn wait(&self) -> Result<(), Stop> {
        if self.audience() == Audience::Person {
            let answer = self.ask(&(say!(self.language => "press-enter") + " "))?;
            if !answer.trim().is_empty() {
                self.say(say!(self.language => "only-a-pause"))?;
            }
        }
        Ok(())
    }

    /// The display of progress for long work.
    pub fn progress(&self) -> &dyn Progress {
        &*self.progress
    }
}
