//! The solver's own representation of a code.

use std::array;

use mm_core::{Code, Peg, Rules};

/// A bit for each colour.
pub(crate) type ColourSet = u32;

/// Palette positions, padded with zeros.
pub(crate) type Pegs = [u8; 12];

pub(crate) fn pegs_of(code: Code) -> Pegs {
    array::from_fn(|position| code.pegs().get(position).map_or(0, |peg| peg.index() as u8))
}

pub(crate) fn colours_of(pegs: &[u8]) -> ColourSet {
    pegs.iter().fold(0, |set, colour| set | 1 << colour)
}

/// A legal code. They sort in code order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Member {
    pub(crate) pegs: Pegs,
    /// The index of its family or, on the plain path, zero.
    pub(crate) family: u32,
}

impl Member {
    /// A member of the plain path.
    pub(crate) fn with_pegs(pegs: Pegs) -> Self {
        Self { pegs, family: 0 }
    }

    /// The member of the plain path for `code`.
    pub(crate) fn plain(code: Code) -> Self {
        Self::with_pegs(pegs_of(code))
    }

    pub(crate) fn code(&self, rules: Rules) -> Code {
        let peg = |colour: u8| Peg::new(colour.into()).unwrap_or(Peg::ZERO);
        Code::new(&self.pegs.map(peg)[..rules.pegs()]).expect("rules have 1 to 10 pegs")
    }
}
