//! The words of a clue, and what each stands for.

use crate::notation::table::NUMBERS;
use crate::text;
use mm_words::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Count(u8),
    /// All the pegs that are being spoken of.
    All,
    /// The pegs that have not been spoken of yet.
    Others,
    /// `a`, which is a count only at the start.
    Article,
    Right,
    Wrong,
    Place,
    Not,
    In,
    Code,
    /// It shows that a count is a part of the count before it.
    Among,
    /// It only parts the words on either side.
    Gap,
}

use Word::{All, Among, Article, Code, Count, Gap, In, Not, Others, Place, Right, Wrong};

const LEXICON: &[(&str, &[Word])] = &[
    ("zero none nothing neither", &[Count(0)]),
    ("another", &[Count(1)]),
    ("both", &[Among, Count(2)]),
    ("all every everything each it they", &[All]),
    ("other others rest remaining", &[Others]),
    ("a an", &[Article]),
    (
        "correct correctly right rightly well good proper properly perfectly",
        &[Right],
    ),
    ("wrong wrongly incorrect incorrectly badly", &[Wrong]),
    (
        "place places placed position positions positioned",
        &[Place],
    ),
    ("spot spots location locations located order", &[Place]),
    ("misplaced", &[Gap, Wrong, Place]),
    ("not isn't aren't out", &[Not]),
    ("in at on its their", &[In]),
    ("code", &[Code]),
    ("but only just them these those which", &[Among]),
    ("and also exactly that , . ; : ! ( )", &[Gap]),
    (
        "digit digits number numbers colour colours color colors peg pegs",
        &[Gap],
    ),
    ("is are the of there", &[]),
];

/// The words of `text`, which is in lower case; or else the first that a clue cannot have.
pub(super) fn words(text: &str) -> Result<Vec<Word>, String> {
    let spaced = |c: char| match c {
        ',' | '.' | ';' | ':' | '!' | '(' | ')' => format!(" {c} "),
        '👉' | '❌' | '✅' | '✔' | '➡' | '→' | '\u{fe0f}' | '-' | '"' | '“' | '”' | '—' => {
            " ".to_owned()
        }
        '’' => "'".to_owned(),
        '&' => " and ".to_owned(),
        other => other.to_string(),
    };
    let text: String = text.chars().map(spaced).collect();
    let mut words = Vec::new();
    for word in text.split_whitespace() {
        let named = NUMBERS.iter().position(|&number| number == word);
        let digits = || word.parse().ok().filter(|_| !word.starts_with('+'));
        let listed = || {
            LEXICON
                .iter()
                .find(|(all, _)| all.split(' ').any(|it| it == word))
        };
        match named.map(|count| count as u8).or_else(digits) {
            Some(count) => words.push(Count(count)),
            None => words.extend(listed().ok_or(word)?.1),
        }
    }
    Ok(words)
}

/// A sentence that offers the word for which `unknown` is a slip, or nothing.
pub(in crate::notation) fn suggestion(unknown: &str) -> Option<Text> {
    text::suggestion(
        unknown,
        LEXICON
            .iter()
            .flat_map(|(all, _)| all.split(' '))
            .filter(|word| word.len() > 4),
    )
}

/// Whether `text` has a word that a clue would have, and a title seldom.
pub(in crate::notation) fn sounds_like_a_clue(text: &str) -> bool {
    let is_telling = |word: &str| {
        words(word).is_ok_and(|meaning| {
            meaning
                .iter()
                .any(|it| matches!(it, Right | Wrong | Place | Not))
        })
    };
    text.split(|c: char| !c.is_alphabetic()).any(is_telling)
}
