//! The questions that every dialogue asks alike.

use std::fmt::Display;

use mm_config::text::{did_you_mean, fold, quoted};
use mm_io::{Echo, Line, Stop, Tone};

use crate::command::Command;
use crate::{Failure, Host};

/// What the player does with a turn, once `help` and a `quit` that they thought better of are dealt with.
pub(crate) enum Typed {
    GiveUp,
    Hint,
    Board,
    Text(String),
}

/// One entry of a list to choose from.
pub(crate) struct Choice<T> {
    pub(crate) value: T,
    pub(crate) name: String,
    pub(crate) about: String,
}

impl<T> Choice<T> {
    pub(crate) fn new(value: T, name: impl Into<String>, about: impl Into<String>) -> Self {
        Self {
            value,
            name: name.into(),
            about: about.into(),
        }
    }
}

/// Whether `text` asks to leave a list or a form.
pub(crate) fn backs_out(text: &str) -> bool {
    ["quit", "q", "back", "exit", "cancel"].contains(&fold(text).as_str())
}

pub(crate) fn listing<T>(choices: &[Choice<T>]) -> Vec<Line> {
    let width = choices
        .iter()
        .map(|choice| Line::from(choice.name.as_str()).width())
        .max()
        .unwrap_or(0);
    let line = |(choice, number): (&Choice<T>, usize)| {
        Line::new()
            .toned(Tone::Accent, format!("{number:>3}  "))
            .plain(&choice.name)
            .padded(width + 7)
            .faint(&choice.about)
    };
    choices.iter().zip(1..).map(line).collect()
}

/// The entry that `text` means: its number, its name, or the start of its name or of a word in it.
pub(crate) fn pick<T: Clone>(choices: &[Choice<T>], text: &str) -> Result<T, String> {
    let key = |text: &str| fold(text).replace(|c: char| !c.is_alphanumeric(), "");
    let typed = key(text);
    let only = |test: &dyn Fn(&str) -> bool| {
        let mut found = choices
            .iter()
            .filter(|choice| !typed.is_empty() && test(&choice.name));
        found.next().filter(|_| found.next().is_none())
    };
    let numbered = fold(text)
        .trim_end_matches(['.', ')'])
        .parse::<usize>()
        .ok()
        .map(|number| choices.get(number.wrapping_sub(1)));
    let found = numbered.unwrap_or_else(|| {
        only(&|name| key(name) == typed)
            .or_else(|| only(&|name| key(name).starts_with(&typed)))
            .or_else(|| {
                only(&|name| {
                    name.split([' ', '-'])
                        .any(|word| key(word).starts_with(&typed))
                })
            })
    });
    found.map(|choice| choice.value.clone()).ok_or_else(|| {
        let slip = did_you_mean(text, choices.iter().map(|choice| choice.name.as_str()));
        format!(
            "{} is not one of the choices.{slip} Type a number from 1 to {}, or a name.",
            quoted(text.trim()),
            choices.len()
        )
    })
}

impl Host {
    /// Says why something typed was not taken.
    pub(crate) fn refuse<T>(&self, reason: &dyn Display) -> Result<Option<T>, Failure> {
        self.console.say(reason.to_string())?;
        Ok(None)
    }

    /// The value that was read, or `None` once the player has been told what is wrong with `text`.
    pub(crate) fn understood<T>(
        &self,
        text: &str,
        read: Result<T, impl Display>,
    ) -> Result<Option<T>, Failure> {
        read.map(Some)
            .or_else(|error| self.refuse(&format!("{error}{}", Command::suggestion(text))))
    }

    /// Asks for a turn.
    pub(crate) fn turn(
        &self,
        prompt: &str,
        echo: Echo,
        help: &dyn Fn() -> Vec<Line>,
    ) -> Result<Typed, Stop> {
        loop {
            let text = self.console.ask_with(prompt, echo)?;
            match Command::read(&text) {
                Some(Command::Help) => {
                    self.console
                        .say_all([vec![Line::new()], help(), vec![Line::new()]].concat())?;
                    self.console.wait()?;
                }
                Some(Command::Quit) if self.confirm("Really quit?")? => return Ok(Typed::GiveUp),
                Some(Command::Quit) => {}
                Some(Command::Hint) => return Ok(Typed::Hint),
                Some(Command::Board) => return Ok(Typed::Board),
                None => return Ok(Typed::Text(text)),
            }
        }
    }

    pub(crate) fn confirm(&self, question: &str) -> Result<bool, Stop> {
        Ok(self.yes_or_no(question, None, &[])? == Answer::Yes)
    }

    /// Asks `Play again?`. `other` is a third answer, as a phrase that starts with its word.
    pub(crate) fn play_again(&self, other: Option<&str>) -> Result<Answer, Stop> {
        self.yes_or_no("Play again?", other, &["quit", "q", "exit"])
    }

    fn yes_or_no(
        &self,
        question: &str,
        other: Option<&str>,
        also_no: &[&str],
    ) -> Result<Answer, Stop> {
        let keys = other.map_or_else(
            || "y/n".to_owned(),
            |other| format!("y/n, or {} to {other}", &other[..1]),
        );
        loop {
            match fold(&self.console.ask(&format!("{question} ({keys}) "))?).as_str() {
                "y" | "yes" => return Ok(Answer::Yes),
                no if no == "n" || no == "no" || also_no.contains(&no) => return Ok(Answer::No),
                word if !word.is_empty() && other.is_some_and(|other| other.starts_with(word)) => {
                    return Ok(Answer::Other);
                }
                _ => self
                    .console
                    .say(format!("Please answer {}.", keys.replace('/', " or ")))?,
            }
        }
    }

    /// Asks for one of `choices`; Enter takes the one at `usual`. `None` if the player backs out.
    pub(crate) fn choose<T: Clone>(
        &self,
        question: &str,
        choices: &[Choice<T>],
        usual: usize,
    ) -> Result<Option<T>, Stop> {
        let Some(usual) = choices.get(usual) else {
            return Ok(None);
        };
        self.console.say("")?;
        self.console.say_all(listing(choices))?;
        self.ask_for(question, &usual.name, |text| {
            if text.is_empty() {
                Ok(usual.value.clone())
            } else {
                pick(choices, text)
            }
        })
    }

    /// Asks until `read` takes the answer, which is blank for `usual`. `None` if the player backs out.
    pub(crate) fn ask_for<T>(
        &self,
        question: &str,
        usual: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Stop> {
        loop {
            let text = self.console.ask(&format!("{question} [{usual}]: "))?;
            if backs_out(&text) {
                return Ok(None);
            }
            match read(text.trim()) {
                Ok(value) => return Ok(Some(value)),
                Err(reason) => self.console.say(reason)?,
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answer {
    Yes,
    No,
    Other,
}

/// The lines of a help text that list commands.
pub(crate) fn commands(list: &[(&str, &str)]) -> Vec<Line> {
    let line = |&(word, about): &(&str, &str)| {
        Line::new()
            .toned(Tone::Accent, format!("  {word}"))
            .plain(" ")
            .padded(14)
            .hanging()
            .plain(about)
    };
    list.iter().map(line).collect()
}
