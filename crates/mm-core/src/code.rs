use std::fmt;

use crate::{Feedback, Peg, Rules};

/// A secret or a guess: 1 to 10 pegs.
///
/// Codes of one length sort in *code order*, which is dictionary order by palette position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    // Places past `len` hold `Peg::ZERO`, so the derived comparisons are right.
    pub(crate) pegs: [Peg; Rules::MAX_PEGS],
    pub(crate) len: u8,
}

/// Why some pegs are not a code, or not a legal one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// There are no pegs, or more than any board has.
    #[error("A code has 1 to {max} pegs, not {0}.", max = Rules::MAX_PEGS)]
    Size(usize),
    /// The number of pegs is not that of the rules.
    #[error("A code has {expected} pegs here, not {found}.")]
    Length {
        /// The length that the rules ask for.
        expected: usize,
        /// The length of the code.
        found: usize,
    },
    /// This index is past the end of the palette.
    #[error("The palette has no colour at index {0}.")]
    Colour(usize),
    /// This peg is there twice, and the rules forbid repeats.
    #[error("Colour {} is there twice, and repeats are not allowed.", .0.index())]
    Repeat(Peg),
    /// The code starts with [`Peg::ZERO`], and the rules forbid that.
    #[error("A code cannot start with 0 here.")]
    LeadingZero,
}

impl Code {
    /// A code of these pegs. [`Rules::check`] says whether it is legal on a given board.
    ///
    /// # Errors
    /// [`CodeError::Size`] for no pegs or more than [`Rules::MAX_PEGS`].
    #[inline]
    pub fn new(pegs: &[Peg]) -> Result<Self, CodeError> {
        if !(1..=Rules::MAX_PEGS).contains(&pegs.len()) {
            return Err(CodeError::Size(pegs.len()));
        }
        let mut code = Self::blank(pegs.len());
        code.pegs[..pegs.len()].copy_from_slice(pegs);
        Ok(code)
    }

    #[inline]
    pub(crate) const fn blank(len: usize) -> Self {
        Self {
            pegs: [Peg::ZERO; Rules::MAX_PEGS],
            len: len as u8,
        }
    }

    /// The pegs, left to right.
    #[inline]
    pub fn pegs(&self) -> &[Peg] {
        &self.pegs[..usize::from(self.len)]
    }

    /// A code of the same length, with `change(position, peg)` in each place.
    #[inline]
    #[must_use]
    pub fn map(mut self, mut change: impl FnMut(usize, Peg) -> Peg) -> Self {
        for (position, peg) in self.pegs[..usize::from(self.len)].iter_mut().enumerate() {
            *peg = change(position, *peg);
        }
        self
    }

    /// The two counts that `guess` earns when this code is the secret. [`Rules::score`] follows the
    /// rules' own kind of scoring.
    ///
    /// The feedback is the same with the two swapped. Of codes that differ in length, only the places
    /// that both have are compared. Being `const`, it cannot allocate.
    #[inline]
    pub const fn score(self, guess: Self) -> Feedback {
        let len = if self.len < guess.len {
            self.len
        } else {
            guess.len
        } as usize;
        let mut unmatched = [0u8; Rules::MAX_COLOURS];
        let (mut black, mut shared) = (0, 0);
        let mut place = 0;
        while place < len {
            black += (self.pegs[place].0 == guess.pegs[place].0) as u8;
            unmatched[self.pegs[place].index()] += 1;
            place += 1;
        }
        while place > 0 {
            place -= 1;
            let colour = guess.pegs[place].index();
            let found = (unmatched[colour] > 0) as u8;
            unmatched[colour] -= found;
            shared += found;
        }
        Feedback::new(black, shared - black)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Code")?;
        f.debug_list()
            .entries(self.pegs().iter().map(|peg| peg.index()))
            .finish()
    }
}
