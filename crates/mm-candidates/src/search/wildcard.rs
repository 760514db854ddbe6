//! No row tells the unplayed colours apart, so the search treats them as one.

use mm_core::{Code, Dice, Peg, Repeats, Rules};

/// Stands for any unplayed colour.
pub(super) const WILD: u8 = Rules::MAX_COLOURS as u8;

/// A code that may hold [`WILD`].
pub(super) type Pattern = [u8; Rules::MAX_PEGS];

pub(super) struct Wildcard {
    rules: Rules,
    colours: Vec<Peg>,
}

impl Wildcard {
    /// Stands for every colour but the `named` ones.
    pub(super) fn new(rules: Rules, named: &[Peg]) -> Self {
        Self {
            rules,
            colours: rules.palette().filter(|peg| !named.contains(peg)).collect(),
        }
    }

    /// The colours open to the next wild peg, after `filled` of them.
    fn choices(&self, filled: u8) -> u64 {
        let used = match self.rules.repeats() {
            Repeats::Allowed => 0,
            Repeats::Forbidden => filled,
        };
        (self.colours.len() as u64).saturating_sub(used.into())
    }

    /// The most wild pegs in a code.
    pub(super) fn most(&self) -> u8 {
        (0..self.rules.pegs() as u8)
            .take_while(|&filled| self.choices(filled) > 0)
            .count() as u8
    }

    /// The number of codes that a pattern with `wild` wild pegs stands for.
    pub(super) fn fillings(&self, wild: u8) -> f64 {
        (0..wild)
            .map(|filled| self.choices(filled) as f64)
            .product()
    }

    fn count(&self, pattern: &Pattern) -> u64 {
        self.fillings(pattern.iter().filter(|&&kind| kind == WILD).count() as u8) as u64
    }

    pub(super) fn first(&self, pattern: &Pattern) -> Code {
        self.fill(pattern, 0)
    }

    pub(super) fn any(&self, pattern: &Pattern, dice: &mut Dice) -> Code {
        self.fill(pattern, dice.below(self.count(pattern)))
    }

    pub(super) fn all(&self, pattern: &Pattern) -> impl Iterator<Item = Code> {
        (0..self.count(pattern)).map(|index| self.fill(pattern, index))
    }

    fn fill(&self, pattern: &Pattern, mut index: u64) -> Code {
        let mut open = self.colours.clone();
        let peg = |&kind: &u8| {
            Peg::new(kind.into()).unwrap_or_else(|| {
                let choice = (index % open.len() as u64) as usize;
                index /= open.len() as u64;
                match self.rules.repeats() {
                    Repeats::Allowed => open[choice],
                    Repeats::Forbidden => open.remove(choice),
                }
            })
        };
        let pegs: Vec<Peg> = pattern[..self.rules.pegs()].iter().map(peg).collect();
        Code::new(&pegs).expect("rules have 1 to 10 pegs")
    }
}
