//! A board that a search changes in place. Each free square has its patterns, which are brought up
//! to date along the four lines of each stone that comes.

use super::mix;
use super::pattern::{Code, Codes, Pattern, Patterns};
use super::rating::{Rating, Ratings, Threat, ratings};
use crate::shape::DIRECTIONS;
use crate::square::MOST_SQUARES;
use crate::{Board, Mark, Shape, Square, Squares};

/// The bits that stand for what is off the board, at the low end of each line.
const MARGIN: usize = 16;
/// The most lines in one direction.
const LINES: usize = 40;
/// More squares than one move can change.
const MOST_CHANGES: usize = 64;

/// What is fixed about a square.
struct Spot {
    /// In each direction, its line and its bit there.
    places: [(u8, u8); 4],
    /// The squares that are worth a move once it has a stone.
    near: Squares,
    /// The squares that could share a winning line with it.
    star: Squares,
}

/// The sums over all free squares. They are put back whole when a stone is taken off.
#[derive(Clone, Copy, Default)]
struct Totals {
    /// The worth of the position to the side that is to move, for either side.
    worth: [i32; 2],
    /// For each side, a byte for each [`Threat`], which counts the squares that make it.
    threats: [u64; 2],
    /// Where each side would make a four or better.
    fours: [Squares; 2],
    near: Squares,
    key: u64,
}

pub(crate) struct Position {
    /// Its `is_won` is never set, since a search stops short of the winning move.
    board: Board,
    turn: Mark,
    stones: i32,
    patterns: Patterns,
    ratings: [&'static Ratings; 2],
    spots: Vec<Spot>,
    /// How far apart the indices of two neighbours are, in each direction.
    strides: [isize; 4],
    /// The marks of each side in each line.
    lines: [[u64; 2]; 4 * LINES],
    codes: [Codes; MOST_SQUARES],
    totals: Totals,
    /// Its first `changes` are the codes that have been changed, as they were.
    trail: Vec<(Square, Codes)>,
    changes: usize,
    /// Each move, with the totals and the number of changes before it.
    moves: Vec<(Square, Totals, usize)>,
}

impl Spot {
    fn new(shape: Shape, square: Square) -> Self {
        let (column, row) = shape.place(square);
        let lines = [
            (row, column),
            (column, row),
            (column + shape.rows() - row, row),
            (column + row, row),
        ];
        let star = |reach: usize| {
            let ways = DIRECTIONS.into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)]);
            Squares::from_iter(ways.flat_map(|way| shape.ray(square, way).take(reach)))
        };
        let span = |at: usize| at.saturating_sub(2)..=at + 2;
        let block = span(column).flat_map(|x| span(row).filter_map(move |y| shape.at(x, y)));
        Self {
            places: std::array::from_fn(|way| {
                (
                    (way * LINES + lines[way].0) as u8,
                    (MARGIN + lines[way].1) as u8,
                )
            }),
            near: star(3) | block.collect(),
            star: star(shape.line() - 1),
        }
    }
}

impl Position {
    /// The empty board of `shape`.
    pub(crate) fn new(shape: Shape) -> Self {
        let columns = shape.columns() as isize;
        let mut position = Self {
            board: Board::new(shape),
            turn: Mark::X,
            stones: 0,
            patterns: Patterns::new(shape),
            ratings: [Mark::X, Mark::O].map(|mark| ratings(shape.limit(mark))),
            spots: shape.squares().map(|it| Spot::new(shape, it)).collect(),
            strides: DIRECTIONS.map(|(x, y)| y * columns + x),
            lines: [[u64::MAX; 2]; 4 * LINES],
            codes: [Codes::default(); MOST_SQUARES],
            totals: Totals::default(),
            trail: shape
                .squares()
                .cycle()
                .map(|it| (it, Codes::default()))
                .take(MOST_CHANGES * (shape.squares().len() + 2))
                .collect(),
            changes: shape.squares().len(),
            moves: Vec::new(),
        };
        shape.squares().for_each(|square| {
            [Mark::X, Mark::O]
                .into_iter()
                .for_each(|mark| position.flip(square, mark))
        });
        for square in shape.squares() {
            for (way, (line, bit)) in position.spots[square.index()]
                .places
                .into_iter()
                .enumerate()
            {
                let codes = &mut position.codes[square.index()];
                *codes = codes.with(
                    way,
                    position
                        .patterns
                        .of(position.lines[usize::from(line)], bit.into()),
                );
            }
        }
        position.add_up(0);
        position.changes = 0;
        position.totals.near = position.spots[shape.centre().index()].near;
        position
    }

    /// Sets out `board`, which has the same shape.
    pub(crate) fn set_out(&mut self, board: Board) {
        while let Some(&(square, ..)) = self.moves.last() {
            self.turn = self.board.mark(square).unwrap_or(self.turn).other();
            self.take_back();
        }
        for mark in [Mark::X, Mark::O] {
            for square in board.held(mark) {
                self.turn = mark;
                self.play(square);
            }
        }
        self.turn = board.turn();
    }

    #[inline(always)]
    fn flip(&mut self, square: Square, mark: Mark) {
        for (line, bit) in self.spots[square.index()].places {
            self.lines[usize::from(line)][mark as usize] ^= 1 << bit;
        }
    }

    /// Puts a stone of the side to move on `square`, or takes it off.
    #[inline(always)]
    fn toggle(&mut self, square: Square) {
        self.flip(square, self.turn);
        match self.turn {
            Mark::X => self.board.x.toggle_if(square, true),
            Mark::O => self.board.o.toggle_if(square, true),
        }
    }

    pub(super) fn play(&mut self, square: Square) {
        let first = self.changes;
        self.moves.push((square, self.totals, first));
        self.toggle(square);
        let (spot, radius) = (&self.spots[square.index()], self.patterns.radius);
        self.totals.near = self.totals.near | spot.near;
        self.totals.key ^= mix((2 * square.index() + self.turn as usize) as u64);
        let (codes, trail, mut changes) =
            (&mut self.codes, &mut self.trail[first..][..MOST_CHANGES], 1);
        trail[0] = (square, std::mem::take(&mut codes[square.index()]));
        for (way, (line, bit)) in spot.places.into_iter().enumerate() {
            let line = self.lines[usize::from(line)];
            let mut free =
                !(line[0] | line[1]) & ((2 << (2 * radius)) - 1) << (u32::from(bit) - radius);
            while free != 0 {
                let at = free.trailing_zeros();
                let index = (square.index() as isize
                    + (at as isize - isize::from(bit)) * self.strides[way])
                    as usize;
                let old = codes[index];
                codes[index] = old.with(way, self.patterns.of(line, at));
                // A branch here would be mispredicted half of the time.
                trail[changes % MOST_CHANGES] = (Square::at(index), old);
                changes += usize::from(codes[index] != old);
                free &= free - 1;
            }
        }
        self.changes += changes;
        self.add_up(first);
        (self.turn, self.stones) = (self.turn.other(), self.stones + 1);
    }

    /// Brings the totals up to date with the changes from the `first` on.
    fn add_up(&mut self, first: usize) {
        for mark in [Mark::X, Mark::O] {
            let (side, totals) = (mark as usize, &mut self.totals);
            let (ratings, mut worth, mut threats) =
                (self.ratings[side], [0; 2], totals.threats[side]);
            for &(square, before) in &self.trail[first..self.changes] {
                let [old, new] = [before, self.codes[square.index()]]
                    .map(|codes| ratings[usize::from(codes.of(mark).0)]);
                worth = [0, 1]
                    .map(|it| worth[it] + i32::from(new.worth[it]) - i32::from(old.worth[it]));
                if old.threat != new.threat {
                    // Nothing is counted for no threat, whose byte would overflow.
                    let one = |threat: Threat| 1_u64 << (8 * threat as u32) >> 8;
                    threats = threats + one(new.threat) - one(old.threat);
                    totals.fours[side].toggle_if(
                        square,
                        (old.threat >= Threat::Four) != (new.threat >= Threat::Four),
                    );
                }
            }
            totals.threats[side] = threats;
            totals.worth[side] += worth[0];
            totals.worth[1 - side] -= worth[1];
        }
    }

    pub(super) fn take_back(&mut self) {
        if let Some(&(square, ref totals, first)) = self.moves.last() {
            (self.turn, self.stones, self.totals) = (self.turn.other(), self.stones - 1, *totals);
            self.moves.truncate(self.moves.len() - 1);
            self.toggle(square);
            for &(square, codes) in &self.trail[first..self.changes] {
                self.codes[square.index()] = codes;
            }
            self.changes = first;
        }
    }

    /// Gives the move to the other side, or gives it back.
    pub(super) fn pass(&mut self) {
        self.turn = self.turn.other();
    }

    pub(super) fn turn(&self) -> Mark {
        self.turn
    }

    pub(super) fn stones(&self) -> i32 {
        self.stones
    }

    /// A hash of the stones and the turn.
    pub(super) fn key(&self) -> u64 {
        self.totals.key ^ self.turn as u64
    }

    /// What the patterns are worth to the side to move.
    pub(super) fn worth(&self) -> i32 {
        self.totals.worth[self.turn as usize]
    }

    pub(crate) fn code(&self, square: Square, mark: Mark) -> Code {
        self.codes[square.index()].of(mark)
    }

    pub(super) fn rating(&self, square: Square, mark: Mark) -> Rating {
        self.ratings[mark as usize][usize::from(self.code(square, mark).0)]
    }

    /// On how many squares `mark` would make `threat`.
    pub(super) fn count(&self, mark: Mark, threat: Threat) -> u8 {
        (self.totals.threats[mark as usize] << 8 >> (8 * threat as u32)) as u8
    }

    /// Where `mark` would make a four or better.
    pub(super) fn fours(&self, mark: Mark) -> Squares {
        self.totals.fours[mark as usize]
    }

    /// The first square on which `mark` would make `threat`, which is a four or better.
    pub(super) fn find(&self, mark: Mark, threat: Threat) -> Option<Square> {
        (self.count(mark, threat) > 0).then(|| {
            self.fours(mark).fold(None, |found, it| {
                found.or((self.rating(it, mark).threat == threat).then_some(it))
            })
        })?
    }

    /// Whether the rule lets the side to move take the free `square`.
    pub(super) fn allows(&self, square: Square) -> bool {
        !self.rating(square, self.turn).is_suspect
            || self.board.foul_by(self.turn, square).is_none()
    }

    pub(super) fn free(&self) -> Squares {
        self.board.free()
    }

    /// The free squares that are near a stone, or near the centre.
    pub(crate) fn near(&self) -> Squares {
        self.totals.near - self.board.x - self.board.o
    }

    /// The squares in line with the move that was made so many moves `ago`, the last being 1.
    pub(super) fn in_line_with_move(&self, ago: usize) -> Squares {
        let square = self.moves.len().checked_sub(ago).map(|it| self.moves[it].0);
        square.map_or_else(Squares::default, |it| self.spots[it.index()].star)
    }

    /// If the other side could make an open four, every move that might not lose to that.
    pub(crate) fn defences(&self) -> Option<Squares> {
        let other = self.turn.other();
        if self.count(other, Threat::OpenFour) == 0 {
            return None;
        }
        let fours = self.fours(other);
        let blocks = |four: Square| {
            let spot = &self.spots[four.index()];
            let completes = |&end: &Square| {
                (0..4).any(|way| {
                    spot.places[way].0 == self.spots[end.index()].places[way].0
                        && self.code(four, other).patterns()[way] >= Pattern::Four
                })
            };
            let ends = if self.board.shape.limit(other) == crate::rule::Limit::NoFoul {
                self.free()
            } else {
                fours
            };
            Squares::from_iter((ends & spot.star).filter(completes)).with(four)
        };
        let threats = fours.filter(|&it| self.rating(it, other).threat == Threat::OpenFour);
        threats
            .map(blocks)
            .reduce(|all, these| all & these)
            .map(|blocks| blocks | self.fours(self.turn))
    }
}
