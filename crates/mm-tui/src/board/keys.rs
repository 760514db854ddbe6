//! The keys and clicks that set out a row or a feedback.

use mm_config::{Colour, PaletteKind};
use mm_screen::Turn;
use mm_session::{DraftEdit, Edit, MarkingEdit, Tool};
use mm_words::{Text, say};

use super::RowsDrawing;
use crate::input::{Input, Key, Target};
use crate::screen::Shortcut;

fn marking_edit(input: Input) -> Option<MarkingEdit> {
    Some(match input {
        Input::Key(Key::Char(digit @ '0'..='9')) => MarkingEdit::Type(digit as u8 - b'0'),
        Input::Key(Key::Char('=')) => MarkingEdit::AllRight,
        Input::Key(Key::Up | Key::Down) => MarkingEdit::Switch,
        Input::Key(key @ (Key::Left | Key::Right)) => MarkingEdit::Step(key.direction()),
        Input::Key(Key::Tab) => MarkingEdit::NextRow,
        Input::Key(Key::Backspace) => MarkingEdit::Erase,
        Input::Click(Target::Count(count, number)) => MarkingEdit::Set(count, number),
        Input::Click(Target::Hole(place)) => MarkingEdit::Cycle(place),
        Input::Click(Target::Row(number)) => MarkingEdit::PickRow(number),
        _ => return None,
    })
}

impl RowsDrawing<'_> {
    pub(super) fn edit(&self, input: Input) -> Option<Edit> {
        match (input, self.tool()) {
            (_, Tool::Marking) => marking_edit(input).map(Edit::Marking),
            (Input::Key(Key::Char(typed)), _)
                if typed.is_alphanumeric() || typed == Colour::BLANK =>
            {
                Some(Edit::Symbol(typed))
            }
            _ => self.draft_edit(input).map(Edit::Draft),
        }
    }

    fn draft_edit(&self, input: Input) -> Option<DraftEdit> {
        let rows = &self.board.rows;
        Some(match input {
            Input::Key(key @ (Key::Left | Key::Right)) => DraftEdit::Move(key.direction()),
            Input::Key(key @ (Key::Up | Key::Down)) => DraftEdit::Cycle(key.direction()),
            Input::Key(Key::Delete) => DraftEdit::Clear,
            Input::Key(Key::Char('=')) => DraftEdit::Copy(rows.last()?.guess),
            Input::Click(Target::Row(number)) => DraftEdit::Copy(rows.get(number.index())?.guess),
            Input::Click(Target::Colour(peg)) => DraftEdit::Choose(peg),
            Input::RightClick(Target::Colour(peg)) => DraftEdit::CrossOff(peg),
            Input::Click(Target::Hole(at)) => DraftEdit::MoveTo(at),
            Input::RightClick(Target::Hole(at)) => DraftEdit::HoldAt(at),
            _ => return None,
        })
    }

    pub(super) fn keys(&self) -> Vec<Shortcut> {
        let board = self.board;
        let place = match board.variant.palette().kind() {
            PaletteKind::Digits => Shortcut::note("0-9", say!("key-place")),
            _ => Shortcut::note("A-Z", say!("key-place")),
        };
        match self.tool() {
            _ if board.turn == Turn::Hide => vec![place],
            Tool::Marking => vec![
                Shortcut::note(
                    "0-9",
                    say!("key-both-counts", scoring = board.variant.rules().scoring()),
                ),
                Shortcut::button("Tab", say!("key-fix-row"), Key::Tab),
                Shortcut::button("=", say!("key-all-right"), Key::Char('=')),
                Shortcut::note("←↑↓→", say!("key-change")),
            ],
            Tool::Draft => vec![
                place,
                Shortcut::note("←→", say!("key-move")),
                Shortcut::note("↑↓", say!("key-change")),
                Shortcut::button("=", say!("key-copy-row"), Key::Char('=')),
            ],
        }
    }

    pub(super) fn more_keys(&self) -> Vec<Shortcut> {
        let notes: &[(Text, Text)] = match self.tool() {
            _ if self.board.turn.is_over() => &[],
            Tool::Marking => &[(say!("click"), say!("click-marking"))],
            Tool::Draft => &[
                (Text::verbatim("Del"), say!("key-empty-hole")),
                (say!("click"), say!("click-draft")),
                (say!("right-click"), say!("right-click-draft")),
            ],
        };
        let scrolling = (Text::verbatim("PgUp PgDn"), say!("key-scroll-board"));
        ([scrolling].iter().chain(notes))
            .map(|(keys, action)| Shortcut::note(keys, action.clone()))
            .collect()
    }
}
