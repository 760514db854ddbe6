//! The forms that set up a game.

use mm_records::GameKind;
use mm_screen::{AnswerKind, Block, Choice, Diagram, Difficulty, FieldId, Icon, Picture};
use mm_session::{Asker, Context, Form, LineEnd, OpenError, Ready};
use mm_tictactoe::{Board, MASTER, Mark, Rule, Shape, Square, side_text};
use mm_words::{Text, ToText, say};

use crate::contender::Contender;
use crate::notation::Transcript;
use crate::setup::GridSetup;
use crate::sharing::{Purpose, review};

/// The sides of the boards of Tic-Tac-Toe that are offered, each with its usual line.
const SIDES: [usize; 3] = [3, 6, 9];

pub(crate) fn tictactoe_form(context: &Context) -> Form {
    let questions = |context: &Context, ask: &mut Asker| {
        let last = GridSetup::last_played(context, GameKind::TicTacToe);
        let start = Board::new(ask_for_a_shape(ask, last.shape()));
        Ok(Ready::start(ask_for_seats(ask, &last, start, &[])))
    };
    Form::new(context, say!("tictactoe"), questions).with_plain_version()
}

pub(crate) fn gomoku_form(context: &Context) -> Form {
    let questions = |context: &Context, ask: &mut Asker| {
        let last = GridSetup::last_played(context, GameKind::Gomoku);
        let shape = ask_for_a_rule(ask, last.shape());
        let purpose = ask_for_a_purpose(ask);
        let (shape, opening) = match purpose {
            Some(_) => ask_for_a_game(ask, shape)?,
            None => (shape, Vec::new()),
        };
        let start = Board::new(shape);
        Ok(match purpose {
            Some(_) if opening.is_empty() => {
                Ready::new(|_| Err(OpenError::Refused(say!("game-has-no-moves"))))
            }
            Some(Purpose::Review) => {
                let setup = GridSetup::playing(Mark::X, Contender::Computer(&MASTER), start)
                    .after(&opening);
                Ready::new(move |context| Ok(review(context, setup.clone())))
            }
            _ => Ready::start(ask_for_seats(ask, &last, start, &opening)),
        })
    };
    Form::new(context, say!("gomoku"), questions).with_plain_version()
}

/// Asks for the board on which two people play `game`.
pub fn ask_for_two_people(context: &Context, ask: &mut Asker, game: GameKind) -> GridSetup {
    let last = GridSetup::last_played(context, game).shape();
    let shape = match game {
        GameKind::Gomoku => ask_for_a_rule(ask, last),
        _ => ask_for_a_shape(ask, last),
    };
    GridSetup::playing(Mark::X, Contender::Human, Board::new(shape))
}

/// The Gomoku that those who read the language of `context` know best.
pub fn usual_gomoku(context: &Context) -> Shape {
    Shape::gomoku(
        context
            .language()
            .write(&say!("usual-gomoku-rule"))
            .parse()
            .unwrap_or_default(),
    )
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

/// Asks which board of Tic-Tac-Toe to play on.
pub fn ask_for_a_shape(ask: &mut Asker, default: Shape) -> Shape {
    let all: Vec<Shape> = SIDES.iter().flat_map(|&it| Shape::new(it, it)).collect();
    let describe = |shape: Shape| {
        let size = say!("shape-size", columns = shape.columns(), rows = shape.rows());
        Choice::new(
            &shape.to_string(),
            size,
            say!("in-a-row", line = shape.line()),
        )
        .pictured(Picture::Grid(example(shape)))
    };
    let default = Some(default)
        .filter(|it| all.contains(it))
        .unwrap_or_default();
    ask.choice(FieldId("size"), say!("board"), &all, describe, default)
}

/// Asks which rule of Gomoku to play by and, among the further choices, on which board.
pub fn ask_for_a_rule(ask: &mut Asker, default: Shape) -> Shape {
    let describe = |rule: Rule| Choice::new(rule.name(), rule.to_text(), rule.about());
    let rule = ask.choice(
        FieldId("rule"),
        say!("rule"),
        &Rule::ALL,
        describe,
        default.rule().unwrap_or_default(),
    );
    let usual = Shape::gomoku(rule);
    let mut sides = vec![9, 13, usual.columns(), 19, 20, default.columns()];
    sides.sort_unstable();
    sides.dedup();
    let describe = |side: usize| {
        Choice::new(
            &format!("{side}x{side}"),
            say!("shape-size", columns = side, rows = side),
            Text::NOTHING,
        )
    };
    let side = match ask.is_plain() && default.columns() == usual.columns() {
        true => usual.columns(),
        false => ask.choice(
            FieldId("lines"),
            say!("board"),
            &sides,
            describe,
            default.columns(),
        ),
    };
    Shape::gomoku_on(side, rule).unwrap_or(usual)
}

/// Asks what is to be done with a game that is brought in, or `None` for a new one.
fn ask_for_a_purpose(ask: &mut Asker) -> Option<Purpose> {
    let describe = |purpose: Option<Purpose>| match purpose {
        None => Choice::new("new", say!("new-game"), Text::NOTHING).with_icon(Icon::Play),
        Some(Purpose::Review) => {
            Choice::new("review", say!("review"), say!("pasted-game")).with_icon(Icon::Chart)
        }
        Some(_) => Choice::new("play-on", say!("play-on-from-it"), say!("pasted-game"))
            .with_icon(Icon::Copy),
    };
    ask.choice(
        FieldId("from"),
        say!("which-position"),
        &[None, Some(Purpose::Play), Some(Purpose::Review)],
        describe,
        None,
    )
}

/// Asks for the moves of a game. Any rule or size that it names takes the place of that of `shape`.
fn ask_for_a_game(ask: &mut Asker, shape: Shape) -> Result<(Shape, Vec<Square>), Text> {
    let text = ask.text(FieldId("moves"), say!("game-so-far"), AnswerKind::File, "");
    ask.note(say!("game-notations"));
    let game = Transcript::read(&text);
    let is_ended = text.is_empty() || text.ends_with('\n');
    if game.is_err() && !is_ended {
        // The rest of an SGF may follow.
        ask.end_line(LineEnd::More);
    }
    let game = game?;
    let shape = game.shape(shape.rule().unwrap_or_default(), shape.columns())?;
    let squares = game.squares(shape)?;
    let is_whole = is_ended || text.trim_start().starts_with("(;");
    ask.end_line(if is_whole {
        LineEnd::Done
    } else {
        LineEnd::More
    });
    if !squares.is_empty()
        && let Some(board) = Board::new(shape).play_all(&squares)
    {
        let about = say!("shared-game", shape, moves = squares.len());
        ask.show(vec![
            Block::plain(about),
            Block::from(Diagram::of_moves(board, &squares)),
        ]);
    }
    Ok((shape, squares))
}

/// Asks who plays on from `opening`. By picture, the seats start as they were in the `last` game.
fn ask_for_seats(ask: &mut Asker, last: &GridSetup, start: Board, opening: &[Square]) -> GridSetup {
    ask.by_picture_or_name(
        |ask| ask_by_picture(ask, last, start, opening.len()),
        |ask, chosen| ask_by_name(ask, &chosen),
    )
    .after(opening)
}

fn ask_by_name(ask: &mut Asker, chosen: &GridSetup) -> GridSetup {
    let start = chosen.start;
    let describe = |seat: Contender| {
        let about = match seat {
            Contender::Human => say!("a-person"),
            Contender::Computer(strategy) => strategy.about(),
        };
        Choice::new(seat.name(), seat.to_text(), about)
    };
    let (all, [first, second]) = (
        Contender::all(),
        [Mark::X, Mark::O].map(|it| side_text(start.shape(), it)),
    );
    let x = ask.choice(
        FieldId("x"),
        say!("who-plays-x", side = first),
        &all,
        describe,
        chosen.x,
    );
    let default = if x == chosen.x {
        chosen.o
    } else {
        GridSetup::on(start, Some(x), None).o
    };
    let o = ask.choice(
        FieldId("o"),
        say!("who-plays-o", side = second),
        &all,
        describe,
        default,
    );
    GridSetup::on(start, Some(x), Some(o))
}

/// So many `moves` have been played already.
fn ask_by_picture(ask: &mut Asker, last: &GridSetup, start: Board, moves: usize) -> GridSetup {
    let shape = start.shape();
    let mut all = Vec::from_iter(Difficulty::ALL.map(|level| Contender::at(level, shape)));
    all.extend(shape.rule().map(|_| Contender::Computer(&MASTER)));
    all.push(Contender::Human);
    let describe = |seat: Contender| match (seat, seat.level(shape)) {
        (_, Some(level)) => level.choice(Text::NOTHING),
        (Contender::Human, _) => {
            Choice::new("friend", say!("a-friend"), Text::NOTHING).with_icon(Icon::Pair)
        }
        _ => Choice::new(seat.name(), seat.level_or_name(shape), Text::NOTHING)
            .pictured(Picture::Stars(4)),
    };
    let default = match last.opponent().level(last.shape()) {
        None if all.contains(&last.opponent()) && last.opponent().level(shape).is_none() => {
            last.opponent()
        }
        level => Contender::at(level.unwrap_or(Difficulty::Medium), shape),
    };
    let opponent = ask.choice(
        FieldId("opponent"),
        say!("against"),
        &all,
        describe,
        default,
    );
    let turn = [Mark::X, Mark::O][moves % 2];
    let describe = |mark: Mark| match mark == turn {
        true => Choice::new("me", say!("me"), Text::NOTHING).with_icon(Icon::Person),
        false => Choice::new("computer", say!("the-computer"), Text::NOTHING).with_icon(Icon::Chip),
    };
    let own = match (opponent, moves) {
        (Contender::Human, _) => Mark::X,
        (_, 0) => ask.choice(
            FieldId("starter"),
            say!("who-starts"),
            &[turn, turn.other()],
            describe,
            last.player().unwrap_or(turn),
        ),
        _ => ask.choice(
            FieldId("next"),
            say!("who-moves-next"),
            &[turn, turn.other()],
            describe,
            turn,
        ),
    };
    GridSetup::playing(own, opponent, start)
}
