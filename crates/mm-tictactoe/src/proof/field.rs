//! A board that a search can change in place. It counts the marks in each *window*, which is any
//! stretch of squares that is just long enough to win. A window is *open* to a side while the other
//! has no mark in it.

use std::cmp::Reverse;

use crate::search::mix;
use crate::shape::DIRECTIONS;
use crate::{Board, Mark, Shape, Square, Squares};

/// Enough bits for the 1,152 windows of Gomoku on 20 × 20.
type Windows = [u64; 18];

/// What an open window is worth, by the marks that it lacks.
const WORTH: [i32; 5] = [0, 900, 160, 36, 6];

/// The number of a board's rotations and reflections.
const SYMMETRIES: usize = 8;

pub(crate) struct Field {
    line: usize,
    free: Squares,
    windows: Vec<Squares>,
    windows_at: Vec<Vec<usize>>,
    /// The marks of each side in each window.
    counts: Vec<[u8; 2]>,
    /// The worth of an open window, by its number of marks.
    worth: Vec<i32>,
    /// For each side, the open windows that lack one mark, and those that lack two.
    nearly: [[Windows; 2]; 2],
    /// For each side, the sum over its open windows of 2 to the power of its marks there.
    potential: [i32; 2],
    /// The Zobrist number of each square, side and symmetry.
    numbers: Vec<[[u128; SYMMETRIES]; 2]>,
    /// The Zobrist hash of the position under each symmetry.
    keys: [u128; SYMMETRIES],
}

/// 128 bits that depend on `seed` alone.
fn random(seed: usize) -> u128 {
    u128::from(mix(2 * seed as u64)) << 64 | u128::from(mix(2 * seed as u64 + 1))
}

/// The index of `square` under `symmetry`. A board that is not square has each of its four
/// symmetries twice.
fn image(shape: Shape, square: Square, symmetry: usize) -> usize {
    let (column, row) = shape.place(square);
    let mirrored = |bit: usize, at: usize, side: usize| match symmetry & bit {
        0 => at,
        _ => side - 1 - at,
    };
    let column = mirrored(1, column, shape.columns());
    let row = mirrored(2, row, shape.rows());
    match symmetry & 4 != 0 && shape.columns() == shape.rows() {
        true => column * shape.columns() + row,
        false => row * shape.columns() + column,
    }
}

impl Field {
    pub(crate) fn new(board: Board) -> Self {
        let (shape, line) = (board.shape(), board.shape().line());
        let window = |first, way| shape.ray(first, way).take(line - 1).chain([first]);
        let from = |first: Square| DIRECTIONS.map(|way| window(first, way).collect());
        let windows: Vec<Squares> = (shape.squares().flat_map(from))
            .filter(|it: &Squares| it.len() == line)
            .collect();
        let mut windows_at = vec![Vec::new(); shape.squares().len()];
        for (index, &window) in windows.iter().enumerate() {
            window.for_each(|square| windows_at[square.index()].push(index));
        }
        let worth = |marks: usize| WORTH.get(line - marks).unwrap_or(&1) + marks as i32;
        let numbers = |square: Square| {
            [0, 1].map(|side| {
                std::array::from_fn(|it| random(2 * image(shape, square, it) + side + 2))
            })
        };
        let mut field = Self {
            line,
            free: shape.squares(),
            counts: vec![[0; 2]; windows.len()],
            worth: (0..=line).map(worth).collect(),
            nearly: Default::default(),
            potential: [windows.len() as i32; 2],
            numbers: shape.squares().map(numbers).collect(),
            keys: [0; SYMMETRIES],
            windows,
            windows_at,
        };
        for mark in [Mark::X, Mark::O] {
            board
                .held(mark)
                .for_each(|square| field.change::<1>(square, mark));
        }
        field
    }

    /// Puts `mark` on `square`, runs `look`, and takes the mark off again.
    pub(super) fn with<T>(
        &mut self,
        square: Square,
        mark: Mark,
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.change::<1>(square, mark);
        let found = look(self);
        self.change::<-1>(square, mark);
        found
    }

    /// Puts `mark` on `square` for a `SIGN` of 1, and takes it off for -1.
    fn change<const SIGN: i32>(&mut self, square: Square, mark: Mark) {
        let (side, other) = (mark as usize, mark.other() as usize);
        self.free = if SIGN > 0 {
            self.free.without(square)
        } else {
            self.free.with(square)
        };
        let numbers = &self.numbers[square.index()][side];
        for (key, number) in self.keys.iter_mut().zip(numbers) {
            *key ^= number;
        }
        for &window in &self.windows_at[square.index()] {
            let counts = &mut self.counts[window];
            // The side's marks in the window, without this one.
            let own = usize::from(counts[side]) - usize::from(SIGN < 0);
            let others = usize::from(counts[other]);
            counts[side] = own as u8 + u8::from(SIGN > 0);
            let mut toggle = |side: usize, marks: usize| {
                if let Some(windows) =
                    self.nearly[side].get_mut((self.line - marks).wrapping_sub(1))
                {
                    windows[window / 64] ^= 1 << (window % 64);
                }
            };
            if others == 0 {
                toggle(side, own);
                toggle(side, own + 1);
                self.potential[side] += SIGN << own;
            }
            if own == 0 {
                toggle(other, others);
                self.potential[other] -= SIGN << others;
            }
        }
    }

    /// The windows open to `mark` that need `marks` more marks, which is 1 or 2.
    pub(super) fn lacking(&self, mark: Mark, marks: usize) -> impl Iterator<Item = Squares> {
        let words = self.nearly[mark as usize][marks - 1].iter().enumerate();
        words
            .take(self.windows.len().div_ceil(64))
            .flat_map(move |(place, &word)| {
                let rest =
                    std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)));
                rest.take_while(|&word| word != 0)
                    .map(move |word| self.windows[64 * place + word.trailing_zeros() as usize])
            })
    }

    /// All the squares of the windows in which `mark` is one short.
    pub(super) fn threatened_lines(&self, mark: Mark) -> Squares {
        Squares::union(self.lacking(mark, 1))
    }

    /// Where `mark` would complete a line.
    pub(super) fn threats(&self, mark: Mark) -> Squares {
        self.threatened_lines(mark) & self.free
    }

    /// Where `mark` would make a threat.
    pub(super) fn forcing_moves(&self, mark: Mark) -> Squares {
        Squares::union(self.lacking(mark, 2)) & self.free
    }

    pub(super) fn free(&self) -> Squares {
        self.free
    }

    /// The windows open to `mark` that would lack at most two marks if it also had `more`.
    pub(super) fn within_reach(&self, mark: Mark, more: Squares) -> Squares {
        let touched = more
            .flat_map(|square| &self.windows_at[square.index()])
            .filter(|&&window| {
                let (counts, added) = (self.counts[window], (self.windows[window] & more).len());
                counts[mark.other() as usize] == 0
                    && usize::from(counts[mark as usize]) + added + 2 >= self.line
            });
        Squares::union(touched.map(|&window| self.windows[window])) | self.forcing_moves(mark)
    }

    /// The fullest of the windows through `square` that are open to `mark`, unless they are empty.
    pub(crate) fn fullest_windows(&self, square: Square, mark: Mark) -> Squares {
        let open = || {
            let windows = self.windows_at[square.index()].iter();
            windows.filter(|&&window| self.counts[window][mark.other() as usize] == 0)
        };
        let most = open()
            .map(|&window| self.counts[window][mark as usize])
            .max()
            .filter(|&most| most > 0);
        let fullest = open().filter(|&&window| Some(self.counts[window][mark as usize]) == most);
        Squares::union(fullest.map(|&window| self.windows[window]))
    }

    /// Whether the other side can block every line of `mark`, by the theorem of Erdős and Selfridge.
    pub(super) fn is_blocked(&self, mark: Mark, turn: Mark) -> bool {
        self.potential[mark as usize] << usize::from(mark == turn) < 1 << self.line
    }

    /// Those of `squares` that lie in an open window, each with the worth of what it builds and
    /// blocks, the highest first.
    pub(crate) fn by_promise(&self, squares: Squares, turn: Mark) -> Vec<(Square, i32)> {
        let promise = |square: Square| {
            let of_window = |&window: &usize| {
                let [own, other] = [turn, turn.other()]
                    .map(|mark| usize::from(self.counts[window][mark as usize]));
                i32::from(other == 0) * 5 * self.worth[own]
                    + i32::from(own == 0) * 4 * self.worth[other]
            };
            let windows = &self.windows_at[square.index()];
            (square, windows.iter().map(of_window).sum())
        };
        let mut moves: Vec<_> = (squares & self.free)
            .map(promise)
            .filter(|it| it.1 > 0)
            .collect();
        moves.sort_by_key(|&(_, promise)| Reverse(promise));
        moves
    }

    /// As [`Field::by_promise`], without the scores.
    pub(super) fn promising(&self, squares: Squares, turn: Mark) -> Vec<Square> {
        let rated = self.by_promise(squares, turn);
        rated.into_iter().map(|(square, _)| square).collect()
    }

    /// A hash of the position and `mark`, which is equal for all its rotations and reflections.
    pub(super) fn key(&self, mark: Mark) -> u128 {
        self.keys.iter().copied().min().unwrap_or(0) ^ random(mark as usize)
    }
}
