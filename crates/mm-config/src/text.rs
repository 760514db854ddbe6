//! Comparing and echoing text as people type it.

use mm_words::{Language, Text, ToText, say};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub use crate::keyboard::latin_keys;

/// The longest stretch of a person's text that a message repeats.
const LONGEST_QUOTE: usize = 40;

/// A form in which two spellings of one word are equal: letter case, Unicode form, full-width
/// characters, invisible characters and surrounding space make no difference.
pub fn fold(text: &str) -> String {
    // Each key of a paste has the whole text read again, and the tables are slow.
    if text.is_ascii() {
        return text.trim().to_ascii_lowercase();
    }
    caseless::default_case_fold_str(&tidy(text))
        .nfkc()
        .collect()
}

/// `text` in its plainest Unicode form, with its letter case kept.
pub(crate) fn tidy(text: &str) -> String {
    let visible = |c: &char| !matches!(c, '\u{feff}' | '\u{200b}' | '\u{2060}');
    text.chars()
        .filter(visible)
        .nfkc()
        .collect::<String>()
        .trim()
        .to_owned()
}

/// [`fold`] without accents.
pub(crate) fn fold_accents(text: &str) -> String {
    if text.is_ascii() {
        return fold(text);
    }
    fold(text)
        .nfd()
        .filter(|&c| !is_combining_mark(c))
        .nfc()
        .collect()
}

/// Whether `c` would steer a terminal rather than appear on it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` in double quotes, fit for a message: cut short, with control characters spelt out.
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

/// A sentence that offers the choice that `typed` is a slip for, if one is close.
pub fn suggestion<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<Text> {
    // A slip in Hangul is of one letter, and not of a whole syllable.
    let letters = |word: &str| -> String { fold(word).nfd().take(LONGEST_QUOTE).collect() };
    let typed = letters(typed);
    choices
        .into_iter()
        .map(|choice| (strsim::osa_distance(&typed, &letters(choice)), choice))
        .filter(|(distance, choice)| distance * 3 <= choice.nfd().count())
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, choice)| say!("did-you-mean", word = quoted(choice)))
}

/// The [`suggestion`] in English with a space before it, or else nothing.
pub fn did_you_mean<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    suggestion(typed, choices).map_or_else(String::new, |text| format!(" {text}"))
}

/// What `words` lists, with commas between, in every language.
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

/// `a, b or c`, with `conjunction` before the last item.
pub fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `1,296`.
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

/// `value` as one word of a command that a person may paste.
pub fn for_a_shell(value: &str) -> String {
    shlex::try_quote(value).unwrap_or_default().into_owned()
}
