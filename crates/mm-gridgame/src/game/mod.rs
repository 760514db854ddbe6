//! A game on a grid as an immutable value. Each module here adds one job to it.

use std::sync::{Arc, OnceLock};

use mm_core::Dice;
use mm_records::Outcome;
use mm_screen::{Action, Turn};
use mm_session::{Context, GameLog, OpenError, Play, Refusal, Slot, Start, dice_after};
use mm_tictactoe::{Advice, Board, Mark, Outcome as Ending, Review, Square, Strategy, Whim};
use mm_words::say;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::board::place;
use crate::contender::Contender;
use crate::review::Step;
use crate::setup::GridSetup;

mod reviewing;
mod saving;
mod scene;

/// Who plays X in the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    /// Whoever did in this one.
    Kept,
    /// Whoever played O.
    Swapped,
}

/// The results of a series. When sides are swapped, the wins move with the players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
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

    fn add(&mut self, ending: Ending) {
        let count = self.count_of(ending);
        *count = count.saturating_add(1);
    }
}

/// One game of a series at one moment. [`GridGame::step`] gives the next.
#[derive(Clone)]
pub struct GridGame {
    setup: GridSetup,
    log: GameLog,
    /// The games of a series share the dice, so that a seed fixes the whole series.
    dice: Arc<Mutex<Dice>>,
    /// The moves that the computer has made in the series.
    picks: u16,
    /// The moves from the start of the setup, its opening first.
    squares: Vec<Square>,
    board: Board,
    is_given_up: bool,
    hint: Option<Advice>,
    tally: Tally,
    /// The strategy that made the last move in place of the computer's own.
    stand_in: Option<&'static dyn Strategy>,
    /// The review of the ending, once it has been worked out.
    review: Arc<OnceLock<Review>>,
    /// Where the player has stepped to in the review.
    reviewed: Option<Step>,
}

impl Start for GridSetup {
    fn start(self, context: &Context) -> Result<Play, OpenError> {
        Ok(GridGame::start(context, self).into())
    }
}

impl From<GridGame> for Play {
    fn from(game: GridGame) -> Self {
        Self::new(game)
    }
}

impl GridGame {
    /// The first game of a series.
    pub fn start(context: &Context, setup: GridSetup) -> Self {
        let dice = Arc::new(Mutex::new(dice_after(setup.seed, 0)));
        Self::new(Slot::drawn(context), setup, dice)
    }

    fn new(slot: Slot, setup: GridSetup, dice: Arc<Mutex<Dice>>) -> Self {
        Self {
            log: GameLog::new(slot),
            dice,
            picks: 0,
            squares: setup.opening.clone(),
            board: setup.position(),
            setup,
            is_given_up: false,
            hint: None,
            tally: Tally::default(),
            stand_in: None,
            review: Arc::default(),
            reviewed: None,
        }
    }

    /// The next game of the series, for the player of `context`.
    #[must_use]
    pub fn again(&self, sides: Sides) -> Self {
        let (mut setup, mut tally) = (self.setup.clone(), self.tally);
        // An opening that was only looked at is not played from.
        if self.is_untouched() {
            setup.opening.clear();
        }
        if sides == Sides::Swapped {
            (setup.x, setup.o) = (setup.o, setup.x);
            (tally.x_wins, tally.o_wins) = (tally.o_wins, tally.x_wins);
        }
        let mut next = Self::new(
            Slot::drawn(self.log.slot.context()),
            setup,
            self.dice.clone(),
        );
        (next.picks, next.tally) = (self.picks, tally);
        next
    }

    /// Whether no move has followed the opening.
    fn is_untouched(&self) -> bool {
        self.squares.len() == self.setup.opening.len()
    }

    /// What it is waiting for.
    pub fn turn(&self) -> Turn {
        let own = self.setup.player().unwrap_or(Mark::X);
        match (
            self.board.outcome(),
            self.setup.contender(self.board.turn()),
        ) {
            (Some(Ending::Win(winner)), _) if winner == own => Turn::Over(Outcome::Won),
            (Some(Ending::Win(_)), _) => Turn::Over(Outcome::Lost),
            (Some(Ending::Draw), _) => Turn::Over(Outcome::Drawn),
            _ if self.is_given_up => Turn::Over(Outcome::Abandoned),
            (None, Contender::Human) => Turn::Place,
            (None, Contender::Computer(_)) => Turn::Think,
        }
    }

    /// The game after `action`. It neither reads nor writes any record.
    pub fn step(&self, action: Action) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match (self.turn(), action, self.setup.contender(self.board.turn())) {
            (Turn::Place, Action::Place(square), _) => next.play(square)?,
            (Turn::Place, Action::Hint, _) => {
                let aids = &mut next.log.aids;
                aids.hints = aids.hints.saturating_add(self.hint.is_none().into());
                next.hint = self.hint.or_else(|| Advice::on(self.board));
            }
            (Turn::Think, Action::Think, Contender::Computer(strategy)) => {
                let whim = Whim(self.dice.lock().below(u64::MAX));
                let thought = strategy.think(self.board, whim);
                next.picks = self.picks.saturating_add(1);
                next.play(thought.square.ok_or(Refusal::Stuck)?)?;
                next.stand_in = thought.stand_in;
            }
            (Turn::Place | Turn::Think, Action::GiveUp, _) => {
                (next.is_given_up, next.hint, next.review) = (true, None, Arc::default());
                // The tally agrees with the records, which have a loss unless nobody has moved.
                if let Some(loser) = self.setup.player().filter(|_| self.record().is_some()) {
                    next.tally.add(Ending::Win(loser.other()));
                }
            }
            (_, Action::Undo, _) => next.undo()?,
            (Turn::Over(_), Action::Command(command), _) => {
                next.reviewed = self.review_step(command)
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(next)
    }

    fn play(&mut self, square: Square) -> Result<(), Refusal> {
        self.board = place(self.board, square)?;
        (self.hint, self.stand_in) = (None, None);
        self.squares.push(square);
        if let Some(ending) = self.board.outcome() {
            self.tally.add(ending);
            self.review = Arc::default();
        }
        Ok(())
    }

    /// How many moves came before a person's last, if that can be taken back.
    fn moves_before_undo(&self) -> Option<usize> {
        let marks = [self.setup.start.turn(), self.setup.start.turn().other()];
        let is_a_persons =
            |&index: &usize| self.setup.contender(marks[index % 2]) == Contender::Human;
        let last = (self.setup.opening.len()..self.squares.len()).rfind(is_a_persons);
        last.filter(|_| !self.is_given_up)
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let nothing = Refusal::Because(say!("no-move-to-undo"));
        self.squares
            .truncate(self.moves_before_undo().ok_or(nothing)?);
        if let Some(count) = self.board.outcome().map(|it| self.tally.count_of(it)) {
            *count = count.saturating_sub(1);
        }
        self.board = self.replayed().ok_or(Refusal::OutOfTurn)?;
        (self.hint, self.stand_in, self.reviewed) = (None, None, None);
        self.log.aids.undos = self.log.aids.undos.saturating_add(1);
        Ok(())
    }

    /// The position after the game's moves, if they can all be played.
    fn replayed(&self) -> Option<Board> {
        self.setup.start.play_all(&self.squares)
    }

    /// Who sits where.
    pub fn setup(&self) -> &GridSetup {
        &self.setup
    }

    /// The position.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The moves of this game.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The series so far, with this game if it has ended.
    pub fn tally(&self) -> Tally {
        self.tally
    }
}
