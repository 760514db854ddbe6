use mm_core::{Code, Peg, Rules};

use crate::claim::Claim;
use crate::knowledge::Knowledge;

/// What has been shown of the secret so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Findings(pub(crate) Knowledge);

impl Findings {
    /// Nothing but what `rules` say.
    pub fn new(rules: Rules) -> Self {
        Self(Knowledge::new(rules))
    }

    /// Whether they say nothing but what the rules do.
    pub fn is_empty(&self) -> bool {
        *self == Self::new(self.0.rules)
    }

    /// The colours that are left for each place.
    pub fn grid(&self) -> Vec<Vec<Peg>> {
        self.0
            .holes()
            .map(|hole| self.0.colours_of(hole).collect())
            .collect()
    }

    /// The colour of `place`, which is counted from 0, if only one is left for it.
    pub fn colour_of(&self, place: usize) -> Option<Peg> {
        self.0
            .holes()
            .contains(&place)
            .then(|| self.0.settled(place))?
    }

    /// How often `colour` is known to be in the code, at the least.
    pub fn least(&self, colour: Peg) -> u8 {
        self.0.least(colour)
    }

    /// Whether `colour` is known not to be in the code.
    pub fn is_out(&self, colour: Peg) -> bool {
        self.0.most(colour) == 0
    }

    /// The code, if every place is settled.
    pub fn code(&self) -> Option<Code> {
        self.0.code()
    }

    /// These and `other` together.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self(self.0.with(&other.0.claims()))
    }

    /// The same, with `colour` out of the code.
    #[must_use]
    pub fn without(self, colour: Peg) -> Self {
        Self(self.0.with(&[Claim::AtMost(colour, 0)]))
    }

    /// The same, with `colour` in `place`, if there is such a place.
    #[must_use]
    pub fn placing(self, place: usize, colour: Peg) -> Self {
        let claim = self
            .0
            .holes()
            .contains(&place)
            .then_some(Claim::Is(place, colour));
        Self(self.0.with(claim.as_slice()))
    }

    /// One word that [`Findings::from_spelling`] reads back. Records hold it, so it must never change.
    pub fn spelling(&self) -> String {
        let spell = |claim: Claim| match claim {
            Claim::Is(hole, colour) => format!("{}i{hole}", colour.index()),
            Claim::IsNot(hole, colour) => format!("{}n{hole}", colour.index()),
            Claim::AtLeast(colour, count) => format!("{}l{count}", colour.index()),
            Claim::AtMost(colour, count) => format!("{}m{count}", colour.index()),
        };
        self.0
            .claims()
            .into_iter()
            .map(spell)
            .collect::<Vec<_>>()
            .join(".")
    }

    /// The findings under `rules` that have this spelling. Any part that makes no sense is left out.
    pub fn from_spelling(rules: Rules, text: &str) -> Self {
        let read = |word: &str| {
            let (colour, number) = word.split_once(char::is_alphabetic)?;
            let (peg, count) = (
                rules.palette().nth(colour.parse().ok()?)?,
                number.parse::<u8>().ok()?,
            );
            let hole = Some(usize::from(count)).filter(|&hole| hole < rules.pegs());
            match word[colour.len()..].chars().next()? {
                'i' => Some(Claim::Is(hole?, peg)),
                'n' => Some(Claim::IsNot(hole?, peg)),
                'l' => Some(Claim::AtLeast(peg, count.min(rules.pegs() as u8))),
                'm' => Some(Claim::AtMost(peg, count)),
                _ => None,
            }
        };
        Self(Knowledge::new(rules).with(&text.split('.').filter_map(read).collect::<Vec<_>>()))
    }
}
