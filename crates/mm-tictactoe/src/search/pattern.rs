//! What a stone on a free square would make of one line through it.

use std::collections::HashMap;

use crate::rule::Limit;
use crate::{Mark, Shape};

/// The names are those of five in a row. On other boards a "four" is any line that lacks one mark,
/// and so on. An open line has a move that makes the next open one, and a wide line has several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::FromRepr)]
#[repr(u8)]
pub(crate) enum Pattern {
    /// The square is not free.
    Taken,
    /// The line has no room, or lacks more than four marks.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    /// Two squares would each complete the line.
    OpenFour,
    Five,
    /// An overline or two fours, where the rule forbids those.
    Foul,
}

/// The patterns of one side in the four directions, in four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Code(pub(super) u16);

impl Code {
    pub(crate) fn patterns(self) -> [Pattern; 4] {
        [0, 4, 8, 12]
            .map(|shift| Pattern::from_repr((self.0 >> shift) as u8 & 15).unwrap_or(Pattern::Taken))
    }
}

/// The [`Code`] of each side, that of X in the low half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Codes(u32);

impl Codes {
    pub(super) fn of(self, mark: Mark) -> Code {
        Code((self.0 >> (16 * mark as u32)) as u16)
    }

    /// The same with `both` patterns in the direction `way`, as [`Patterns::of`] gives them.
    pub(super) fn with(self, way: usize, both: u8) -> Self {
        const FIRST_WAY: u32 = 0x000f_000f;
        Self(
            self.0 & !(FIRST_WAY << (4 * way))
                | ((u32::from(both) * 0x1001) & FIRST_WAY) << (4 * way),
        )
    }
}

/// Works out the patterns of a board as they are met, and remembers them.
///
/// A *stretch* is the squares within `radius` of a free one, in one direction. It is given as the
/// bits of each side's marks, and a square off the board has both.
pub(super) struct Patterns {
    pub(super) radius: u32,
    line: u32,
    limits: [Limit; 2],
    /// Both sides' patterns for each stretch, or 0. It is empty where stretches are too long.
    by_stretch: Vec<u8>,
    /// By the side, its marks, and the squares that it could use.
    known: HashMap<(Mark, u32, u32), Pattern, foldhash::fast::FixedState>,
}

impl Patterns {
    pub(super) fn new(shape: Shape) -> Self {
        let (line, limits) = (
            shape.line() as u32,
            [Mark::X, Mark::O].map(|it| shape.limit(it)),
        );
        // To tell five from six takes one more square.
        let radius = line - u32::from(limits == [Limit::None; 2]);
        let by_stretch = vec![
            0;
            if radius <= 5 {
                1 << (4 * radius + 2)
            } else {
                0
            }
        ];
        Self {
            radius,
            line,
            limits,
            by_stretch,
            known: HashMap::default(),
        }
    }

    /// For the free square at `bit` of a `line`: the pattern of X in the low four bits, and that of O above.
    #[inline(always)]
    pub(super) fn of(&mut self, line: [u64; 2], bit: u32) -> u8 {
        let [x, o] = line.map(|marks| {
            (marks >> (bit - self.radius)) as u32 & u32::MAX >> (31 - 2 * self.radius)
        });
        let index = u64::from(x) << (2 * self.radius + 1) | u64::from(o);
        match self.by_stretch.get(index as usize) {
            Some(&both @ 1..) => both,
            _ => self.learn(index as usize, x, o),
        }
    }

    #[cold]
    fn learn(&mut self, index: usize, x: u32, o: u32) -> u8 {
        let [of_x, of_o] = [(Mark::X, x, o), (Mark::O, o, x)].map(|(mark, own, other)| {
            let room = self.run(!other & u32::MAX >> (31 - 2 * self.radius));
            self.pattern(mark, own & room | 1 << self.radius, room) as u8
        });
        if let Some(both) = self.by_stretch.get_mut(index) {
            *both = of_x | of_o << 4;
        }
        of_x | of_o << 4
    }

    /// The unbroken run of `bits` through the middle.
    fn run(&self, bits: u32) -> u32 {
        let above = (bits >> self.radius).trailing_ones();
        let below = (bits << (32 - self.radius)).leading_ones();
        ((1 << (above + below)) - 1) << (self.radius - below)
    }

    fn pattern(&mut self, mark: Mark, own: u32, room: u32) -> Pattern {
        if let Some(&known) = self.known.get(&(mark, own, room)) {
            return known;
        }
        let limit = self.limits[mark as usize];
        let windows = (0..self.line).map(|back| ((1 << self.line) - 1) << (self.radius - back));
        let fullest = windows
            .filter(|window| window & !room == 0)
            .map(|window| (window & own).count_ones())
            .max();
        let pattern = match self.run(own).count_ones() {
            length if length > self.line && limit == Limit::NoFoul => Pattern::Foul,
            length if length > self.line && limit != Limit::None => Pattern::Dead,
            length if length >= self.line => Pattern::Five,
            _ if fullest.is_none_or(|marks| marks + 4 < self.line) => Pattern::Dead,
            _ => self.by_what_follows(mark, own, room),
        };
        self.known.insert((mark, own, room), pattern);
        pattern
    }

    fn by_what_follows(&mut self, mark: Mark, own: u32, room: u32) -> Pattern {
        use Pattern::*;
        // For each pattern, the squares that lead to it.
        let mut ways = [0_u32; 16];
        for bit in (self.radius + 1 - self.line..self.radius + self.line).map(|at| 1 << at) {
            if room & !own & bit != 0 {
                ways[self.pattern(mark, own | bit, room) as usize] |= bit;
            }
        }
        let count = |pattern: Pattern| ways[pattern as usize].count_ones();
        let (open_threes, open_twos) = (
            count(OpenThree) + count(WideThree),
            count(OpenTwo) + count(WideTwo),
        );
        let is_straight = ways[Five as usize] & ways[Five as usize] >> self.line != 0;
        match count(Five) {
            2.. if !is_straight && self.limits[mark as usize] == Limit::NoFoul => Foul,
            2.. => OpenFour,
            1 => Four,
            _ if count(OpenFour) > 1 => WideThree,
            _ if count(OpenFour) > 0 => OpenThree,
            _ if count(Four) > 0 => Three,
            _ if open_threes > 2 => WideTwo,
            _ if open_threes > 0 => OpenTwo,
            _ if count(Three) > 0 => Two,
            _ if open_twos > 0 => OpenOne,
            _ if count(Two) > 0 => One,
            _ => Dead,
        }
    }
}
