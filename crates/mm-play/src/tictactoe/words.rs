//! What is said about Tic-Tac-Toe.

use mm_config::text::{fold, latin_keys};
use mm_tictactoe::{Mark, Outcome, Shape, Square};
use mm_words::{Text, ToText, say, square_text};

use crate::{Action, Contender, InputError, Message, Tally, TicTacToe, TicTacToeTurn, Topic, cost};

/// The rules of Tic-Tac-Toe on 3 × 3, a sentence or two per line.
const TICTACTOE_RULES_TEXT: &[Text] = &[
    say!("tictactoe-turns"),
    say!("tictactoe-aim"),
    say!("tictactoe-draw"),
];

impl TicTacToe {
    /// `Tic-Tac-Toe`, or `Gomoku` for five in a row.
    pub fn title_text(&self) -> Text {
        if self.setup.shape().line() == 5 {
            say!("gomoku")
        } else {
            say!("tictactoe")
        }
    }

    /// Its rules, a sentence or two per line.
    pub fn rules_text(&self) -> Vec<Text> {
        match self.setup.shape() {
            Shape::CLASSIC => TICTACTOE_RULES_TEXT.to_vec(),
            shape => vec![
                say!("tictactoe-turns"),
                say!("larger-aim", line = shape.line()),
                say!("larger-draw"),
            ],
        }
    }

    /// How a square is typed.
    pub fn typing_text(&self) -> Text {
        match self.setup.shape() {
            Shape::CLASSIC => say!("square-help"),
            shape => say!(
                "larger-square-help",
                last = shape.squares().last().map(|last| shape.name(last))
            ),
        }
    }

    /// Reads a square that a person has typed.
    ///
    /// # Errors
    /// A sentence that says what to type.
    pub fn read_square(&self, text: &str) -> Result<Square, InputError> {
        let shape = self.setup.shape();
        shape
            .read_square(&latin_keys(&fold(text)))
            .map_err(|error| match shape {
                Shape::CLASSIC => InputError::of(error),
                _ => InputError(say!("not-on-this-board").then(self.typing_text())),
            })
    }

    /// Says so if the computer's last move was made by another strategy than its own.
    pub fn stand_in_text(&self) -> Option<Text> {
        let computer = self.setup.contender(self.board.turn().other());
        Some(say!(
            "stands-in",
            computer,
            other = Contender::Computer(self.stand_in?)
        ))
    }

    /// `X (you)`, `O (greedy)`, or just `X` between two people.
    pub fn label_text(&self, mark: Mark) -> Text {
        match (
            self.setup.contender(mark),
            self.setup.contender(mark.other()),
        ) {
            (Contender::Human, Contender::Human) => mark.to_text(),
            (Contender::Human, _) => say!("mark-of-you", mark),
            (computer, _) => say!(
                "mark-of-computer",
                mark,
                computer = match self.lobby().is_on_a_screen() {
                    true => computer.level_text(self.setup.shape()),
                    false => computer.to_text(),
                }
            ),
        }
    }

    /// `X (you) 2, O (greedy) 1, drawn 0`.
    pub fn score_line_text(&self) -> Text {
        let Tally {
            x_wins,
            o_wins,
            draws,
        } = self.tally();
        say!(
            "tally-line",
            x = self.label_text(Mark::X),
            x_wins,
            o = self.label_text(Mark::O),
            o_wins,
            draws
        )
    }

    /// `X (you) against O (greedy)`, after the board's shape if it is past 3 × 3.
    pub fn seats(&self) -> Text {
        let shape = Some(self.setup.shape()).filter(|&shape| shape != Shape::CLASSIC);
        let seats = say!(
            "seats",
            x = self.label_text(Mark::X),
            o = self.label_text(Mark::O)
        );
        Text::join([shape.map(|shape| shape.to_text()), Some(seats)], ", ")
    }

    pub(crate) fn instruction(&self) -> Option<Text> {
        match self.turn() {
            TicTacToeTurn::Move(mark) => Some(say!("to-move", mark = self.label_text(mark))),
            _ => None,
        }
    }

    /// What `action` would cost the player now, if anything.
    pub(crate) fn cost(&self, action: Action) -> Option<Text> {
        match action {
            Action::Hint if self.hint.is_none() => Some(cost::HINT),
            Action::Undo => Some(say!("cost-undo")),
            Action::GiveUp if self.ledger.id().is_none() => Some(cost::UNPLAYED_GAME),
            Action::GiveUp => Some(cost::GAME),
            _ => None,
        }
    }

    /// What there is to say now: the computer's last move, a hint, or how it ended.
    pub fn messages(&self) -> Vec<Message> {
        let last = self.board().turn().other();
        let by_computer = self
            .squares()
            .last()
            .filter(|_| self.setup.contender(last) != Contender::Human);
        let played = by_computer.map(|&square| {
            let square = square_text(self.setup.shape(), square);
            say!("computer-plays", square, mark = self.label_text(last)).then(self.stand_in_text())
        });
        (Topic::Turn.messages(played))
            .chain(Topic::Reply.messages(self.hint().map(|advice| say!("a-hint", hint = advice))))
            .chain(Topic::Ending.messages(self.conclusion_text()))
            .collect()
    }

    /// How it ended and, if a person lost, the move that lost it. Empty until it is over.
    pub fn conclusion_text(&self) -> Vec<Text> {
        match self.board().outcome() {
            None if self.turn() == TicTacToeTurn::Over => vec![say!("gave-up")],
            None => Vec::new(),
            Some(outcome @ Outcome::Win(_)) if self.beaten_person().is_some() => {
                // Only on 3 × 3 is it certain that a review would have found the move.
                let otherwise =
                    (self.setup.shape() == Shape::CLASSIC).then_some(say!("lost-from-the-start"));
                [say!("sentence", text = outcome)]
                    .into_iter()
                    .chain(self.losing_move_text().or(otherwise))
                    .collect()
            }
            Some(outcome) => vec![say!("sentence", text = outcome)],
        }
    }
}
