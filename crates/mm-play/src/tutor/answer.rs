//! The kinds of answer that a lesson gives, and how each is put on a scene.

use std::sync::Arc;

use mm_coach::{OutOfTime, Plan};
use mm_core::Code;
use mm_tutor::{Findings, Hint};
use mm_words::{Text, say};

use super::Position;
use crate::{Reply, Scene, Trial};

#[derive(Clone)]
pub(super) enum Answer {
    /// The rows to look at, and what to ask of them.
    Nudge(Arc<Hint>),
    Conclusion(Conclusion),
    /// A guess to play.
    Suggestion(Arc<Plan>),
    Check(Trial),
    /// Anything that needs nothing of the board.
    Plain(Reply),
}

/// A hint, and how much of its argument has been told.
#[derive(Clone)]
pub(super) struct Conclusion {
    pub(super) hint: Arc<Hint>,
    /// What is said until the argument takes its place.
    pub(super) text: Text,
    /// What was known before it.
    pub(super) before: Findings,
    pub(super) told: usize,
}

impl Conclusion {
    pub(super) fn lines_left(&self) -> usize {
        self.hint.lines.len() - self.told
    }

    /// What the lines that have been told prove.
    pub(super) fn proven(&self) -> Findings {
        let last = self.hint.lines[..self.told]
            .iter()
            .rfind(|line| !line.is_supposed);
        last.map_or(self.before, |line| line.findings)
    }
}

impl Answer {
    /// Whether it stays on show when the next question is asked.
    pub(super) fn lasts(&self) -> bool {
        matches!(self, Self::Conclusion(_) | Self::Suggestion(_))
    }

    pub(super) fn reply(&self, scene: &Scene) -> Reply {
        match self {
            Self::Nudge(hint) => Reply::of(&hint.nudge),
            Self::Conclusion(conclusion) => Reply {
                lines: conclusion.hint.lines[..conclusion.told].to_vec(),
                lines_left: conclusion.lines_left(),
                ..Reply::of(if conclusion.told == 0 {
                    &conclusion.text
                } else {
                    &conclusion.hint.conclusion
                })
            },
            Self::Suggestion(plan) => {
                Reply::of(say!("a-hint", hint = plan.summary(&scene.variant)))
            }
            Self::Check(trial) => Reply::of(trial.verdict(&scene.variant, &scene.rows)),
            Self::Plain(reply) => reply.clone(),
        }
    }

    /// Lights what it speaks of on the board.
    pub(super) fn light(&self, scene: &mut Scene) {
        match self {
            Self::Nudge(hint) => scene.cited.clone_from(&hint.summary.rows),
            Self::Conclusion(conclusion) => {
                let line = conclusion.hint.lines[..conclusion.told].last();
                // The conclusion is not taken as known while it is being argued for.
                if line.is_some() && conclusion.lines_left() > 0 {
                    scene.findings = conclusion.proven();
                }
                let line = line.unwrap_or(&conclusion.hint.summary);
                (scene.cited, scene.focus) = (line.rows.clone(), Some(line.clone()));
            }
            Self::Check(trial) => scene.show_trial(*trial),
            Self::Plain(reply) => {
                scene.grid = Some(reply.grid.clone()).filter(|grid| !grid.is_empty())
            }
            Self::Suggestion(_) => {}
        }
    }
}

/// Why the guess of `plan` is played: how it splits the codes, beside how the player's `own` does.
pub(super) fn reason_for(
    plan: &Plan,
    own: Option<Code>,
    at: Position<'_>,
) -> Result<Reply, OutOfTime> {
    let guesses: Vec<Code> = [plan.guess].into_iter().chain(own).collect();
    let splits: Vec<_> = guesses
        .iter()
        .map(|&guess| plan.survey.partition(at.rows, guess))
        .collect();
    let text = match (own, plan.chance) {
        // A rating knows nothing of the guess limit, which is then the real reason.
        (_, Some(_)) => plan.summary(at.variant),
        (None, None) => say!(
            "why-this-guess",
            guess = at.variant.code_text(plan.guess),
            groups = splits[0].parts.len()
        )
        .then(plan.pace()),
        (Some(own), None) => match &at
            .lobby
            .coach()
            .rate(at.variant.rules(), at.rows, &guesses)?[..]
        {
            [suggested, other] if suggested.lost.guesses < other.lost.guesses => {
                splits[0].advantage_over(&splits[1], at.variant)
            }
            [suggested, other] if other.lost.guesses < suggested.lost.guesses => {
                splits[1].advantage_over(&splits[0], at.variant)
            }
            _ => say!(
                "just-as-good",
                own = at.variant.code_text(own),
                guess = at.variant.code_text(plan.guess)
            ),
        },
    };
    Ok(Reply {
        splits,
        ..Reply::of(text)
    })
}
