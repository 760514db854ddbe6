use crate::{Code, CodeError, Feedback, Mode, Row, RowNumber, Rules, Scoring};

/// The guesses and feedback of one game so far. The secret is the maker's, not the round's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    rows: Vec<Row>,
}

/// Where a round stands, from the breaker's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The breaker may guess again.
    Open {
        /// At least one.
        guesses_left: usize,
    },
    /// The last guess was the secret.
    Won,
    /// The guesses ran out.
    Lost,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    /// The round is already won or lost.
    #[error("The round is over.")]
    Over,
    /// The guess is not a legal code.
    #[error(transparent)]
    Guess(#[from] CodeError),
    /// In hard mode, this row shows that the guess is not the secret.
    #[error("Row {0} rules that guess out, and in hard mode a guess must fit every row.")]
    RuledOut(RowNumber),
    /// The feedback does not fit a code of this length.
    #[error("No guess can earn {} black and {} white.", .0.black(), .0.white())]
    Feedback(Feedback),
    /// The feedback is of the wrong kind. This holds the kind that the rules use.
    #[error("These rules give feedback as {}. Use Rules::score.", .0.name())]
    Scoring(Scoring),
}

impl Round {
    /// A round with no guess yet.
    pub const fn new(rules: Rules) -> Self {
        Self {
            rules,
            rows: Vec::new(),
        }
    }

    /// The round with these rows, as written down earlier.
    ///
    /// Hard mode is not enforced, since correcting one row's feedback can make the
    /// guesses after it look careless.
    ///
    /// # Errors
    /// A guess or a feedback is illegal, or a row comes after the end.
    pub fn replay(rules: Rules, rows: impl IntoIterator<Item = Row>) -> Result<Self, PlayError> {
        rows.into_iter().try_fold(Self::new(rules), Self::with_row)
    }

    /// The rules of the round.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The rows, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether the round is open, won or lost.
    pub fn status(&self) -> Status {
        let guesses_left = self.rules.guesses() - self.rows.len();
        match self.rows.last() {
            Some(row) if row.wins() => Status::Won,
            _ if guesses_left == 0 => Status::Lost,
            _ => Status::Open { guesses_left },
        }
    }

    /// Whether `code` fits every row, and so could be the secret.
    #[inline]
    pub fn admits(&self, code: Code) -> bool {
        RowNumber::ruling_out(code, &self.rows).is_none()
    }

    /// The codes that fit every row, in code order. It goes through all the legal codes.
    pub fn candidates(&self) -> impl Iterator<Item = Code> + Clone {
        self.rules.codes().iter().filter(|&code| self.admits(code))
    }

    /// Checks that `guess` may be played next, before anyone has to judge it.
    ///
    /// # Errors
    /// The round is over, the guess is illegal, or hard mode rules it out.
    pub fn check(&self, guess: Code) -> Result<(), PlayError> {
        self.check_legal(guess)?;
        match RowNumber::ruling_out(guess, &self.rows) {
            Some(row) if self.rules.mode() == Mode::Hard => Err(PlayError::RuledOut(row)),
            _ => Ok(()),
        }
    }

    /// The round after `guess` has earned `feedback`.
    ///
    /// # Errors
    /// Those of [`Round::check`], or feedback that no guess can earn.
    pub fn play(&self, guess: Code, feedback: Feedback) -> Result<Self, PlayError> {
        self.check(guess)?;
        self.clone().with_row(Row { guess, feedback })
    }

    fn check_legal(&self, guess: Code) -> Result<(), PlayError> {
        match self.status() {
            Status::Open { .. } => Ok(self.rules.check(guess)?),
            Status::Won | Status::Lost => Err(PlayError::Over),
        }
    }

    fn with_row(mut self, row: Row) -> Result<Self, PlayError> {
        self.check_legal(row.guess)?;
        if row.feedback.scoring() != self.rules.scoring() {
            return Err(PlayError::Scoring(self.rules.scoring()));
        }
        if !self.rules.allows(row.feedback) {
            return Err(PlayError::Feedback(row.feedback));
        }
        self.rows.push(row);
        Ok(self)
    }
}
