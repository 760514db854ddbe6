//! The feedback being given for the computer's guess, or corrected on an earlier row.

use mm_core::{Feedback, RowNumber};
use mm_play::{Action, CodeGame, Turn};

use crate::input::{Input, Key, Target, step};

#[derive(Default)]
pub(super) struct Marking {
    /// The earlier row, if it is one.
    row: Option<RowNumber>,
    /// Black, then white.
    counts: [u8; 2],
    field: usize,
}

impl Marking {
    /// Starts at the first suspect if the rows need mending, and otherwise blank.
    pub(super) fn for_turn(game: &CodeGame) -> Self {
        let Turn::Mend(diagnosis) = game.turn() else {
            return Self::default();
        };
        Self::of_row(
            game,
            diagnosis
                .suspects
                .first()
                .map_or(0, |suspect| suspect.number.index()),
        )
    }

    /// Blank, if `index` is past the rows.
    fn of_row(game: &CodeGame, index: usize) -> Self {
        game.round()
            .rows()
            .get(index)
            .map_or_else(Self::default, |row| Self {
                row: Some(RowNumber::from_index(index)),
                counts: [row.feedback.black(), row.feedback.white()],
                field: 0,
            })
    }

    pub(super) fn row(&self) -> Option<RowNumber> {
        self.row
    }

    pub(super) fn counts(&self) -> [u8; 2] {
        self.counts
    }

    pub(super) fn field(&self) -> usize {
        self.field
    }

    pub(super) fn feedback(&self) -> Feedback {
        Feedback::new(self.counts[0], self.counts[1])
    }

    /// The action that `input` completes, if it does.
    pub(super) fn edit(&mut self, game: &CodeGame, input: Input) -> Option<Action> {
        let (rows, values) = (game.round().rows().len(), game.round().rules().pegs() + 1);
        match input {
            Input::Key(Key::Char(digit @ '0'..='9')) => {
                self.counts[self.field] = digit as u8 - b'0';
                self.field = 1 - self.field;
            }
            Input::Key(Key::Char('=')) => {
                self.counts = [game.round().rules().winning_feedback().black(), 0]
            }
            Input::Key(Key::Up | Key::Down) => self.field = 1 - self.field,
            Input::Key(key @ (Key::Left | Key::Right)) => {
                self.counts[self.field] = step(self.counts[self.field].into(), values, key) as u8
            }
            Input::Click(Target::Count(field @ 0..2, count)) => {
                (self.field, self.counts[field]) = (field, count)
            }
            Input::Key(Key::Tab) => {
                let stops = rows + usize::from(!matches!(game.turn(), Turn::Mend(_)));
                *self = Self::of_row(
                    game,
                    step(self.row.map_or(rows, RowNumber::index), stops, Key::Tab),
                );
            }
            Input::Click(Target::Row(number)) => *self = Self::of_row(game, number.index()),
            Input::Key(Key::Backspace) if self.counts != [0, 0] && self.row.is_none() => {
                *self = Self::default()
            }
            Input::Key(Key::Backspace) => {
                *self = Self::default();
                return Some(Action::Undo);
            }
            Input::Key(Key::Enter) => {
                let done = std::mem::take(self);
                return Some(done.row.map_or(Action::Answer(done.feedback()), |row| {
                    Action::Correct(row, done.feedback())
                }));
            }
            _ => {}
        }
        None
    }
}
