//! How deep each move is searched, and when a position is not searched at all. A move uses up the
//! more depth the less likely it is to be the best. The numbers were tuned by self-play.

use super::Value;

/// How far a search is still to look.
pub(super) type Depth = i32;

/// The depth that the likeliest quiet move uses.
pub(super) const PLY: Depth = 100;
/// A move is passed over once it would leave less depth than this.
pub(super) const LEAST: Depth = -110;
/// So many moves are tried, however unlikely, before it is left open whether a position is lost.
pub(super) const TRIES_WHEN_LOST: u32 = 2;
/// The first window round the value of the last search is so wide on each side.
pub(super) const MARGIN: Value = 44;

/// How far below its window a position must look to be given up.
pub(super) fn hopeless_by(depth: Depth) -> Value {
    222 + 94 * depth * depth / PLY / PLY
}

/// How far above its window a position must look to be taken on trust.
pub(super) fn safe_by(depth: Depth) -> Value {
    6 + 48 * depth / PLY
}

/// The depth for a position whose best move is not known from an earlier search.
pub(super) fn unguided(depth: Depth) -> Depth {
    depth * 87 / 100
}

/// What bears on the depth of each move of one position.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub(super) depth: Depth,
    /// Whether the other side could make an open four.
    pub(super) is_threatened: bool,
    /// Whether the position is on the line of best play.
    pub(super) is_principal: bool,
}

impl Setting {
    /// The depth that a move uses in any case.
    pub(super) fn cost(self, is_a_four: bool) -> Depth {
        match (self.is_threatened, is_a_four) {
            (true, false) => 26,
            (true, true) => 63,
            (false, true) => 77,
            (false, false) => PLY,
        }
    }

    /// What more it uses until it has proved good, if it is `behind` the most promising by so much, and
    /// others have been `tried`.
    pub(super) fn doubt(self, behind: i32, tried: u32) -> Depth {
        let doubt = behind * 55 / 8 + 51 * (tried + 1).pow(2).ilog2() as i32 / 2;
        let doubt = doubt + doubt * self.depth / (50 * PLY);
        let doubt = if self.is_threatened {
            doubt * 157 / 100
        } else {
            doubt
        };
        if self.is_principal {
            doubt * 89 / 100
        } else {
            doubt
        }
    }
}
