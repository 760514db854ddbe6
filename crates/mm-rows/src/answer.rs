//! The kinds of answer to a player's question, and how each is shown on the board.

use std::sync::Arc;

use mm_coach::{OutOfTime, Plan};
use mm_core::Code;
use mm_screen::{Reply, RowsView, Trial};
use mm_tutor::{Findings, Hint};
use mm_words::{Text, say};

use crate::position::Position;

#[derive(Clone)]
pub(crate) enum Answer {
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
pub(crate) struct Conclusion {
    pub(crate) hint: Arc<Hint>,
    /// What stands above the lines of the argument.
    pub(crate) text: Text,
    /// What was known before it.
    pub(crate) before: Findings,
    pub(crate) told: usize,
}

impl Conclusion {
    pub(crate) fn lines_left(&self) -> usize {
        self.hint.lines.len() - self.told
    }

    /// What the lines that have been told prove.
    pub(crate) fn proven(&self) -> Findings {
        let last = self.hint.lines[..self.told]
            .iter()
            .rfind(|line| !line.is_supposed);
        last.map_or(self.before, |line| line.findings)
    }
}

impl Answer {
    /// Whether it stays on show when the next question is asked.
    pub(crate) fn lasts(&self) -> bool {
        matches!(self, Self::Conclusion(_) | Self::Suggestion(_))
    }

    pub(crate) fn reply(&self, board: &RowsView) -> Reply {
        match self {
            Self::Nudge(hint) => Reply::of(&hint.nudge),
            Self::Conclusion(conclusion) => Reply {
                lines: conclusion.hint.lines[..conclusion.told].to_vec(),
                lines_left: conclusion.lines_left(),
                ..Reply::of(&conclusion.text)
            },
            Self::Suggestion(plan) => {
                Reply::of(say!("a-hint", hint = plan.summary(&board.variant)))
            }
            Self::Check(trial) => Reply::of(trial.verdict(&board.variant, &board.rows)),
            Self::Plain(reply) => reply.clone(),
        }
    }

    /// Lights what it speaks of on the board.
    pub(crate) fn light(&self, board: &mut RowsView) {
        match self {
            Self::Nudge(hint) => board.cited.clone_from(&hint.summary.rows),
            Self::Conclusion(conclusion) => {
                let line = conclusion.hint.lines[..conclusion.told].last();
                // The conclusion is not taken as known while it is being argued for.
                if line.is_some() && conclusion.lines_left() > 0 {
                    board.findings = conclusion.proven();
                }
                let line = line.unwrap_or(&conclusion.hint.summary);
                (board.cited, board.focus) = (line.rows.clone(), Some(line.clone()));
            }
            Self::Check(trial) => board.show_trial(*trial),
            Self::Plain(_) | Self::Suggestion(_) => {}
        }
    }
}

/// Why the guess of `plan` is played: how it splits the codes, beside how the player's `own` does.
pub(crate) fn reason_for(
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
        (Some(own), None) => match &at.coach.rate(at.variant.rules(), at.rows, &guesses)?[..] {
            [suggested, other] if suggested.lost.guesses != other.lost.guesses => {
                let lead = other.lost.guesses - suggested.lost.guesses;
                let better = usize::from(lead < 0.0);
                splits[better].advantage_over(&splits[1 - better], lead.abs(), at.variant)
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
