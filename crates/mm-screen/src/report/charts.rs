//! The charts that both boards and reports show.

use mm_coach::Partition;
use mm_config::Variant;
use mm_records::Statistics;
use mm_words::{Text, ToText, say};

use super::ColumnKind::{Bars, Numbers, Words};
use crate::report::{Block, Emphasis, Piece, Table, plain};

impl Block {
    /// A chart of how each of `splits` divides the codes, and its key; nothing if there are none.
    pub fn splits(variant: &Variant, splits: &[Partition]) -> Vec<Self> {
        let columns = [
            (say!("guess"), Words),
            (say!("column-worst"), Numbers),
            (say!("column-groups"), Bars),
        ];
        let row = |split: &Partition| {
            [
                plain(variant.code_text(split.guess)),
                plain(split.precision.count_text(split.worst())),
                Piece::Split(split.clone()),
            ]
        };
        match splits {
            [] => Vec::new(),
            _ => vec![
                Self::Table(Table::new(&columns, splits.iter().map(row))),
                Self::text(Emphasis::Faint, say!("splits-key")),
            ],
        }
    }

    /// The main `figures`, and the spread of guesses with `won_in` marked. `streak` is the streak
    /// to show, with its name.
    pub fn standing(
        figures: &Statistics,
        won_in: Option<usize>,
        streak: (usize, Text),
    ) -> Vec<Self> {
        let rate = (figures.win_rate()).map(|rate| format!("{:.0}%", 100.0 * rate));
        let average = (figures.guesses.as_ref()).map(|trend| format!("{:.1}", trend.average));
        let tiles = [
            Some((figures.played.to_text(), say!("tile-played"))),
            rate.map(|rate| (rate.to_text(), say!("tile-won"))),
            Some((streak.0.to_text(), streak.1)),
            average.map(|average| (average.to_text(), say!("tile-average"))),
        ];
        let mut blocks = vec![Self::Tiles(tiles.into_iter().flatten().collect())];
        if !figures.histogram.is_empty() {
            blocks.push(Self::Spread(figures.histogram.clone(), won_in));
        }
        blocks
    }
}
