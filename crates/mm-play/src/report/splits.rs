//! Charts of how guesses split the codes that fit.

use mm_coach::{Partition, RatedGuess};
use mm_config::Variant;
use mm_words::{Text, say};

use super::ColumnKind::{Bars, Numbers, Words};
use super::Emphasis::Faint;
use super::{Block, Piece, Report, Table, plain};

fn worst(split: &Partition) -> Piece {
    plain(split.precision.count_text(split.worst()))
}

impl Block {
    /// A chart of `splits`, and its key; nothing if there are none.
    pub fn splits(variant: &Variant, splits: &[Partition]) -> Vec<Self> {
        let columns = [
            (say!("guess"), Words),
            (say!("column-worst"), Numbers),
            (say!("column-groups"), Bars),
        ];
        let row = |split: &Partition| {
            [
                plain(variant.code_text(split.guess)),
                worst(split),
                Piece::Split(split.clone()),
            ]
        };
        match splits {
            [] => Vec::new(),
            _ => vec![
                Self::Table(Table::new(&columns, splits.iter().map(row))),
                Self::text(Faint, say!("splits-key")),
            ],
        }
    }
}

impl Report {
    /// What each of `ratings` gives away, and how it splits the codes. It is empty if there are none.
    pub fn ratings(variant: &Variant, ratings: &[RatedGuess]) -> Self {
        let columns = [
            (say!("guess"), Words),
            (say!("column-lost"), Numbers),
            (say!("column-worst"), Numbers),
            (say!("column-groups"), Bars),
        ];
        let row = |RatedGuess {
                       partition, lost, ..
                   }: &RatedGuess| {
            [
                plain(variant.code_text(partition.guess)),
                plain(lost),
                worst(partition),
                Piece::Split(partition.clone()),
            ]
        };
        let is_estimate = ratings.iter().any(|rated| !rated.lost.proven);
        let key = [say!("splits-key"), say!("legend-lost")]
            .into_iter()
            .chain(is_estimate.then_some(say!("legend-estimate")));
        let blocks = [Block::Table(Table::new(&columns, ratings.iter().map(row)))]
            .into_iter()
            .chain(key.map(|line| Block::text(Faint, line)));
        Self::new(
            Text::NOTHING,
            blocks.filter(|_| !ratings.is_empty()).collect(),
        )
    }
}
