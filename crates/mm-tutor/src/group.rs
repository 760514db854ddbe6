//! Things that can be counted in the secret. Every row says how many of some group are there.

use mm_core::{Code, Peg, Rules};

use crate::claim::Claim;
use crate::knowledge::Knowledge;

type Counts = [u8; Rules::MAX_COLOURS];

fn counts(code: Code) -> Counts {
    let mut counts = Counts::default();
    code.pegs().iter().for_each(|peg| counts[peg.index()] += 1);
    counts
}

/// Some things, each of which is in the secret or not.
pub(crate) trait Group: Copy + 'static {
    /// How many are known to be there.
    fn known(&self, knowledge: &Knowledge) -> u8;

    /// How many can be there.
    fn possible(&self, knowledge: &Knowledge) -> u8;

    /// Why those that are known are there.
    fn why_known(&self, knowledge: &Knowledge) -> Vec<Claim>;

    /// Why no more are possible.
    fn why_no_more(&self, knowledge: &Knowledge) -> Vec<Claim>;

    /// What follows if all that are possible are there.
    fn filled(&self, knowledge: &Knowledge) -> Vec<Claim>;

    /// What follows if at most `spare` are there beyond those that are known.
    fn capped(&self, knowledge: &Knowledge, spare: u8) -> Vec<Claim>;
}

/// For each colour, its copies after the first `from` and up to `to`: a second Blue, say.
#[derive(Clone, Copy)]
pub(crate) struct Colours {
    from: Counts,
    to: Counts,
}

impl Colours {
    /// Those of `guess`, which its marks count.
    pub(crate) fn of(guess: Code) -> Self {
        Self {
            from: Counts::default(),
            to: counts(guess),
        }
    }

    /// Those that `guess` has and `other` has not.
    pub(crate) fn beyond(guess: Code, other: Code) -> Self {
        let (own, others) = (counts(guess), counts(other));
        Self {
            from: std::array::from_fn(|index| own[index].min(others[index])),
            to: own,
        }
    }

    /// Those that none of `guesses` has. With no guess, that is the whole secret.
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

    /// The same without any copy of `colour`.
    pub(crate) fn but(mut self, colour: Peg) -> Self {
        self.to[colour.index()] = self.from[colour.index()];
        self
    }

    /// The copies that are known to be there.
    pub(crate) fn known_part(self, knowledge: &Knowledge) -> Self {
        self.part(knowledge, |span| span.known)
    }

    /// The copies that can be there.
    pub(crate) fn possible_part(self, knowledge: &Knowledge) -> Self {
        self.part(knowledge, |span| span.possible)
    }

    fn part(self, knowledge: &Knowledge, last_copy: fn(&Span) -> u8) -> Self {
        let mut to = self.to;
        for span in self.spans(knowledge) {
            to[span.colour.index()] = last_copy(&span);
        }
        Self { to, ..self }
    }

    /// Each colour that it has, with its `from` and `to`.
    pub(crate) fn members(&self, rules: Rules) -> impl Iterator<Item = (Peg, u8, u8)> {
        let member = |colour: Peg| (colour, self.from[colour.index()], self.to[colour.index()]);
        rules
            .palette()
            .map(member)
            .filter(|&(_, from, to)| from < to)
    }

    /// Each colour that it has, with how far up its copies are known and possible.
    fn spans(&self, knowledge: &Knowledge) -> impl Iterator<Item = Span> {
        self.members(knowledge.rules)
            .map(|(colour, from, to)| Span {
                colour,
                from,
                known: knowledge.least(colour).clamp(from, to),
                possible: knowledge.most(colour).clamp(from, to),
                to,
            })
    }

    /// The first colour that is needed to make up `count`, as the others fall short, and how often.
    pub(crate) fn needed(&self, knowledge: &Knowledge, count: u8) -> Option<(Peg, u8)> {
        let spare = self.possible(knowledge).checked_sub(count)?;
        let short = self
            .spans(knowledge)
            .find(|span| span.possible > span.known + spare)?;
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
    fn known(&self, knowledge: &Knowledge) -> u8 {
        (self.spans(knowledge)).fold(0, |sum, span| sum.saturating_add(span.known - span.from))
    }

    fn possible(&self, knowledge: &Knowledge) -> u8 {
        (self.spans(knowledge)).fold(0, |sum, span| sum.saturating_add(span.possible - span.from))
    }

    fn why_known(&self, knowledge: &Knowledge) -> Vec<Claim> {
        let present = self.spans(knowledge).filter(|span| span.known > span.from);
        present
            .map(|span| Claim::AtLeast(span.colour, span.known))
            .collect()
    }

    fn why_no_more(&self, knowledge: &Knowledge) -> Vec<Claim> {
        let start = Knowledge::new(knowledge.rules);
        let limited = self.spans(knowledge).filter(|span| span.possible < span.to);
        let limits = limited.map(|span| Claim::AtMost(span.colour, knowledge.most(span.colour)));
        limits.filter(|&limit| !start.knows(limit)).collect()
    }

    fn filled(&self, knowledge: &Knowledge) -> Vec<Claim> {
        let open = self
            .spans(knowledge)
            .filter(|span| span.possible > span.known);
        open.map(|span| Claim::AtLeast(span.colour, span.possible))
            .collect()
    }

    fn capped(&self, knowledge: &Knowledge, spare: u8) -> Vec<Claim> {
        let open = self
            .spans(knowledge)
            .filter(|span| span.possible > span.known + spare);
        open.map(|span| Claim::AtMost(span.colour, span.known + spare))
            .collect()
    }
}

/// Some pegs of a guess, each in its own hole.
#[derive(Clone, Copy)]
pub(crate) struct Places {
    guess: Code,
    /// A bit for each hole.
    holes: u16,
}

impl Places {
    fn chosen(guess: Code, is_member: impl Fn(usize, Peg) -> bool) -> Self {
        let members =
            (guess.pegs().iter().enumerate()).filter(|&(hole, &peg)| is_member(hole, peg));
        Self {
            guess,
            holes: members.fold(0, |holes, (hole, _)| holes | 1 << hole),
        }
    }

    /// All of `guess`, which its black marks count.
    pub(crate) fn of(guess: Code) -> Self {
        Self::chosen(guess, |_, _| true)
    }

    /// Those of `guess` in which it differs from `other`.
    pub(crate) fn beyond(guess: Code, other: Code) -> Self {
        Self::chosen(guess, |hole, peg| other.pegs()[hole] != peg)
    }

    /// Those of `guess` that have `colour`.
    pub(crate) fn of_colour(guess: Code, colour: Peg) -> Self {
        Self::chosen(guess, |_, peg| peg == colour)
    }

    pub(crate) fn members(&self) -> impl Iterator<Item = (usize, Peg)> {
        (self.guess.pegs().iter().copied().enumerate())
            .filter(|&(hole, _)| self.holes >> hole & 1 == 1)
    }

    fn open(&self, knowledge: &Knowledge) -> impl Iterator<Item = (usize, Peg)> {
        self.members()
            .filter(|&(hole, peg)| knowledge.can_be(hole, peg) && !knowledge.is(hole, peg))
    }
}

impl Group for Places {
    fn known(&self, knowledge: &Knowledge) -> u8 {
        self.members()
            .filter(|&(hole, peg)| knowledge.is(hole, peg))
            .count() as u8
    }

    fn possible(&self, knowledge: &Knowledge) -> u8 {
        self.members()
            .filter(|&(hole, peg)| knowledge.can_be(hole, peg))
            .count() as u8
    }

    fn why_known(&self, knowledge: &Knowledge) -> Vec<Claim> {
        let placed = self
            .members()
            .filter(|&(hole, peg)| knowledge.is(hole, peg));
        placed.map(|(hole, peg)| Claim::Is(hole, peg)).collect()
    }

    fn why_no_more(&self, knowledge: &Knowledge) -> Vec<Claim> {
        let barred = self
            .members()
            .filter(|&(hole, peg)| !knowledge.can_be(hole, peg));
        barred
            .map(|(hole, peg)| knowledge.why_not(hole, peg))
            .collect()
    }

    fn filled(&self, knowledge: &Knowledge) -> Vec<Claim> {
        self.open(knowledge)
            .map(|(hole, peg)| Claim::Is(hole, peg))
            .collect()
    }

    fn capped(&self, knowledge: &Knowledge, spare: u8) -> Vec<Claim> {
        let barred = self.open(knowledge).filter(|_| spare == 0);
        barred.map(|(hole, peg)| Claim::IsNot(hole, peg)).collect()
    }
}
