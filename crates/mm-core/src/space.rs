use std::iter;

use crate::{Code, Dice, LeadingZero, Peg, Repeats, Rules};

/// The legal codes of some [`Rules`], in code order. Nothing is stored, however many they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodeSpace {
    rules: Rules,
}

impl CodeSpace {
    pub(crate) const fn new(rules: Rules) -> Self {
        Self { rules }
    }

    /// How many codes are legal: at least 1, and at most 26¹⁰.
    pub fn count(self) -> u64 {
        (0..self.rules.pegs())
            .map(|position| self.choices(position))
            .product()
    }

    /// The code at `index` in code order, or `None` past the last.
    pub fn get(self, index: u64) -> Option<Code> {
        (index < self.count()).then(|| self.at(index))
    }

    /// A code drawn uniformly.
    pub fn draw(self, dice: &mut Dice) -> Code {
        self.at(dice.below(self.count()))
    }

    /// Every code, in code order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Code> + Clone {
        iter::successors(Some(self.at(0)), move |&code| self.after(code))
    }

    /// How many pegs may stand at `position`, whatever stands before it.
    fn choices(self, position: usize) -> u64 {
        let barred = match (position, self.rules.repeats()) {
            (0, _) => usize::from(self.rules.leading_zero() == LeadingZero::Forbidden),
            (_, Repeats::Forbidden) => position,
            (_, Repeats::Allowed) => 0,
        };
        (self.rules.colours() - barred) as u64
    }

    #[inline]
    fn may_follow(self, before: &[Peg], peg: Peg) -> bool {
        if before.is_empty() {
            self.rules.leading_zero() == LeadingZero::Allowed || peg != Peg::ZERO
        } else {
            self.rules.repeats() == Repeats::Allowed || !before.contains(&peg)
        }
    }

    /// Reads `index` as a number whose digits each pick one of a position's choices.
    fn at(self, index: u64) -> Code {
        let mut code = Code::blank(self.rules.pegs());
        let mut stride = self.count();
        for position in 0..self.rules.pegs() {
            stride /= self.choices(position);
            let choice = (index / stride % self.choices(position)) as usize;
            let before = &code.pegs[..position];
            let mut open = self
                .rules
                .palette()
                .filter(|&peg| self.may_follow(before, peg));
            code.pegs[position] = open.nth(choice).unwrap_or(Peg::ZERO);
        }
        code
    }

    /// The next code in code order, found by counting like an odometer.
    #[inline]
    fn after(self, mut code: Code) -> Option<Code> {
        let lowest = |before: &[Peg], from: u8| {
            (from..self.rules.colours() as u8)
                .map(Peg)
                .find(|&peg| self.may_follow(before, peg))
        };
        let (turned, peg) = (0..self.rules.pegs()).rev().find_map(|position| {
            Some((
                position,
                lowest(&code.pegs[..position], code.pegs[position].0 + 1)?,
            ))
        })?;
        code.pegs[turned] = peg;
        for position in turned + 1..self.rules.pegs() {
            code.pegs[position] = lowest(&code.pegs[..position], 0)?;
        }
        Some(code)
    }
}
