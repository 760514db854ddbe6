//! Rows with exactly one answer.

mod maker;
mod rating;

use mm_candidates::Survey;
use mm_core::{Code, CodeError, Dice, Row, Rules};
use mm_notation::Variant;
use mm_words::{Text, ToText, say};

use self::maker::Draft;
pub use self::rating::Rating;
use crate::explanation::prove;
use crate::listing::is_listable;
use crate::{Explanation, Level, Reach};

/// Some rows that exactly one code fits, with the steps that solve them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    variant: Variant,
    rows: Vec<Row>,
    answer: Code,
    solution: Explanation,
    rating: Rating,
}

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum PuzzleError {
    /// The rules have this many codes, which is too many to list.
    TooManyCodes(u64),
    /// The guess of a row is not a legal code.
    #[error(transparent)]
    Guess(#[from] CodeError),
    /// No code fits the rows.
    NoAnswer,
    /// This many codes fit the rows.
    SeveralAnswers(u64),
}

impl ToText for PuzzleError {
    fn to_text(&self) -> Text {
        match self {
            Self::TooManyCodes(codes) => say!("puzzle-too-large", codes, most = Survey::LISTABLE),
            Self::Guess(error) => error.to_text(),
            Self::NoAnswer => say!("puzzle-has-no-answer"),
            Self::SeveralAnswers(codes) => say!("puzzle-has-several-answers", codes),
        }
    }
}

impl Puzzle {
    /// Whether there can be puzzles under `rules`.
    ///
    /// # Errors
    /// The rules have too many codes.
    pub fn check_size(rules: Rules) -> Result<(), PuzzleError> {
        match is_listable(rules) {
            true => Ok(()),
            false => Err(PuzzleError::TooManyCodes(rules.codes().count())),
        }
    }
    /// A new puzzle, with no winning row and no row to spare. It is of `level` or, under rules
    /// that seldom or never need that level, of the nearest one that was found.
    ///
    /// # Errors
    /// The rules have too many codes.
    pub fn make(variant: &Variant, level: Level, dice: &mut Dice) -> Result<Self, PuzzleError> {
        Self::check_size(variant.rules())?;
        Ok(Self::of(variant, maker::make(variant.rules(), level, dice)))
    }

    /// As [`Puzzle::make`] at the level of `rating`, but the nearest to that rating of several.
    ///
    /// # Errors
    /// The rules have too many codes.
    pub fn near(variant: &Variant, rating: Rating, dice: &mut Dice) -> Result<Self, PuzzleError> {
        Self::check_size(variant.rules())?;
        Ok(Self::of(
            variant,
            maker::near(variant.rules(), rating, dice),
        ))
    }

    fn of(variant: &Variant, draft: Draft) -> Self {
        Self {
            solution: Explanation::from_proof(variant, &draft.proof, Reach::Everything),
            rating: draft.rating(),
            variant: variant.clone(),
            rows: draft.rows,
            answer: draft.answer,
        }
    }

    /// The puzzle that `rows` pose.
    ///
    /// # Errors
    /// The rules have too many codes, a guess is illegal, or there is not exactly one answer.
    pub fn pose(variant: &Variant, rows: &[Row]) -> Result<Self, PuzzleError> {
        let answer = Self::answer_to(variant.rules(), rows)?;
        let (rows, proof) = (rows.to_vec(), prove(variant.rules(), rows, None).0);
        Ok(Self::of(
            variant,
            Draft {
                rows,
                answer,
                proof,
            },
        ))
    }

    /// The one code that fits `rows`, without working out a solution.
    ///
    /// # Errors
    /// Those of [`Puzzle::pose`].
    pub fn answer_to(rules: Rules, rows: &[Row]) -> Result<Code, PuzzleError> {
        Self::check_size(rules)?;
        rows.iter().try_for_each(|row| rules.check(row.guess))?;
        let fits = |&code: &Code| rows.iter().all(|row| row.admits(code));
        let mut fitting = rules.codes().iter().filter(fits);
        match (fitting.next(), fitting.count()) {
            (None, _) => Err(PuzzleError::NoAnswer),
            (Some(answer), 0) => Ok(answer),
            (_, others) => Err(PuzzleError::SeveralAnswers(others as u64 + 1)),
        }
    }

    /// The rules.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The rows.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The one code that fits them.
    pub fn answer(&self) -> Code {
        self.answer
    }

    /// The steps that lead to the answer.
    pub fn solution(&self) -> &Explanation {
        &self.solution
    }

    /// How hard it is, by the work that its solution takes and by its level.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The level of the hardest technique that it needs.
    pub fn level(&self) -> Level {
        self.solution.level()
    }
}
