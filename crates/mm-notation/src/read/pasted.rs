//! Splits a pasted puzzle into rows.

use super::clue::{has_a_count, sounds_like_a_clue};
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
    /// The later lines that hold no code and no count, such as `Can you open it?`.
    pub asides: Vec<String>,
    /// The text of each row.
    pub rows: Vec<String>,
}

impl Variant {
    /// Splits `text` into rows at line ends, semicolons or spaces. A guess may have its feedback on the
    /// line below or above. Any other line is a title or an aside, unless it could be a row with a typo.
    pub fn cut_into_rows(&self, text: &str) -> Pasted {
        let mut pasted = Pasted::default();
        let lines = text.split(['\n', '\r']).map(tidy);
        for piece in lines.flat_map(|line| self.pieces(&line)) {
            let is_an_aside = || piece.ends_with('?') || !has_a_count(&fold(&piece));
            match pasted.rows.last_mut() {
                _ if without_label(&piece).is_empty() => {}
                Some(half) if let Some(row) = self.row_of_halves(half, &piece) => *half = row,
                None if !self.could_be_a_row(&piece) => pasted.title.push(piece),
                Some(last)
                    if self.lone_code(last).is_none()
                        && !self.could_be_a_row(&piece)
                        && is_an_aside() =>
                {
                    pasted.asides.push(piece)
                }
                _ => pasted.rows.push(piece),
            }
        }
        pasted
    }

    /// Whether `line` is a guess alone, or feedback alone.
    pub fn is_half_a_row(&self, line: &str) -> bool {
        self.lone_code(&tidy(line)).is_some() || self.is_worded_feedback(without_label(line))
    }

    /// The row of two lines, if one is a guess and the other its feedback.
    fn row_of_halves(&self, upper: &str, lower: &str) -> Option<String> {
        let row = |guess: &str, feedback: &str| {
            let guess = self.lone_code(guess)?;
            let forms = [feedback, without_label(feedback)];
            let feedback = forms
                .into_iter()
                .find(|it| self.read_feedback(it).is_ok())?;
            Some(format!("{guess} {feedback}"))
        };
        row(upper, lower).or_else(|| row(lower, upper).filter(|_| self.read_row(upper).is_err()))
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
        // A title may number itself, and count its digits and its clues.
        let is_of_a_title = |place: usize| {
            let counts_clues = words.get(place + 1).is_some_and(|next| {
                ["clues", "hints"]
                    .iter()
                    .any(|it| fold(next).starts_with(it))
            });
            words[place].starts_with('#') || words[place].contains("-digit") || counts_clues
        };
        let numerals = (0..words.len())
            .filter(|&place| !is_of_a_title(place))
            .flat_map(|place| words[place].matches(char::is_numeric));
        (digits > 1 && !start[digits..].starts_with('%'))
            || ends_in_feedback
            || is_nearly_a_row
            || (numerals.count() > 1 && sounds_like_a_clue(&fold(line)))
            || line.contains('=')
            || self.split_row(line).is_some()
            || self.lone_code(line).is_some()
            || (words.len() > 1 && self.read_feedback(without_label(line)).is_ok())
    }
}
