//! Checks that an imported record is of a game that could have been played.

use mm_config::Variant;
use mm_core::{Code, Round, Row, Status};
use mm_tictactoe::{Board, Mark, Outcome as Ending, Square};

use crate::{Evidence, Moves, Outcome, PlayKind, Ranking, Record, Seat};

/// The only maker against whom a game is ranked.
const FAIR_MAKER: &str = "random";

impl Record {
    /// Whether the moves are legal, the feedback matches the secret, and the outcome follows.
    pub(crate) fn replays(&self) -> bool {
        let may_be_ranked = self.seat == Seat::Breaker && self.opponent.name() == FAIR_MAKER;
        let reached = match &self.moves {
            Moves::Code {
                variant,
                rows,
                secret,
            } => self.outcome_of_rows(variant, rows, *secret),
            Moves::TicTacToe { start, squares } => self.outcome_of_squares(*start, squares),
        };
        // A person who gives the feedback may be asked to correct it after the last row.
        let is_open =
            reached == Some(Outcome::Unfinished) || (self.seat == Seat::Maker && reached.is_some());

        (may_be_ranked || self.ranking == Ranking::Unranked)
            && match self.outcome {
                // The outcome of a duel turns on what the other side did.
                _ if self.kind == PlayKind::Duel => reached.is_some(),

                Outcome::Unfinished | Outcome::Abandoned => is_open,
                outcome => reached == Some(outcome),
            }
    }

    fn outcome_of_rows(
        &self,
        variant: &Variant,
        rows: &[Row],
        secret: Option<Code>,
    ) -> Option<Outcome> {
        let is_honest = match secret {
            Some(secret) => rows.iter().all(|row| row.admits(secret)),
            None => self.seat == Seat::Maker || self.opponent.name() == Evidence::SECRETLESS_MAKER,
        };
        let round = Round::replay(variant.rules(), rows.iter().copied()).ok();
        match (round.filter(|_| is_honest)?.status(), self.seat) {
            (Status::Won, Seat::Breaker) | (Status::Lost, Seat::Maker) => Some(Outcome::Won),
            (Status::Won, Seat::Maker) | (Status::Lost, Seat::Breaker) => Some(Outcome::Lost),
            (_, Seat::Breaker | Seat::Maker) => Some(Outcome::Unfinished),
            (_, Seat::X | Seat::O) => None,
        }
    }

    fn outcome_of_squares(&self, start: Board, squares: &[Square]) -> Option<Outcome> {
        let own = match self.seat {
            Seat::X => Mark::X,
            Seat::O => Mark::O,
            Seat::Breaker | Seat::Maker => return None,
        };
        let board = start.play_all(squares)?;
        Some(match board.outcome() {
            Some(Ending::Win(winner)) if winner == own => Outcome::Won,
            Some(Ending::Win(_)) => Outcome::Lost,
            Some(Ending::Draw) => Outcome::Drawn,
            None => Outcome::Unfinished,
        })
    }
}
