//! The grid of what is still possible.

use mm_candidates::Search;
use mm_core::{Code, LeadingZero, Peg, Repeats, Rules};

use crate::claim::{Claim, copies};

/// What is known of the secret: the colours that each place can still hold, and how often each
/// colour can occur. It may contradict itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Findings {
    pub(crate) rules: Rules,
    /// For each place, a bit for each colour.
    open: [u32; Rules::MAX_PEGS],
    least: [u8; Rules::MAX_COLOURS],
    most: [u8; Rules::MAX_COLOURS],
}

impl Findings {
    /// What the rules alone say.
    pub fn new(rules: Rules) -> Self {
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

    /// Whether nothing is known beyond the rules.
    pub fn is_empty(&self) -> bool {
        *self == Self::new(self.rules)
    }

    /// The colours that are left for each place.
    pub fn grid(&self) -> Vec<Vec<Peg>> {
        Vec::from_iter(self.places().map(|it| self.colours_of(it).collect()))
    }

    /// The colour of `place`, which is counted from 0, if only one is left for it.
    pub fn colour_of(&self, place: usize) -> Option<Peg> {
        (place < self.rules.pegs()).then(|| self.settled(place))?
    }

    /// Whether `colour` is known not to be in the code.
    pub fn is_out(&self, colour: Peg) -> bool {
        self.most(colour) == 0
    }

    /// These findings and `other` together.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        self.with(&other.claims())
    }

    /// Adds that `colour` is not in the code.
    #[must_use]
    pub fn without(self, colour: Peg) -> Self {
        self.with(&[Claim::AtMost(colour, 0)])
    }

    /// Adds that `colour` is in `place`, if there is such a place.
    #[must_use]
    pub fn placing(mut self, place: usize, colour: Peg) -> Self {
        if place < self.rules.pegs() {
            self.learn(Claim::Is(place, colour));
        }
        self
    }

    pub(crate) fn places(&self) -> std::ops::Range<usize> {
        0..self.rules.pegs()
    }

    #[inline]
    pub(crate) fn can_be(&self, place: usize, colour: Peg) -> bool {
        self.open[place] >> colour.index() & 1 == 1
    }

    #[inline]
    pub(crate) fn is(&self, place: usize, colour: Peg) -> bool {
        self.open[place] == 1 << colour.index()
    }

    /// The colour of `place`, if only one is left.
    #[inline]
    pub(crate) fn settled(&self, place: usize) -> Option<Peg> {
        let open = self.open[place];
        open.is_power_of_two()
            .then(|| Peg::new(open.trailing_zeros() as usize))?
    }

    pub(crate) fn colours_of(&self, place: usize) -> impl Iterator<Item = Peg> + Clone {
        self.rules
            .palette()
            .filter(move |&colour| self.can_be(place, colour))
    }

    pub(crate) fn places_for(&self, colour: Peg) -> impl Iterator<Item = usize> + Clone {
        self.places()
            .filter(move |&place| self.can_be(place, colour))
    }

    /// The places that may hold `colour`, and may hold another.
    pub(crate) fn open_places(&self, colour: Peg) -> impl Iterator<Item = usize> {
        (self.places_for(colour)).filter(move |&place| !self.is(place, colour))
    }

    /// The places that are known to hold `colour`.
    pub(crate) fn places_of(&self, colour: Peg) -> impl Iterator<Item = usize> + Clone {
        self.places().filter(move |&place| self.is(place, colour))
    }

    /// The fewest pegs of `colour` that the code can have.
    #[inline]
    pub fn least(&self, colour: Peg) -> u8 {
        self.least[colour.index()]
    }

    #[inline]
    pub(crate) fn most(&self, colour: Peg) -> u8 {
        self.most[colour.index()]
    }

    #[inline]
    pub(crate) fn knows(&self, claim: Claim) -> bool {
        match claim {
            Claim::Is(place, colour) => self.open[place] & !(1 << colour.index()) == 0,
            Claim::IsNot(place, colour) => !self.can_be(place, colour),
            Claim::AtLeast(colour, count) => self.least(colour) >= count,
            Claim::AtMost(colour, count) => self.most(colour) <= count,
        }
    }

    /// The plainest known reason why `place` does not hold `colour`.
    pub(crate) fn why_not(&self, place: usize, colour: Peg) -> Claim {
        match self.settled(place) {
            _ if self.most(colour) == 0 => Claim::AtMost(colour, 0),
            Some(other) => Claim::Is(place, other),
            None => match (self.rules.repeats(), self.places_of(colour).next()) {
                (Repeats::Forbidden, Some(own)) => Claim::Is(own, colour),
                _ => Claim::IsNot(place, colour),
            },
        }
    }

    /// The reason for each place that `colour` is barred from.
    pub(crate) fn bars(&self, colour: Peg) -> Vec<Claim> {
        let barred = self.places().filter(|&place| !self.can_be(place, colour));
        barred.map(|place| self.why_not(place, colour)).collect()
    }

    /// A claim for each colour that is barred from `place`.
    pub(crate) fn exclusions(&self, place: usize) -> Vec<Claim> {
        let barred = self.rules.palette().filter(|&it| !self.can_be(place, it));
        barred.map(|colour| Claim::IsNot(place, colour)).collect()
    }

    /// A claim for each place that is known to hold `colour`.
    pub(crate) fn placings(&self, colour: Peg) -> Vec<Claim> {
        Vec::from_iter(self.places_of(colour).map(|place| Claim::Is(place, colour)))
    }

    /// What it knows towards a `claim` that a supposition completes.
    pub(crate) fn known_part(&self, claim: Claim) -> Vec<Claim> {
        match claim {
            _ if self.knows(claim) => vec![claim],
            Claim::Is(place, _) => self.exclusions(place),
            Claim::AtLeast(colour, _) => self.placings(colour),
            Claim::IsNot(..) | Claim::AtMost(..) => Vec::new(),
        }
    }

    /// Whether `claim` is a limit that nobody needs for its own sake: it neither makes a count
    /// exact, nor says more than the colour's places do.
    pub(crate) fn is_idle(&self, claim: Claim) -> bool {
        matches!(claim, Claim::AtMost(colour, most @ 1..)
            if self.least(colour) < most || self.places_for(colour).count() <= most.into())
    }

    /// Adds `claim`, with what goes without saying: a colour that is absent is in no place,
    /// one that is placed is present, and without repeats it is in no other place.
    pub(crate) fn learn(&mut self, claim: Claim) {
        let places = self.places();
        match claim {
            Claim::Is(place, colour) => {
                let (index, bit) = (colour.index(), 1 << colour.index());
                let own = self.open[place] & bit;
                if self.rules.repeats() == Repeats::Forbidden {
                    self.open[places].iter_mut().for_each(|open| *open &= !bit);
                }
                self.open[place] = own;
                self.least[index] = self.least[index].max(self.places_of(colour).count() as u8);
            }
            Claim::IsNot(place, colour) => self.open[place] &= !(1 << colour.index()),
            Claim::AtLeast(colour, count) => {
                self.least[colour.index()] = self.least(colour).max(count)
            }
            Claim::AtMost(colour, count) => {
                self.most[colour.index()] = self.most(colour).min(count);
                if count == 0 {
                    places.for_each(|place| self.learn(Claim::IsNot(place, colour)));
                }
            }
        }
    }

    pub(crate) fn with(mut self, claims: &[Claim]) -> Self {
        claims.iter().for_each(|&claim| self.learn(claim));
        self
    }

    /// Applies a [`Claim::Is`] to its own place, with none of its consequences. Ignores other claims.
    pub(crate) fn with_only(mut self, claim: Claim) -> Self {
        if let Claim::Is(place, colour) = claim {
            self.open[place] = 1 << colour.index();
        }
        self
    }

    /// Each place that has one colour left and had more `before`, with that colour.
    pub(crate) fn newly_settled(&self, before: &Self) -> impl Iterator<Item = (usize, Peg)> {
        let was_open = self
            .places()
            .filter(|&place| before.settled(place).is_none());
        was_open.filter_map(|place| Some((place, self.settled(place)?)))
    }

    /// The code, if every place is settled.
    pub fn code(&self) -> Option<Code> {
        let pegs: Option<Vec<Peg>> = self.places().map(|place| self.settled(place)).collect();
        Code::new(&pegs?).ok()
    }

    /// Adds the exact count of each colour, if every place is settled.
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
        for (place, &colour) in code.pegs().iter().enumerate() {
            if !self.can_be(place, colour) {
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
            for place in self.places().filter(|&place| !self.can_be(place, colour)) {
                search = search.bar(place, colour);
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
            for (place, colour) in code.pegs().iter().enumerate() {
                known.open[place] |= 1 << colour.index();
                counts[colour.index()] += 1;
            }
            for (index, &count) in counts.iter().enumerate() {
                known.least[index] = known.least[index].min(count);
                known.most[index] = known.most[index].max(count);
            }
        }
        known
    }

    /// Every claim that it knows, except those that the rules alone imply.
    pub(crate) fn claims(&self) -> Vec<Claim> {
        let (start, mut claims) = (Self::new(self.rules), Vec::new());
        for colour in self.rules.palette() {
            claims.push(Claim::AtLeast(colour, self.least(colour)));
            claims.push(Claim::AtMost(colour, self.most(colour)));
            claims.extend(self.bars(colour));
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
                claims.push(Claim::AtMost(colour, count));
                claims.push(Claim::AtLeast(colour, count + 1));
            }
            for place in self.open_places(colour) {
                claims.extend([Claim::Is(place, colour), Claim::IsNot(place, colour)]);
            }
        }
        claims
    }
}
