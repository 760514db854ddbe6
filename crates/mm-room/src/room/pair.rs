//! A game for two. Each has a side: 0 moves first, and 1 second.

use mm_config::Variant;
use mm_core::Code;
use mm_gridgame::place;
use mm_records::Outcome;
use mm_session::Refusal;
use mm_tictactoe::{Board, Mark, Outcome as Ending, Shape, Square};
use mm_words::say;

use super::Attempt;
use crate::SeatId;
use crate::event::Move;

#[derive(Clone)]
pub(crate) enum Boards {
    /// Each side's own secret, and its attempt at the other's.
    Codes {
        variant: Variant,
        secrets: [Option<Code>; 2],
        attempts: [Attempt; 2],
    },
    Grid {
        board: Board,
        squares: Vec<Square>,
    },
}

impl Boards {
    pub(super) fn of_codes(variant: &Variant) -> Self {
        Self::Codes {
            variant: variant.clone(),
            secrets: [None; 2],
            attempts: [(); 2].map(|()| Attempt::new(variant)),
        }
    }

    pub(super) fn of_grid(shape: Shape) -> Self {
        Self::Grid {
            board: Board::new(shape),
            squares: Vec::new(),
        }
    }
}

/// How a game has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    WonBy(usize),
    GivenUpBy(usize),
    TimedOut(usize),
    Drawn,
    /// It counts for nobody.
    Stopped,
}

impl Verdict {
    pub(crate) fn winner(self) -> Option<usize> {
        match self {
            Self::WonBy(side) => Some(side),
            Self::GivenUpBy(side) | Self::TimedOut(side) => Some(1 - side),
            Self::Drawn | Self::Stopped => None,
        }
    }

    pub(crate) fn outcome_for(self, side: usize) -> Outcome {
        match self.winner() {
            Some(winner) if winner == side => Outcome::Won,
            Some(_) => Outcome::Lost,
            None if self == Self::Drawn => Outcome::Drawn,
            None => Outcome::Abandoned,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Pair {
    pub(crate) players: [SeatId; 2],
    pub(crate) boards: Boards,
    pub(crate) hints: [u32; 2],
    pub(crate) verdict: Option<Verdict>,
}

impl Pair {
    pub(super) fn new(players: [SeatId; 2], boards: Boards) -> Self {
        Self {
            players,
            boards,
            hints: [0; 2],
            verdict: None,
        }
    }

    pub(crate) fn side_of(&self, seat: SeatId) -> Option<usize> {
        self.players.iter().position(|&it| it == seat)
    }

    /// Whether the game waits for `side`. Both hide their codes at once.
    pub(crate) fn awaits(&self, side: usize) -> bool {
        match &self.boards {
            _ if self.verdict.is_some() => false,
            Boards::Codes { secrets, .. } if secrets.contains(&None) => secrets[side].is_none(),
            Boards::Codes {
                attempts: [first, second],
                ..
            } => side == first.rows().len() - second.rows().len(),
            Boards::Grid { board, .. } => board.turn() == [Mark::X, Mark::O][side],
        }
    }

    /// The hiding of both codes is one turn.
    pub(crate) fn turns_taken(&self) -> usize {
        match &self.boards {
            Boards::Codes { secrets, .. } if secrets.contains(&None) => 0,
            Boards::Codes {
                attempts: [first, second],
                ..
            } => 1 + first.rows().len() + second.rows().len(),
            Boards::Grid { squares, .. } => squares.len(),
        }
    }

    pub(super) fn play(&mut self, seat: SeatId, what: &Move) -> Result<(), Refusal> {
        let side = self.side_of(seat).ok_or(Refusal::OutOfTurn)?;
        let is_awaited = self.awaits(side);
        match (what, &mut self.boards) {
            (Move::GiveUp, _) => self.verdict = Some(Verdict::GivenUpBy(side)),
            _ if !is_awaited => return Err(Refusal::Because(say!("room-not-your-turn"))),
            (Move::Hints(more), _) => self.hints[side] = self.hints[side].saturating_add(*more),
            (
                Move::Hide(code),
                Boards::Codes {
                    variant, secrets, ..
                },
            ) if secrets[side].is_none() => {
                secrets[side] = Some(code.read(variant).ok_or(Refusal::OutOfTurn)?);
            }
            (
                Move::Guess(guess),
                Boards::Codes {
                    variant,
                    secrets: [Some(first), Some(second)],
                    attempts,
                },
            ) => {
                attempts[side].guess(variant, [*second, *first][side], guess)?;
                // Both get the same number of turns.
                self.verdict = match attempts.each_ref().map(Attempt::outcome) {
                    _ if side == 0 => None,
                    [Outcome::Unfinished, Outcome::Unfinished] => None,
                    [first, second] if first == second => Some(Verdict::Drawn),
                    [first, _] => Some(Verdict::WonBy(usize::from(first != Outcome::Won))),
                };
            }
            (Move::Place(number), Boards::Grid { board, squares }) => {
                let square = board
                    .shape()
                    .square((*number).into())
                    .ok_or(Refusal::OutOfTurn)?;
                *board = place(*board, square)?;
                squares.push(square);
                self.verdict = board.outcome().map(|ending| match ending {
                    Ending::Win(mark) => Verdict::WonBy(usize::from(mark == Mark::O)),
                    Ending::Draw => Verdict::Drawn,
                });
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(())
    }

    pub(super) fn stop(&mut self) {
        self.verdict = Some(Verdict::Stopped);
    }

    pub(super) fn run_out_of_time(&mut self) {
        self.verdict = Some(match [0, 1].map(|side| self.awaits(side)) {
            [true, true] => Verdict::Stopped,
            [first, _] => Verdict::TimedOut(usize::from(!first)),
        });
    }
}
