//! Pages to read, as data: sentences, tables and charts, with nothing said of how they are drawn.

mod calendar;
mod exhibits;
mod figures;
mod friends;
mod habits;
mod history;
mod review;
mod sifting;
mod splits;
mod transfer;
mod tutor;

use mm_coach::Partition;
use mm_config::Variant;
use mm_core::Row;
use mm_tictactoe::{Board, Square};
use mm_words::{Text, ToText, say};

use crate::{Diagram, Link};

pub use self::calendar::{CalendarDay, DayResult};
pub use self::exhibits::{Post, Rivals, ShownGame};
pub use self::review::GameReview;
pub use self::sifting::{SiftedCodes, Sifting};
pub(crate) use self::tutor::numbered_lines;

/// How a piece of text stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub enum Piece {
    /// Words or a number, in English. A report's [content](Report::content) has none of these.
    Text(Emphasis, String),
    /// A guess with its feedback.
    Row(Variant, Row),
    /// One bar of a chart, as a share of the longest that there could be.
    Bar(Emphasis, f64),
    /// A trend: values from 0 to 1, oldest first.
    Trend(Vec<f64>),
    /// Words or a number, to be put into any language.
    Said(Emphasis, Text),
    /// One bar, cut into the parts that a guess splits the codes into.
    Split(Partition),
}

impl Emphasis {
    pub(crate) fn text(self, text: impl ToText) -> Piece {
        Piece::Said(self, text.to_text())
    }
}

/// What a column holds, which settles how it is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Column {
    /// Its heading, which may be empty.
    pub heading_text: Text,
    /// The same in English.
    pub heading: String,
    /// What it holds.
    pub holds: ColumnKind,
}

/// One row of a [`Table`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TableRow {
    /// One for each column.
    pub cells: Vec<Piece>,
    /// A few words that go with it.
    pub remark_text: Option<Text>,
    /// The same in English.
    pub remark: Option<String>,
    /// Whether it is the one to look at.
    pub stands_out: bool,
}

impl<const N: usize> From<[Piece; N]> for TableRow {
    fn from(cells: [Piece; N]) -> Self {
        Self {
            cells: cells.into(),
            remark_text: None,
            remark: None,
            stands_out: false,
        }
    }
}

/// Rows under headings.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Table {
    /// The columns.
    pub columns: Vec<Column>,
    /// The rows.
    pub rows: Vec<TableRow>,
}

impl Table {
    pub(crate) fn new(
        columns: &[(Text, ColumnKind)],
        rows: impl Iterator<Item = impl Into<TableRow>>,
    ) -> Self {
        Self {
            columns: (columns.iter())
                .map(|(heading, holds)| Column {
                    heading_text: heading.clone(),
                    heading: heading.to_string(),
                    holds: *holds,
                })
                .collect(),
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
#[non_exhaustive]
pub enum Block {
    /// The start of a section.
    Heading(Vec<Piece>),
    /// A line or a paragraph.
    Text(Vec<Piece>),
    /// A table.
    Table(Table),
    /// The rows of a code-breaking game.
    Rows(Variant, Vec<Row>),
    /// A position of Tic-Tac-Toe, and its last move.
    Grid(Board, Option<Square>),
    /// A gap.
    Gap,
    /// A few large figures, each with what it counts.
    Tiles(Vec<(Text, Text)>),
    /// How many codes were broken in one guess, in two and so on; and any number of guesses to mark.
    Spread(Vec<u64>, Option<usize>),
    /// The days of one month of the daily code.
    Calendar(Vec<CalendarDay>),
    /// What to do next, and the link that opens it. The words say where else it is found.
    Step(Text, Link),
    /// Games side by side.
    Games(Vec<ShownGame>),
    /// A link to send.
    Post(Post),
    /// A file to save, by its name and its text. A terminal has a command for that.
    File(&'static str, String),
    /// What follows starts a new page on paper. A report that has one is meant to be printed.
    NewPage,
    /// A position of Tic-Tac-Toe, with what is pointed out on it.
    Diagram(Diagram),
}

impl Block {
    pub(crate) fn text(emphasis: Emphasis, text: impl ToText) -> Self {
        Self::Text(vec![emphasis.text(text)])
    }
}

pub(crate) fn plain(text: impl ToText) -> Piece {
    Emphasis::Plain.text(text)
}

/// `: text`, to follow the strong part of a heading.
fn after_a_colon(text: impl ToText) -> Text {
    say!("labelled", label = "", text)
}

/// A page to read.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// What it is called.
    pub title_text: Text,
    /// What it holds, from the top.
    pub content: Vec<Block>,
    /// Its title in English.
    pub title: String,
    /// Its content in English.
    pub blocks: Vec<Block>,
    /// How many games its figures still wait for. It is worth asking for again while that falls.
    pub unjudged: usize,
    /// What opens it again, if that is not the entry of the menu that led to it.
    pub link: Option<Link>,
}

impl Report {
    pub(crate) fn new(title: Text, content: Vec<Block>) -> Self {
        Self {
            title: title.to_string(),
            blocks: Block::all_in_english(content.clone()),
            title_text: title,
            content,
            unjudged: 0,
            link: None,
        }
    }

    /// The link that it offers to send, if it has one.
    pub fn post(&self) -> Option<&Post> {
        self.content.iter().find_map(|block| match block {
            Block::Post(post) => Some(post),
            _ => None,
        })
    }

    pub(crate) fn at(self, link: Link) -> Self {
        Self {
            link: Some(link),
            ..self
        }
    }

    /// The same report, with `blocks` at the top of its first section.
    pub(crate) fn headed_by(self, blocks: Vec<Block>) -> Self {
        Self {
            link: self.link,
            ..Self::new(self.title_text, [blocks, self.content].concat())
        }
    }

    /// The same report, with `section` after a gap.
    pub(crate) fn followed_by(self, section: Vec<Block>) -> Self {
        // A sentence that stands in place of any section gives way to the first.
        let content = match self.content[..] {
            [Block::Text(_)] => section,
            _ => [self.content, section].join(&Block::Gap),
        };
        Self {
            unjudged: self.unjudged,
            ..Self::new(self.title_text, content)
        }
    }

    pub(crate) fn of_text(title: Text, lines: impl Iterator<Item = impl ToText>) -> Self {
        Self::new(
            title,
            lines
                .map(|line| Block::text(Emphasis::Plain, line))
                .collect(),
        )
    }

    /// `sections` with a gap between them, or `instead` if there are none.
    pub(crate) fn of_sections(
        title: Text,
        sections: impl Iterator<Item = Vec<Block>>,
        instead: Text,
    ) -> Self {
        match sections.collect::<Vec<_>>().join(&Block::Gap) {
            blocks if blocks.is_empty() => Self::of_text(title, [instead].into_iter()),
            blocks => Self::new(title, blocks),
        }
    }
}
