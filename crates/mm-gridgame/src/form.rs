//! The form that sets up a game.

use mm_screen::{Choice, Difficulty, FieldId, Icon, Picture};
use mm_session::{Asker, Context, Form, Ready};
use mm_tictactoe::{Board, Mark, Shape};
use mm_words::{Text, ToText, say};

use crate::contender::Contender;
use crate::setup::GridSetup;

/// The sides of the boards that are offered, each with its usual line.
const SIDES: [usize; 4] = [3, 6, 9, 15];

pub(crate) fn tictactoe_form(context: &Context) -> Form {
    let questions = |context: &Context, ask: &mut Asker| {
        let last = GridSetup::last_played(context);
        Ok(Ready::start(match ask.is_plain() {
            true => ask_by_picture(ask, last, last.shape()),
            false => ask_by_name(ask),
        }))
    };
    Form::new(context, say!("tictactoe"), questions).with_plain_version()
}

pub(crate) fn gomoku_form(context: &Context) -> Form {
    Form::new(context, say!("gomoku"), |context, ask| {
        let last = GridSetup::last_played(context);
        Ok(Ready::start(ask_by_picture(ask, last, gomoku())))
    })
}

/// The board of Gomoku.
pub fn gomoku() -> Shape {
    Shape::new(15, 15).unwrap_or_default()
}

/// A short game that X wins along a diagonal.
fn example(shape: Shape) -> Board {
    let first = (shape.rows() - shape.line()) / 2;
    let moves =
        (first..first + shape.line()).flat_map(|at| [shape.at(at, at), shape.at(at + 1, at)]);
    (moves.flatten()).fold(Board::new(shape), |board, it| {
        board.play(it).unwrap_or(board)
    })
}

/// Asks which board to play on.
pub fn ask_for_a_shape(ask: &mut Asker, default: Shape) -> Shape {
    let all: Vec<Shape> = SIDES.iter().flat_map(|&it| Shape::new(it, it)).collect();
    let describe = |shape: Shape| {
        let size = say!("shape-size", columns = shape.columns(), rows = shape.rows());
        let about = match shape == gomoku() {
            true => say!("gomoku"),
            false => say!("in-a-row", line = shape.line()),
        };
        Choice::new(&shape.to_string(), size, about).pictured(Picture::Grid(example(shape)))
    };
    let default = Some(default)
        .filter(|it| all.contains(it))
        .unwrap_or_default();
    ask.choice(FieldId("size"), say!("board"), &all, describe, default)
}

fn ask_by_name(ask: &mut Asker) -> GridSetup {
    let (start, all) = (
        Board::new(ask_for_a_shape(ask, Shape::CLASSIC)),
        Contender::all(),
    );
    let describe = |seat: Contender| {
        let about = match seat {
            Contender::Human => say!("a-person"),
            Contender::Computer(strategy) => strategy.about(),
        };
        Choice::new(seat.name(), seat.to_text(), about)
    };
    let x = ask.choice(
        FieldId("x"),
        say!("who-plays-x"),
        &all,
        describe,
        Contender::Human,
    );
    let default = GridSetup::on(start, Some(x), None).contender(Mark::O);
    let o = ask.choice(FieldId("o"), say!("who-plays-o"), &all, describe, default);
    GridSetup::on(start, Some(x), Some(o))
}

/// The seats start as they were in the `last` game.
fn ask_by_picture(ask: &mut Asker, last: GridSetup, default: Shape) -> GridSetup {
    let (shape, own) = (
        ask_for_a_shape(ask, default),
        last.player().unwrap_or(Mark::X),
    );
    let all = [&Difficulty::ALL.map(Some)[..], &[None]].concat();
    let describe = |level: Option<Difficulty>| match level {
        Some(level) => level.choice(Text::NOTHING),
        None => Choice::new("friend", say!("a-friend"), Text::NOTHING).with_icon(Icon::Pair),
    };
    let default = match last.contender(own.other()) {
        Contender::Human => None,
        computer => computer.level(last.shape()).or(Some(Difficulty::Medium)),
    };
    let (start, person) = (Board::new(shape), Some(Contender::Human));
    let Some(level) = ask.choice(
        FieldId("opponent"),
        say!("against"),
        &all,
        describe,
        default,
    ) else {
        return GridSetup::on(start, person, person);
    };
    let describe = |mark: Mark| match mark {
        Mark::X => Choice::new("me", say!("me"), Text::NOTHING).with_icon(Icon::Person),
        Mark::O => {
            Choice::new("computer", say!("the-computer"), Text::NOTHING).with_icon(Icon::Chip)
        }
    };
    let (marks, computer) = ([Mark::X, Mark::O], Some(Contender::at(level, shape)));
    match ask.choice(
        FieldId("starter"),
        say!("who-starts"),
        &marks,
        describe,
        own,
    ) {
        Mark::X => GridSetup::on(start, person, computer),
        Mark::O => GridSetup::on(start, computer, person),
    }
}
