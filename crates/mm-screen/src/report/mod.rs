//! Pages to read, as data: sentences, tables and charts, with nothing said of how they are drawn.

mod calendar;
mod charts;
mod exhibits;
mod games;

use mm_coach::Partition;
use mm_config::Variant;
use mm_core::Row;
use mm_link::Link;
use mm_words::{Text, ToText, say};

use crate::grid::Diagram;

pub use self::calendar::{CalendarDay, DayResult};
pub use self::exhibits::{Rivals, ShareLink, ShownGame};
pub use self::games::FinalRecord;

/// How a piece of text stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// Like the text around it.
    Plain,
    /// As a heading, or the main point.
    Strong,
    /// As an aside.
    Faint,
    /// As good news.
    Good,
    /// As bad news.
    Bad,
}

/// One piece of a line or of a cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// Words or a number.
    Text(Emphasis, Text),
    /// A guess with its feedback.
    Row(Variant, Row),
    /// One bar of a chart, as a share of the longest that there could be.
    Bar(Emphasis, f64),
    /// A trend: values from 0 to 1, oldest first.
    Trend(Vec<f64>),

    /// One bar, cut into the parts that a guess splits the codes into.
    Split(Partition),
}

impl Emphasis {
    /// `text` with this emphasis.
    pub fn text(self, text: impl ToText) -> Piece {
        Piece::Text(self, text.to_text())
    }
}

/// What a column holds, which settles how it is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnKind {
    /// Words or pegs.
    Words,
    /// Numbers.
    Numbers,
    /// Bars that stand beside other figures.
    SmallBars,
    /// Bars that are the point of the table.
    Bars,
}

/// One column of a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// Its heading, which may be empty.
    pub heading: Text,
    /// What it holds.
    pub holds: ColumnKind,
}

/// One row of a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub struct TableRow {
    /// One for each column.
    pub cells: Vec<Piece>,
    /// A few words that go with it.
    pub remark: Option<Text>,
    /// Whether it is highlighted.
    pub stands_out: bool,
}

impl<const N: usize> From<[Piece; N]> for TableRow {
    fn from(cells: [Piece; N]) -> Self {
        Self {
            cells: cells.into(),

            remark: None,
            stands_out: false,
        }
    }
}

/// Rows under headings.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The columns.
    pub columns: Vec<Column>,
    /// The rows.
    pub rows: Vec<TableRow>,
}

impl Table {
    /// `rows` under the headings of `columns`.
    pub fn new(
        columns: &[(Text, ColumnKind)],
        rows: impl Iterator<Item = impl Into<TableRow>>,
    ) -> Self {
        let column = |(heading, holds)| Column { heading, holds };
        Self {
            columns: columns.iter().cloned().map(column).collect(),
            rows: rows.map(Into::into).collect(),
        }
    }

    /// A bar for each number of guesses from 1 on, in proportion to its count of `what`.
    pub fn spread(what: Text, counts: &[u64]) -> Self {
        let most = counts.iter().copied().max().unwrap_or(0).max(1) as f64;
        let row = |(&count, guesses): (&u64, usize)| {
            [
                plain(guesses),
                plain(count),
                Piece::Bar(Emphasis::Plain, count as f64 / most),
            ]
        };
        let columns = [
            (say!("guesses"), ColumnKind::Numbers),
            (what, ColumnKind::Numbers),
            (Text::NOTHING, ColumnKind::Bars),
        ];
        Self::new(&columns, counts.iter().zip(1..).map(row))
    }
}

/// One part of a [`Report`].
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// The start of a section.
    Heading(Vec<Piece>),
    /// A line or a paragraph.
    Text(Vec<Piece>),
    /// A table.
    Table(Table),
    /// The rows of a code-breaking game.
    Rows(Variant, Vec<Row>),

    /// A gap.
    Gap,
    /// A few large figures, each with what it counts.
    Tiles(Vec<(Text, Text)>),
    /// How many codes were broken in one guess, in two and so on; and any number of guesses to mark.
    Spread(Vec<u64>, Option<usize>),
    /// The days of one month, and the links to the months before and after it.
    Calendar(Vec<CalendarDay>, [Option<Link>; 2]),
    /// What to do next, and the link that opens it. The words say where else it is found.
    Step(Text, Link),
    /// A page outside the game, by its name and its whole address.
    Address(Text, String),
    /// Games side by side.
    Games(Vec<ShownGame>),
    /// A link to send.
    Share(ShareLink),
    /// A file to save, by its name and its text. A terminal has a command for that.
    File(&'static str, String),
    /// What follows starts a new page on paper. A report that has one is meant to be printed.
    NewPage,
    /// A position on a grid, with what is pointed out on it.
    Diagram(Box<Diagram>),
}

impl From<Diagram> for Block {
    fn from(diagram: Diagram) -> Self {
        Self::Diagram(Box::new(diagram))
    }
}

impl Block {
    /// A paragraph of one piece.
    pub fn text(emphasis: Emphasis, text: impl ToText) -> Self {
        Self::Text(vec![emphasis.text(text)])
    }

    /// A paragraph with no emphasis.
    pub fn plain(text: impl ToText) -> Self {
        Self::text(Emphasis::Plain, text)
    }

    /// A paragraph that matters less than those round it.
    pub fn faint(text: impl ToText) -> Self {
        Self::text(Emphasis::Faint, text)
    }
}

/// `text` with no emphasis.
pub fn plain(text: impl ToText) -> Piece {
    Emphasis::Plain.text(text)
}

/// `: text`, to follow the strong part of a heading.
pub fn after_a_colon(text: impl ToText) -> Text {
    say!("labelled", label = "", text)
}

/// A page to read.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Report {
    /// What it is called.
    pub title: Text,
    /// What it holds, from the top.
    pub content: Vec<Block>,
    /// How many games its figures still wait for. It is worth asking for again while that falls.
    pub unjudged: usize,
    /// What opens it again, if that is not the entry of the menu that led to it.
    pub link: Option<Link>,
}

impl Report {
    /// `content` under `title`.
    pub fn new(title: Text, content: Vec<Block>) -> Self {
        Self {
            title,
            content,
            unjudged: 0,
            link: None,
        }
    }

    /// A paragraph for each of `lines`.
    pub fn of_text(title: Text, lines: impl IntoIterator<Item = impl ToText>) -> Self {
        let paragraph = |line| Block::text(Emphasis::Plain, line);
        Self::new(title, lines.into_iter().map(paragraph).collect())
    }

    /// Those of `sections` that are not empty, with gaps between them; or `instead`, if all are.
    pub fn of_sections(
        title: Text,
        sections: impl IntoIterator<Item = Vec<Block>>,
        instead: Text,
    ) -> Self {
        let sections = sections.into_iter().filter(|blocks| !blocks.is_empty());
        match sections.collect::<Vec<_>>().join(&Block::Gap) {
            blocks if blocks.is_empty() => Self::of_text(title, [instead]),
            blocks => Self::new(title, blocks),
        }
    }

    /// The link that it offers to send, if it has one.
    pub fn share_link(&self) -> Option<&ShareLink> {
        self.content.iter().find_map(|block| match block {
            Block::Share(link) => Some(link),
            _ => None,
        })
    }

    /// The same report, which `link` opens again.
    pub fn at(mut self, link: Link) -> Self {
        self.link = Some(link);
        self
    }

    /// The same report, with `blocks` at the top of its first section.
    pub fn headed_by(mut self, blocks: impl IntoIterator<Item = Block>) -> Self {
        self.content.splice(..0, blocks);
        self
    }

    /// The same report, with `section` after a gap.
    pub fn followed_by(self, section: Vec<Block>) -> Self {
        // A lone sentence says that there is nothing to show, which is no longer so.
        let content = match self.content[..] {
            [Block::Text(_)] => section,
            _ => [self.content, section].join(&Block::Gap),
        };
        Self { content, ..self }
    }
}
