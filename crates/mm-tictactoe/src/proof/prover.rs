//! Proves the result of a position under perfect play.

use super::make_room;
use super::{Field, Forcing, Memo};
use crate::{Board, Mark, Outcome, Square};

/// The result of a position under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// How the game ends.
    pub outcome: Outcome,
    /// A move that keeps that result, unless the game is over.
    pub square: Option<Square>,
}

impl Solution {
    /// Solves `board`, in at most about 1 GB. It polls `should_stop`, and returns `None` once that
    /// is true. It cannot solve Gomoku, and gives `None` while such a game is open.
    pub fn of(board: Board, should_stop: impl Fn() -> bool) -> Option<Self> {
        let mut prover = Prover::new(u64::MAX);
        prover.should_stop = &should_stop;
        prover.solve(board)
    }
}

/// The search has used up its steps or its time.
struct Stopped;

/// A solver with a budget of steps. It caches its proofs, so use it for one shape of board only.
pub(crate) struct Prover<'a> {
    /// Whether the attacker can force a win, by position and attacker.
    known: Memo<bool>,
    forcing: Forcing,
    last_step: u64,
    next_check: u64,
    should_stop: &'a dyn Fn() -> bool,
}

impl Prover<'_> {
    const MAX_CACHED: usize = 14_000_000;
    const STEPS_BETWEEN_CHECKS: u64 = 4096;

    /// A prover with a budget of `steps`.
    pub(crate) fn new(steps: u64) -> Self {
        Self {
            known: Memo::default(),
            forcing: Forcing::default(),
            last_step: steps,
            next_check: 0,
            should_stop: &|| false,
        }
    }

    pub(crate) fn steps(&self) -> u64 {
        self.forcing.steps
    }

    /// Resets the remaining budget to `steps`.
    pub(crate) fn allow(&mut self, steps: u64) {
        self.last_step = self.forcing.steps + steps;
    }

    pub(crate) fn solve(&mut self, board: Board) -> Option<Solution> {
        if let Some(outcome) = board.outcome() {
            return Some(Solution {
                outcome,
                square: None,
            });
        }
        // It knows nothing of Gomoku's rules.
        if board.shape().rule().is_some() {
            return None;
        }
        let (field, turn) = (&mut Field::new(board), board.turn());
        if let Some(run) = self.forcing.shortest(field, turn) {
            return Some(Solution {
                outcome: Outcome::Win(turn),
                square: Some(run.first),
            });
        }
        // A quick loss is proven long before every way to win has been ruled out.
        let holding = self.good_move(field, turn.other(), turn).ok()?;
        let (outcome, square) = match holding {
            None => (Outcome::Win(turn.other()), self.most_stubborn(field, turn)),
            Some(_) => match self.good_move(field, turn, turn).ok()? {
                None => (Outcome::Draw, holding),
                winning => (Outcome::Win(turn), winning),
            },
        };
        Some(Solution { outcome, square })
    }

    /// Whether `attacker` can force a win on `board`, if that can be proven.
    pub(crate) fn can_win(&mut self, board: Board, attacker: Mark) -> Option<bool> {
        match board.outcome() {
            Some(outcome) => Some(outcome == Outcome::Win(attacker)),
            None => self
                .wins(&mut Field::new(board), attacker, board.turn())
                .ok(),
        }
    }

    /// A move by which the side to move is proven to win, on a board where the game is open.
    pub(crate) fn winning_move(&mut self, board: Board) -> Option<Square> {
        let (field, turn) = (&mut Field::new(board), board.turn());
        match self.forcing.shortest(field, turn) {
            Some(run) => Some(run.first),
            None => self.good_move(field, turn, turn).ok()?,
        }
    }

    /// Takes it as proven that `mark` can force a win on `board`.
    pub(crate) fn note_win(&mut self, board: Board, mark: Mark) {
        self.known.insert(Field::new(board).key(mark), true);
    }

    fn most_stubborn(&mut self, field: &mut Field, turn: Mark) -> Option<Square> {
        let moves = field.promising(field.free(), turn);
        self.forcing.longest_defence(field, turn, &moves)
    }

    fn wins(&mut self, field: &mut Field, attacker: Mark, turn: Mark) -> Result<bool, Stopped> {
        if !field.threats(turn).is_empty() {
            return Ok(turn == attacker);
        }
        if field.is_blocked(attacker, turn) {
            return Ok(false);
        }
        let key = field.key(attacker);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let has_run = self.forcing.within(field, turn, Forcing::LONGEST).is_some();
        let wins =
            (has_run || self.good_move(field, attacker, turn)?.is_some()) == (turn == attacker);
        make_room(&mut self.known, Self::MAX_CACHED);
        self.known.insert(key, wins);
        Ok(wins)
    }

    /// A move by which `turn` wins if it is the attacker, and else stops the attacker from winning.
    /// `turn` must not have a win in one move.
    fn good_move(
        &mut self,
        field: &mut Field,
        attacker: Mark,
        turn: Mark,
    ) -> Result<Option<Square>, Stopped> {
        self.check()?;
        let squares = match self.forcing.within(field, turn.other(), Forcing::LONGEST) {
            Some(run) if run.length == 0 => field.threats(turn.other()),
            Some(run) => run.defences(field, turn),
            None => field.free(),
        };
        let moves = field.promising(squares, turn);
        self.forcing.steps += squares.len() as u64 / 8;
        for &square in &moves {
            if field.with(square, turn, |field| {
                self.wins(field, attacker, turn.other())
            })? == (turn == attacker)
            {
                return Ok(Some(square));
            }
        }
        // With no open window left, any move draws.
        Ok(field
            .free()
            .next()
            .filter(|_| moves.is_empty() && turn != attacker))
    }

    fn check(&mut self) -> Result<(), Stopped> {
        let steps = self.forcing.steps;
        let is_due = steps >= self.next_check;
        if is_due {
            self.next_check = steps + Self::STEPS_BETWEEN_CHECKS;
        }
        if steps > self.last_step || (is_due && (self.should_stop)()) {
            Err(Stopped)
        } else {
            Ok(())
        }
    }
}
