use std::sync::{Arc, OnceLock};

use mm_core::Dice;
use mm_tictactoe::{
    Advice, Board, Mark, MoveError, Outcome as Ending, Review, Shape, Square, Strategy,
};
use parking_lot::Mutex;

use crate::code::dice_after;
use crate::playable::sealed::Sealed;
use crate::saving::{Ledger, Slot};
use crate::{Contender, Lobby, Phase, Playable, Refusal, TicTacToeSetup};

/// What a game of Tic-Tac-Toe is waiting for. A front end must serve each, so none will be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TicTacToeTurn {
    /// A person to play this mark.
    Move(Mark),
    /// The computer to play.
    Think,
    /// Nothing.
    Over,
}

/// What can be done in a game of Tic-Tac-Toe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TicTacToeAction {
    /// Take a square.
    Play(Square),
    /// Ask for a best move.
    Hint,
    /// Let the computer move.
    Think,
    /// Abandon the game.
    GiveUp,
    /// Take back a person's last move, and any reply to it.
    Undo,
}

/// Who plays X in the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    /// Whoever did in this one.
    Kept,
    /// Whoever played O.
    Swapped,
}

/// The results of a series. When sides are swapped, the wins move with the players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The wins of whoever is X now.
    pub x_wins: u64,
    /// The wins of whoever is O now.
    pub o_wins: u64,
    /// The draws.
    pub draws: u64,
}

impl Tally {
    fn count_of(&mut self, ending: Ending) -> &mut u64 {
        match ending {
            Ending::Win(Mark::X) => &mut self.x_wins,
            Ending::Win(Mark::O) => &mut self.o_wins,
            Ending::Draw => &mut self.draws,
        }
    }
}

/// One game of a series at one moment. [`TicTacToe::act`] gives the next.
#[derive(Clone)]
pub struct TicTacToe {
    pub(super) setup: TicTacToeSetup,
    pub(super) ledger: Ledger,
    /// The games of a series share them, so that a seed fixes the whole series.
    dice: Arc<Mutex<Dice>>,
    /// The moves that the computer has made in the series.
    pub(super) picks: u16,
    pub(super) squares: Vec<Square>,
    pub(super) board: Board,
    pub(super) is_given_up: bool,
    pub(super) hint: Option<Advice>,
    pub(super) tally: Tally,
    /// The strategy that made the last move in place of the computer's own.
    pub(super) stand_in: Option<&'static dyn Strategy>,
    /// Each ending gets its own.
    pub(super) review: Arc<OnceLock<Review>>,
}

impl TicTacToe {
    pub(crate) fn start(lobby: &Lobby, setup: TicTacToeSetup) -> Self {
        Self::new(Ledger::new(lobby.clone(), Slot::drawn()), setup, 0)
    }

    /// A game with no move, in a series where the computer has made so many `picks`.
    pub(super) fn new(ledger: Ledger, setup: TicTacToeSetup, picks: u16) -> Self {
        Self {
            setup,
            ledger,
            dice: Arc::new(Mutex::new(dice_after(setup.seed, picks))),
            picks,
            squares: Vec::new(),
            board: setup.start,
            is_given_up: false,
            hint: None,
            tally: Tally::default(),
            stand_in: None,
            review: Arc::default(),
        }
    }

    /// The next game of the series.
    #[must_use]
    pub fn again(&self, sides: Sides) -> Self {
        self.again_in(sides, self.lobby())
    }

    pub(crate) fn again_in(&self, sides: Sides, lobby: &Lobby) -> Self {
        let (mut setup, mut tally) = (self.setup, self.tally);
        if sides == Sides::Swapped {
            (setup.x, setup.o) = (setup.o, setup.x);
            (tally.x_wins, tally.o_wins) = (tally.o_wins, tally.x_wins);
        }
        Self {
            setup,
            ledger: Ledger::new(lobby.clone(), Slot::drawn()),
            squares: Vec::new(),
            board: setup.start,
            is_given_up: false,
            hint: None,
            stand_in: None,
            tally,
            ..self.clone()
        }
    }

    /// What it is waiting for.
    pub fn turn(&self) -> TicTacToeTurn {
        match self.setup.contender(self.board.turn()) {
            _ if self.is_given_up || self.board.outcome().is_some() => TicTacToeTurn::Over,
            Contender::Human => TicTacToeTurn::Move(self.board.turn()),
            Contender::Computer(_) => TicTacToeTurn::Think,
        }
    }

    /// The game after `action`, already saved.
    ///
    /// # Errors
    /// The action is refused.
    pub fn act(&self, action: TicTacToeAction) -> Result<Self, Refusal> {
        let next = self.step(action)?.save()?;
        // The ending of a loss needs the review, which is too slow to be left until it is drawn.
        next.losing_move();
        Ok(next)
    }

    /// The game after `action`. It neither reads nor writes any record.
    ///
    /// # Errors
    /// The action is refused.
    pub fn step(&self, action: TicTacToeAction) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match (self.turn(), action, self.setup.contender(self.board.turn())) {
            (TicTacToeTurn::Move(_), TicTacToeAction::Play(square), _) => next.play(square)?,
            (TicTacToeTurn::Move(_), TicTacToeAction::Hint, _) => {
                next.ledger.hints = self.ledger.hints.saturating_add(self.hint.is_none().into());
                next.hint = self.hint.or_else(|| Advice::on(self.board));
            }
            (TicTacToeTurn::Think, TicTacToeAction::Think, Contender::Computer(strategy)) => {
                let thought = strategy.think(self.board);
                let square = self.dice.lock().pick(thought.choices);
                next.picks = self.picks.saturating_add(1);
                next.play(square.ok_or(Refusal::Stuck)?)
                    .map_err(|_| Refusal::Stuck)?;
                next.stand_in = thought.stand_in;
            }
            (TicTacToeTurn::Move(_) | TicTacToeTurn::Think, TicTacToeAction::GiveUp, _) => {
                (next.is_given_up, next.hint, next.review) = (true, None, Arc::default());
                // The tally agrees with the records, which have a loss unless nobody has moved.
                match self.setup.player().filter(|_| self.record().is_some()) {
                    Some(Mark::X) => next.tally.o_wins += 1,
                    Some(Mark::O) => next.tally.x_wins += 1,
                    None => {}
                }
            }
            (_, TicTacToeAction::Undo, _) => next.undo()?,
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(next)
    }

    fn play(&mut self, square: Square) -> Result<(), Refusal> {
        self.board =
            self.board
                .play(square)
                .map_err(|error| match (error, self.setup.shape()) {
                    (MoveError::Taken(_, mark), shape) if shape != Shape::CLASSIC => {
                        Refusal::Taken(shape, square, mark)
                    }
                    _ => error.into(),
                })?;
        (self.hint, self.stand_in) = (None, None);
        self.squares.push(square);
        if let Some(ending) = self.board.outcome() {
            *self.tally.count_of(ending) += 1;
            self.review = Arc::default();
        }
        Ok(())
    }

    /// How many moves came before a person's last, if that can be taken back.
    pub(crate) fn moves_before_undo(&self) -> Option<usize> {
        let first = self.setup.start.turn();
        let mark_at = |index: usize| {
            if index.is_multiple_of(2) {
                first
            } else {
                first.other()
            }
        };
        let is_a_persons =
            |&index: &usize| self.setup.contender(mark_at(index)) == Contender::Human;
        (0..self.squares.len())
            .rfind(is_a_persons)
            .filter(|_| !self.is_given_up)
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        self.squares
            .truncate(self.moves_before_undo().ok_or(Refusal::NoMoveToUndo)?);
        if let Some(count) = self
            .board
            .outcome()
            .map(|ending| self.tally.count_of(ending))
        {
            *count = count.saturating_sub(1);
        }
        self.board = self
            .squares
            .iter()
            .copied()
            .try_fold(self.setup.start, Board::play)?;
        (self.hint, self.stand_in) = (None, None);
        self.ledger.undos = self.ledger.undos.saturating_add(1);
        Ok(())
    }

    pub(super) fn is_over(&self) -> bool {
        self.turn() == TicTacToeTurn::Over
    }

    /// Where it was started.
    pub fn lobby(&self) -> &Lobby {
        &self.ledger.lobby
    }

    /// Who sits where.
    pub fn setup(&self) -> TicTacToeSetup {
        self.setup
    }

    /// The position.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The moves of this game.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The hint given in this turn.
    pub fn hint(&self) -> Option<Advice> {
        self.hint
    }

    /// The series so far, with this game if it has ended.
    pub fn tally(&self) -> Tally {
        self.tally
    }
}

impl Sealed for TicTacToe {}

impl Playable for TicTacToe {
    type Action = TicTacToeAction;
    const THINK: TicTacToeAction = TicTacToeAction::Think;
    const GIVE_UP: TicTacToeAction = TicTacToeAction::GiveUp;

    fn phase(&self) -> Phase {
        match self.turn() {
            TicTacToeTurn::Move(_) => Phase::PersonToAct,
            TicTacToeTurn::Think if self.setup.player().is_none() => Phase::ComputerWatched,
            TicTacToeTurn::Think => Phase::ComputerToReply,
            TicTacToeTurn::Over => Phase::Over,
        }
    }

    fn can_be_resumed(&self) -> bool {
        self.setup.player().is_some()
    }

    fn perform(&self, action: TicTacToeAction) -> Result<Self, Refusal> {
        self.act(action)
    }
}
