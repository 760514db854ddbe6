//! The review of a game: a move at a time, or as a page.

use mm_records::{Moves, PlayKind, Record};
use mm_screen::{Block, Diagram, Message, Surface, Topic};
use mm_session::Context;
use mm_tictactoe::{Board, Fault, Review, ReviewedMove, Square, side_text, square_text};
use mm_words::{Text, say};

use crate::setup::GridSetup;
use crate::sharing::Purpose;

/// The most mistakes that a page draws.
const MOST_DRAWN: usize = 4;

/// Where a player stands in a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// The index of the move.
    pub(crate) index: usize,
    /// While its forced win is on show, the index of the last move of that.
    pub(crate) in_win: Option<usize>,
}

impl Step {
    pub(crate) fn at(index: usize) -> Self {
        Self {
            index,
            in_win: None,
        }
    }
}

pub(crate) fn is_a_mistake(played: &ReviewedMove) -> bool {
    played.fault.is_some() || played.win.is_some()
}

/// The squares of the first `count` moves.
fn squares(review: &Review, count: usize) -> Vec<Square> {
    review
        .moves
        .iter()
        .take(count)
        .map(|it| it.square)
        .collect()
}

fn drawn(review: &Review, index: usize) -> Diagram {
    let played = &review.moves[index];
    Diagram {
        advised: played.win.map_or(played.better, Into::into),
        mistake: is_a_mistake(played).then_some(played.square),
        ..Diagram::of_moves(played.after(), &squares(review, index + 1))
    }
}

/// `Black plays h8`, for a move on `board`.
fn plays(board: Board, square: Square) -> Text {
    say!(
        "mark-plays",
        mark = side_text(board.shape(), board.turn()),
        square = square_text(board.shape(), square)
    )
}

/// How the move at `index` let the opponent win, if it did.
pub(crate) fn fault(played: &ReviewedMove, index: usize) -> Option<Text> {
    let (shape, turn) = (played.before.shape(), played.before.turn());
    let name = |square: Square| square_text(shape, square);
    let (number, square, better) = (
        index + 1,
        name(played.square),
        Text::any_of(played.better.map(name)),
    );
    Some(match played.fault? {
        Fault::Lost => say!(
            "blunder",
            mark = side_text(shape, turn),
            number,
            square,
            holds = better
        ),
        Fault::AllowedWin => say!(
            "allowed-win",
            number,
            square,
            opponent = side_text(shape, turn.other()),
            better
        ),
    })
}

/// What is proven against the move at `index`, the gravest first.
fn remark(played: &ReviewedMove, index: usize) -> Option<Text> {
    let shape = played.before.shape();
    let mark = side_text(shape, played.before.turn());
    let passed = |win: Square| {
        say!(
            "passed-win",
            mark,
            number = index + 1,
            win = square_text(shape, win)
        )
    };
    let faults = fault(played, index)
        .into_iter()
        .chain(played.win.map(passed));
    faults.reduce(Text::then)
}

/// `Black wins by g9 f10 h9.`, for a forced `line` from `board`.
pub fn winning_line_text(board: Board, line: &[Square]) -> Text {
    let shape = board.shape();
    say!(
        "wins-by",
        side = side_text(shape, board.turn()),
        moves = Text::join(line.iter().map(|&it| shape.name(it)), " ")
    )
}

/// The game in which the player makes the move at `index` afresh, against the opponent of `setup`.
pub(crate) fn retry(setup: &GridSetup, review: &Review, index: usize) -> GridSetup {
    GridSetup::playing(
        review.moves[index].before.turn(),
        setup.opponent(),
        setup.start,
    )
    .after(&squares(review, index))
}

/// The mistakes of a game of `setup`, as a page. The last few are drawn, and can be tried again.
pub(crate) fn mistakes(context: &Context, setup: &GridSetup, review: &Review) -> Vec<Block> {
    let indices =
        Vec::from_iter((0..review.moves.len()).filter(|&it| is_a_mistake(&review.moves[it])));
    let section = |(place, &index): (usize, &usize)| {
        let played = &review.moves[index];
        let mut blocks = vec![Block::plain(remark(played, index))];
        if place + MOST_DRAWN >= indices.len() {
            blocks.push(Block::from(drawn(review, index)));
            if !played.line.is_empty() {
                blocks.push(Block::plain(winning_line_text(
                    played.start_of_line(),
                    &played.line,
                )));
            }
            blocks.push(context.step(say!("try-another-move"), retry(setup, review, index).link()));
        }
        blocks
    };
    match indices[..] {
        [] => vec![Block::plain(say!("no-proven-fault"))],
        _ => Vec::from_iter(indices.iter().enumerate().map(section)).join(&Block::Gap),
    }
}

/// The mistakes of the game of `record`, and on a page the way to its board. It is empty for another kind of game.
pub fn review_of_record(context: &Context, record: &Record) -> Vec<Block> {
    let Moves::TicTacToe { start, squares } = &record.moves else {
        return Vec::new();
    };
    let setup = GridSetup::of(record)
        .unwrap_or_else(|| GridSetup::on(*start, None, None))
        .after(squares);
    let mut blocks = mistakes(context, &setup, &Review::of(*start, squares));
    // A game of a room has no board in the records.
    if context.surface() == Surface::Pages && record.kind == PlayKind::Duel {
        blocks.extend([
            Block::Gap,
            Block::Step(say!("step-through-game"), Purpose::Review.link(&setup)),
        ]);
    }
    blocks
}

/// The position at `step`, and what there is to say of it.
pub(crate) fn shown_at(review: &Review, step: Step) -> Option<(Diagram, Vec<Message>)> {
    let reviewed = review.moves.get(step.index)?;
    let (diagram, heading, remark) = match step.in_win {
        None => {
            let is_clean = !review.moves.iter().any(is_a_mistake);
            let played = plays(reviewed.before, reviewed.square);
            (
                drawn(review, step.index),
                say!(
                    "move-of-review",
                    number = step.index + 1,
                    moves = review.moves.len(),
                    played
                ),
                remark(reviewed, step.index).or(is_clean.then_some(say!("no-proven-fault"))),
            )
        }
        Some(last) => {
            let (start, line) = (reviewed.start_of_line(), reviewed.line.get(..=last)?);
            let before = start.play_all(&line[..last])?;
            let side = side_text(start.shape(), start.turn());
            (
                Diagram::of_moves(before.play(line[last]).ok()?, line),
                say!(
                    "move-of-win",
                    side,
                    number = last + 1,
                    moves = reviewed.line.len(),
                    played = plays(before, line[last])
                ),
                None,
            )
        }
    };
    Some((
        diagram,
        Topic::Ending
            .messages([heading])
            .chain(Topic::Reply.messages(remark))
            .collect(),
    ))
}
