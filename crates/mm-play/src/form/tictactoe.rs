//! The questions that settle a game of Tic-Tac-Toe.

use mm_tictactoe::{Board, Mark, Shape};
use mm_words::{Text, ToText, say};

use super::field::{Answers, Field, FieldId};
use super::plain::level_choice;
use crate::{Choice, Contender, Difficulty, Lobby, Picture, TicTacToeSetup};

/// The sides of the boards that are offered, each with its usual line.
const SIDES: [usize; 4] = [3, 6, 9, 15];

/// A short game that X wins along a diagonal.
fn example(shape: Shape) -> Board {
    let first = (shape.rows() - shape.line()) / 2;
    let moves =
        (first..first + shape.line()).flat_map(|at| [shape.at(at, at), shape.at(at + 1, at)]);
    moves.flatten().fold(Board::new(shape), |board, square| {
        board.play(square).unwrap_or(board)
    })
}

fn ask_for_a_shape(usual: Shape, answers: &Answers, fields: &mut Vec<Field>) -> Shape {
    let all: Vec<Shape> = SIDES
        .iter()
        .flat_map(|&side| Shape::new(side, side))
        .collect();
    let describe = |shape: Shape| {
        let size = say!("shape-size", columns = shape.columns(), rows = shape.rows());
        let about = if shape == gomoku() {
            say!("gomoku")
        } else {
            say!("in-a-row", line = shape.line())
        };
        Choice::new(&shape.to_string(), size, about).pictured(Picture::Grid(example(shape)))
    };
    let usual = Some(usual)
        .filter(|usual| all.contains(usual))
        .unwrap_or_default();
    let (field, shape) = answers.choice((FieldId::Size, say!("board")), &all, describe, usual);
    fields.push(field);
    shape
}

pub(super) fn gomoku() -> Shape {
    Shape::new(15, 15).unwrap_or_default()
}

/// The line game asks only for the seats, as scripts expect. Its larger boards have an entry of their own.
pub(super) fn ask_by_name(
    lobby: &Lobby,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> TicTacToeSetup {
    let shape = lobby
        .is_on_a_screen()
        .then(|| ask_for_a_shape(Shape::CLASSIC, answers, fields));
    let start = Board::new(shape.unwrap_or_default());
    let describe = |seat: Contender| Choice::new(seat.name(), seat.to_text(), seat.about_text());
    let (first, x) = answers.choice(
        (FieldId::X, say!("who-plays-x")),
        &Contender::all(),
        describe,
        Contender::Human,
    );
    let usual = TicTacToeSetup::on(start, Some(x), None).contender(Mark::O);
    let (second, o) = answers.choice(
        (FieldId::O, say!("who-plays-o")),
        &Contender::all(),
        describe,
        usual,
    );
    fields.extend([first, second]);
    TicTacToeSetup::on(start, Some(x), Some(o))
}

/// The seats start as they were in the `last` game.
pub(super) fn ask_by_picture(
    last: TicTacToeSetup,
    usual: Shape,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> TicTacToeSetup {
    let (shape, own) = (
        ask_for_a_shape(usual, answers, fields),
        last.player().unwrap_or(Mark::X),
    );
    let opponents: Vec<Option<Difficulty>> = Difficulty::ALL
        .map(Some)
        .into_iter()
        .chain([None])
        .collect();
    let describe = |level: Option<Difficulty>| match level {
        Some(level) => level_choice(level, Text::NOTHING),
        None => Choice::new("friend", say!("a-friend"), Text::NOTHING).pictured(Picture::Pair),
    };
    let usual = match last.contender(own.other()) {
        Contender::Human => None,
        computer => computer.level(last.shape()).or(Some(Difficulty::Medium)),
    };
    let (field, level) = answers.choice(
        (FieldId::Opponent, say!("against")),
        &opponents,
        describe,
        usual,
    );
    fields.push(field);
    let describe = |mark: Mark| match mark {
        Mark::X => Choice::new("me", say!("me"), Text::NOTHING).pictured(Picture::Person),
        Mark::O => {
            Choice::new("computer", say!("the-computer"), Text::NOTHING).pictured(Picture::Computer)
        }
    };
    let (field, own) = answers.choice(
        (FieldId::Starter, say!("who-starts")),
        &[Mark::X, Mark::O],
        describe,
        own,
    );
    fields.extend(level.map(|_| field));
    let seat = |mark: Mark| {
        level
            .filter(|_| mark != own)
            .map_or(Contender::Human, |level| level.contender(shape))
    };
    TicTacToeSetup::on(Board::new(shape), Some(seat(Mark::X)), Some(seat(Mark::O)))
}
