//! What a page can send, and what each input is to the controller.

use mm_core::{Peg, RowNumber};
use mm_link::Link;
use mm_screen::{Action, Command, Count, Direction, Heading, RowsView, Scene};
use mm_session::{DraftEdit, Edit, MarkingEdit};
use serde::{Deserialize, Serialize};

/// One press, drag or key, sent as JSON. Holes, colours and rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Input {
    Choose(usize),
    /// A hole, and a colour for it.
    Place(usize, usize),
    Symbol(char),
    Cross(usize),
    MoveTo(usize),
    Left,
    Right,
    Up,
    Down,
    Clear,
    ClearAt(usize),
    HoldAt(usize),
    CopyRow(usize),
    Black(u8),
    White(u8),
    Number(u8),
    Mark(usize),
    AllRight,
    ClearCounts,
    FixRow(usize),
    Square(u16),
    Aim(u16),
    Nudge(Heading),
    /// The page sends this unasked, to have the computer move or an ending recapped.
    Due,
    #[serde(untagged)]
    Command(Command),
}

impl Input {
    /// The input that `form` sends, if it can be read.
    pub(super) fn sent_in(form: &Link) -> Option<Self> {
        serde_json::from_str(form.get(super::INPUT)?).ok()
    }

    pub(crate) fn write(self) -> String {
        serde_json::to_string(&self).unwrap_or_default()
    }

    /// Whether it only changes what is in hand, so that two in quick succession are both meant.
    pub(crate) fn is_an_edit(self) -> bool {
        match self {
            Self::Command(command) => {
                matches!(
                    command,
                    Command::Erase
                        | Command::Hold
                        | Command::CrossOff
                        | Command::Earlier
                        | Command::Later
                )
            }
            other => !matches!(other, Self::Square(_) | Self::Due),
        }
    }

    pub(super) fn meaning(self, scene: &Scene) -> Option<mm_session::Input> {
        use mm_session::Input::{Aim, Move, Nudge};
        let square = |number: u16| scene.grid()?.shape().square(number.into());
        Some(match self {
            Self::Command(command) => command.into(),
            Self::Square(number) => Move(Action::Place(square(number)?)),
            Self::Aim(number) => Aim(square(number)?),
            Self::Nudge(heading) => Nudge(heading),
            _ => self.edit(scene.rows()?)?.into(),
        })
    }

    fn edit(self, board: &RowsView) -> Option<Edit> {
        use Edit::{Draft, Marking};
        let peg = |index: usize| -> Option<Peg> { board.variant.rules().palette().nth(index) };
        Some(match self {
            Self::Symbol(typed) => Edit::Symbol(typed),
            Self::Choose(colour) => Draft(DraftEdit::Choose(peg(colour)?)),
            Self::Place(hole, colour) => Draft(DraftEdit::Place(hole, peg(colour)?)),
            Self::Cross(colour) => Draft(DraftEdit::CrossOff(peg(colour)?)),
            Self::MoveTo(hole) => Draft(DraftEdit::MoveTo(hole)),
            Self::Left => Draft(DraftEdit::Move(Direction::Back)),
            Self::Right => Draft(DraftEdit::Move(Direction::On)),
            Self::Up => Draft(DraftEdit::Cycle(Direction::Back)),
            Self::Down => Draft(DraftEdit::Cycle(Direction::On)),
            Self::Clear => Draft(DraftEdit::Clear),
            Self::ClearAt(hole) => Draft(DraftEdit::ClearAt(hole)),
            Self::HoldAt(hole) => Draft(DraftEdit::HoldAt(hole)),
            Self::CopyRow(row) => Draft(DraftEdit::Copy(board.rows.get(row)?.guess)),
            Self::Black(number) => Marking(MarkingEdit::Set(Count::Black, number)),
            Self::White(number) => Marking(MarkingEdit::Set(Count::White, number)),
            Self::Number(number) => Marking(MarkingEdit::Type(number)),
            Self::Mark(place) => Marking(MarkingEdit::Cycle(place)),
            Self::ClearCounts => Marking(MarkingEdit::Clear),
            Self::AllRight => Marking(MarkingEdit::AllRight),
            Self::FixRow(row) => Marking(MarkingEdit::PickRow(RowNumber::from_index(
                row.min(board.rows.len()),
            ))),
            Self::Square(_) | Self::Aim(_) | Self::Nudge(_) | Self::Due | Self::Command(_) => {
                return None;
            }
        })
    }
}
