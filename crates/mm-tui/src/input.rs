//! What the player does, free of any terminal's way of saying it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use mm_core::{Peg, RowNumber};
use mm_tictactoe::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
}

impl Key {
    pub(crate) fn read(event: &KeyEvent) -> Option<Self> {
        let control = event.modifiers == KeyModifiers::CONTROL;
        Some(match event.code {
            // What some terminals and pastes send for Enter and Backspace.
            KeyCode::Char('j') if control => Self::Enter,
            KeyCode::Char('h') if control => Self::Backspace,
            KeyCode::Char(_) if control => return None,
            KeyCode::Char(c) => Self::Char(c),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Escape,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Tab => Self::Tab,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            _ => return None,
        })
    }
}

/// Something on the screen that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// A button that does what this key does.
    Button(Key),
    /// An entry of a list, or a tab.
    Item(usize),
    /// An arrow beside a field of a form.
    Adjust(usize, Key),
    /// A hole of the row being built.
    Hole(usize),
    Colour(Peg),
    Row(RowNumber),
    /// A number of marks, for black (0) or white (1).
    Count(usize, u8),
    Square(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    Click(Target),
    RightClick(Target),
}

/// The index one step from `at` in a ring of `len`: back for Up and Left, and otherwise on.
pub(crate) fn step(at: usize, len: usize, key: Key) -> usize {
    (at + if matches!(key, Key::Up | Key::Left) {
        len.max(1) - 1
    } else {
        1
    }) % len.max(1)
}
