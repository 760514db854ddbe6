//! What a page can send, and what each input is to the mid-end.

use mm_core::{Peg, RowNumber};
use mm_play::{
    Action, Count, Direction, DraftEdit, Edit, GridAction, MarkingEdit, Scene, Sequel, Sides,
};
use mm_tictactoe::Square;
use serde::{Deserialize, Serialize};

/// One press, drag or key, sent as JSON. Holes, colours and rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Input {
    Choose(usize),
    /// A hole, and a colour for it.
    Place(usize, usize),
    Symbol(char),
    CrossOff(usize),
    CrossOffNext,
    MoveTo(usize),
    Left,
    Right,
    Up,
    Down,
    Erase,
    Clear,
    ClearAt(usize),
    Hold,
    HoldAt(usize),
    CopyRow(usize),
    Black(u8),
    White(u8),
    Number(u8),
    AllRight,
    ClearCounts,
    /// Enter, which gives feedback only once a count has been chosen.
    Confirm,
    FixRow(usize),
    Undo,
    OwnGuess,
    Submit,
    Hint,
    Why,
    Grid,
    List,
    GiveUp,
    Square(u8),
    Again,
    SwapSides,
    NextGame,
    Practise,
    /// Lets the computer move.
    Think,
    /// Has the aftermath worked out.
    Reflect,
}

/// What an input means at a board of rows.
pub(super) enum CodeMeaning {
    Edit(Edit),
    Act(Action),
    Follow(Sequel),
    Practise,
    Reflect,
}

/// What an input means in Tic-Tac-Toe.
pub(super) enum GridMeaning {
    Act(GridAction),
    Again(Sides),
}

impl Input {
    pub(super) fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub(crate) fn write(self) -> String {
        serde_json::to_string(&self).unwrap_or_default()
    }

    /// Whether the page sends it unasked.
    pub(super) fn is_automatic(self) -> bool {
        matches!(self, Self::Think | Self::Reflect)
    }

    /// Whether it only changes what is in hand, so that two in quick succession are both meant.
    pub(crate) fn is_an_edit(self) -> bool {
        use Input::{Clear, CopyRow, CrossOffNext, Down, Erase, Hold, Left, Number, Right, Up};
        matches!(
            self,
            Erase | Clear | Hold | CrossOffNext | Left | Right | Up | Down | CopyRow(_) | Number(_)
        )
    }

    pub(super) fn at_board(self, scene: &Scene) -> Option<CodeMeaning> {
        use CodeMeaning::{Act, Follow};
        Some(match self {
            Self::Symbol(typed) => CodeMeaning::Edit(Edit::Symbol(typed)),
            Self::OwnGuess => CodeMeaning::Edit(Edit::OwnGuess),
            Self::Submit | Self::Confirm => CodeMeaning::Edit(Edit::Submit),
            Self::Hint => Act(Action::Hint),
            Self::Why => Act(Action::Why),
            Self::Grid => Act(Action::Grid),
            Self::List => Act(Action::List),
            Self::Undo => Act(Action::Undo),
            Self::GiveUp => Act(Action::GiveUp),
            Self::Think => Act(Action::Think),
            Self::Again => Follow(Sequel::Again),
            Self::NextGame => Follow(Sequel::NextGame),
            Self::Practise => CodeMeaning::Practise,
            Self::Reflect => CodeMeaning::Reflect,
            _ => CodeMeaning::Edit(
                (self.draft_edit(scene).map(Edit::Draft))
                    .or_else(|| self.marking_edit(scene).map(Edit::Marking))?,
            ),
        })
    }

    fn draft_edit(self, scene: &Scene) -> Option<DraftEdit> {
        let peg = |index: usize| -> Option<Peg> { scene.variant.rules().palette().nth(index) };
        Some(match self {
            Self::Choose(colour) => DraftEdit::Choose(peg(colour)?),
            Self::Place(hole, colour) => DraftEdit::Place(hole, peg(colour)?),
            Self::CrossOff(colour) => DraftEdit::CrossOff(peg(colour)?),
            Self::CrossOffNext => DraftEdit::CrossOffNext,
            Self::MoveTo(hole) => DraftEdit::MoveTo(hole),
            Self::Left => DraftEdit::Move(Direction::Back),
            Self::Right => DraftEdit::Move(Direction::On),
            Self::Up => DraftEdit::Cycle(Direction::Back),
            Self::Down => DraftEdit::Cycle(Direction::On),
            Self::Erase => DraftEdit::Erase,
            Self::Clear => DraftEdit::Clear,
            Self::ClearAt(hole) => DraftEdit::ClearAt(hole),
            Self::Hold => DraftEdit::Hold,
            Self::HoldAt(hole) => DraftEdit::HoldAt(hole),
            Self::CopyRow(row) => DraftEdit::Copy(scene.rows.get(row)?.guess),
            _ => return None,
        })
    }

    fn marking_edit(self, scene: &Scene) -> Option<MarkingEdit> {
        let count =
            |count: u8| Some(count).filter(|&it| usize::from(it) <= scene.variant.rules().pegs());
        Some(match self {
            Self::Black(number) => MarkingEdit::Set(Count::Black, count(number)?),
            Self::White(number) => MarkingEdit::Set(Count::White, count(number)?),
            Self::Number(number) => MarkingEdit::Type(count(number)?),
            Self::ClearCounts => MarkingEdit::Clear,
            Self::AllRight => MarkingEdit::AllRight,
            Self::FixRow(row) if row <= scene.rows.len() => {
                MarkingEdit::PickRow(RowNumber::from_index(row))
            }
            _ => return None,
        })
    }

    pub(super) fn at_grid(self) -> Option<GridMeaning> {
        Some(match self {
            Self::Square(number) => GridMeaning::Act(GridAction::Play(Square::new(number)?)),
            Self::Hint => GridMeaning::Act(GridAction::Hint),
            Self::Think => GridMeaning::Act(GridAction::Think),
            Self::GiveUp => GridMeaning::Act(GridAction::GiveUp),
            Self::Again => GridMeaning::Again(Sides::Kept),
            Self::SwapSides => GridMeaning::Again(Sides::Swapped),
            _ => return None,
        })
    }
}
