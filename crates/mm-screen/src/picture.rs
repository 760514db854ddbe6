use jiff::civil::Date;
use mm_config::Variant;
use mm_tictactoe::Board;

/// A small line drawing, for a front end that can show one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is a drawing of what it names")]
pub enum Icon {
    Board,
    Bulb,
    Calendar,
    Chart,
    Chip,
    Copy,
    Cross,
    Dots,
    Erase,
    Eye,
    Flag,
    Grid,
    Help,
    List,
    Lock,
    Pair,
    Pen,
    Person,
    Piece,
    Play,
    Share,
    Sliders,
    Steps,
    Target,
    Tick,
    Undo,
}

/// What stands for a choice or a menu's entry on a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    /// An icon.
    Icon(Icon),
    /// A code under these rules.
    Code(Variant),
    /// A short game under these rules.
    Game(Variant),
    /// A position on a grid.
    Grid(Board),
    /// So many stars, of three.
    Stars(u8),
    /// A place in a list.
    Number(usize),
    /// A calendar's leaf for this day.
    Day(Date),
}
