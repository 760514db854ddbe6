//! The key of each command. While a row is being built no key is a letter or a digit, so none can
//! collide with a colour.

use mm_screen::{Command, CommandEntry};
use mm_session::Controller;
use mm_words::Text;

use crate::input::Key;
use crate::screen::Shortcut;

/// What the footer calls the key of `command`, and then every key that works, where it `is_an_answer` or not.
fn keys(command: Command, is_an_answer: bool) -> (String, Vec<Key>) {
    use Key::{Backspace, Char, Enter, Escape, Tab};

    let (name, keys): (&str, &[Key]) = match command {
        Command::Own(key) => return (key.to_string(), vec![Char(key)]),
        Command::Leave if is_an_answer => ("Enter", &[Enter, Char('y'), Char('l')]),
        Command::GiveUp if is_an_answer => ("g", &[Char('g'), Char('f')]),

        Command::Stay => ("n", &[Char('n'), Escape]),
        Command::Leave => ("Esc", &[Escape]),
        Command::Submit | Command::NextGame => ("Enter", &[Enter]),
        // A spare Enter, after the one that has ended a game, must not take its ending away.
        Command::Again | Command::Rematch => ("Space", &[Char(' ')]),
        Command::Erase | Command::Undo => ("Bksp", &[Backspace]),
        Command::Hold => ("Space", &[Char(' ')]),
        Command::CrossOff => ("-", &[Char('-')]),
        Command::OwnGuess | Command::Cancel | Command::Peek => ("+", &[Char('+')]),
        Command::ChangePegs => ("*", &[Char('*')]),
        Command::Hint | Command::ShowSecret => ("!", &[Char('!'), Tab]),
        Command::Check => ("/", &[Char('/')]),
        Command::Why => (">", &[Char('>')]),
        Command::Grid => ("#", &[Char('#')]),
        Command::List => ("l", &[Char('l')]),

        Command::Review => ("Tab", &[Tab, Char('r')]),

        Command::Earlier => ("←", &[Key::Left]),
        Command::Later => ("→", &[Key::Right]),

        // Giving up is one of the answers to leaving.
        Command::GiveUp => ("", &[]),
    };
    (name.to_owned(), keys.to_vec())
}

/// The commands that keys can give now.
pub(crate) struct Commands {
    entries: Vec<CommandEntry>,

    are_answers: bool,
}

impl Commands {
    pub(crate) fn of(controller: &Controller) -> Self {
        let answers = controller.question().map(|question| question.answers);
        Self {
            are_answers: answers.is_some(),
            entries: answers.unwrap_or_else(|| controller.commands()),
        }
    }

    pub(crate) fn find(&self, key: Key) -> Option<CommandEntry> {
        let key = match key {
            Key::Char(typed) => Key::Char(typed.to_ascii_lowercase()),
            other => other,
        };
        let has_key =
            |entry: &&CommandEntry| keys(entry.command, self.are_answers).1.contains(&key);
        self.entries.iter().find(has_key).cloned()
    }

    /// A shortcut for each command that has a key and for which `describe` has words.
    pub(crate) fn shortcuts(&self, describe: impl Fn(&CommandEntry) -> Text) -> Vec<Shortcut> {
        let shortcut = |entry: &CommandEntry| {
            let (name, keys) = keys(entry.command, self.are_answers);
            Some(Shortcut {
                keys: Text::verbatim(name),
                action: Some(describe(entry)).filter(|words| !words.is_empty())?,
                key: Some(*keys.first()?),
            })
        };
        self.entries.iter().filter_map(shortcut).collect()
    }
}
