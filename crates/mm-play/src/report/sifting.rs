//! One guess of a review, opened to show the codes that it sifted.

use mm_coach::{OutOfTime, Partition, Precision};
use mm_core::{Code, Row, RowNumber};
use mm_words::{Text, say};

use crate::{GameReview, Lobby};

/// The most codes that are shown of each kind.
const CODES_SHOWN: usize = 60;

/// What one guess did to the codes that fitted before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sifting {
    /// How the guess compares with the best.
    pub critique_text: Vec<Text>,
    /// The same in English.
    pub critique: Vec<String>,
    /// How it split the codes, and how a better guess would have.
    pub splits: Vec<Partition>,
    /// The codes that it left, and then any that it ruled out.
    pub groups: Vec<SiftedCodes>,
}

/// Some codes that a guess left, or some that it ruled out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SiftedCodes {
    /// Which they are, and how many.
    pub heading_text: Text,
    /// The same in English.
    pub heading: String,
    /// The first few of them.
    pub codes: Vec<Code>,
}

fn group(name: Text, count: u64, precision: Precision, mut codes: Vec<Code>) -> SiftedCodes {
    codes.truncate(CODES_SHOWN);
    let (shown, count, is_all) = (
        codes.len(),
        precision.count_text(count),
        codes.len() as u64 >= count,
    );
    let heading_text = say!("sifted-codes", name, count, is_all, shown);
    SiftedCodes {
        heading: heading_text.to_string(),
        heading_text,
        codes,
    }
}

impl Lobby {
    /// The guess `number` of `game` in detail; `None` if there is no such guess.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn sift(&self, game: &GameReview, number: RowNumber) -> Result<Option<Sifting>, OutOfTime> {
        let rows = game.rows();
        let Some(&row) = rows.get(number.index()) else {
            return Ok(None);
        };
        let survey = |rows: &[Row]| self.coach().survey(game.variant.rules(), rows);
        let (before, after) = (
            survey(&rows[..number.index()])?,
            survey(&rows[..number.get()])?,
        );
        let gone = before.codes().iter().filter(|&&code| !row.admits(code));
        let gone_count = before.count().saturating_sub(after.count());
        let mut groups = vec![
            group(
                say!("sifted-left"),
                after.count(),
                after.precision(),
                after.codes().to_vec(),
            ),
            group(
                say!("sifted-out"),
                gone_count,
                before.precision(),
                gone.copied().collect(),
            ),
        ];
        groups.retain(|group| !group.codes.is_empty());
        let mut so_far = game.review.clone();
        so_far.moves.truncate(number.get());
        Ok(Some(Sifting {
            critique_text: so_far.critique_text(&game.variant),
            splits: so_far.partitions(number),
            critique: so_far.critique(&game.variant),
            groups,
        }))
    }
}
