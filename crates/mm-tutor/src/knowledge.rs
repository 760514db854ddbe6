//! The grid of what is still possible.

use mm_coach::Search;
use mm_core::{Code, LeadingZero, Peg, Repeats, Rules};

use crate::claim::{Claim, copies};

/// What each hole can still hold, and how often each colour can occur. It may contradict itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Knowledge {
    pub(crate) rules: Rules,
    /// For each hole, a bit for each colour.
    open: [u32; Rules::MAX_PEGS],
    least: [u8; Rules::MAX_COLOURS],
    most: [u8; Rules::MAX_COLOURS],
}

impl Knowledge {
    /// What the rules alone say.
    pub(crate) fn new(rules: Rules) -> Self {
        let most = match rules.repeats() {
            Repeats::Allowed => rules.pegs() as u8,
            Repeats::Forbidden => 1,
        };
        let mut known = Self {
            rules,
            open: [(1 << rules.colours()) - 1; Rules::MAX_PEGS],
            least: [0; Rules::MAX_COLOURS],
            most: [most; Rules::MAX_COLOURS],
        };
        if rules.leading_zero() == LeadingZero::Forbidden {
            known.learn(Claim::IsNot(0, Peg::ZERO));
        }
        known
    }

    pub(crate) fn holes(&self) -> std::ops::Range<usize> {
        0..self.rules.pegs()
    }

    #[inline]
    pub(crate) fn can_be(&self, hole: usize, colour: Peg) -> bool {
        self.open[hole] >> colour.index() & 1 == 1
    }

    #[inline]
    pub(crate) fn is(&self, hole: usize, colour: Peg) -> bool {
        self.open[hole] == 1 << colour.index()
    }

    /// The colour of `hole`, if only one is left.
    #[inline]
    pub(crate) fn settled(&self, hole: usize) -> Option<Peg> {
        let open = self.open[hole];
        open.is_power_of_two()
            .then(|| Peg::new(open.trailing_zeros() as usize))?
    }

    pub(crate) fn colours_of(&self, hole: usize) -> impl Iterator<Item = Peg> + Clone {
        self.rules
            .palette()
            .filter(move |&colour| self.can_be(hole, colour))
    }

    pub(crate) fn holes_for(&self, colour: Peg) -> impl Iterator<Item = usize> + Clone {
        self.holes().filter(move |&hole| self.can_be(hole, colour))
    }

    /// The holes that are known to hold `colour`.
    pub(crate) fn holes_of(&self, colour: Peg) -> impl Iterator<Item = usize> + Clone {
        self.holes().filter(move |&hole| self.is(hole, colour))
    }

    #[inline]
    pub(crate) fn least(&self, colour: Peg) -> u8 {
        self.least[colour.index()]
    }

    #[inline]
    pub(crate) fn most(&self, colour: Peg) -> u8 {
        self.most[colour.index()]
    }

    #[inline]
    pub(crate) fn knows(&self, claim: Claim) -> bool {
        match claim {
            Claim::Is(hole, colour) => self.open[hole] & !(1 << colour.index()) == 0,
            Claim::IsNot(hole, colour) => !self.can_be(hole, colour),
            Claim::AtLeast(colour, count) => self.least(colour) >= count,
            Claim::AtMost(colour, count) => self.most(colour) <= count,
        }
    }

    /// The plainest known reason why `hole` does not hold `colour`.
    pub(crate) fn why_not(&self, hole: usize, colour: Peg) -> Claim {
        match self.settled(hole) {
            _ if self.most(colour) == 0 => Claim::AtMost(colour, 0),
            Some(other) => Claim::Is(hole, other),
            None => Claim::IsNot(hole, colour),
        }
    }

    /// Takes in `claim`, with what goes without saying: a colour that is absent is in no hole,
    /// one that is placed is present, and without repeats it is in no other hole.
    pub(crate) fn learn(&mut self, claim: Claim) {
        let holes = self.holes();
        match claim {
            Claim::Is(hole, colour) => {
                let (index, bit) = (colour.index(), 1 << colour.index());
                let own = self.open[hole] & bit;
                if self.rules.repeats() == Repeats::Forbidden {
                    self.open[holes].iter_mut().for_each(|open| *open &= !bit);
                }
                self.open[hole] = own;
                self.least[index] = self.least[index].max(self.holes_of(colour).count() as u8);
            }
            Claim::IsNot(hole, colour) => self.open[hole] &= !(1 << colour.index()),
            Claim::AtLeast(colour, count) => {
                self.least[colour.index()] = self.least(colour).max(count)
            }
            Claim::AtMost(colour, count) => {
                self.most[colour.index()] = self.most(colour).min(count);
                if count == 0 {
                    holes.for_each(|hole| self.learn(Claim::IsNot(hole, colour)));
                }
            }
        }
    }

    pub(crate) fn with(mut self, claims: &[Claim]) -> Self {
        claims.iter().for_each(|&claim| self.learn(claim));
        self
    }

    /// The same with `claim` if that settles a hole in so many words, and otherwise as it is.
    pub(crate) fn with_only(mut self, claim: Claim) -> Self {
        if let Claim::Is(hole, colour) = claim {
            self.open[hole] = 1 << colour.index();
        }
        self
    }

    /// Each hole that has one colour left and had more `before`, with that colour.
    pub(crate) fn newly_settled(&self, before: &Self) -> impl Iterator<Item = (usize, Peg)> {
        let was_open = self.holes().filter(|&hole| before.settled(hole).is_none());
        was_open.filter_map(|hole| Some((hole, self.settled(hole)?)))
    }

    /// The code, if every hole is settled.
    pub(crate) fn code(&self) -> Option<Code> {
        let pegs: Option<Vec<Peg>> = self.holes().map(|hole| self.settled(hole)).collect();
        Code::new(&pegs?).ok()
    }

    /// The same with the exact count of each colour, if every hole is settled.
    pub(crate) fn counted(mut self) -> Self {
        if let Some(code) = self.code() {
            for colour in self.rules.palette() {
                self.least[colour.index()] = self.least(colour).max(copies(code, colour));
                self.most[colour.index()] = self.most(colour).min(copies(code, colour));
            }
        }
        self
    }

    #[inline]
    pub(crate) fn admits(&self, code: Code) -> bool {
        let mut counts = [0; Rules::MAX_COLOURS];
        for (hole, &colour) in code.pegs().iter().enumerate() {
            if !self.can_be(hole, colour) {
                return false;
            }
            counts[colour.index()] += 1;
        }
        (0..self.rules.colours())
            .all(|index| (self.least[index]..=self.most[index]).contains(&counts[index]))
    }

    /// A search among the codes that it admits.
    pub(crate) fn search(&self) -> Search {
        let mut search = Search::new(self.rules);
        for colour in self.rules.palette() {
            search = search.copies(colour, self.least(colour)..=self.most(colour));
            for hole in self.holes().filter(|&hole| !self.can_be(hole, colour)) {
                search = search.bar(hole, colour);
            }
        }
        search
    }

    /// Exactly what is true of all of `codes`.
    pub(crate) fn of_all(rules: Rules, codes: impl Iterator<Item = Code>) -> Self {
        let mut known = Self {
            rules,
            open: [0; Rules::MAX_PEGS],
            least: [rules.pegs() as u8; Rules::MAX_COLOURS],
            most: [0; Rules::MAX_COLOURS],
        };
        for code in codes {
            let mut counts = [0; Rules::MAX_COLOURS];
            for (hole, colour) in code.pegs().iter().enumerate() {
                known.open[hole] |= 1 << colour.index();
                counts[colour.index()] += 1;
            }
            for (index, &count) in counts.iter().enumerate() {
                known.least[index] = known.least[index].min(count);
                known.most[index] = known.most[index].max(count);
            }
        }
        known
    }

    /// All that it knows beyond the rules.
    pub(crate) fn claims(&self) -> Vec<Claim> {
        let (start, mut claims) = (Self::new(self.rules), Vec::new());
        for colour in self.rules.palette() {
            claims.extend([
                Claim::AtLeast(colour, self.least(colour)),
                Claim::AtMost(colour, self.most(colour)),
            ]);
            let barred = self.holes().filter(|&hole| !self.can_be(hole, colour));
            claims.extend(barred.map(|hole| self.why_not(hole, colour)));
        }
        claims.retain(|&claim| !start.knows(claim));
        claims.sort_unstable();
        claims.dedup();
        claims
    }

    /// Every claim that it neither knows nor denies.
    pub(crate) fn open_claims(&self) -> Vec<Claim> {
        let mut claims = Vec::new();
        for colour in self.rules.palette() {
            for count in self.least(colour)..self.most(colour) {
                claims.extend([
                    Claim::AtMost(colour, count),
                    Claim::AtLeast(colour, count + 1),
                ]);
            }
            for hole in self
                .holes_for(colour)
                .filter(|&hole| !self.is(hole, colour))
            {
                claims.extend([Claim::Is(hole, colour), Claim::IsNot(hole, colour)]);
            }
        }
        claims
    }
}
