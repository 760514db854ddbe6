//! Comparing and echoing text as people type it.

mod keyboard;

use mm_words::{Language, Text, ToText, say};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub use self::keyboard::latin_keys;

/// The most characters of typed text that a message quotes.
const LONGEST_QUOTE: usize = 40;

/// A form in which two spellings of one word are equal: letter case, Unicode form, full-width
/// characters, invisible characters and surrounding space make no difference.
pub fn fold(text: &str) -> String {
    // A fast path: a paste is parsed again after every key, and the Unicode tables are slow.
    if text.is_ascii() {
        return text.trim().to_ascii_lowercase();
    }
    caseless::default_case_fold_str(&tidy(text))
        .nfkc()
        .collect()
}

/// Trims `text`, drops zero-width characters and normalises it to NFKC. Letter case is kept.
pub fn tidy(text: &str) -> String {
    let visible = text.replace(['\u{feff}', '\u{200b}', '\u{2060}'], "");
    visible.nfkc().collect::<String>().trim().to_owned()
}

/// [`fold`] without accents.
pub(crate) fn fold_accents(text: &str) -> String {
    if text.is_ascii() {
        return fold(text);
    }
    let folded = fold(text);
    let letters = folded.nfd().filter(|&c| !is_combining_mark(c));
    letters.nfc().collect()
}

/// Whether `c` is a control character, a line separator or a mark that changes text direction.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Quotes `text` for a message. It is truncated, and control characters are escaped.
pub fn quoted(text: &str) -> String {
    let mut quote = String::from('"');
    for c in text.chars().take(LONGEST_QUOTE) {
        if is_control(c) {
            quote.extend(c.escape_default());
        } else {
            quote.push(c);
        }
    }
    if text.chars().nth(LONGEST_QUOTE).is_some() {
        quote.push_str("...");
    }
    quote + "\""
}

/// A "Did you mean" sentence, if `typed` looks like a typo for one of `choices`.
pub fn suggestion<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<Text> {
    // Decompose Hangul, so that a typo costs one letter and not a whole syllable.
    let letters = |word: &str| -> String { fold(word).nfd().take(LONGEST_QUOTE).collect() };
    let typed = letters(typed);
    choices
        .into_iter()
        .map(|choice| (strsim::osa_distance(&typed, &letters(choice)), choice))
        .filter(|(distance, choice)| distance * 3 <= choice.nfd().count())
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, choice)| say!("did-you-mean", word = quoted(choice)))
}

/// The folded items of the comma-separated message `words`, in every language.
pub fn spellings(words: &Text) -> Vec<String> {
    let lists = Language::all().map(|language| language.write(words));
    lists
        .flat_map(|list| list.split(',').map(fold).collect::<Vec<_>>())
        .collect()
}

/// Whether `typed` is one of the [`spellings`] of `words`, even with the keyboard left in Hangul.
pub fn is_one_of(words: &Text, typed: &str) -> bool {
    let (typed, words) = (fold(typed), spellings(words));
    words.contains(&typed) || words.contains(&latin_keys(&typed))
}

/// `number` with its thousands grouped: `1,296`.
pub fn grouped(number: u64) -> String {
    number.to_text().to_string()
}

/// `1 guess` or `2 guesses`, for a noun with a regular plural.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(count))
}

/// Quotes `value` as one argument of a shell command.
pub fn for_a_shell(value: &str) -> String {
    shlex::try_quote(value).unwrap_or_default().into_owned()
}
