//! What every game on a grid has, whoever plays it.

use mm_records::GameKind;
use mm_screen::{GridView, Scene, Topic, Turn};
use mm_session::Refusal;
use mm_tictactoe::{Advice, Board, Rule, Shape, Square, Squares, refusal_text, side_text};
use mm_words::{Text, ToText, say};

/// What sets a board of `shape` apart from the usual one of its game.
pub(crate) fn caption(shape: Shape) -> Text {
    match shape.rule() {
        Some(rule) if shape == Shape::gomoku(rule) => rule.to_text(),
        _ => Some(shape).filter(|&it| it != Shape::CLASSIC).to_text(),
    }
}

fn rules(shape: Shape) -> Vec<Text> {
    match (shape, shape.rule()) {
        (_, Some(rule)) => {
            let fouls = matches!(rule, Rule::Omok | Rule::Renju).then_some(say!("gomoku-fouls"));
            vec![
                say!("gomoku-turns"),
                rule.about().then(fouls),
                say!("larger-draw"),
            ]
        }
        (Shape::CLASSIC, _) => vec![
            say!("tictactoe-turns"),
            say!("tictactoe-aim"),
            say!("tictactoe-draw"),
        ],
        _ => vec![
            say!("tictactoe-turns"),
            say!("larger-aim", line = shape.line()),
            say!("larger-draw"),
        ],
    }
}

/// `view` with its title and its rules, any `hint` pointed out, and no command yet.
pub fn grid_scene(view: GridView, hint: Option<Advice>) -> Scene<GridView> {
    let (shape, mark) = (view.shape(), view.diagram.board.turn());
    let mut scene = Scene::new(GameKind::on(shape).title(), view);
    scene.rules = rules(shape);
    scene.prompt = say!("to-move", mark = side_text(shape, mark));
    let diagram = &mut scene.view.diagram;
    if scene.view.turn != Turn::Place {
        diagram.forbidden = Squares::default();
    }
    if let Some(hint) = hint {
        (diagram.lit, diagram.advised) = (hint.lines, hint.square.into());
        scene.say(Topic::Reply, [say!("a-hint", hint)]);
    }
    let rule = shape.rule().filter(|_| !scene.view.turn.is_over());
    scene.say(Topic::Briefing, rule.map(|rule| rule.about()));
    scene
}

/// `board` once the side to move has taken `square`.
pub fn place(board: Board, square: Square) -> Result<Board, Refusal> {
    board
        .play(square)
        .map_err(|_| Refusal::Because(refusal_text(board, square).to_text()))
}
