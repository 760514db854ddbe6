//! Choosing from a list by typing.

use mm_config::text::{did_you_mean, fold, quoted};

/// One thing to choose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// What it is called.
    pub name: String,
    /// A few words on it.
    pub about: String,
}

impl Choice {
    pub(crate) fn new(name: impl Into<String>, about: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            about: about.into(),
        }
    }
}

/// How closely some typing has to match a name.
#[derive(Clone, Copy)]
pub(crate) enum Likeness {
    Whole,
    Start,
    StartOfAWord,
}

impl Likeness {
    /// The one of `names` that `text` is so like, by its place.
    pub(crate) fn only<'a>(
        self,
        names: impl Iterator<Item = &'a str>,
        text: &str,
    ) -> Option<usize> {
        let key = |text: &str| fold(text).replace(|c: char| !c.is_alphanumeric(), "");
        let typed = Some(key(text)).filter(|typed| !typed.is_empty())?;
        let mut found = names.enumerate().filter(|(_, name)| match self {
            Self::Whole => key(name) == typed,
            Self::Start => key(name).starts_with(&typed),
            Self::StartOfAWord => name
                .split([' ', '-'])
                .any(|word| key(word).starts_with(&typed)),
        });
        found
            .next()
            .filter(|_| found.next().is_none())
            .map(|(place, _)| place)
    }
}

/// `text` as the label of a line in a list: `2`, whether it was typed as `2.` or `２)`.
pub(crate) fn label(text: &str) -> String {
    fold(text).trim_end_matches(['.', ')']).to_owned()
}

/// The place of the choice that `text` means: its number, its name, or the start of its name or
/// of a word in it.
pub(crate) fn pick(choices: &[Choice], text: &str) -> Result<usize, String> {
    let names = || choices.iter().map(|choice| choice.name.as_str());
    let found = match label(text).parse::<usize>() {
        Ok(number) => number.checked_sub(1).filter(|&place| place < choices.len()),
        Err(_) => [Likeness::Whole, Likeness::Start, Likeness::StartOfAWord]
            .into_iter()
            .find_map(|likeness| likeness.only(names(), text)),
    };
    found.ok_or_else(|| not_a_choice(text, names(), choices.len()))
}

pub(crate) fn not_a_choice<'a>(
    text: &str,
    names: impl Iterator<Item = &'a str>,
    numbered: usize,
) -> String {
    format!(
        "{} is not one of the choices.{} Type a number from 1 to {numbered}, or a name.",
        quoted(text.trim()),
        did_you_mean(text, names)
    )
}

/// What `text` answers to a question of yes or no, if it does.
pub fn yes_or_no(text: &str) -> Option<bool> {
    match fold(text).as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}
