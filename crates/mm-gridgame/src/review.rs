//! The review of a game: a move at a time, or as a page.

use mm_records::{Moves, Record};
use mm_screen::{Block, Diagram, Emphasis, Message, Topic};
use mm_tictactoe::{Fault, Review, ReviewedMove, Square, square_text};
use mm_words::{Text, say};

/// The most mistakes that a page draws.
const MOST_DRAWN: usize = 4;

pub(crate) fn is_a_mistake(played: &ReviewedMove) -> bool {
    played.fault.is_some() || played.win.is_some()
}

fn drawn(played: ReviewedMove) -> Diagram {
    Diagram {
        advised: played.win.map_or(played.better, Into::into),
        mistake: is_a_mistake(&played).then_some(played.square),
        ..Diagram::new(played.after(), Some(played.square))
    }
}

/// How the move at `index` let the opponent win, if it did.
pub(crate) fn fault(played: ReviewedMove, index: usize) -> Option<Text> {
    let name = |square: Square| square_text(played.before.shape(), square);
    let (mark, number, square) = (played.before.turn(), index + 1, name(played.square));
    let better = Text::any_of(played.better.map(name));
    Some(match played.fault? {
        Fault::Lost => say!("blunder", mark, number, square, holds = better),
        Fault::AllowedWin => say!(
            "allowed-win",
            number,
            square,
            opponent = mark.other(),
            better
        ),
    })
}

/// The gravest thing that is proven of the move at `index`.
fn remark(played: ReviewedMove, index: usize) -> Option<Text> {
    let (mark, win) = (
        played.before.turn(),
        played
            .win
            .map(|win| square_text(played.before.shape(), win)),
    );
    (win.map(|win| say!("passed-win", mark, number = index + 1, win)))
        .or_else(|| fault(played, index))
}

/// The mistakes of a game, as a page.
pub(crate) fn mistakes(review: &Review) -> Vec<Block> {
    let mistakes: Vec<_> = (review.moves.iter().enumerate())
        .filter(|(_, played)| is_a_mistake(played))
        .collect();
    let section = |(place, &(index, &played)): (usize, &(usize, &ReviewedMove))| {
        let diagram = (place + MOST_DRAWN >= mistakes.len()).then(|| Block::Diagram(drawn(played)));
        [Block::text(Emphasis::Plain, remark(played, index))]
            .into_iter()
            .chain(diagram)
            .collect()
    };
    match mistakes[..] {
        [] => vec![Block::text(Emphasis::Plain, say!("no-proven-fault"))],
        _ => mistakes
            .iter()
            .enumerate()
            .map(section)
            .collect::<Vec<Vec<Block>>>()
            .join(&Block::Gap),
    }
}

/// The mistakes of the game of `record`; nothing if it is of another kind of game.
pub fn review_of_record(record: &Record) -> Vec<Block> {
    match &record.moves {
        Moves::TicTacToe { start, squares } => mistakes(&Review::of(*start, squares)),
        Moves::Code { .. } => Vec::new(),
    }
}

/// The position after the move at `index`, and what there is to say of that move.
pub(crate) fn reviewed_move(review: &Review, index: usize) -> Option<(Diagram, Vec<Message>)> {
    let (moves, number) = (review.moves.len(), index + 1);
    let reviewed = *review.moves.get(index)?;
    let square = square_text(reviewed.before.shape(), reviewed.square);
    let played = say!("mark-plays", mark = reviewed.before.turn(), square);
    let is_clean = !review.moves.iter().any(is_a_mistake);
    let remark = remark(reviewed, index).or(is_clean.then_some(say!("no-proven-fault")));
    let heading = Topic::Ending.messages([say!("move-of-review", number, moves, played)]);
    let messages = heading.chain(Topic::Reply.messages(remark));
    Some((drawn(reviewed), messages.collect()))
}
