use mm_io::Line;

use mm_words::Text;
use ratatui::layout::{Rect, Size};

use crate::canvas::Canvas;
use crate::input::Input;
use crate::screen::Shortcut;

/// How the full screen draws one kind of view, and reads moves for it.
pub(crate) trait Drawing {
    fn title(&self) -> Text;

    /// The keys that set out a move, the main one first.
    fn shortcuts(&self) -> Vec<Shortcut>;

    /// The rest of the keys, and the rules.
    fn help(&self) -> (Vec<Shortcut>, Vec<Text>);

    /// The least room that it can be drawn in.
    fn needs(&self) -> Size;

    /// `alert` goes above its other messages.
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, alert: Vec<Line>);

    /// The part of a move that `input` is, if it is one.
    fn meaning(&self, input: Input) -> Option<mm_session::Input>;
}
