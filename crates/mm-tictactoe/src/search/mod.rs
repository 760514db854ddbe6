//! The search for a best move, on any board and under any rule. Its work is counted in steps, one
//! for each stone that it tries, so that its results can be repeated.

mod depth;
mod fours;
mod order;
mod pattern;
mod position;
mod rating;
mod table;
mod tree;
#[cfg(feature = "tuning")]
pub mod tuning;
mod weights;
mod win;

use self::depth::PLY;
use self::fours::Breadth;
use self::position::Position;
use self::table::{Bound, Entry, Table};
use self::tree::{Node, Window};
use crate::square::MOST_SQUARES;
use crate::{Board, Mark, Shape, Square, Squares, Whim};

/// What a position is worth to the side to move. 200 make the odds of a win 2.7 times as high.
type Value = i32;

/// A win is worth this, less the stones that are then on the board.
const WON: Value = 30_000;
/// A value that is at least this far from 0 is a proven win or loss.
const PROVEN: Value = WON - 1000;
/// No search is deeper.
const MOST_PLIES: usize = 60;
/// The runs of fours that are never missed are up to so long.
const SURE_RUN: usize = 5;
/// The steps that may go on those, beside a search's own. No real game needs so many.
const STEPS_FOR_RUNS: u64 = 1_000_000;

/// 64 bits that depend on `seed` alone, by SplitMix64.
pub(crate) fn mix(seed: u64) -> u64 {
    let z = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// The moves that are worth a search. With five in a row to make, no search sees far enough to tell
/// that the first stone belongs in the middle, and the second there or beside the first.
fn sensible_moves(board: Board) -> Squares {
    let (shape, stones) = (board.shape(), board.x | board.o);
    if stones.len() > 1 || shape.line() < 5 {
        return board.moves();
    }
    let anchors = stones.with(shape.centre());
    (anchors | shape.beside(anchors)) & board.moves()
}

/// What a search has found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finding {
    /// The best move, unless there is none to make.
    pub(crate) square: Option<Square>,
    /// The side that is proven to win.
    pub(crate) winner: Option<Mark>,
    #[cfg(feature = "tuning")]
    value: Value,
}

/// A search of boards of one shape, which keeps what it has found from one to the next.
pub(crate) struct Search<'a> {
    shape: Shape,
    everywhere: Squares,
    position: Position,
    table: Table,
    /// The moves that are yet to be tried at each position of the line in hand, with their promise.
    moves: Vec<i32>,
    /// By the number of stones, the last move that was too good for its window.
    killers: [Option<Square>; MOST_SQUARES + 1],
    whim: Option<Whim>,
    steps: u64,
    last_step: u64,
    should_stop: &'a dyn Fn() -> bool,
}

impl<'a> Search<'a> {
    const STEPS_BETWEEN_CHECKS: u64 = 1024;

    /// A search with memory for about so many `steps`.
    pub(crate) fn new(shape: Shape, steps: u64) -> Self {
        Self {
            shape,
            everywhere: shape.squares(),
            position: Position::new(shape),
            table: Table::new(steps),
            moves: Vec::new(),
            killers: [None; MOST_SQUARES + 1],
            whim: None,
            steps: 0,
            last_step: 0,
            should_stop: &|| false,
        }
    }

    /// The same, but `whim` chooses among moves that are nearly as good.
    pub(crate) fn varied(self, whim: Whim) -> Self {
        Self {
            whim: Some(whim),
            ..self
        }
    }

    /// The same, but it gives what it has once `should_stop` is true.
    pub(crate) fn until(self, should_stop: &'a dyn Fn() -> bool) -> Self {
        Self {
            should_stop,
            ..self
        }
    }

    /// The steps taken so far.
    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    fn allow(&mut self, steps: u64) {
        self.last_step = self.steps.saturating_add(steps);
    }

    fn is_spent(&self) -> bool {
        self.steps >= self.last_step
    }

    /// Plays `square`, runs `look`, and takes the move back.
    fn after<T>(&mut self, square: Square, look: impl FnOnce(&mut Self) -> T) -> T {
        self.steps += 1;
        if self.steps.is_multiple_of(Self::STEPS_BETWEEN_CHECKS) && (self.should_stop)() {
            self.last_step = 0;
        }
        self.position.play(square);
        let found = look(self);
        self.position.take_back();
        found
    }

    /// What the whim adds to the value of playing `square`. It counts for most in the opening.
    fn whim_for(&self, square: Square) -> Value {
        let most = 20 + 160 / (1 + self.position.stones() as u64 / 2);
        self.whim.map_or(0, |Whim(whim)| {
            (mix(whim ^ mix(square.number().into())) % most) as Value
        })
    }

    /// The best move on `board` that so many `steps` find.
    pub(crate) fn find(&mut self, board: Board, steps: u64) -> Finding {
        self.find_among(board, sensible_moves(board), steps)
    }

    /// As [`Search::find`], for the best of `moves`, which are legal. A loss is proven only of those.
    pub(crate) fn find_among(&mut self, board: Board, moves: Squares, steps: u64) -> Finding {
        self.position.set_out(board);
        self.allow(STEPS_FOR_RUNS);
        let (square, value) = match self.first_of_run(moves) {
            _ if moves.is_empty() => (None, if board.is_won { -WON } else { 0 }),
            Some((square, value)) => (Some(square), value),
            None => {
                let safe = self.safe_among(moves);
                self.allow(steps);
                self.deepen(safe)
            }
        };
        let winner = (value.abs() >= PROVEN).then(|| {
            if value > 0 {
                board.turn()
            } else {
                board.turn().other()
            }
        });
        Finding {
            square,
            winner,
            #[cfg(feature = "tuning")]
            value,
        }
    }

    /// The one of `moves` that wins at once or starts the shortest run of fours, with its value.
    fn first_of_run(&mut self, moves: Squares) -> Option<(Square, Value)> {
        let own = self.position.turn();
        let fours = self.position.fours(own) & moves;
        if let Some(five) = self
            .position
            .find(own, rating::Threat::Five)
            .filter(|&it| moves.contains(it))
        {
            return Some((five, self.win_in(1)));
        }
        (1..=SURE_RUN).find_map(|length| {
            fours
                .into_iter()
                .find_map(|four| Some((four, self.run_from(four, length, Breadth::Every)?)))
        })
    }

    /// Those of `moves` that leave the other side no run of fours. If all do, it is those that leave the longest.
    fn safe_among(&mut self, mut moves: Squares) -> Squares {
        self.position.pass();
        let is_in_danger = self
            .run(SURE_RUN, Breadth::Every, self.everywhere)
            .is_some();
        self.position.pass();
        // Without a run, the other side can only get one by its reply to a four.
        let doubtful = if is_in_danger {
            moves
        } else {
            self.position.fours(self.position.turn())
        };
        for length in 0..=SURE_RUN {
            let loses = |&square: &Square| {
                self.after(square, |it| {
                    it.run(length, Breadth::Every, it.everywhere).is_some()
                })
            };
            let safe = moves - (moves & doubtful).filter(loses).collect();
            if safe.is_empty() {
                break;
            }
            moves = safe;
        }
        moves
    }

    /// Searches `moves` ever deeper, until the steps are spent or the result is proven.
    fn deepen(&mut self, moves: Squares) -> (Option<Square>, Value) {
        let (mut best, mut value) = (None, 0);
        let deepest = (2 * self.position.free().len()).min(MOST_PLIES) as i32;
        for depth in (1..=deepest).map(|plies| plies * PLY) {
            let mut margin = if depth > 3 * PLY {
                depth::MARGIN
            } else {
                2 * PROVEN
            };
            loop {
                let window = Window {
                    alpha: (value - margin).max(-PROVEN),
                    beta: (value + margin).min(PROVEN),
                };
                let (found, square) = self.best(Node::Root(moves), depth, window, best);
                best = square.or(best);
                // Where all is lost, the last move to be refuted is seldom the hardest for a person to beat.
                if found <= -PROVEN {
                    return (self.likeliest(moves), found);
                }
                if self.is_spent() || found >= PROVEN {
                    return (
                        best.or_else(|| self.likeliest(moves)),
                        if found >= PROVEN { found } else { value },
                    );
                }
                if window.alpha < found && found < window.beta {
                    value = found;
                    break;
                }
                margin *= 4;
            }
        }
        (best, value)
    }
}
