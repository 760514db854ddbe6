use crate::{Code, CodeError, CodeSpace, Feedback, Peg, Row, Scoring};

/// Whether a colour may be in a code more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Repeats {
    /// A colour may be in a code more than once.
    Allowed,
    /// No colour is in a secret or a guess twice.
    Forbidden,
}

/// Whether a code may start with [`Peg::ZERO`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LeadingZero {
    /// A code may start with 0.
    Allowed,
    /// No secret and no guess starts with 0.
    Forbidden,
}

/// Which of the legal codes may be guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Any legal code.
    Normal,
    /// Only a code that fits all feedback so far.
    Hard,
}

/// What makes a code legal, how a guess is scored, and how long a round lasts. There is always at
/// least one legal code.
///
/// The default is the classic game: 4 pegs, 6 colours, repeats, 12 guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pegs: usize,
    colours: usize,
    guesses: usize,
    repeats: Repeats,
    leading_zero: LeadingZero,
    mode: Mode,
    scoring: Scoring,
}

/// Why some rules are invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// The number of pegs is out of range.
    #[error("A code has 1 to {max} pegs, not {0}.", max = Rules::MAX_PEGS)]
    Pegs(usize),
    /// The number of colours is out of range.
    #[error("A game has 2 to {max} colours, not {0}.", max = Rules::MAX_COLOURS)]
    Colours(usize),
    /// The number of guesses is out of range.
    #[error("A game has 1 to {max} guesses, not {0}.", max = Rules::MAX_GUESSES)]
    Guesses(usize),
    /// Repeats are forbidden, and there are more pegs than colours.
    #[error(
        "{colours} colours cannot fill {pegs} pegs without repeats. Use fewer pegs, add colours or allow repeats."
    )]
    TooFewColours {
        /// The pegs asked for.
        pegs: usize,
        /// The colours asked for.
        colours: usize,
    },
}

impl Rules {
    /// The most pegs in a code.
    pub const MAX_PEGS: usize = 10;
    /// The most colours in a palette.
    pub const MAX_COLOURS: usize = 26;
    /// The most guesses in a round.
    pub const MAX_GUESSES: usize = 99;

    /// A builder that starts from the classic game.
    pub fn builder() -> RulesBuilder {
        Self::default().to_builder()
    }

    /// A builder that starts from these rules.
    pub const fn to_builder(self) -> RulesBuilder {
        RulesBuilder(self)
    }

    /// The number of pegs in a code.
    pub const fn pegs(self) -> usize {
        self.pegs
    }

    /// The number of colours to choose from.
    pub const fn colours(self) -> usize {
        self.colours
    }

    /// The number of guesses after which a round is lost.
    pub const fn guesses(self) -> usize {
        self.guesses
    }

    /// Whether a colour may repeat.
    pub const fn repeats(self) -> Repeats {
        self.repeats
    }

    /// Whether a code may start with the palette's first symbol.
    pub const fn leading_zero(self) -> LeadingZero {
        self.leading_zero
    }

    /// Which codes may be guessed.
    pub const fn mode(self) -> Mode {
        self.mode
    }

    /// How guesses are scored.
    pub const fn scoring(self) -> Scoring {
        self.scoring
    }

    /// One peg of each colour, in palette order.
    pub fn palette(self) -> impl DoubleEndedIterator<Item = Peg> + Clone {
        (0..self.colours as u8).map(Peg)
    }

    /// The legal codes.
    pub const fn codes(self) -> CodeSpace {
        CodeSpace::new(self)
    }

    /// The legal code with these palette positions.
    ///
    /// # Errors
    /// The first rule that the code breaks.
    pub fn code(self, indices: impl IntoIterator<Item = usize>) -> Result<Code, CodeError> {
        let pegs = indices
            .into_iter()
            .map(|index| Peg::new(index).ok_or(CodeError::Colour(index)))
            .collect::<Result<Vec<_>, _>>()?;
        self.check_pegs(&pegs)?;
        Code::new(&pegs)
    }

    /// Checks that `code` is legal, as a secret or as a guess.
    ///
    /// # Errors
    /// The first rule that the code breaks.
    pub fn check(self, code: Code) -> Result<(), CodeError> {
        self.check_pegs(code.pegs())
    }

    fn check_pegs(self, pegs: &[Peg]) -> Result<(), CodeError> {
        if pegs.len() != self.pegs {
            return Err(CodeError::Length {
                expected: self.pegs,
                found: pegs.len(),
            });
        }
        if self.leading_zero == LeadingZero::Forbidden && pegs[0] == Peg::ZERO {
            return Err(CodeError::LeadingZero);
        }
        for (position, peg) in pegs.iter().enumerate() {
            if peg.index() >= self.colours {
                return Err(CodeError::Colour(peg.index()));
            }
            if self.repeats == Repeats::Forbidden && pegs[..position].contains(peg) {
                return Err(CodeError::Repeat(*peg));
            }
        }
        Ok(())
    }

    /// The feedback that `guess` earns against `secret`.
    #[inline]
    pub fn score(self, secret: Code, guess: Code) -> Feedback {
        self.scoring.score(secret, guess)
    }

    /// `guess` with its feedback against `secret`.
    #[inline]
    pub fn row(self, secret: Code, guess: Code) -> Row {
        Row {
            guess,
            feedback: self.score(secret, guess),
        }
    }

    /// The feedback that wins.
    pub const fn winning_feedback(self) -> Feedback {
        Feedback::all_black(self.scoring, self.pegs as u8)
    }

    /// Whether `feedback` is of the right kind of scoring, and fits a code of this length: at most
    /// one mark per peg, and not a lone white beside all black, since that peg would have nowhere
    /// else to go.
    pub fn allows(self, feedback: Feedback) -> bool {
        feedback.scoring() == self.scoring
            && feedback
                .places()
                .is_none_or(|marks| marks.len() == self.pegs)
            && feedback.total() <= self.pegs
            && (usize::from(feedback.black()) + 1, feedback.white()) != (self.pegs, 1)
    }

    /// Every feedback that the rules [allow](Rules::allows), in order.
    pub fn feedbacks(self) -> impl Iterator<Item = Feedback> {
        self.scoring
            .shapes(self.pegs as u8)
            .into_iter()
            .filter(move |&feedback| self.allows(feedback))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            pegs: 4,
            colours: 6,
            guesses: 12,
            repeats: Repeats::Allowed,
            leading_zero: LeadingZero::Allowed,
            mode: Mode::Normal,
            scoring: Scoring::Counts,
        }
    }
}

/// [`Rules`] that are not checked yet.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct RulesBuilder(Rules);

impl RulesBuilder {
    /// Sets the pegs in a code: 1 to 10.
    pub const fn pegs(self, pegs: usize) -> Self {
        Self(Rules { pegs, ..self.0 })
    }

    /// Sets the colours to choose from: 2 to 26.
    pub const fn colours(self, colours: usize) -> Self {
        Self(Rules { colours, ..self.0 })
    }

    /// Sets the guesses in a round: 1 to 99.
    pub const fn guesses(self, guesses: usize) -> Self {
        Self(Rules { guesses, ..self.0 })
    }

    /// Sets whether a colour may repeat.
    pub const fn repeats(self, repeats: Repeats) -> Self {
        Self(Rules { repeats, ..self.0 })
    }

    /// Sets whether a code may start with the palette's first symbol.
    pub const fn leading_zero(self, leading_zero: LeadingZero) -> Self {
        Self(Rules {
            leading_zero,
            ..self.0
        })
    }

    /// Sets which codes may be guessed.
    pub const fn mode(self, mode: Mode) -> Self {
        Self(Rules { mode, ..self.0 })
    }

    /// Sets how guesses are scored.
    pub const fn scoring(self, scoring: Scoring) -> Self {
        Self(Rules { scoring, ..self.0 })
    }

    /// Checks the rules and returns them.
    ///
    /// # Errors
    /// A number is out of range, or no code would be legal.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Rules {
            pegs,
            colours,
            guesses,
            repeats,
            ..
        } = self.0;
        if !(1..=Rules::MAX_PEGS).contains(&pegs) {
            Err(RulesError::Pegs(pegs))
        } else if !(2..=Rules::MAX_COLOURS).contains(&colours) {
            Err(RulesError::Colours(colours))
        } else if !(1..=Rules::MAX_GUESSES).contains(&guesses) {
            Err(RulesError::Guesses(guesses))
        } else if repeats == Repeats::Forbidden && colours < pegs {
            Err(RulesError::TooFewColours { pegs, colours })
        } else {
            Ok(self.0)
        }
    }
}
