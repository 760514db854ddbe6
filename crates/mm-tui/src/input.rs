//! What the player does, free of any terminal's way of saying it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use mm_core::{Peg, RowNumber};
use mm_screen::{Count, Direction};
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

/// Whether `event` is Ctrl with `letter`, in either case.
pub(crate) fn is_control(event: &KeyEvent, letter: char) -> bool {
    event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL
        && matches!(event.code, KeyCode::Char(typed) if typed.eq_ignore_ascii_case(&letter))
}

impl Key {
    /// Back for Up and Left, and otherwise on.
    pub(crate) fn direction(self) -> Direction {
        match self {
            Self::Up | Self::Left => Direction::Back,
            _ => Direction::On,
        }
    }

    pub(crate) fn read(event: &KeyEvent) -> Option<Self> {
        // Windows reports AltGr, which types a character, as Ctrl and Alt together.
        let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        let is_chord = held == KeyModifiers::CONTROL || held == KeyModifiers::ALT;
        Some(match event.code {
            // What some terminals and pastes send for Enter and Backspace.
            _ if is_control(event, 'j') => Self::Enter,
            _ if is_control(event, 'h') => Self::Backspace,
            KeyCode::Char(_) if is_chord => return None,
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
    /// An entry of a list.
    Item(usize),
    /// An arrow beside a field of a form.
    Adjust(usize, Direction),
    /// A hole of the row being built.
    Hole(usize),
    Colour(Peg),
    Row(RowNumber),
    /// A number of marks.
    Count(Count, u8),
    Square(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    Click(Target),
    RightClick(Target),
}
