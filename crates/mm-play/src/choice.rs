//! Choosing from a list by typing.

use mm_config::Variant;
use mm_config::text::{fold, is_one_of, quoted, suggestion};
use mm_tictactoe::Board;
use mm_words::{Language, Text, ToText, say};

/// One thing to choose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// What options and addresses call it.
    pub name: String,
    /// What a player sees it called.
    pub name_text: Text,
    /// A few words on it.
    pub about_text: Text,
    /// The same in English.
    pub about: String,
    /// What a screen draws for it, if it is a plain choice.
    pub picture: Option<Picture>,
}

/// What stands for a [`Choice`] on a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Picture {
    /// A code under these rules.
    Code(Variant),
    /// A position of Tic-Tac-Toe.
    Grid(Board),
    /// So many stars, of three.
    Stars(u8),
    /// A place in a list.
    Number(usize),
    /// One person.
    Person,
    /// Two people.
    Pair,
    /// The computer.
    Computer,
}

impl Choice {
    pub(crate) fn new(name: &str, name_text: Text, about_text: Text) -> Self {
        Self {
            name: name.to_owned(),
            name_text,
            about: about_text.to_string(),
            about_text,
            picture: None,
        }
    }

    pub(crate) fn pictured(self, picture: Picture) -> Self {
        Self {
            picture: Some(picture),
            ..self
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
    pub(crate) fn only(self, names: &[String], text: &str) -> Option<usize> {
        let key = |text: &str| fold(text).replace(|c: char| !c.is_alphanumeric(), "");
        let typed = Some(key(text)).filter(|typed| !typed.is_empty())?;
        let mut found = names.iter().enumerate().filter(|(_, name)| match self {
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
pub(crate) fn pick(choices: &[Choice], text: &str) -> Result<usize, Text> {
    let names = || choices.iter().map(|choice| choice.name_text.clone());
    let found = match label(text).parse::<usize>() {
        Ok(number) => number.checked_sub(1).filter(|&place| place < choices.len()),
        Err(_) if let Some(place) = choices.iter().position(|choice| choice.name == text) => {
            Some(place)
        }
        Err(_) => in_each_language(names()).find_map(|names| {
            [Likeness::Whole, Likeness::Start, Likeness::StartOfAWord]
                .into_iter()
                .find_map(|likeness| likeness.only(&names, text))
        }),
    };
    found.ok_or_else(|| not_a_choice(text, names(), choices.len()))
}

/// `names` in English, and then in each other language.
pub(crate) fn in_each_language(
    names: impl Iterator<Item = impl ToText> + Clone,
) -> impl Iterator<Item = Vec<String>> {
    Language::all().map(move |language| names.clone().map(|name| language.write(&name)).collect())
}

pub(crate) fn not_a_choice(
    text: &str,
    names: impl Iterator<Item = impl ToText> + Clone,
    numbered: usize,
) -> Text {
    let names: Vec<String> = in_each_language(names).flatten().collect();
    say!("not-a-choice", text = quoted(text.trim()))
        .then(suggestion(text, names.iter().map(String::as_str)))
        .then(say!("how-to-choose", numbered))
}

/// What `text` answers to a question of yes or no, in any language, if it does.
pub fn yes_or_no(text: &str) -> Option<bool> {
    let answers = [(say!("typed-yes"), true), (say!("typed-no"), false)];
    (answers.into_iter()).find_map(|(words, answer)| is_one_of(&words, text).then_some(answer))
}
