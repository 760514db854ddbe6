//! A review in one line, as on a golf card.

use mm_words::{Text, ToText, say};

use super::Review;
use crate::Figure;

/// Whose guesses are reviewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reviewed {
    /// The reader's own.
    Player,
    /// The computer's.
    Computer,
    /// Those of someone else, who has shared the review.
    Other,
}

impl Reviewed {
    /// The selector that messages choose their wording by.
    pub(super) fn key(self) -> Text {
        Text::key(<&str>::from(self))
    }
}

/// How the feedback of a game came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    /// The feedback was scored against one secret, so it was a matter of luck.
    Honest,
    /// The maker chose it to leave the most codes.
    Dodging,
}

impl Review {
    /// `Par 4.34. Your choices cost 0.68, luck gave you 1.02, so you took 4.` It is `None` if no
    /// guess was played.
    pub fn card(&self, reviewed: Reviewed) -> Option<Text> {
        let (last, taken) = (self.moves.last()?, self.moves.len());
        let who = reviewed.key();
        let lost = self.lost();
        let cost = match lost.hundredths() {
            0 if lost.guesses > 0.0 => say!("next-to-nothing"),
            0 if lost.proven => say!("nothing"),
            _ => lost.to_text(),
        };
        // Luck takes up the rounding, so that the line adds up as it is written.
        let fortune = self.par.hundredths() + lost.hundredths()
            - self.still_needed.hundredths()
            - 100 * taken as i64;
        let size = Figure::new(fortune.abs() as f64 / 100.0, self.fortune().proven);
        let is_gain = fortune >= 0;
        let luck = match (fortune, self.answers) {
            (_, Answers::Dodging) => say!("card-dodging", who, is_gain, size),
            (0, _) => say!("card-even-luck"),
            _ => say!("card-luck", who, is_gain, size),
        };
        let needed = self.still_needed;
        let result = match last.row.wins() {
            true => say!("card-took", who, taken),
            false => say!("card-still-needed", who, guesses = taken, needed),
        };
        Some(say!("card", par = self.par, who, cost, luck, result))
    }
}
