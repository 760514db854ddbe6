//! Things that can be counted in the secret. Every row says how many of some group are there.

use mm_core::{Code, Peg, Rules};

use crate::Findings;
use crate::claim::Claim;

type Counts = [u8; Rules::MAX_COLOURS];

fn counts(code: Code) -> Counts {
    let mut counts = Counts::default();
    code.pegs().iter().for_each(|peg| counts[peg.index()] += 1);
    counts
}

/// A set of colours or of placed pegs, each of which is in the secret or not.
pub(crate) trait Group: Copy + 'static {
    /// How many are known to be there.
    fn known(&self, known: &Findings) -> u8;

    /// How many can be there.
    fn possible(&self, known: &Findings) -> u8;

    /// Why those that are known are there.
    fn why_known(&self, known: &Findings) -> Vec<Claim>;

    /// Why no more are possible.
    fn why_no_more(&self, known: &Findings) -> Vec<Claim>;

    /// What follows if all that are possible are there.
    fn filled(&self, known: &Findings) -> Vec<Claim>;

    /// What follows if at most `spare` are there beyond those that are known.
    fn capped(&self, known: &Findings, spare: u8) -> Vec<Claim>;
}

/// For each colour, its copies after the first `from` and up to `to`: a second Blue, say.
#[derive(Clone, Copy)]
pub(crate) struct Colours {
    from: Counts,
    to: Counts,
}

impl Colours {
    /// The colours of `guess`, which its marks count.
    pub(crate) fn of(guess: Code) -> Self {
        Self {
            from: Counts::default(),
            to: counts(guess),
        }
    }

    /// The copies that `guess` has and `other` lacks.
    pub(crate) fn beyond(guess: Code, other: Code) -> Self {
        let (own, others) = (counts(guess), counts(other));
        Self {
            from: std::array::from_fn(|index| own[index].min(others[index])),
            to: own,
        }
    }

    /// The copies that none of `guesses` has. With no guess, that is the whole secret.
    pub(crate) fn outside(rules: Rules, guesses: impl Iterator<Item = Code>) -> Self {
        let mut from = Counts::default();
        for own in guesses.map(counts) {
            from = std::array::from_fn(|index| from[index].max(own[index]));
        }
        Self {
            from,
            to: [rules.pegs() as u8; Rules::MAX_COLOURS],
        }
    }

    /// Leaves out every copy of `colour`.
    pub(crate) fn but(mut self, colour: Peg) -> Self {
        self.to[colour.index()] = self.from[colour.index()];
        self
    }

    /// The copies that are known to be there.
    pub(crate) fn known_part(self, known: &Findings) -> Self {
        self.part(known, |span| span.known)
    }

    /// The copies that can be there.
    pub(crate) fn possible_part(self, known: &Findings) -> Self {
        self.part(known, |span| span.possible)
    }

    fn part(self, known: &Findings, last_copy: fn(&Span) -> u8) -> Self {
        let mut to = self.to;
        for span in self.spans(known) {
            to[span.colour.index()] = last_copy(&span);
        }
        Self { to, ..self }
    }

    /// Each colour that it has, with its `from` and `to`.
    pub(crate) fn members(&self, rules: Rules) -> impl Iterator<Item = (Peg, u8, u8)> {
        let member = |colour: Peg| (colour, self.from[colour.index()], self.to[colour.index()]);
        let members = rules.palette().map(member);
        members.filter(|&(_, from, to)| from < to)
    }

    /// Each colour that it has, with how far up its copies are known and possible.
    fn spans(&self, known: &Findings) -> impl Iterator<Item = Span> {
        self.members(known.rules).map(|(colour, from, to)| Span {
            colour,
            from,
            known: known.least(colour).clamp(from, to),
            possible: known.most(colour).clamp(from, to),
            to,
        })
    }

    /// The colours that may have more than `spare` copies beyond those that are known.
    fn beyond_spare(&self, known: &Findings, spare: u8) -> impl Iterator<Item = Span> {
        (self.spans(known)).filter(move |span| span.possible > span.known + spare)
    }

    /// The first colour without which the group cannot reach `count`, and the copies of it needed.
    pub(crate) fn needed(&self, known: &Findings, count: u8) -> Option<(Peg, u8)> {
        let spare = self.possible(known).checked_sub(count)?;
        let short = self.beyond_spare(known, spare).next()?;
        Some((short.colour, short.possible - spare))
    }
}

struct Span {
    colour: Peg,
    from: u8,
    known: u8,
    possible: u8,
    to: u8,
}

impl Group for Colours {
    fn known(&self, known: &Findings) -> u8 {
        (self.spans(known)).fold(0, |sum, span| sum.saturating_add(span.known - span.from))
    }

    fn possible(&self, known: &Findings) -> u8 {
        (self.spans(known)).fold(0, |sum, span| sum.saturating_add(span.possible - span.from))
    }

    fn why_known(&self, known: &Findings) -> Vec<Claim> {
        self.spans(known)
            .filter(|span| span.known > span.from)
            .map(|span| Claim::AtLeast(span.colour, span.known))
            .collect()
    }

    fn why_no_more(&self, known: &Findings) -> Vec<Claim> {
        let start = Findings::new(known.rules);
        let limited = self.spans(known).filter(|span| span.possible < span.to);
        let limits = limited.map(|span| Claim::AtMost(span.colour, known.most(span.colour)));
        limits.filter(|&limit| !start.knows(limit)).collect()
    }

    fn filled(&self, known: &Findings) -> Vec<Claim> {
        self.beyond_spare(known, 0)
            .map(|span| Claim::AtLeast(span.colour, span.possible))
            .collect()
    }

    fn capped(&self, known: &Findings, spare: u8) -> Vec<Claim> {
        self.beyond_spare(known, spare)
            .map(|span| Claim::AtMost(span.colour, span.known + spare))
            .collect()
    }
}

/// Some pegs of a guess, each in its own place.
#[derive(Clone, Copy)]
pub(crate) struct Places {
    guess: Code,
    /// A bit for each place.
    places: u16,
}

impl Places {
    fn chosen(guess: Code, is_member: impl Fn(usize, Peg) -> bool) -> Self {
        let members =
            (guess.pegs().iter().enumerate()).filter(|&(place, &peg)| is_member(place, peg));
        Self {
            guess,
            places: members.fold(0, |places, (place, _)| places | 1 << place),
        }
    }

    /// All of `guess`, which its black marks count.
    pub(crate) fn of(guess: Code) -> Self {
        Self::chosen(guess, |_, _| true)
    }

    /// The pegs of `guess` in which it differs from `other`.
    pub(crate) fn beyond(guess: Code, other: Code) -> Self {
        Self::chosen(guess, |place, peg| other.pegs()[place] != peg)
    }

    /// The pegs of `guess` that have `colour`.
    pub(crate) fn of_colour(guess: Code, colour: Peg) -> Self {
        Self::chosen(guess, |_, peg| peg == colour)
    }

    pub(crate) fn members(&self) -> impl Iterator<Item = (usize, Peg)> {
        (self.guess.pegs().iter().copied().enumerate())
            .filter(|&(place, _)| self.places >> place & 1 == 1)
    }

    fn open(&self, known: &Findings) -> impl Iterator<Item = (usize, Peg)> {
        self.members()
            .filter(|&(place, peg)| known.can_be(place, peg) && !known.is(place, peg))
    }
}

impl Group for Places {
    fn known(&self, known: &Findings) -> u8 {
        self.members()
            .filter(|&(place, peg)| known.is(place, peg))
            .count() as u8
    }

    fn possible(&self, known: &Findings) -> u8 {
        self.members()
            .filter(|&(place, peg)| known.can_be(place, peg))
            .count() as u8
    }

    fn why_known(&self, known: &Findings) -> Vec<Claim> {
        self.members()
            .filter(|&(place, peg)| known.is(place, peg))
            .map(|(place, peg)| Claim::Is(place, peg))
            .collect()
    }

    fn why_no_more(&self, known: &Findings) -> Vec<Claim> {
        self.members()
            .filter(|&(place, peg)| !known.can_be(place, peg))
            .map(|(place, peg)| known.why_not(place, peg))
            .collect()
    }

    fn filled(&self, known: &Findings) -> Vec<Claim> {
        self.open(known)
            .map(|(place, peg)| Claim::Is(place, peg))
            .collect()
    }

    fn capped(&self, known: &Findings, spare: u8) -> Vec<Claim> {
        let barred = self.open(known).filter(|_| spare == 0);
        barred
            .map(|(place, peg)| Claim::IsNot(place, peg))
            .collect()
    }
}
