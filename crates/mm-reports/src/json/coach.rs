//! The JSON of `assist` and `review`.

use std::collections::BTreeMap;

use mm_coach::{Advice, Basis, Habit, Precision, RatedGuess, Review, ReviewedMove};
use mm_config::{FeedbackObject, Variant};
use mm_core::Code;
use serde::Serialize;

use crate::json::Decimal;

/// The default is the answer when time has run out.
#[derive(Default, Serialize)]
pub(crate) struct Assistance {
    solved: bool,
    remaining: Option<u64>,
    exact: bool,
    guess: Option<String>,
    could_win: Option<bool>,
    worst: Option<u64>,
    expected: Option<Decimal>,
    candidates: Vec<String>,
    suspects: Vec<usize>,
    basis: Option<&'static str>,
    chance: Option<Decimal>,
    chance_proven: Option<bool>,
    best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rated: Option<Vec<Rated>>,
}

#[derive(Serialize)]
struct Rated {
    guess: String,
    lost: Decimal,
    proven: bool,
    could_win: bool,
    parts: BTreeMap<String, u64>,
}

impl Assistance {
    pub(crate) fn with_best(self, variant: &Variant, best: Option<Code>) -> Self {
        Self {
            best: best.map(|best| variant.write_code(best)),
            ..self
        }
    }

    pub(crate) fn with_ratings(self, variant: &Variant, ratings: Option<&[RatedGuess]>) -> Self {
        let rated = |RatedGuess {
                         partition, lost, ..
                     }: &RatedGuess| Rated {
            guess: variant.write_code(partition.guess),
            lost: Decimal(lost.guesses),
            proven: lost.proven,
            could_win: partition.could_win,
            parts: (partition.parts.iter())
                .map(|(feedback, size)| (feedback.to_string(), *size))
                .collect(),
        };
        Self {
            rated: ratings.map(|all| all.iter().map(rated).collect()),
            ..self
        }
    }

    pub(crate) fn new(variant: &Variant, advice: Option<&Advice>, codes_shown: usize) -> Self {
        match advice {
            None => Self::default(),
            Some(&Advice::Solved(code)) => Self {
                solved: true,
                remaining: Some(1),
                exact: true,
                candidates: vec![variant.write_code(code)],
                ..Self::default()
            },
            Some(Advice::Mend(diagnosis)) => Self {
                remaining: Some(0),
                exact: diagnosis.cut_short.is_none(),
                suspects: diagnosis
                    .suspects
                    .iter()
                    .map(|suspect| suspect.number.get())
                    .collect(),
                ..Self::default()
            },
            Some(Advice::Play(plan)) => Self {
                remaining: Some(plan.survey.count()),
                exact: plan.survey.precision() == Precision::Exact,
                guess: Some(variant.write_code(plan.guess)),
                could_win: Some(plan.could_win),
                basis: Some(match plan.basis {
                    Basis::Strategy => "strategy",
                    Basis::StandIn => "stand-in",
                    Basis::Safest => "limit",
                    Basis::Quickest => "quickest",
                    _ => "sample",
                }),
                chance: plan.chance.map(|chance| Decimal(chance.share())),
                chance_proven: plan.chance.map(|chance| chance.proven),
                worst: Some(plan.worst),
                expected: Some(Decimal(plan.expected)),
                candidates: plan
                    .survey
                    .codes()
                    .iter()
                    .take(codes_shown)
                    .map(|&code| variant.write_code(code))
                    .collect(),
                ..Self::default()
            },
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Reviewed {
    secret: Option<String>,
    par: Decimal,
    par_proven: bool,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    guess: String,
    #[serde(flatten)]
    feedback: FeedbackObject,
    before: u64,
    after: u64,
    expected: Decimal,
    best: String,
    best_expected: Decimal,
    could_win: bool,
    exact: bool,
    skill: u8,
    luck: u8,
    lost: Decimal,
    fortune: Decimal,
    proven: bool,
    chance: Option<Decimal>,
    best_chance: Option<Decimal>,
    chance_proven: Option<bool>,
    habit: Option<&'static str>,
}

impl Reviewed {
    pub(crate) fn new(
        variant: &Variant,
        secret: Option<Code>,
        review: &Review,
        habits: &[Option<Habit>],
    ) -> Self {
        let object = |(played, habit): (&ReviewedMove, &Option<Habit>)| Move {
            habit: habit.map(Habit::name),
            guess: variant.write_code(played.row.guess),
            feedback: played.row.feedback.into(),
            before: played.before,
            after: played.after,
            expected: Decimal(played.expected),
            best: variant.write_code(played.best),
            best_expected: Decimal(played.best_expected),
            could_win: played.ignored.is_none(),
            exact: played.basis == Basis::Strategy,
            skill: played.skill.get(),
            luck: played.luck.get(),
            lost: Decimal(played.lost.guesses),
            fortune: Decimal(played.fortune.guesses),
            proven: played.is_proven(),
            chance: played.chance.map(|chance| Decimal(chance.share())),
            best_chance: played.best_chance.map(|chance| Decimal(chance.share())),
            chance_proven: (played.chance.zip(played.best_chance))
                .map(|(own, best)| own.proven && best.proven),
        };
        Self {
            secret: secret.map(|secret| variant.write_code(secret)),
            par: Decimal(review.par.guesses),
            par_proven: review.par.proven,
            moves: review.moves.iter().zip(habits).map(object).collect(),
        }
    }
}
