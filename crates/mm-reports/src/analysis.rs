//! What the search finds of a position of Gomoku.

use mm_console::{Failure, Host};
use mm_gridgame::{GridSetup, winning_line_text};
use mm_screen::{Block, Diagram, Emphasis};
use mm_tictactoe::{Analysis, Square, outcome_text, side_text};
use mm_words::{Text, say};

use crate::json;
use crate::printer::{Printer, Style};

/// Prints whose move it is after the opening of `setup`, what is forbidden, the best move, and any forced win.
pub fn analyse_grid(host: &Host, setup: &GridSetup, style: Style) -> Result<(), Failure> {
    let (board, shape) = (setup.position(), setup.shape());
    let analysis = Analysis::of(board);
    Printer::of(host).blocks(style, &json::AnalysedBoard::new(board, &analysis), || {
        let name = |square: Square| shape.name(square);
        let diagram = Diagram {
            advised: analysis.best.into_iter().collect(),
            ..Diagram::new(board, None)
        };
        let state = board.outcome().map_or(
            say!("to-move", mark = side_text(shape, board.turn())),
            |it| outcome_text(shape, it),
        );
        let lines = [
            Some(say!("sentence", text = state)),
            (!diagram.forbidden.is_empty()).then(|| {
                say!(
                    "forbidden-points",
                    points = Text::all_of(diagram.forbidden.map(name))
                )
            }),
            analysis
                .best
                .map(|best| say!("best-point", point = name(best))),
            analysis
                .win
                .as_ref()
                .map(|win| winning_line_text(board, win)),
            analysis.is_lost.then_some(say!("every-move-loses")),
        ];
        let lines = lines.into_iter().flatten().map(Block::plain);
        [
            Block::text(Emphasis::Strong, shape),
            Block::from(diagram),
            Block::Gap,
        ]
        .into_iter()
        .chain(lines)
        .collect()
    })
}
