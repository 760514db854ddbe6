use mm_core::{Peg, RowNumber};
use mm_words::Text;

use crate::Findings;
use crate::claim::Claim;

/// Which marks of its rows a line counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    /// Black and white alike.
    All,
    /// Only the black ones.
    Black,
    /// Only the white ones.
    White,
}

/// How a line highlights one peg of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// The line speaks of the peg, and does not rule it out.
    Lit,
    /// The peg's colour is not in this place.
    NotHere,
    /// The peg's colour is not in the code.
    Out,
}

/// One inference of an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// What it says: what it takes as known and from where, its reason, and what follows.
    pub text: Text,
    /// The rows that it argues from.
    pub rows: Vec<RowNumber>,
    /// The marks of those rows that it counts.
    pub counted: Counted,
    /// Whether it holds only under a supposition.
    pub is_supposed: bool,
    /// All that is known after it, with whatever is supposed.
    pub findings: Findings,
    /// What it takes as known.
    pub(crate) premises: Vec<Claim>,
    /// What it shows.
    pub(crate) conclusions: Vec<Claim>,
}

impl Line {
    /// How to highlight `peg`, which stands at `place` of `row`; `None` if the line ignores it.
    pub fn light(&self, row: RowNumber, place: usize, peg: Peg) -> Option<Light> {
        let light = |&claim: &Claim| match claim {
            Claim::AtMost(colour, 0) if colour == peg => Some(Light::Out),
            Claim::IsNot(at, colour) if (at, colour) == (place, peg) => Some(Light::NotHere),
            Claim::Is(at, colour) if (at, colour) == (place, peg) => Some(Light::Lit),
            Claim::Is(at, _) if at == place && self.premises.contains(&claim) => {
                Some(Light::NotHere)
            }
            Claim::AtLeast(colour, _) | Claim::AtMost(colour, _) if colour == peg => {
                Some(Light::Lit)
            }
            _ => None,
        };
        let mut claims = self.conclusions.iter().chain(&self.premises);
        claims.find_map(light).filter(|_| self.rows.contains(&row))
    }
}
