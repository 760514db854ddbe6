use mm_core::Feedback;

use super::NotationError;
use crate::Variant;
use crate::text::{counted, fold, quoted};

/// A run of digits or of letters.
#[derive(Clone, Copy)]
enum Token<'a> {
    Count(u8),
    Word(&'a str),
}

/// `None` if there is anything but counts, words, and spaces or punctuation between them.
fn tokens(text: &str) -> Option<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    for mut rest in text.split(|c: char| c.is_whitespace() || ",/;.、".contains(c)) {
        while let Some(first) = rest.chars().next() {
            let end = rest.find(|c: char| c.is_ascii_digit() != first.is_ascii_digit());
            let (run, after) = rest.split_at(end.unwrap_or(rest.len()));
            tokens.push(if first.is_ascii_digit() {
                Token::Count(run.parse().ok()?)
            } else {
                Token::Word(run)
            });
            rest = after;
        }
    }
    Some(tokens)
}

impl Variant {
    /// Reads feedback: `1,2`, `1 2`, the variant's words or their initials (`1b2w`, `2 balls`),
    /// or `out`.
    ///
    /// # Errors
    /// It cannot be read, or no guess can earn it.
    pub fn read_feedback(&self, text: &str) -> Result<Feedback, NotationError> {
        let [exact, misplaced] = self.terms().marks();
        let feedback = self.counts(&fold(text)).ok_or_else(|| {
            let short = format!("1{}2{}", &exact[..1], &misplaced[..1]);
            NotationError(format!(
                "{} is not feedback. Give the {exact} count and then the {misplaced} count, such as 1,2 or {short}, or 0 for neither.",
                quoted(text.trim())
            ))
        })?;
        if self.rules().allows(feedback) {
            return Ok(feedback);
        }
        let reason = if feedback.total() > self.rules().pegs() {
            format!(
                "a code has only {}",
                counted(self.rules().pegs(), self.peg_word())
            )
        } else {
            format!(
                "the last {} would have no other place to go",
                self.peg_word()
            )
        };
        Err(NotationError(format!(
            "No guess can earn {}: {reason}. Count again.",
            self.terms().describe(feedback)
        )))
    }

    fn counts(&self, text: &str) -> Option<Feedback> {
        use Token::{Count, Word};

        if ["out", "no pegs", "nothing", "none", "0"].contains(&text) {
            return Some(Feedback::NOTHING);
        }
        // Two digits run together, except where "10" could be ten.
        if let [black @ b'0'..=b'9', white @ b'0'..=b'9'] = *text.as_bytes()
            && (text != "10" || self.rules().pegs() < 10)
        {
            return Some(Feedback::new(black - b'0', white - b'0'));
        }
        let marks = self.terms().marks().map(|mark| format!("{mark}s"));
        let mark = |word: &str| marks.iter().position(|mark| mark.starts_with(word));
        let (black, white) = match tokens(text)?[..] {
            [Count(black), Count(white)] => (black, white),
            [Count(count), Word(word)] => [(count, 0), (0, count)][mark(word)?],
            [Count(a), Word(first), Count(b), Word(second)] if mark(first)? != mark(second)? => {
                [(a, b), (b, a)][mark(first)?]
            }
            _ => return None,
        };
        Some(Feedback::new(black, white))
    }
}
