use std::sync::{Arc, Mutex, PoisonError};

use mm_core::Dice;
use mm_records::{Moves, Outcome, Record, Seat, Stored};
use mm_tictactoe::{Advice, Board, Mark, Outcome as Ending, Square};

use crate::ledger::Ledger;
use crate::playable::sealed::Sealed;
use crate::{Contender, FinalRecord, GridSetup, Lobby, Phase, Playable, Refusal};

/// What a game of Tic-Tac-Toe is waiting for. A front end must serve each, so none will be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridTurn {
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
pub enum GridAction {
    /// Take a square.
    Play(Square),
    /// Ask for a best move.
    Hint,
    /// Let the computer move.
    Think,
    /// Abandon the game.
    GiveUp,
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

/// One game of a series at one moment. [`GridGame::act`] gives the next.
#[derive(Clone)]
pub struct GridGame {
    pub(super) setup: GridSetup,
    pub(super) ledger: Ledger,
    dice: Arc<Mutex<Dice>>,
    squares: Vec<Square>,
    board: Board,
    pub(super) hint: Option<Advice>,
    pub(super) tally: Tally,
}

impl GridGame {
    pub(crate) fn start(lobby: Lobby, setup: GridSetup) -> Self {
        let dice = Arc::new(Mutex::new(setup.seed.map_or_else(Dice::new, Dice::seeded)));
        Self {
            setup,
            ledger: Ledger::new(lobby),
            dice,
            squares: Vec::new(),
            board: setup.start,
            hint: None,
            tally: Tally::default(),
        }
    }

    /// `None` if this version does not have the record's opponent.
    pub(crate) fn resume(lobby: Lobby, stored: &Stored) -> Option<Self> {
        let Moves::TicTacToe { start, squares, .. } = &stored.record.moves else {
            return None;
        };
        let (player, opponent) = (
            Some(Contender::Human),
            Some(Contender::named(stored.record.opponent.name())?),
        );
        let setup = if stored.record.seat == Seat::X {
            GridSetup::new(player, opponent)
        } else {
            GridSetup::new(opponent, player)
        };
        let (board, ledger) = (
            squares.iter().copied().try_fold(*start, Board::play).ok()?,
            Ledger::resume(lobby.clone(), stored),
        );
        Some(Self {
            ledger,
            squares: squares.clone(),
            board,
            ..Self::start(lobby, setup.board(*start))
        })
    }

    /// The next game of the series.
    #[must_use]
    pub fn again(&self, sides: Sides) -> Self {
        let (setup, tally) = (self.setup, self.tally);
        let (setup, tally) = match sides {
            Sides::Kept => (setup, tally),
            Sides::Swapped => (
                GridSetup {
                    x: setup.o,
                    o: setup.x,
                    ..setup
                },
                Tally {
                    x_wins: tally.o_wins,
                    o_wins: tally.x_wins,
                    ..tally
                },
            ),
        };
        let (ledger, dice) = (Ledger::new(self.lobby().clone()), self.dice.clone());
        Self {
            setup,
            ledger,
            dice,
            squares: Vec::new(),
            board: setup.start,
            hint: None,
            tally,
        }
    }

    /// What it is waiting for.
    pub fn turn(&self) -> GridTurn {
        match self.setup.contender(self.board.turn()) {
            _ if self.ledger.given_up || self.board.outcome().is_some() => GridTurn::Over,
            Contender::Human => GridTurn::Move(self.board.turn()),
            Contender::Computer(_) => GridTurn::Think,
        }
    }

    /// The game after `action`. It is saved before it is returned.
    ///
    /// # Errors
    /// The action is refused.
    pub fn act(&self, action: GridAction) -> Result<Self, Refusal> {
        self.step(action)?.save()
    }

    /// The same game, with the store brought into line with it, as by
    /// [`CodeGame::save`](crate::CodeGame::save).
    ///
    /// # Errors
    /// The game has already gone on another way.
    pub(crate) fn save(&self) -> Result<Self, Refusal> {
        Ok(Self {
            ledger: self.ledger.save(self.record())?,
            ..self.clone()
        })
    }

    /// The game after `action`. It neither reads nor writes any record.
    ///
    /// # Errors
    /// The action is refused.
    pub fn step(&self, action: GridAction) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match (self.turn(), action, self.setup.contender(self.board.turn())) {
            (GridTurn::Move(_), GridAction::Play(square), _) => next.play(square)?,
            (GridTurn::Move(_), GridAction::Hint, _) => {
                next.ledger.hints = self.ledger.hints.saturating_add(self.hint.is_none().into());
                next.hint = Advice::on(self.board);
            }
            (GridTurn::Think, GridAction::Think, Contender::Computer(strategy)) => {
                let square = self
                    .dice
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .pick(strategy.choices(self.board));
                next.play(square.ok_or(Refusal::Stuck)?)
                    .map_err(|_| Refusal::Stuck)?;
            }
            (GridTurn::Move(_) | GridTurn::Think, GridAction::GiveUp, _) => {
                next.ledger.given_up = true
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(next)
    }

    fn play(&mut self, square: Square) -> Result<(), Refusal> {
        (self.board, self.hint) = (self.board.play(square)?, None);
        self.squares.push(square);
        match self.board.outcome() {
            Some(Ending::Win(Mark::X)) => self.tally.x_wins += 1,
            Some(Ending::Win(Mark::O)) => self.tally.o_wins += 1,
            Some(Ending::Draw) => self.tally.draws += 1,
            None => {}
        }
        Ok(())
    }

    /// `None` if nobody plays, or if all that has happened is the computer's opening.
    fn record(&self) -> Option<Record> {
        let mark = self.setup.player()?;
        let openings =
            usize::from(self.setup.contender(self.setup.start.turn()) != Contender::Human);
        let outcome = match self.board.outcome() {
            _ if self.squares.len() <= openings => return None,
            Some(Ending::Win(winner)) if winner == mark => Outcome::Won,
            Some(Ending::Win(_)) => Outcome::Lost,
            Some(Ending::Draw) => Outcome::Drawn,

            None if self.ledger.given_up => Outcome::Abandoned,
            None => Outcome::Unfinished,
        };
        let (seat, moves) = (
            if mark == Mark::X { Seat::X } else { Seat::O },
            Moves::tictactoe(self.setup.start, self.squares.clone()),
        );
        Some(self.ledger.record(
            seat,
            self.setup.contender(mark.other()).name(),
            moves,
            outcome,
        ))
    }

    /// Its record; `None` until it is over, or if it leaves none.
    pub fn final_record(&self) -> Option<FinalRecord> {
        self.ledger.close(self.record()?)
    }

    /// Where it was started.
    pub fn lobby(&self) -> &Lobby {
        &self.ledger.lobby
    }

    /// Who sits where.
    pub fn setup(&self) -> GridSetup {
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

impl Sealed for GridGame {}

impl Playable for GridGame {
    type Action = GridAction;
    const THINK: GridAction = GridAction::Think;
    const GIVE_UP: GridAction = GridAction::GiveUp;

    fn phase(&self) -> Phase {
        match self.turn() {
            GridTurn::Move(_) => Phase::PersonToAct,
            GridTurn::Think if self.setup.player().is_none() => Phase::ComputerWatched,
            GridTurn::Think => Phase::ComputerToReply,
            GridTurn::Over => Phase::Over,
        }
    }

    fn can_be_resumed(&self) -> bool {
        self.setup.player().is_some()
    }

    fn perform(&self, action: GridAction) -> Result<Self, Refusal> {
        self.act(action)
    }
}
