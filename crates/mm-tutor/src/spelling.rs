//! Findings as text, for saved games.

use mm_core::Rules;

use crate::Findings;
use crate::claim::Claim;

impl Findings {
    /// One word that [`Findings::from_spelling`] reads back. Records hold it, so it must never change.
    pub fn spelling(&self) -> String {
        let spell = |claim: Claim| match claim {
            Claim::Is(place, colour) => format!("{}i{place}", colour.index()),
            Claim::IsNot(place, colour) => format!("{}n{place}", colour.index()),
            Claim::AtLeast(colour, count) => format!("{}l{count}", colour.index()),
            Claim::AtMost(colour, count) => format!("{}m{count}", colour.index()),
        };
        Vec::from_iter(self.claims().into_iter().map(spell)).join(".")
    }

    /// Parses a [spelling](Findings::spelling) under `rules`, and skips any part that is invalid.
    pub fn from_spelling(rules: Rules, text: &str) -> Self {
        let read = |word: &str| {
            let (colour, number) = word.split_once(char::is_alphabetic)?;
            let peg = rules.palette().nth(colour.parse().ok()?)?;
            let count = number.parse::<u8>().ok()?;
            let place = Some(usize::from(count)).filter(|&place| place < rules.pegs());
            match word[colour.len()..].chars().next()? {
                'i' => Some(Claim::Is(place?, peg)),
                'n' => Some(Claim::IsNot(place?, peg)),
                'l' => Some(Claim::AtLeast(peg, count.min(rules.pegs() as u8))),
                'm' => Some(Claim::AtMost(peg, count)),
                _ => None,
            }
        };
        Self::new(rules).with(&Vec::from_iter(text.split('.').filter_map(read)))
    }
}
