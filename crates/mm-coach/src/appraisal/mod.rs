//! The guesses needed from a position, and after each guess in it: by proof where that is quick, by lookahead
//! where it is not, and otherwise by an estimate.

mod allowance;
mod estimate;
mod search_space;
mod searched;
mod study;

use mm_core::{Code, Row, RowNumber, Rules};
use mm_solver::{Effort, Method};
use web_time::Instant;

use self::allowance::{Allowance, RESERVE};
use self::estimate::Estimator;
pub(crate) use self::estimate::{CODES_RATED, GUESSES_RATED};
use self::search_space::SearchSpace;
pub(crate) use self::search_space::remainder;
use self::searched::Searched;
use self::study::Study;
pub(crate) use self::study::{StudyCache, is_mid_sized};
use crate::{Chance, Figure, Survey};

/// A guess, and its outcome with the best play afterwards.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rated {
    pub(crate) guess: Code,
    /// The guesses that it takes to win, itself included, if there were no limit.
    pub(crate) needs: Figure,
    /// `None` if there is no limit, or if the chance is too costly to work out.
    pub(crate) chance: Option<Chance>,
}

impl Rated {
    fn unlimited(guess: Code, needs: Figure) -> Self {
        let chance = None;
        Self {
            guess,
            needs,
            chance,
        }
    }

    /// Whether it wins in time as often as `other`, and then needs no more guesses. On the last
    /// guess, only the chance counts.
    pub(crate) fn is_as_good_as(&self, other: &Self) -> bool {
        match self.chance.zip(other.chance) {
            Some((own, others)) if own.found != others.found => own.found > others.found,
            Some((own, _)) if own.guesses_left == 1 => true,
            _ => self.needs.guesses <= other.needs.guesses,
        }
    }

    /// Whether it is as good as `best`, and not slower where the two are as safe.
    pub(crate) fn ties_with(&self, best: &Self) -> bool {
        self.is_as_good_as(best)
            && (self.needs.guesses <= best.needs.guesses || !best.is_as_good_as(self))
    }

    /// Breaks a tie in favour of `usual`, the choice of `expected-size`, unless that gives up the
    /// chance to win at once. Hints and reviews both do so.
    pub(crate) fn or_usual(mut self, usual: &Self, rows: &[Row]) -> Self {
        let could_win = |it: &Self| RowNumber::ruling_out(it.guess, rows).is_none();
        if usual.ties_with(&self) && (could_win(usual) || !could_win(&self)) {
            self.guess = usual.guess;
        }
        self
    }

    /// Caps what it needs at one wasted guess more than `value`. Without a proof it may seem worse.
    pub(crate) fn capped_at_a_wasted_guess(
        mut self,
        question: Question<'_>,
        value: Figure,
    ) -> Self {
        let pass = value.guesses + 1.0;
        let learns_nothing = RowNumber::ruling_out(self.guess, question.rows).is_some()
            && question.survey.split(self.guess).parts().len() <= 1;
        if self.needs.guesses > pass || learns_nothing {
            self.needs = Figure::new(pass, value.proven);
        }
        self
    }
}

/// What is asked about the position after some rows.
#[derive(Clone, Copy)]
pub(crate) struct Question<'a> {
    pub(crate) rows: &'a [Row],
    /// The codes that fit them, of which there is at least one.
    pub(crate) survey: &'a Survey,
    /// The guesses that are left, if there are any.
    pub(crate) left: Option<usize>,
    /// The guesses to rate beside the best.
    pub(crate) rivals: &'a [Code],
}

impl<'a> Question<'a> {
    /// The question of what to play after `rows`, if there were no guess limit.
    pub(crate) fn unlimited(rows: &'a [Row], survey: &'a Survey) -> Self {
        Self {
            rows,
            survey,
            left: None,
            rivals: &[],
        }
    }

    /// The question of what to play after `rows`, within the guess limit of `rules`.
    pub(crate) fn new(rules: Rules, rows: &'a [Row], survey: &'a Survey) -> Self {
        let left = (rules.guesses().checked_sub(rows.len())).filter(|&left| left > 0);
        Self {
            left,
            ..Self::unlimited(rows, survey)
        }
    }

    /// Also asks for the rating of each of `rivals`.
    pub(crate) fn about(self, rivals: &'a [Code]) -> Self {
        Self { rivals, ..self }
    }
}

/// The answer to a [`Question`].
pub(crate) struct Appraisal {
    /// The guesses that are still needed, if there were no limit.
    pub(crate) value: Figure,
    /// The guess with the best chance of winning in time, and then the quickest.
    pub(crate) best: Rated,
    /// The rivals of the question, in order.
    pub(crate) rivals: Vec<Rated>,
    /// Whether the quickest guess is known to risk running out of guesses.
    pub(crate) limit_binds: bool,
}

/// Appraises the positions of one game, in the order in which they were played.
pub(crate) struct Appraiser<'a> {
    rules: Rules,
    study: Option<&'a Study>,
    allowance: Allowance,
    estimator: Option<Estimator>,
    /// How many candidates the last position had. A guess that tells nothing leaves it as it was.
    candidates: u64,
    /// The methods that are yet to be tried on that position, the best last.
    methods: Vec<Method>,
    searched: Option<Searched<'a>>,
}

impl<'a> Appraiser<'a> {
    pub(crate) fn new(rules: Rules, study: Option<&'a Study>, deadline: Instant) -> Self {
        Self {
            rules,
            study,
            allowance: Allowance::new(deadline),
            estimator: None,
            candidates: 0,
            methods: Vec::new(),
            searched: None,
        }
    }

    pub(crate) fn appraise(&mut self, question: Question<'_>) -> Appraisal {
        self.search(question).unwrap_or_else(|| {
            let rules = self.rules;
            let estimator = self.estimator.get_or_insert_with(|| Estimator::new(rules));
            estimator.appraise(question)
        })
    }

    /// Limits it to a third of a game's steps.
    pub(crate) fn hurried(mut self) -> Self {
        self.allowance.left.0 /= 3;
        self
    }

    /// Lets it take the seconds needed to prove a mid-sized board. A browser's worker would take no
    /// request meanwhile, so there it relies on pondering.
    pub(crate) fn thorough(mut self) -> Self {
        if is_mid_sized(self.rules) && !cfg!(target_family = "wasm") {
            self.allowance.reserve = RESERVE;
        }
        self
    }

    /// Drops the current search, because the next question is about a different game.
    pub(crate) fn forget_position(&mut self) {
        self.candidates = 0;
    }

    /// Whether any further appraisal would be only an estimate, for want of steps or of time.
    pub(crate) fn is_exhausted(&self) -> bool {
        self.allowance.is_exhausted()
    }

    /// Whether a quick search fails to show that `guess` is sure to win in time. A search that
    /// cannot be finished raises no doubt.
    pub(crate) fn may_lose(&mut self, question: Question<'_>, guess: Code) -> bool {
        let Some(left) = question.left else {
            return false;
        };
        let method = Method::Lookahead(Effort::LEAST);
        let wins = self.space(question).position(method).and_then(|position| {
            (self.allowance).spend(method, |budget| position.wins_of(guess, left, budget))
        });
        wins.map_or(left <= Estimator::FORESIGHT, |wins| !wins.are_certain())
    }

    fn space(&self, question: Question<'_>) -> SearchSpace<'a> {
        SearchSpace::new(self.rules, self.study, question.rows, question.survey)
    }

    fn search(&mut self, question: Question<'_>) -> Option<Appraisal> {
        let space = self.space(question);
        if self.candidates != question.survey.count() {
            self.candidates = question.survey.count();
            self.methods = space.methods();
            let can_prove = self.study.is_some_and(Study::is_warm) || self.allowance.reserve.0 > 0;
            if can_prove && self.methods.last().is_some_and(|&it| it != Method::Proof) {
                self.methods.push(Method::Proof);
            }
            self.searched = None;
        }
        loop {
            let appraisal = (self.searched.as_ref())
                .and_then(|searched| searched.appraise(question, &space, &mut self.allowance));
            if appraisal.is_some() {
                return appraisal;
            }
            self.searched = None;
            self.searched = Searched::new(&space, self.methods.pop()?, &mut self.allowance);
        }
    }
}
