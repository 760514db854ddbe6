use mm_coach::{Coaching, Plan};
use mm_config::Variant;
use mm_core::{Code, Row};

/// How much a board's hints give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStyle {
    /// A conclusion that helps with the next guess, and then a guess to play.
    Game,
    /// Only conclusions that help with the next guess.
    Practice,
    /// A nudge before each conclusion, and nothing that has not been explained.
    Puzzle,
    /// Any conclusion, for a player who is not guessing.
    Open,
}

/// The board that a question is about.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub(crate) coach: &'a dyn Coaching,
    pub(crate) variant: &'a Variant,
    pub(crate) rows: &'a [Row],
    pub(crate) style: HintStyle,
    /// The guess that the board itself proposes, and any that the player plays in its place.
    pub(crate) proposal: Option<(&'a Plan, Option<Code>)>,
}

impl<'a> Position<'a> {
    /// `rows` under `variant`, to be explained by `coach` in this style.
    pub fn new(
        coach: &'a dyn Coaching,
        variant: &'a Variant,
        rows: &'a [Row],
        style: HintStyle,
    ) -> Self {
        Self {
            coach,
            variant,
            rows,
            style,
            proposal: None,
        }
    }

    /// The same where the board proposes `plan`, and the player may have their `own` guess.
    #[must_use]
    pub fn proposing(mut self, plan: Option<&'a Plan>, own: Option<Code>) -> Self {
        self.proposal = plan.map(|plan| (plan, own));
        self
    }
}
