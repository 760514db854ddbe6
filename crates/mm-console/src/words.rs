//! The words that steer a dialogue.

use mm_config::text::{fold, is_one_of, spellings, suggestion};
use mm_core::RowNumber;
use mm_screen::Action;
use mm_words::{Text, say};

/// What a line means in any game. A command word is a command even where it spells a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Help,
    Quit,
    Hint,
    Board,
}

const WORDS: [(Text, Word); 4] = [
    (say!("typed-help"), Word::Help),
    (say!("typed-quit"), Word::Quit),
    (say!("typed-hint"), Word::Hint),
    (say!("typed-board"), Word::Board),
];

const QUESTIONS: [(Text, Action); 2] = [
    (say!("typed-why"), Action::Why),
    (say!("typed-grid"), Action::Grid),
];

fn meaning<T: Copy>(table: &[(Text, T)], text: &str) -> Option<T> {
    Some(table.iter().find(|(words, _)| is_one_of(words, text))?.1)
}

impl Word {
    pub(crate) fn read(text: &str) -> Option<Self> {
        meaning(&WORDS, text)
    }

    /// For a line that is no move: a sentence that offers the command it may be meant as.
    pub(crate) fn suggestion(text: &str) -> Option<Text> {
        if is_one_of(&say!("typed-nearly-quit"), text) {
            return Some(say!("did-you-mean-quit"));
        }
        let lists = WORDS
            .map(|(words, _)| words)
            .into_iter()
            .chain(QUESTIONS.map(|(words, _)| words))
            .chain([say!("typed-check")]);
        let known: Vec<String> = lists.flat_map(|words| spellings(&words)).collect();
        // A word that is typed rightly, but has no use here, is no slip.
        suggestion(text, known.iter().map(String::as_str)).filter(|_| !known.contains(&fold(text)))
    }
}

/// The question to the tutor that `text` is, unless it spells a code.
pub(crate) fn question(text: &str) -> Option<Action> {
    meaning(&QUESTIONS, fold(text).trim_end_matches('?'))
}

/// What follows the word `check`, if `text` starts with it.
pub(crate) fn to_check(text: &str) -> Option<String> {
    let (text, words) = (fold(text), spellings(&say!("typed-check")));
    let rest = words.iter().find_map(|word| text.strip_prefix(word))?;
    Some(
        rest.trim_start_matches([' ', ':'])
            .trim_end_matches('?')
            .to_owned(),
    )
}

/// What a line means where a person reports feedback.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Amendment {
    Undo,
    /// A row, and what it should say, which may be blank.
    Fix(RowNumber, String),
    /// `fix` without a row.
    FixWhich,
}

impl Amendment {
    pub(crate) fn read(text: &str) -> Option<Self> {
        let text = fold(text);
        if is_one_of(&say!("typed-undo"), &text) {
            return Some(Self::Undo);
        }
        let rest = spellings(&say!("typed-fix"))
            .iter()
            .find_map(|word| text.strip_prefix(word))?;
        // With many colours FIX can begin a guess.
        let is_command = !rest.starts_with(char::is_alphabetic) && !rest.starts_with('=');
        is_command.then(|| Self::row(rest).unwrap_or(Self::FixWhich))
    }

    /// Reads `2`, `2 1,0` or `row 2: 1,0`.
    pub(crate) fn row(text: &str) -> Option<Self> {
        let text = text.trim().trim_start_matches("row").trim_start();
        let (number, rest) = text.split_at(
            text.find(|c: char| !c.is_ascii_digit())
                .unwrap_or(text.len()),
        );
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        let is_apart = rest.is_empty() || rest.starts_with([' ', ':', '=']);
        is_apart.then(|| {
            Self::Fix(
                RowNumber::from_index(index),
                rest.trim_start_matches([' ', ':', '=']).to_owned(),
            )
        })
    }
}
