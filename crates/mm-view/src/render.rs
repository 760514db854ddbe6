//! Drawing the reports of `mm-screen`. The glyphs of bars and trends are chosen here alone.

use mm_coach::Partition;
use mm_core::{Feedback, Row};
use mm_io::{Line, Tone};
use mm_screen::{Block, ColumnKind, Emphasis, FinalRecord, Piece, Table, TableRow};
use mm_words::{Text, say};

use crate::board::marked_code;
use crate::table::aligned;
use crate::{Renderer, diagram, marks};

/// The blocks of a split, before the gaps between them and any that are rounded up to one.
const SPLIT_WIDTH: f64 = 24.0;
/// The length of the longest bar, where bars are the point of a table and where they are not.
const BAR_WIDTH: usize = 32;
const SMALL_BAR_WIDTH: usize = 10;

/// The columns that the figures beside a bar take.
const FIGURES_WIDTH: usize = 18;

/// More blocks than this would not fit a line, so the smallest are only counted.
const MOST_BLOCKS: usize = 20;
const HEIGHTS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

impl Renderer {
    /// `Game 3: won, 2 guesses (OOOO YRBY), secret YRBY.`
    pub fn summary(self, ended: &FinalRecord) -> Line {
        self.blocks(&[Block::summary(ended.id, &ended.record)])
            .into_iter()
            .collect()
    }

    /// The lines of `blocks`.
    pub fn blocks(self, blocks: &[Block]) -> Vec<Line> {
        let lines = |block: &Block| match block {
            Block::Heading(pieces) | Block::Text(pieces) => {
                vec![
                    pieces
                        .iter()
                        .map(|each| self.piece(each, ColumnKind::Words))
                        .collect(),
                ]
            }
            Block::Table(table) => self.table(table),
            Block::Rows(variant, played) => self.rows(variant, played),

            Block::Diagram(drawn) => diagram(drawn),
            Block::Gap | Block::NewPage => vec![Line::new()],
            Block::Games(games) => self.games(games),
            Block::Share(link) => link.lines.iter().map(|line| self.plain(line)).collect(),
            Block::File(_, text) => text
                .lines()
                .map(|line| self.plain(Text::verbatim(line)))
                .collect(),
            Block::Tiles(tiles) => vec![
                tiles
                    .iter()
                    .map(|(figure, what)| {
                        self.strong(figure)
                            .plain(" ")
                            .then(self.faint(what))
                            .plain("   ")
                    })
                    .collect(),
            ],
            Block::Spread(counts, marked) => {
                let mut table = Table::spread(say!("column-wins"), counts);
                for (row, guesses) in table.rows.iter_mut().zip(1..) {
                    row.stands_out = *marked == Some(guesses);
                }
                self.table(&table)
            }
            Block::Calendar(days, _) => self.calendar(days),
            Block::Address(label, address) => {
                vec![self.plain(say!("labelled", label, text = Text::verbatim(address)))]
            }
            Block::Step(step, _) => {
                vec![Line::new().toned(Tone::Accent, "▸ ").then(self.plain(step))]
            }
        };
        blocks.iter().flat_map(lines).collect()
    }

    /// A line of headings, a line for each row, and under a row any remark on it.
    pub fn table(self, data: &Table) -> Vec<Line> {
        let headings = data
            .columns
            .iter()
            .map(|column| Line::new().faint(self.words(&column.heading)));
        let cells = |row: &TableRow| {
            let mut cells: Vec<Line> = (row.cells.iter().zip(&data.columns))
                .map(|(cell, column)| self.piece(cell, column.holds))
                .collect();
            if let Some(first) = cells.first_mut().filter(|_| row.stands_out) {
                *first = Line::new().toned(Tone::Bad, "▸").then(first.clone());
            }
            cells
        };
        let rows = [headings.collect()]
            .into_iter()
            .chain(data.rows.iter().map(cells));
        let mut aligned = aligned(&data.columns, rows.collect()).into_iter();
        let mut lines: Vec<Line> = aligned.next().into_iter().collect();
        for (line, row) in aligned.zip(&data.rows) {
            lines.push(line);
            lines.extend(
                (row.remark.iter())
                    .map(|remark| Line::from("     ").hanging().then(self.faint(remark))),
            );
        }
        lines
    }

    fn piece(self, piece: &Piece, column: ColumnKind) -> Line {
        let room = self
            .width
            .unwrap_or(usize::MAX)
            .saturating_sub(FIGURES_WIDTH)
            .max(SMALL_BAR_WIDTH);
        match piece {
            Piece::Text(emphasis, text) => self.toned(tone(*emphasis), text),
            Piece::Row(variant, row) => marked_code(variant, *row)
                .plain(" ")
                .then(marks(variant, row.feedback)),
            Piece::Bar(emphasis, share) => {
                let longest = if column == ColumnKind::Bars {
                    BAR_WIDTH.min(room)
                } else {
                    SMALL_BAR_WIDTH
                } as f64;
                let ink = Some(tone(*emphasis)).filter(|&tone| tone != Tone::Plain);
                Line::new().toned(
                    ink.unwrap_or(Tone::Accent),
                    "█".repeat((share * longest).ceil() as usize),
                )
            }
            Piece::Split(split) => split_bar(split, room),
            Piece::Trend(values) => {
                let height = |value: &f64| HEIGHTS[(value.clamp(0.0, 1.0) * 7.0) as usize];
                Line::new().toned(Tone::Accent, values.iter().map(height).collect::<String>())
            }
        }
    }
}

/// A block for each part, as long as its share of the codes. The part that wins is a star.
fn split_bar(split: &Partition, room: usize) -> Line {
    let codes = split.codes();
    let scale = (SPLIT_WIDTH.min(room as f64 / 2.0) / codes as f64).min(1.0);
    let block = |&(feedback, size): &(Feedback, u64)| match (Row {
        guess: split.guess,
        feedback,
    })
    .wins()
    {
        true => Line::new().toned(Tone::Good, "* "),
        false => Line::new().toned(
            Tone::Accent,
            "█".repeat((size as f64 * scale).round().max(1.0) as usize) + " ",
        ),
    };
    let (shown, rest) = split
        .parts
        .split_at(split.parts.len().min(MOST_BLOCKS).min(room / 3 - 1));
    let rest = (!rest.is_empty()).then(|| Line::new().faint(format!("+{}", rest.len())));
    shown.iter().map(block).chain(rest).collect()
}

fn tone(emphasis: Emphasis) -> Tone {
    match emphasis {
        Emphasis::Strong => Tone::Strong,
        Emphasis::Faint => Tone::Faint,
        Emphasis::Good => Tone::Good,
        Emphasis::Bad => Tone::Bad,
        Emphasis::Plain => Tone::Plain,
    }
}
