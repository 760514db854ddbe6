mod card;
mod critique;
mod habit;
mod hindsight;
mod judging;
mod score;
mod verdict;

use mm_core::{Code, Row, RowNumber};

pub use self::card::{Answers, Reviewed};
pub use self::habit::Habit;
use self::hindsight::Hindsight;
pub use self::score::Score;
use crate::{Basis, Chance, Figure, Partition, Precision};

/// One guess, judged by what was known when it was played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewedMove {
    /// The guess and its feedback.
    pub row: Row,
    /// The codes that fitted before it.
    pub before: u64,
    /// The codes that fit after it.
    pub after: u64,
    /// The codes that it leaves on average.
    pub expected: f64,
    /// The guess with the best chance of winning in time, and then the quickest. Among equals it
    /// is the choice of `expected-size`, or else the guess that was played.
    pub best: Code,
    /// The codes that `best` leaves on average.
    pub best_expected: f64,
    /// The first earlier row that the guess does not fit. With none, it could have won.
    pub ignored: Option<RowNumber>,
    /// Whether every legal guess was rated, or only some from a sample.
    pub basis: Basis,
    /// Whether the codes were counted.
    pub precision: Precision,
    /// 100 if it is as good as `best`, and less by what it gave away.
    pub skill: Score,
    /// 50 if luck saved no guesses and cost none, and more the more it saved.
    pub luck: Score,
    /// The guesses that this choice gave away on average. It ignores the guess limit.
    pub lost: Figure,
    /// The guesses that luck saved; below 0 if it cost some.
    pub fortune: Figure,
    /// Where the guess limit binds, the chance of winning in time after this guess.
    pub chance: Option<Chance>,
    /// Where the guess limit binds, the chance of winning in time after `best`.
    pub best_chance: Option<Chance>,
    /// Whether `best` fits every row.
    best_could_win: bool,
    /// The guesses that it needs beyond those of `best`.
    behind: Figure,
    /// The skill before it is rounded, from 0 to 1.
    merit: f64,
}

impl ReviewedMove {
    /// Whether `lost` and `fortune` are exact.
    pub fn is_proven(&self) -> bool {
        self.lost.proven && self.fortune.proven
    }

    /// A better guess, if there was one.
    pub fn better(&self) -> Option<Code> {
        (self.merit < 1.0).then_some(self.best)
    }

    /// How much it gave away, in guesses and in chance together: from 0 for a best guess to 1
    /// for a wasted one.
    pub fn waste(&self) -> f64 {
        1.0 - self.merit
    }
}

/// How well a game was played. A won game takes exactly par, plus what was lost, less fortune.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Each guess, up to the first row that leaves no code.
    pub moves: Vec<ReviewedMove>,
    /// The guesses that perfect play takes on average.
    pub par: Figure,
    /// The guesses that were still needed after the last one.
    still_needed: Figure,
    answers: Answers,
    /// One for each move.
    hindsight: Vec<Hindsight>,
}

impl Review {
    /// Sets how the feedback came about, which changes how luck is described.
    #[must_use]
    pub fn with_answers(self, answers: Answers) -> Self {
        Self { answers, ..self }
    }

    /// How the feedback came about.
    pub fn answers(&self) -> Answers {
        self.answers
    }

    /// The mean skill, if there was a move.
    pub fn skill(&self) -> Option<Score> {
        Score::mean(self.moves.iter().map(|played| played.skill))
    }

    /// The guesses that all the choices gave away.
    pub fn lost(&self) -> Figure {
        self.sum(|played| played.lost)
    }

    /// The guesses that luck saved in all.
    pub fn fortune(&self) -> Figure {
        self.sum(|played| played.fortune)
    }

    /// The guess that gave most away, unless every guess was a best one. In a game that was not
    /// won, that is first of all the one that threw away the most chance of winning.
    pub fn costliest(&self) -> Option<RowNumber> {
        let is_won = self.moves.last()?.row.wins();
        let fall = |played: &ReviewedMove| match played.lowered_chance() {
            Some((own, best)) if !is_won => best.share() - own.share(),
            _ => 0.0,
        };
        let flawed =
            (self.moves.iter().enumerate()).filter(|(_, played)| played.better().is_some());
        let (index, _) = flawed.min_by(|(_, a), (_, b)| {
            fall(b)
                .total_cmp(&fall(a))
                .then(a.merit.total_cmp(&b.merit))
        })?;
        Some(RowNumber::from_index(index))
    }

    /// How the guess `number` split the codes, and then how a better one would have, if there was one.
    pub fn partitions(&self, number: RowNumber) -> Vec<Partition> {
        let Some((played, hindsight)) = self.moves.iter().zip(&self.hindsight).nth(number.index())
        else {
            return Vec::new();
        };
        let mut partitions = vec![hindsight.played.clone()];
        partitions.extend(played.better().map(|_| hindsight.best.clone()));
        partitions
    }

    fn sum(&self, figure: impl Fn(&ReviewedMove) -> Figure) -> Figure {
        (self.moves.iter().map(figure)).fold(Figure::new(0.0, true), |sum, next| {
            Figure::new(sum.guesses + next.guesses, sum.proven && next.proven)
        })
    }
}
