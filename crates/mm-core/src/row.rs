use std::fmt;

use crate::{Code, Feedback, Mark, Rules};

/// A guess with the feedback that it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    /// The code that was guessed.
    pub guess: Code,
    /// The feedback that the guess earned.
    pub feedback: Feedback,
}

impl Row {
    /// The row that `guess` makes against `secret`, with two counts. [`Rules::row`](crate::Rules::row)
    /// follows the rules' own kind of scoring.
    pub const fn scored(secret: Code, guess: Code) -> Self {
        Self {
            guess,
            feedback: secret.score(guess),
        }
    }

    /// Whether `code` could be the secret, going by this row alone.
    #[inline]
    pub fn admits(self, code: Code) -> bool {
        self.feedback_if(code) == self.feedback
    }

    /// The feedback, of this row's kind, that its guess would have earned if `secret` were the secret.
    #[inline]
    pub fn feedback_if(self, secret: Code) -> Feedback {
        self.feedback.scoring().score(secret, self.guess)
    }

    /// The same row as [`Scoring::Places`](crate::Scoring::Places) would mark it. A person may give a
    /// white to any peg of its colour that is not black, which means the same.
    #[must_use]
    pub fn with_whites_from_the_left(self) -> Self {
        let Some(marks) = self
            .feedback
            .places()
            .filter(|marks| marks.len() == self.guess.pegs().len())
        else {
            return self;
        };
        let (pegs, mut whites) = (self.guess.pegs().iter().zip(marks), [0; Rules::MAX_COLOURS]);
        pegs.clone()
            .for_each(|(peg, mark)| whites[peg.index()] += u8::from(mark == Some(Mark::White)));
        let moved = pegs.map(|(peg, mark)| match (mark, &mut whites[peg.index()]) {
            (Some(Mark::Black), _) => mark,
            (_, 0) => None,
            (_, left) => {
                *left -= 1;
                Some(Mark::White)
            }
        });
        Self {
            feedback: Feedback::of_places(moved),
            ..self
        }
    }

    /// Whether every peg is black.
    pub fn wins(self) -> bool {
        usize::from(self.feedback.black()) == self.guess.pegs().len()
    }
}

/// The place of a row on the board. It is displayed counted from 1, as players count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RowNumber(usize);

impl RowNumber {
    /// The row at `index` in a list of rows.
    pub const fn from_index(index: usize) -> Self {
        Self(index)
    }

    /// The position in a list of rows, counted from 0.
    pub const fn index(self) -> usize {
        self.0
    }

    /// The number that players use, counted from 1.
    pub const fn get(self) -> usize {
        self.0.saturating_add(1)
    }

    /// The first of `rows` that shows that `code` is not the secret.
    #[inline]
    pub fn ruling_out(code: Code, rows: &[Row]) -> Option<Self> {
        rows.iter().position(|row| !row.admits(code)).map(Self)
    }
}

impl fmt::Display for RowNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}
