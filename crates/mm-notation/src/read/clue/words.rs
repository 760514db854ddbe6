//! The words of a clue, and what each stands for.

use mm_words::Text;

use super::korean;
use crate::read::vocabulary::NUMBERS;
use crate::text;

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
    /// Marks the next count as a subset of the previous one.
    Among,
    /// A separator with no meaning.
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
    ("misplaced elsewhere", &[Gap, Wrong, Place]),
    ("not isn't aren't out", &[Not]),
    ("in at on its their", &[In]),
    ("code", &[Code]),
    ("but only just them these those which", &[Among]),
    ("and also exactly that , . ; : ! ( )", &[Gap]),
    (
        "digit digits number numbers figure figures colour colours color colors peg pegs",
        &[Gap],
    ),
    ("is are the of there", &[]),
];

/// Each known word, with its meaning.
fn lexicon() -> impl Iterator<Item = (&'static str, &'static [Word])> {
    LEXICON
        .iter()
        .flat_map(|&(synonyms, meaning)| synonyms.split(' ').map(move |word| (word, meaning)))
}

/// Tokenises the lower-case `text`. The error is the first unknown word.
pub(super) fn words(text: &str) -> Result<Vec<Word>, String> {
    // A cross among the words may deny them, unless they are a denial already.
    if text
        .trim_start_matches(|c: char| !c.is_alphanumeric())
        .contains('❌')
        && !["no", "wrong", "없"].iter().any(|it| text.contains(it))
    {
        return Err("❌".to_owned());
    }
    if korean::is_korean(text) {
        return korean::words(text);
    }
    let spaced = |c: char| match c {
        ',' | '.' | ';' | ':' | '!' | '(' | ')' => format!(" {c} "),
        '👉' | '❌' | '✅' | '✔' | '➡' | '→' | '\u{fe0f}' | '-' | '"' | '“' | '”' | '—' | '–'
        | '*' | '👈' => " ".to_owned(),
        '’' => "'".to_owned(),
        '&' => " and ".to_owned(),
        other => other.to_string(),
    };
    let text: String = text.chars().map(spaced).collect();
    let mut words = Vec::new();
    for word in text.split_whitespace() {
        let named = NUMBERS.iter().position(|&number| number == word);
        let digits = || word.parse().ok().filter(|_| !word.starts_with('+'));
        let listed = || lexicon().find(|&(known, _)| known == word);
        match named.map(|count| count as u8).or_else(digits) {
            Some(count) => words.push(Count(count)),
            None => words.extend(listed().ok_or(word)?.1),
        }
    }
    Ok(words)
}

/// A "Did you mean" sentence, if `unknown` looks like a typo for one of the longer words.
pub(super) fn suggestion(unknown: &str) -> Option<Text> {
    let known = lexicon().map(|(word, _)| word);
    text::suggestion(unknown, known.filter(|word| word.len() > 4))
}

/// Whether `text` has a number, in figures or in words.
pub(in crate::read) fn has_a_count(text: &str) -> bool {
    let counts =
        |word: &str| words(word).is_ok_and(|all| all.iter().any(|it| matches!(it, Count(_))));
    text.contains(char::is_numeric) || text.split(|c: char| !c.is_alphabetic()).any(counts)
}

/// Whether `text` has a word that is typical of clues and rare in titles.
pub(in crate::read) fn sounds_like_a_clue(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic())
        .flat_map(|word| words(word).unwrap_or_default())
        .any(|meaning| matches!(meaning, Right | Wrong | Place | Not))
}
