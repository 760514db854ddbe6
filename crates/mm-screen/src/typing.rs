//! Choosing from a list by typing.

use mm_config::text::{fold, is_one_of, quoted, suggestion};
use mm_words::{Language, Text, ToText, say};

use crate::choice::Choice;

/// Why something that was typed or chosen is refused, in a sentence or two that name the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(pub Text);

impl ToText for InputError {
    fn to_text(&self) -> Text {
        self.0.clone()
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
    /// The index of each name that `text` matches this closely.
    pub(crate) fn matches(self, names: &[String], text: &str) -> Vec<usize> {
        let key = |text: &str| fold(text).replace(|c: char| !c.is_alphanumeric(), "");
        let typed = key(text);
        let is_like = |name: &String| match self {
            Self::Whole => key(name) == typed,
            Self::Start => key(name).starts_with(&typed),
            Self::StartOfAWord => name
                .split([' ', '-'])
                .any(|word| key(word).starts_with(&typed)),
        };
        (0..names.len())
            .filter(|&place| !typed.is_empty() && is_like(&names[place]))
            .collect()
    }

    /// The index of the name that `text` matches this closely, if exactly one does.
    pub(crate) fn only(self, names: &[String], text: &str) -> Option<usize> {
        match self.matches(names, text)[..] {
            [place] => Some(place),
            _ => None,
        }
    }
}

/// `text` as the label of a line in a list: `2`, whether it was typed as `2.` or `２)`.
pub(crate) fn label(text: &str) -> String {
    fold(text).trim_end_matches(['.', ')']).to_owned()
}

/// The index of the choice that `text` means: its number, its name, or the start of its name or
/// of a word in it.
pub(crate) fn pick(choices: &[Choice], text: &str) -> Result<usize, Text> {
    let names = || choices.iter().map(|choice| choice.name.clone());
    let found = match label(text).parse::<usize>() {
        Ok(number) => number.checked_sub(1).filter(|&place| place < choices.len()),
        Err(_) if let Some(place) = choices.iter().position(|choice| choice.keyword == text) => {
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
