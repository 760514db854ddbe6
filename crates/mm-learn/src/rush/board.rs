//! One player's rush as a [`Flow`].

use std::time::Duration;

use jiff::Timestamp;
use mm_link::Link;
use mm_records::Retention;
use mm_screen::{Action, Block, Command, Scene, Topic};
use mm_session::{Context, Flow, OpenError, Play, Refusal, Slot, Start};
use mm_words::say;

use super::run::Rush;
use super::saved::BestRush;

#[derive(Clone)]
pub(super) struct RushBoard {
    slot: Slot,
    rush: Rush,
    started: Timestamp,
    /// When this state came about.
    at: Timestamp,
}

/// The clock starts at once.
impl Start for Rush {
    fn start(self, context: &Context) -> Result<Play, OpenError> {
        let now = context.now().timestamp();
        Ok(Play::new(RushBoard {
            slot: Slot::drawn(context),
            rush: self,
            started: now,
            at: now,
        }))
    }
}

impl RushBoard {
    pub(super) fn restore(slot: Slot) -> Result<Play, OpenError> {
        let (rush, started) = Rush::restore(&slot.state())?;
        let at = slot.context().now().timestamp();
        Ok(Play::new(Self {
            slot,
            rush,
            started,
            at,
        }))
    }

    /// A clock that has been set back past the start gives no time.
    fn elapsed(&self) -> Duration {
        self.at
            .duration_since(self.started)
            .try_into()
            .unwrap_or(self.rush.length)
    }

    fn is_over(&self) -> bool {
        self.rush.time_left(self.elapsed()).is_none()
    }
}

impl Flow for RushBoard {
    fn scene(&self) -> Scene {
        let mut scene = self.rush.scene(self.elapsed(), self.at);
        if self.is_over() {
            self.rush.reveal(&mut scene);
            match BestRush::own(self.slot.context(), self.rush.variant(), self.rush.length) {
                Some(best) if best.board == self.slot.key() => {
                    scene.say(Topic::Win, [say!("rush-new-best")])
                }
                best => scene.say(
                    Topic::Ending,
                    best.map(|it| say!("rush-best", best = it.solved)),
                ),
            }
            scene.offer([Command::Again]);
        }
        scene.erased()
    }

    fn act(&self, action: Action) -> Result<Play, Refusal> {
        let mut next = Self {
            at: self.slot.context().now().timestamp().max(self.at),
            ..self.clone()
        };
        match action {
            _ if self.is_over() => return Err(Refusal::OutOfTurn),
            _ if next.is_over() || action == Action::TimeUp => {}
            Action::Guess(answer) => next.rush = self.rush.answered(answer, next.elapsed())?,
            Action::GiveUp => next.rush = self.rush.stopped(),
            _ if action.is_a_question() => return Err(Refusal::Because(say!("rush-has-no-help"))),
            _ => return Err(Refusal::OutOfTurn),
        }
        next.bookmark()?;
        Ok(Play::new(next))
    }

    fn slot(&self) -> &Slot {
        &self.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        let retention = match self.rush.answers() {
            0 => Retention::Passing,
            _ if self.is_over() => Retention::Lasting,
            _ => Retention::Resumable,
        };
        self.rush.save(&self.slot, self.started, retention)
    }

    fn link(&self) -> Link {
        self.rush.opening().with_board(self.slot.key())
    }

    fn next(&self, _: Command) -> Option<Play> {
        let again = Rush::new(self.rush.variant(), self.rush.length, None);
        again.and_then(|it| it.start(self.slot.context())).ok()
    }

    fn appendix(&self) -> Vec<Block> {
        self.rush.reasons()
    }

    fn is_prepared(&self) -> bool {
        self.rush.is_prepared()
    }

    fn prepare(&self) {
        self.rush.prepare();
    }
}
