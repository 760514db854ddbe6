use mm_core::{Code, Peg};

/// One simple statement about the secret. Places are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Claim {
    Is(usize, Peg),
    IsNot(usize, Peg),
    /// The count is at least 1.
    AtLeast(Peg, u8),
    AtMost(Peg, u8),
}

pub(crate) fn copies(code: Code, colour: Peg) -> u8 {
    code.pegs().iter().filter(|&&peg| peg == colour).count() as u8
}

impl Claim {
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Is(place, colour) => Self::IsNot(place, colour),
            Self::IsNot(place, colour) => Self::Is(place, colour),
            Self::AtLeast(colour, count) => Self::AtMost(colour, count - 1),
            Self::AtMost(colour, count) => Self::AtLeast(colour, count + 1),
        }
    }

    pub(crate) fn colour(self) -> Peg {
        match self {
            Self::Is(_, colour)
            | Self::IsNot(_, colour)
            | Self::AtLeast(colour, _)
            | Self::AtMost(colour, _) => colour,
        }
    }

    #[inline]
    pub(crate) fn holds_for(self, code: Code) -> bool {
        match self {
            Self::Is(place, colour) => code.pegs()[place] == colour,
            Self::IsNot(place, colour) => code.pegs()[place] != colour,
            Self::AtLeast(colour, count) => copies(code, colour) >= count,
            Self::AtMost(colour, count) => copies(code, colour) <= count,
        }
    }

    /// About how much a player gains by learning it.
    pub(crate) fn worth(self) -> u32 {
        match self {
            Self::Is(..) => 12,
            Self::AtMost(_, 0) => 6,
            Self::AtLeast(..) => 5,
            Self::IsNot(..) => 2,
            Self::AtMost(_, 1) => 1,
            Self::AtMost(..) => 0,
        }
    }
}
