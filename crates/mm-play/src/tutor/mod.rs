//! Learning to reason: lessons on any board, puzzles, and practice.

mod drills;
mod explained;
mod lesson;
mod practice;
mod puzzle;

use mm_config::Variant;
use mm_core::Row;
use mm_records::{Attempt, Exercise, Grade, Mastery};

pub(crate) use self::drills::Drill;
pub use self::explained::Explained;
pub(crate) use self::lesson::{AS_FAR_AS_IT_GETS, Lesson, nothing_yet};
pub use self::puzzle::Puzzles;
use crate::Lobby;
use crate::access::{RecordReader, RecordWriter};

impl Lobby {
    /// The player's standing with the tutor; a newcomer's, if the records cannot be read.
    pub fn mastery(&self) -> Mastery {
        let attempts = self.reader().read_attempts(&self.own());
        Mastery::of(self.player(), &attempts.unwrap_or_default())
    }

    /// A store that fails only leaves a [warning](Lobby::take_warning).
    fn save_attempt(&self, exercise: Exercise, variant: &Variant, rows: &[Row], grade: Grade) {
        let (player, now) = (self.player().clone(), self.now().timestamp());
        let attempt = Attempt::new(player, now, exercise, variant.clone(), rows.to_vec(), grade);
        match self.writer().write_attempt(&attempt) {
            Ok(()) => self.save_warning().clear(),
            Err(error) => self.save_warning().raise(error),
        }
    }
}
