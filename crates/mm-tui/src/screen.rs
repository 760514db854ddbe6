use std::cell::Cell;
use std::ops::Range;

use mm_config::PlayerName;
use mm_session::Destination;
use mm_words::{Text, ToText, say};
use ratatui::layout::{Rect, Size};

use crate::canvas::Canvas;
use crate::input::{Input, Key};

/// What follows an input.
pub(crate) enum Next {
    Stay,
    /// There, and back here afterwards.
    Go(Destination),
    /// There, in place of here.
    GoInstead(Destination),
    Close,
}

/// A key, as the footer and the help show it.
pub(crate) struct Shortcut {
    pub(crate) keys: Text,
    pub(crate) action: Text,
    /// What a click on it presses.
    pub(crate) key: Option<Key>,
}

impl Shortcut {
    pub(crate) fn back() -> Self {
        Self::button("Esc", say!("key-back"), Key::Escape)
    }

    pub(crate) fn choose() -> Self {
        Self::note("↑↓", say!("key-choose"))
    }

    pub(crate) fn button(keys: &str, action: Text, key: Key) -> Self {
        Self {
            key: Some(key),
            ..Self::note(keys, action)
        }
    }

    pub(crate) fn note(keys: impl ToText, action: Text) -> Self {
        Self {
            keys: keys.to_text(),
            action,
            key: None,
        }
    }
}

pub(crate) trait Screen {
    fn title(&self) -> Text;

    /// Whose it is, if it is a board.
    fn owner(&self) -> Option<&PlayerName> {
        None
    }

    /// The keys that matter now.
    fn shortcuts(&self) -> Vec<Shortcut>;

    /// The rest of the keys, or more on those that matter, and the rules.
    fn help(&self) -> (Vec<Shortcut>, Vec<Text>) {
        Default::default()
    }

    /// The least room that it can be drawn in.
    fn needs(&self) -> Size {
        Size::new(40, 10)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect);

    fn handle(&mut self, input: Input) -> Next;

    /// Takes pasted `text` as one piece, if it has a place for it.
    fn takes_paste(&mut self, _text: &str) -> bool {
        false
    }

    /// The lines of any message that it offers to send to a friend.
    fn to_send(&self) -> Vec<Text> {
        Vec::new()
    }

    /// Takes in finished work and starts more. `None` if nothing has changed.
    fn advance(&mut self) -> Option<Next> {
        None
    }

    fn is_busy(&self) -> bool {
        false
    }

    /// Whether it shows a clock, and so changes by itself.
    fn is_ticking(&self) -> bool {
        false
    }

    /// Whether text is being typed, of which `?` is then a part.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether `typed` means something as it is. Otherwise a Hangul letter stands for its keys.
    fn takes(&self, _typed: char) -> bool {
        false
    }

    /// Whether it is about to open another screen, which is then the one that further input is for.
    fn is_leading_on(&self) -> bool {
        false
    }

    /// A screen that it opened has closed.
    fn return_to(&mut self) {}
}

/// Which part of a long list shows. Only drawing knows the room, so drawing settles it.
#[derive(Default)]
pub(crate) struct Scroll {
    top: Cell<usize>,
    /// Whether the player has scrolled away from the line in focus.
    roaming: bool,
}

impl Scroll {
    pub(crate) fn by(&mut self, lines: isize) {
        self.top.set(self.top.get().saturating_add_signed(lines));
        self.roaming = true;
    }

    pub(crate) fn follow(&mut self) {
        self.roaming = false;
    }

    pub(crate) fn window(&self, lines: usize, room: usize, focus: usize) -> Range<usize> {
        let top = if self.roaming {
            self.top.get()
        } else {
            (focus + 2).saturating_sub(room).min(focus)
        };
        self.top.set(top.min(lines.saturating_sub(room)));
        self.top.get()..lines.min(self.top.get() + room)
    }
}
