//! Input from a terminal, with editing and recall.

use std::borrow::Cow;
use std::time::Duration;

use parking_lot::Mutex;
use rustyline::config::Configurer;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::MemHistory;
use rustyline::{Cmd, ColorMode, Config, Editor, KeyEvent};
use unicode_width::UnicodeWidthStr;

use crate::streams::StandardInput;
use crate::{BadLine, Echo, Input, Look, Reading, Stop, terminal};

/// A key that comes this long after Esc is a key of its own.
const ESCAPE_MILLISECONDS: u16 = 50;

pub(crate) struct LineEditor {
    /// Made at the first question, as it takes hold of the terminal's signals.
    editor: Mutex<Option<Editor<Mask, MemHistory>>>,
    /// It reads the lines that have a time limit, as an editor cannot be made to stop waiting.
    plain: StandardInput,
    look: Look,
}

impl LineEditor {
    /// `None` on a terminal that cannot move its cursor.
    pub(crate) fn new(look: Look) -> Option<Self> {
        let term = std::env::var("TERM").unwrap_or_default().to_lowercase();
        (!["dumb", "cons25", "emacs"].contains(&term.as_str())).then(|| Self {
            editor: Mutex::default(),
            plain: StandardInput::new(look),
            look,
        })
    }

    fn edit(&self, prompt: &str, echo: Echo) -> Result<String, ReadlineError> {
        let mut slot = self.editor.lock();
        let editor = match &mut *slot {
            Some(editor) => editor,
            empty => {
                let config = Config::builder()
                    .bracketed_paste(true)
                    .color_mode(ColorMode::Forced)
                    .keyseq_timeout(Some(ESCAPE_MILLISECONDS))
                    .build();
                terminal::save_modes();
                let editor = empty.insert(Editor::with_history(config, MemHistory::new())?);
                // What was erased may be a secret, so nothing can be yanked back.
                editor.bind_sequence(KeyEvent::ctrl('Y'), Cmd::Noop);
                editor
            }
        };
        editor.set_helper(Some(Mask(echo)));
        editor.set_auto_add_history(echo == Echo::Shown);
        editor.readline(&self.look.text(prompt))
    }
}

impl Input for LineEditor {
    fn read_within(&self, prompt: &str, time: Duration) -> Option<Reading> {
        self.plain.read_within(prompt, time)
    }

    fn read(&self, prompt: &str, echo: Echo) -> Reading {
        if self.plain.is_reading() {
            return self.plain.read(prompt, echo);
        }
        match self.edit(prompt, echo) {
            Ok(text) if text.len() > BadLine::PASTE_LIMIT => Ok(Err(BadLine::PasteTooLong)),
            Ok(line) => Ok(Ok(line)),
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                Ok(Err(BadLine::NotText))
            }
            Err(ReadlineError::Eof) => Err(Stop::EndOfInput),
            Err(ReadlineError::Interrupted) => Err(Stop::Interrupted),
            Err(error) => Err(Stop::Failed(error.to_string())),
        }
    }
}

/// Draws stars in place of hidden typing.
struct Mask(Echo);

impl Highlighter for Mask {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        if self.0 == Echo::Hidden {
            "*".repeat(line.width()).into()
        } else {
            line.into()
        }
    }

    fn highlight_char(&self, _: &str, _: usize, _: CmdKind) -> bool {
        self.0 == Echo::Hidden
    }
}

impl rustyline::completion::Completer for Mask {
    type Candidate = String;
}

impl rustyline::hint::Hinter for Mask {
    type Hint = String;
}

impl rustyline::validate::Validator for Mask {}

impl rustyline::Helper for Mask {}
