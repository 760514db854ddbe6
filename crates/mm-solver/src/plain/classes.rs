//! The feedback between any two codes, numbered.

use std::sync::OnceLock;

use foldhash::HashMap;
use mm_core::{Code, Feedback, Rules};

use crate::code_space::CodeSpace;
use crate::member::{ColourSet, Member, colours_of, pegs_of};
use crate::memory;

/// A code's place in code order. A member holds it in place of a family.
pub(super) type Index = u16;
/// A feedback's place in order, so that the win is last.
pub(super) type Class = u16;

/// Rows are cached only if all of them fit in this many bytes.
const ROW_BYTES: usize = 128 << 20;

pub(crate) struct Classes {
    rules: Rules,
    pub(super) codes: Vec<Code>,
    pub(super) members: Vec<Member>,
    pub(super) colours: Vec<ColourSet>,
    numbers: HashMap<Feedback, Class>,
    /// For each secret, its class under every guess.
    rows: Vec<OnceLock<Box<[Class]>>>,
}

impl Classes {
    pub(crate) fn new(rules: Rules) -> Self {
        let codes: Vec<Code> = rules.codes().iter().collect();
        let member = |(&code, family)| Member {
            pegs: pegs_of(code),
            family,
        };
        let members: Vec<Member> = codes.iter().zip(0..).map(member).collect();
        let colours = |member: &Member| colours_of(&member.pegs[..rules.pegs()]);
        let has_room = codes.len() <= (memory::cache(ROW_BYTES) / size_of::<Class>()).isqrt();
        let rows = if has_room { codes.len() } else { 0 };
        Self {
            rules,
            colours: members.iter().map(colours).collect(),
            numbers: rules.feedbacks().zip(0..).collect(),
            rows: vec![OnceLock::new(); rows],
            members,
            codes,
        }
    }

    /// The number of classes.
    pub(super) fn count(&self) -> usize {
        self.numbers.len()
    }

    /// The steps that one [`Classes::of`] takes.
    pub(super) fn steps(&self) -> usize {
        if self.rows.is_empty() { 20 } else { 3 }
    }

    #[inline]
    pub(super) fn of(&self, secret: Index, guess: Index) -> Class {
        let (secret, guess) = (usize::from(secret), usize::from(guess));
        let class = |guess: &Code| self.numbers[&self.rules.score(self.codes[secret], *guess)];
        match self.rows.get(secret) {
            Some(row) => row.get_or_init(|| self.codes.iter().map(class).collect())[guess],
            None => class(&self.codes[guess]),
        }
    }
}

pub(super) fn index(member: &Member) -> Index {
    member.family as Index
}

impl CodeSpace for Classes {
    fn rules(&self) -> Rules {
        self.rules
    }

    fn members(&self) -> impl Iterator<Item = Member> {
        self.members.iter().copied()
    }

    fn find(&self, code: Code) -> Member {
        self.members[self.codes.partition_point(|&other| other < code)]
    }

    fn score(&self, secret: &Member, guess: &Member) -> Feedback {
        let [secret, guess] = [secret, guess].map(|member| self.codes[usize::from(index(member))]);
        self.rules.score(secret, guess)
    }

    fn partition<'c>(
        &self,
        guess: &Member,
        candidates: &'c mut [Member],
    ) -> Vec<(Feedback, &'c mut [Member])> {
        candidates.sort_by_cached_key(|secret| self.score(secret, guess));
        let parts = candidates
            .chunk_by_mut(|one, other| self.score(one, guess) == self.score(other, guess));
        parts
            .map(|part| (self.score(&part[0], guess), part))
            .collect()
    }
}
