//! The charts that both boards and reports show.

use mm_coach::Figure;
use mm_coach::Partition;
use mm_config::Variant;
use mm_records::Statistics;
use mm_words::{Text, ToText, say};

use super::ColumnKind::{Bars, Numbers, Words};
use crate::report::{Block, Piece, Table, TableRow, plain};

impl Block {
    /// A chart of how each of `splits` divides the codes, and its key; nothing if there are none.
    /// With `losses`, it also shows what each gives away.
    pub fn splits(variant: &Variant, splits: &[Partition], losses: &[Figure]) -> Vec<Self> {
        if splits.is_empty() {
            return Vec::new();
        }
        let mut columns = vec![
            (say!("guess"), Words),
            (say!("column-worst"), Numbers),
            (say!("column-groups"), Bars),
        ];
        let mut key = vec![say!("splits-key")];
        if !losses.is_empty() {
            columns.insert(1, (say!("column-lost"), Numbers));
            key.push(say!("legend-lost"));
            key.extend(
                losses
                    .iter()
                    .any(|it| !it.proven)
                    .then_some(say!("legend-estimate")),
            );
        }
        let row = |(at, split): (usize, &Partition)| {
            let mut row = TableRow::from([
                plain(variant.code_text(split.guess)),
                plain(split.precision.count_text(split.worst())),
                Piece::Split(split.clone()),
            ]);
            row.cells.splice(1..1, losses.get(at).map(plain));
            row
        };
        let table = Self::Table(Table::new(&columns, splits.iter().enumerate().map(row)));
        [table]
            .into_iter()
            .chain(key.iter().map(Self::faint))
            .collect()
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
