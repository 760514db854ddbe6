//! What every game on a grid has, whoever plays it.

use mm_screen::{GridView, Scene, Topic};
use mm_session::Refusal;
use mm_tictactoe::{Advice, Board, MoveError, Shape, Square, square_text};
use mm_words::{Text, ToText, say};

/// What the game on a board of `shape` is called.
pub fn grid_title(shape: Shape) -> Text {
    match shape.line() {
        5 => say!("gomoku"),
        _ => say!("tictactoe"),
    }
}

/// `view` with its title and its rules, any `hint` pointed out, and no command yet.
pub fn grid_scene(view: GridView, hint: Option<Advice>) -> Scene<GridView> {
    let (shape, mark) = (view.shape(), view.diagram.board.turn());
    let mut scene = Scene::new(grid_title(shape), view);
    let (aim, draw) = match shape {
        Shape::CLASSIC => (say!("tictactoe-aim"), say!("tictactoe-draw")),
        _ => (say!("larger-aim", line = shape.line()), say!("larger-draw")),
    };
    scene.rules = vec![say!("tictactoe-turns"), aim, draw];
    scene.prompt = say!("to-move", mark);
    if let Some(hint) = hint {
        let diagram = &mut scene.view.diagram;
        (diagram.lit, diagram.advised) = (hint.lines, hint.square.into());
        scene.say(Topic::Reply, [say!("a-hint", hint)]);
    }
    scene
}

/// `board` once the side to move has taken `square`.
pub fn place(board: Board, square: Square) -> Result<Board, Refusal> {
    board.play(square).map_err(|error| match error {
        MoveError::Taken(_, mark) => {
            let square = square_text(board.shape(), square);
            Refusal::Because(say!("square-taken", square, mark))
        }
        _ => Refusal::Because(error.to_text()),
    })
}
