//! A review in words.

use mm_config::Variant;

use super::{Review, ReviewedMove};

/// From this skill on, a guess is no mistake.
const SOUND: u8 = 85;

impl ReviewedMove {
    /// A few words on a guess that could not have won; otherwise nothing.
    pub fn remark(&self) -> Option<String> {
        let row = self.ignored?;
        Some(if self.skill.get() >= SOUND {
            format!("a good probe; does not fit row {row}")
        } else {
            format!("ignores row {row}")
        })
    }
}

impl Review {
    /// A line or two of advice.
    pub fn advice(&self, variant: &Variant) -> Vec<String> {
        let numbered = self.moves.iter().zip(1..);
        let weakest = numbered
            .min_by_key(|(played, _)| played.skill)
            .filter(|(played, _)| played.skill.get() < SOUND);
        let lesson = match weakest {
            None if self.moves.is_empty() => return Vec::new(),
            None => "Well played: every guess made good use of what you knew.".to_owned(),
            Some((played, number)) => {
                let best = variant.write_code(played.best);
                match played.ignored {
                    Some(row) if played.before == 1 => {
                        format!(
                            "By guess {number} you had it pinned down: only {best} fitted. A second look at row {row} would have shown it."
                        )
                    }
                    Some(row) => format!(
                        "Guess {number} has the most to teach: it did not fit row {row}, and {best} would have told you more. Try each guess against the rows above it."
                    ),
                    None => format!(
                        "Guess {number} has the most to teach: {best} would have left {:.1} codes on average, against {:.1}. Look for a guess whose feedback is hard to foresee.",
                        played.best_expected, played.expected
                    ),
                }
            }
        };
        let luck = match self
            .luck()
            .filter(|_| self.moves.len() > 2)
            .map(|luck| luck.get())
        {
            Some(..=35) => {
                Some("The feedback was unkind this time, and that is no fault of yours.")
            }
            Some(70..) => Some("The feedback was kind this time."),
            _ => None,
        };
        [lesson]
            .into_iter()
            .chain(luck.map(str::to_owned))
            .collect()
    }
}
