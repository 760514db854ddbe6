//! Splits a pasted puzzle into rows.

use super::clue::sounds_like_a_clue;
use super::row::without_label;
use crate::Variant;
use crate::text::{fold, tidy};

/// No clue has more words than this.
const LONGEST_CLUE: usize = 30;

/// A pasted text, split into its title and its unparsed rows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pasted {
    /// The lines above the first row.
    pub title: Vec<String>,
    /// The text of each row.
    pub rows: Vec<String>,
}

impl Variant {
    /// Splits `text` into rows at line ends, semicolons or spaces. Lines above the first row become
    /// the title, unless they could be a row with a typo.
    pub fn cut_into_rows(&self, text: &str) -> Pasted {
        let mut pasted = Pasted::default();
        let lines = text.split(['\n', '\r']).map(tidy);
        for piece in lines.flat_map(|line| self.pieces(&line)) {
            match pasted.rows.last_mut() {
                _ if without_label(&piece).is_empty() => {}
                None if !self.could_be_a_row(&piece) => pasted.title.push(piece),
                Some(guess)
                    if self.read_code(without_label(guess)).is_ok()
                        && self.read_feedback(&piece).is_ok() =>
                {
                    *guess = format!("{guess} {piece}");
                }
                _ => pasted.rows.push(piece),
            }
        }
        pasted
    }

    fn pieces(&self, line: &str) -> Vec<String> {
        if self.read_row(line).is_ok() {
            return vec![line.to_owned()];
        }
        if line.contains(';') {
            let parts = line.split(';').map(str::trim);
            return parts.flat_map(|part| self.pieces(part)).collect();
        }
        let mut pieces: Vec<String> = Vec::new();
        for word in line.split_whitespace() {
            let guess = word.split(['=', ':']).next().unwrap_or(word);
            let starts_a_row =
                self.read_code(guess).is_ok() || (guess.len() > 1 && word.contains('='));
            match pieces.last_mut().filter(|_| !starts_a_row) {
                Some(piece) => *piece = format!("{piece} {word}"),
                None => pieces.push(word.to_owned()),
            }
        }
        // A title may have a number in it that happens to be a code.
        if pieces.iter().all(|piece| self.read_row(piece).is_err()) {
            return vec![line.to_owned()];
        }
        pieces
    }

    /// Whether `word` is at most one typo from a code.
    fn is_nearly_a_code(&self, word: &str) -> bool {
        let pegs = self.rules().pegs();
        let is_a_peg = |c: &char| self.palette().peg(*c).is_some();
        word.chars().count() <= pegs + 1 && word.chars().filter(is_a_peg).count() + 1 >= pegs
    }

    fn could_be_a_row(&self, line: &str) -> bool {
        let words: Vec<&str> = without_label(line).split_whitespace().collect();
        let start = words.concat();
        let digits = start.chars().take_while(char::is_ascii_digit).count();
        let ends_in_feedback = (words.len().saturating_sub(LONGEST_CLUE)..words.len())
            .map(|start| words[start..].join(" "))
            .any(|end| !end.chars().all(char::is_alphanumeric) && self.read_feedback(&end).is_ok());
        let is_nearly_a_row = words.len() == 2
            && self.is_nearly_a_code(words[0])
            && self.read_feedback(words[1]).is_ok();
        let numerals = words
            .iter()
            .filter(|word| !word.starts_with('#'))
            .flat_map(|word| word.matches(char::is_numeric));
        (digits > 1 && !start[digits..].starts_with('%'))
            || ends_in_feedback
            || is_nearly_a_row
            || (numerals.count() > 1 && sounds_like_a_clue(&fold(line)))
            || line.contains('=')
            || self.split_row(line).is_some()
            || self.read_code(without_label(line)).is_ok()
    }
}
