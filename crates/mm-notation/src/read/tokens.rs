//! Splits feedback into counts and words, and matches them against a notation.

use mm_core::Feedback;

use super::vocabulary::{CALLED_NUMBERS, FILLERS, NUMBERS, Notation};
use crate::text::fold;

/// A run of digits, a run of letters, or any other one character.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Count(u8),
    Word(&'a str),
}

use Token::{Count, Word};

pub(super) const DASH: Token<'static> = Word("-");

/// Folds `text` and makes its dashes ASCII. Arguments called `plain` are in this form.
pub(super) fn normalise(text: &str) -> String {
    fold(text).replace(['\u{2010}', '\u{2013}', '\u{2212}'], "-")
}

/// Splits `text` into tokens, or returns `None` if a number overflows.
pub(super) fn tokens(text: &str) -> Option<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    for mut rest in text.split(|c: char| c.is_whitespace() || ",/;.!~、:()·\u{fe0f}".contains(c))
    {
        while let Some(first) = rest.chars().next() {
            let continues_run = |c: char| match first {
                '0'..='9' => c.is_ascii_digit(),
                _ => first.is_alphabetic() && c.is_alphabetic(),
            };
            let end = rest.find(|c: char| !continues_run(c)).unwrap_or(rest.len());
            let (run, after) = rest.split_at(end.max(first.len_utf8()));
            let among = |numbers: &[&str]| numbers.iter().position(|&number| number == run);
            match among(NUMBERS).or(among(CALLED_NUMBERS)) {
                Some(count) => tokens.push(Count(count as u8)),
                None if first.is_ascii_digit() => tokens.push(Count(run.parse().ok()?)),
                None if FILLERS.contains(&run) => {}
                None => tokens.push(Word(run)),
            }
            rest = after;
        }
    }
    Some(tokens)
}

impl Notation {
    /// The index of the only mark whose name starts with `word`.
    pub(super) fn mark(self, word: &str) -> Option<usize> {
        let starts = self.marks.map(|mark| format!("{mark}s").starts_with(word));
        (starts[0] != starts[1]).then_some(usize::from(starts[1]))
    }

    /// Reads `1b2w`, `2 white 1 black`, `black 1 white 2` or `+1 -2`.
    pub(super) fn counted(self, tokens: &[Token<'_>]) -> Option<Feedback> {
        let is_signed = self.marks[1] == "-";
        let is_hyphen =
            |&(place, token): &(usize, &Token<'_>)| *token == DASH && place > 0 && !is_signed;
        let tokens: Vec<_> = (tokens.iter().enumerate())
            .filter(|each| !is_hyphen(each))
            .map(|(_, &token)| token)
            .collect();
        let pairs = match tokens[..] {
            [Count(count), Word(word)] | [Word(word), Count(count)] => vec![(word, count)],
            [Count(a), Word(first), Count(b), Word(second)]
            | [Word(first), Count(a), Word(second), Count(b)] => vec![(first, a), (second, b)],
            _ => return None,
        };
        let mut counts = [None; 2];
        for (word, count) in pairs {
            if counts[self.mark(word)?].replace(count).is_some() {
                return None;
            }
        }
        let [black, white] = counts.map(Option::unwrap_or_default);
        Some(Feedback::new(black, white))
    }

    /// Reads one word or sign for each mark, as in `Fermi Pico Pico`, or with `initials`, `BWW`.
    pub(super) fn tallied(self, tokens: &[Token<'_>], initials: bool) -> Option<Feedback> {
        let mut counts = [0u8; 2];
        for token in tokens {
            let Word(word) = *token else { return None };
            let marks = match self.marks.iter().position(|&mark| mark == word) {
                Some(whole) if *token != DASH || tokens.len() > 1 => vec![Some(whole)],
                None if initials => word.chars().map(|c| self.mark(&c.to_string())).collect(),
                _ => return None,
            };
            for mark in marks {
                counts[mark?] = counts[mark?].checked_add(1)?;
            }
        }
        (!tokens.is_empty()).then_some(Feedback::new(counts[0], counts[1]))
    }
}
