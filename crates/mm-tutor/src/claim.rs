use std::collections::BTreeMap;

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

    /// Whether it only limits the copies of a colour that may be in the code.
    pub(crate) fn is_limit(self) -> bool {
        matches!(self, Self::AtMost(_, 1..))
    }

    /// `claims` in groups that one clause can state: some colours are in or out, one colour has a
    /// count or some places, or one place lacks some colours.
    pub(crate) fn grouped(claims: &[Self]) -> Vec<Vec<Self>> {
        let is_limited = |colour: Peg| {
            claims
                .iter()
                .any(|it| it.is_limit() && it.colour() == colour)
        };
        let is_one_place = |place: usize| {
            !(claims.iter()).any(|it| matches!(*it, Self::IsNot(other, _) if other != place))
        };
        let mut groups = BTreeMap::<_, Vec<Self>>::new();
        for &claim in claims {
            let kind = match claim {
                Self::AtLeast(colour, 1) if !is_limited(colour) => (0, None),
                Self::AtMost(_, 0) => (1, None),
                Self::AtLeast(colour, _) | Self::AtMost(colour, _) => (2, Some(colour)),
                Self::Is(_, colour) => (3, Some(colour)),
                Self::IsNot(place, colour) => (4, (!is_one_place(place)).then_some(colour)),
            };
            groups.entry(kind).or_default().push(claim);
        }
        groups.into_values().collect()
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
