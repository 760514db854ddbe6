//! A guess and its feedback, on one line.

use mm_core::{Row, Rules};
use mm_words::say;

use super::NotationError;
use crate::Variant;
use crate::text::{fold, quoted, tidy};

/// The words that may stand before a row in a published puzzle.
const LABELS: [&str; 7] = ["clue", "hint", "row", "guess", "code", "힌트", "단서"];

const ORDINALS: [&str; 7] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "last",
];

fn is_punctuation(c: char) -> bool {
    !c.is_alphanumeric() && c != '_'
}

/// `text` without a bullet, a number or letter such as `1.` or `A)`, or a label such as `Clue 1:`.
pub(super) fn without_label(text: &str) -> &str {
    let text = text.trim_start_matches(is_punctuation);
    let is_label = |word: &str| LABELS.contains(&fold(word).as_str());
    let is_number = |word: &str| {
        let digits = word.trim_matches(|c: char| "#stndrh번회차".contains(c));
        (digits.len() <= 2 && digits.parse::<u8>().is_ok())
            || ORDINALS.contains(&fold(word).as_str())
    };
    let (head, rest) = text.split_once([':', '.', ')']).unwrap_or(("", text));
    let is_a_label = match head.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        [word] => {
            let is_a_letter =
                word.len() == 1 && word.starts_with(|c: char| c.is_ascii_alphabetic());
            let is_counted = !word.is_ascii() && is_number(word);
            let name = word.trim_end_matches(|c: char| c.is_ascii_digit());
            ((is_number(word) || is_a_letter) && text[head.len()..].starts_with(['.', ')']))
                || is_counted
                || (name != word && is_label(name))
        }
        [one, two] => (is_label(one) && is_number(two)) || (is_number(one) && is_label(two)),
        _ => false,
    };
    let text = if is_a_label { rest } else { text }.trim_start_matches(is_punctuation);
    let is_before_a_code = |word: &str, rest: &str| {
        let digits = rest.chars().take_while(char::is_ascii_digit).count();
        word.starts_with(|c: char| c.is_ascii_digit())
            && word.matches(char::is_alphanumeric).count() == 1
            && digits > 2
    };
    match text.split_once([' ', ':']) {
        Some((word, rest)) if is_before_a_code(word, rest) => rest,
        Some((word, rest)) if is_label(word) => rest.trim_start_matches(is_punctuation),
        _ => text,
    }
}

/// `feedback` without the dash, colon or arrow that separates it from its guess. A minus sign stays.
fn without_separator(feedback: &str) -> &str {
    let is_separator = |c: char| c.is_whitespace() || ":=>→⇒➡➔▶►👉\u{fe0f}*|,])-‐–—−".contains(c);
    let rest = feedback.trim_start_matches(is_separator);
    let is_negative = feedback[..feedback.len() - rest.len()].ends_with(['-', '−'])
        && rest.starts_with(char::is_numeric);
    if is_negative { feedback } else { rest }
}

impl Variant {
    /// Reads `GUESS=FEEDBACK`, such as `BBGG=1,2`. A space, a colon or a dash will do for the `=`,
    /// and a bullet or a label such as `Clue 1:` may come first. Feedback in words may stand before the guess.
    ///
    /// # Errors
    /// The text is not a guess and a feedback, or one of them cannot be read.
    pub fn read_row(&self, text: &str) -> Result<Row, NotationError> {
        let (guess, feedback) = self.split_row(text).ok_or_else(|| {
            let (text, example) = (quoted(&tidy(text)), self.example_row());
            NotationError(say!("not-a-row", text, example))
        })?;
        let guess = self.read_code(&guess)?;
        let feedback = self.read_feedback(&feedback)?;
        Ok(Row { guess, feedback }.with_whites_from_the_left())
    }

    /// Splits a row into guess and feedback. A dash is kept as a minus sign if that parses: `682 -1`.
    pub(super) fn split_row(&self, text: &str) -> Option<(String, String)> {
        let text = tidy(text);
        let has_a_code = |(guess, _): &(&str, &str)| self.read_code(guess).is_ok();
        // Digits may be in boxes, or be the emoji of keys.
        let unboxed = text
            .replace(['\u{fe0f}', '\u{20e3}', '*', '`'], "")
            .replace("][", " ")
            .replace(")(", " ")
            .replace('|', " ");
        let bare = without_label(&unboxed);
        let (guess, feedback) = (text.split_once('=').filter(has_a_code))
            .or_else(|| self.split_at_a_gap(&text, |c| c == ' ' || c == ':'))
            .or_else(|| self.split_at_a_gap(bare, is_punctuation))
            .filter(|(_, feedback)| !without_separator(feedback).contains('='))
            .or_else(|| self.split_before_a_code(bare))
            .or_else(|| text.split_once('='))?;
        let feedback = match self.read_feedback(feedback) {
            Ok(_) => feedback,
            Err(_) => without_separator(feedback),
        };
        Some((guess.to_owned(), feedback.to_owned()))
    }

    /// The guess and the feedback of a row that has its feedback first, in words.
    fn split_before_a_code<'a>(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let text = text.trim_end_matches(is_punctuation);
        (text
            .rmatch_indices(is_punctuation)
            .take(2 * Rules::MAX_PEGS))
        .map(|(at, gap)| {
            (
                &text[at + gap.len()..],
                text[..at].trim_end_matches(is_punctuation),
            )
        })
        .map(|(guess, feedback)| (guess, feedback.trim_end_matches(" in")))
        .filter(|(guess, feedback)| {
            feedback.contains(char::is_alphabetic) && self.read_code(guess).is_ok()
        })
        .find(|(_, feedback)| {
            self.read_feedback(feedback).is_ok() && self.read_code(feedback).is_err()
        })
    }

    /// The code on a line that has nothing else but a label and signs around it.
    pub(super) fn lone_code<'a>(&self, line: &'a str) -> Option<&'a str> {
        let code = without_label(line).trim_end_matches(is_punctuation);
        let bare = code.replace(|c: char| is_punctuation(c) && !c.is_whitespace(), " ");
        (self.read_code(code).is_ok() || self.read_code(&bare).is_ok()).then_some(code)
    }

    /// The guess ends at the first gap before which there is a legal code.
    fn split_at_a_gap<'a>(
        &self,
        text: &'a str,
        is_gap: fn(char) -> bool,
    ) -> Option<(&'a str, &'a str)> {
        let words = |guess: &str| {
            guess
                .split(is_punctuation)
                .filter(|it| !it.is_empty())
                .count()
        };
        (text.match_indices(is_gap).take(2 * Rules::MAX_PEGS))
            .map(|(end, gap)| (&text[..end], &text[end + gap.len()..]))
            .take_while(|(guess, _)| words(guess) <= self.rules().pegs())
            .find(|(guess, _)| self.read_code(guess).is_ok())
    }

    /// Writes `row` as `BBGG=1,2`.
    pub fn write_row(&self, row: Row) -> String {
        format!("{}={}", self.write_code(row.guess), row.feedback)
    }

    /// `BGOP=1,0`, to show how a row is written.
    pub fn example_row(&self) -> String {
        let (guess, feedback) = (self.example(), self.example_feedback());
        self.write_row(Row { guess, feedback })
    }
}
