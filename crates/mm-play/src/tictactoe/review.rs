//! The review of a game of Tic-Tac-Toe: a move at a time, or as a page.

use mm_tictactoe::{Board, Fault, Review, ReviewedMove, Square};
use mm_words::{Text, say, square_text};

use crate::{Block, Diagram, Emphasis, Message, Report, TicTacToe, Topic};

/// The most mistakes that a page draws.
const MOST_DRAWN: usize = 4;

fn is_a_mistake(played: &ReviewedMove) -> bool {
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
fn fault_text(played: ReviewedMove, index: usize) -> Option<Text> {
    let name = |square: Square| square_text(played.before.shape(), square);
    let (mark, number, square) = (played.before.turn(), index + 1, name(played.square));
    let better = Text::any_of(played.better.map(name));
    Some(match played.fault? {
        Fault::Lost => say!("blunder", mark, number, square, holds = better),
        _ => say!(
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
        .or_else(|| fault_text(played, index))
}

fn blocks(review: &Review) -> Vec<Block> {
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

/// The mistakes of the game that `squares` make from `start`.
pub(crate) fn review_blocks(start: Board, squares: &[Square]) -> Vec<Block> {
    blocks(&Review::of(start, squares))
}

impl TicTacToe {
    /// It is for a game that is over, and is worked out once.
    pub(super) fn review(&self) -> &Review {
        self.review
            .get_or_init(|| Review::of(self.setup.start, &self.squares))
    }

    pub(super) fn losing_move(&self) -> Option<usize> {
        self.beaten_person()
            .and_then(|mark| self.review().losing_move(mark))
    }

    pub(super) fn losing_move_text(&self) -> Option<Text> {
        let index = self.losing_move()?;
        fault_text(self.review().moves[index], index)
    }

    /// Its mistakes as a page to read, once it is over.
    pub fn review_report(&self) -> Option<Report> {
        self.is_over()
            .then(|| Report::new(say!("review"), blocks(self.review())))
    }

    /// The move at which a review starts: the one that lost the game, or else the first mistake.
    pub(crate) fn move_to_review(&self) -> usize {
        (self.losing_move())
            .or_else(|| self.review().moves.iter().position(is_a_mistake))
            .unwrap_or(0)
    }

    /// The position after the move at `index`, and what there is to say of that move.
    pub(crate) fn reviewed(&self, index: usize) -> Option<(Diagram, Vec<Message>)> {
        let moves = &self.review().moves;
        let played = *moves.get(index)?;
        let square = square_text(self.setup.shape(), played.square);
        let words = say!("mark-plays", mark = played.before.turn(), square);
        let heading = say!(
            "move-of-review",
            number = index + 1,
            moves = moves.len(),
            played = words
        );
        let is_clean = !moves.iter().any(is_a_mistake);
        let remark = remark(played, index).or(is_clean.then_some(say!("no-proven-fault")));
        Some((
            drawn(played),
            Topic::Ending
                .messages([heading])
                .chain(Topic::Reply.messages(remark))
                .collect(),
        ))
    }
}
