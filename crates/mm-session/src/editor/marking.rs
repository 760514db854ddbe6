//! The feedback being given for a guess, or corrected on an earlier row.

use mm_core::{Feedback, Mark, RowNumber, Rules, Scoring};
use mm_screen::{Action, Count, Direction, RowsView, Turn};
use mm_words::{Text, say};

/// A change to a [`Marking`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkingEdit {
    /// Sets the count in focus, and turns to the other. Where each peg has its own mark, it changes
    /// the mark of the place with this number, and 0 is the tenth place or else no mark at all.
    Type(u8),
    /// Sets this count.
    Set(Count, u8),
    /// Changes the count in focus by one.
    Step(Direction),
    /// Turns to the other count.
    Switch,
    /// Marks every peg as right.
    AllRight,
    /// Turns to the next row that can be marked.
    NextRow,
    /// Turns to this row.
    PickRow(RowNumber),
    /// Clears the counts or, if there are none to clear, takes the last row back.
    Erase,
    /// Puts the counts back as they were.
    Clear,
    /// Changes the mark of this place, counted from 0: to black, to white, and to none.
    Cycle(usize),
    /// Sets the whole feedback.
    Give(Feedback),
}

/// Feedback that is not given yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marking {
    /// The earlier row, if it is one.
    row: Option<RowNumber>,
    feedback: Feedback,
    focus: Count,
    is_touched: bool,
}

impl Default for Marking {
    fn default() -> Self {
        Self::BLANK
    }
}

impl Marking {
    pub(super) const BLANK: Self = Self {
        row: None,
        feedback: Feedback::NOTHING,
        focus: Count::Black,
        is_touched: false,
    };

    /// Starts at the first suspect if the rows need mending, and otherwise blank.
    pub(super) fn for_board(board: &RowsView) -> Self {
        match board.turn {
            Turn::Mend => Self::of_row(board, board.suspects.first().map_or(0, |row| row.index())),
            _ => Self::BLANK,
        }
    }

    /// Blank, if `index` is past the rows.
    fn of_row(board: &RowsView, index: usize) -> Self {
        board.rows.get(index).map_or(Self::BLANK, |row| Self {
            row: Some(RowNumber::from_index(index)),
            feedback: row.feedback,
            ..Self::BLANK
        })
    }

    pub(super) fn given(row: Option<RowNumber>, feedback: Feedback) -> Self {
        Self {
            row,
            feedback,
            is_touched: true,
            ..Self::BLANK
        }
    }

    pub(crate) fn row(self) -> Option<RowNumber> {
        self.row
    }

    /// The counts so far.
    pub fn feedback(self) -> Feedback {
        self.feedback
    }

    /// Whether the player has given either count, even as 0.
    pub fn is_touched(self) -> bool {
        self.is_touched
    }

    /// The count that a number goes to.
    pub fn focus(self) -> Count {
        self.focus
    }

    /// The marking after `edit`, and any action that it asks for.
    pub(super) fn edited(self, board: &RowsView, edit: MarkingEdit) -> (Self, Option<Action>) {
        let (rules, rows) = (board.variant.rules(), board.rows.len());
        let (has_places, has_one_count) = (
            rules.scoring() == Scoring::Places,
            Count::under(rules).len() == 1,
        );
        let next = match edit {
            MarkingEdit::Give(feedback)
                if feedback.scoring() == rules.scoring()
                    && feedback.total() <= rules.pegs()
                    && feedback
                        .places()
                        .is_none_or(|marks| marks.len() == rules.pegs()) =>
            {
                Self::given(self.row, feedback)
            }
            MarkingEdit::Cycle(place) if has_places && place < rules.pegs() => {
                self.cycled(rules, place)
            }
            MarkingEdit::Type(0) if has_places && rules.pegs() < 10 => {
                Self::given(self.row, Feedback::of_places(vec![None; rules.pegs()]))
            }
            MarkingEdit::Type(number) if has_places => {
                return self.edited(board, MarkingEdit::Cycle((usize::from(number) + 9) % 10));
            }
            MarkingEdit::Give(_) | MarkingEdit::Cycle(_) => self,
            MarkingEdit::Set(..) | MarkingEdit::Step(_) if has_places => self,
            MarkingEdit::Set(Count::White, _) | MarkingEdit::Switch if has_one_count => self,
            MarkingEdit::Type(number) | MarkingEdit::Set(_, number)
                if usize::from(number) > rules.pegs() =>
            {
                self
            }
            // While the rows need mending, there is no guess in the row after them.
            MarkingEdit::PickRow(number) if number.index() >= rows && board.turn == Turn::Mend => {
                self
            }
            MarkingEdit::Type(number) => {
                return self
                    .with(rules, self.focus, number)
                    .edited(board, MarkingEdit::Switch);
            }
            MarkingEdit::Set(count, number) => self.with(rules, count, number),
            MarkingEdit::Step(direction) => {
                let number = direction.step(self.focus.of(self.feedback).into(), rules.pegs() + 1);
                self.with(rules, self.focus, number as u8)
            }
            MarkingEdit::Switch => Self {
                focus: self.focus.other(),
                ..self
            },
            MarkingEdit::AllRight => Self {
                feedback: rules.winning_feedback(),
                is_touched: true,
                ..self
            },
            MarkingEdit::NextRow => {
                let stops = rows + usize::from(board.turn != Turn::Mend);
                Self::of_row(
                    board,
                    Direction::On.step(self.row.map_or(rows, RowNumber::index), stops),
                )
            }
            MarkingEdit::PickRow(number) => Self::of_row(board, number.index()),
            MarkingEdit::Clear => Self::of_row(board, self.row.map_or(rows, RowNumber::index)),
            MarkingEdit::Erase if self.is_touched => return self.edited(board, MarkingEdit::Clear),
            MarkingEdit::Erase => return (Self::BLANK, Some(Action::Undo)),
        };
        (next, None)
    }

    /// Nothing is scored until a count is given, so that a second press cannot score a 0,0.
    pub(super) fn action(self, rules: Rules) -> Result<Action, Text> {
        match (self.row, self.is_touched) {
            (Some(row), true) => Ok(Action::Correct(row, self.feedback)),
            (None, true) => Ok(Action::Answer(self.feedback)),
            (Some(row), false) => Err(say!("change-a-count", row)),
            (None, false) => Err(say!("give-counts-first", scoring = rules.scoring())),
        }
    }

    fn cycled(self, rules: Rules, place: usize) -> Self {
        let mut marks: Vec<_> = self.feedback.places().into_iter().flatten().collect();
        marks.resize(rules.pegs(), None);
        marks[place] = match marks[place] {
            None => Some(Mark::Black),
            Some(Mark::Black) => Some(Mark::White),
            Some(Mark::White) => None,
        };
        Self::given(self.row, Feedback::of_places(marks))
    }

    fn with(self, rules: Rules, focus: Count, number: u8) -> Self {
        let feedback = match focus {
            _ if rules.scoring() == Scoring::Blacks => Feedback::of_blacks(number),
            Count::Black => Feedback::new(number, self.feedback.white()),
            Count::White => Feedback::new(self.feedback.black(), number),
        };
        Self {
            feedback,
            focus,
            is_touched: true,
            ..self
        }
    }
}
