//! Feedback as a clue in words, such as `two digits are correct, but only one is well placed`.
//!
//! ```text
//! clue     = clause+
//! clause   = quantity claim+
//! quantity = count | all [count] | others [count]
//! claim    = [not] (right place | wrong place | in place | in code | right | wrong)
//! ```

mod korean;
mod words;

use mm_core::Feedback;
use mm_words::{Text, say};

use self::words::Word::{
    self, All, Among, Article, Code, Count, Gap, In, Not, Others, Place, Right, Wrong,
};
pub(super) use self::words::{has_a_count, sounds_like_a_clue};
use self::words::{suggestion, words};
use crate::text::quoted;

/// Why some text is not a clue.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum ClueError {
    UnknownWord(String),
    /// The words make no clue, or contradict each other.
    Senseless,
    /// Its counts, with those of the pegs that earned nothing, are not the length of a code.
    Miscounted(usize),
    /// More than one feedback would fit the words.
    Vague,
}

impl ClueError {
    /// The message for a player who typed `text`.
    pub(super) fn explain(&self, text: &str) -> Text {
        let is_a_sentence = text.split_whitespace().count() > 2;
        let text = quoted(text.trim());
        match self {
            Self::Miscounted(pegs) => say!("counts-do-not-add-up", text, pegs = *pegs),
            Self::Vague => say!("feedback-vague", text),
            Self::UnknownWord(word) if is_a_sentence => {
                say!("feedback-unknown-word", text, word = quoted(word)).then(suggestion(word))
            }
            _ => say!("not-feedback", text),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quantity {
    Exactly(u8),
    All,
    Rest,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    Present,
    Absent,
    Exact,
    Misplaced,
    /// Not in its place, which leaves open whether it is in the code.
    NotExact,
}

struct Clause {
    quantity: Quantity,
    claims: Vec<Claim>,
    /// Whether it counts a subset of the pegs of the previous clause, as after `but only`.
    is_subset: bool,
}

/// The claim that `words` start with, and the words after it.
fn claim(words: &[Word]) -> Option<(Claim, &[Word])> {
    Some(match words {
        [Not, Place, rest @ ..] if !matches!(rest, [Right | Wrong, ..]) => (Claim::NotExact, rest),
        [Not, rest @ ..] => match claim(rest)? {
            (Claim::Exact, rest) => (Claim::NotExact, rest),
            (Claim::Present, rest) => (Claim::Absent, rest),
            _ => return None,
        },
        [Right, Place, rest @ ..] | [Place, Right, rest @ ..] | [In, Place, rest @ ..] => {
            (Claim::Exact, rest)
        }
        [Wrong, Place, rest @ ..] | [Place, Wrong, rest @ ..] => (Claim::Misplaced, rest),
        [Right, rest @ ..] | [In, Code, rest @ ..] => (Claim::Present, rest),
        [Wrong, rest @ ..] => (Claim::Absent, rest),
        // In `placed in the wrong position`, the second place has the claim.
        [In | Article, rest @ ..] | [Place, In, rest @ ..] => return claim(rest),
        _ => return None,
    })
}

fn quantity(words: &[Word], is_first: bool) -> Option<(Quantity, &[Word])> {
    Some(match words {
        [All | Others, Count(count), rest @ ..]
        | [Count(count), Others, rest @ ..]
        | [Count(count), rest @ ..] => (Quantity::Exactly(*count), rest),
        [Article, rest @ ..] if is_first => (Quantity::Exactly(1), rest),
        [All, Others, rest @ ..] | [Others, Others, rest @ ..] | [Others, rest @ ..] => {
            (Quantity::Rest, rest)
        }
        [All, rest @ ..] => (Quantity::All, rest),
        _ => return None,
    })
}

fn clauses(mut words: &[Word]) -> Option<Vec<Clause>> {
    let (mut clauses, mut is_subset) = (Vec::<Clause>::new(), false);
    while let [first, rest @ ..] = words {
        words = if let Some((quantity, rest)) = quantity(words, clauses.is_empty()) {
            clauses.push(Clause {
                quantity,
                claims: Vec::new(),
                is_subset,
            });
            rest
        } else if let Some((claim, rest)) = claim(words) {
            let clause = clauses.last_mut()?;
            clause.claims.push(claim);
            clause.is_subset |= std::mem::take(&mut is_subset);
            rest
        } else {
            is_subset |= *first == Among;
            matches!(first, Among | Gap).then_some(rest)?
        };
    }
    Some(clauses)
}

/// What the clauses so far have stated.
#[derive(Default)]
struct Counts {
    present: Option<u8>,
    absent: Option<u8>,
    exact: Option<u8>,
    misplaced: Option<u8>,
    /// Whether the misplaced pegs could be on top of the correct ones, as some people count them.
    is_in_doubt: bool,
}

impl Counts {
    fn state(&mut self, clause: &Clause, pegs: u8) -> Result<(), ClueError> {
        use Claim::{Absent, Exact, Misplaced, NotExact, Present};
        let is_present = clause.claims.contains(&Present);
        let is_of_present = is_present || self.present.is_some();
        let [exact, misplaced] = [self.exact, self.misplaced].map(Option::unwrap_or_default);
        let placed = exact.saturating_add(misplaced);
        let mut others = clause.claims.iter().copied().filter(|&it| it != Present);
        let (first, second) = (others.next(), others.next());
        let count = match (clause.quantity, first) {
            (Quantity::Exactly(count), _) => count,
            (Quantity::Rest, Some(Absent)) if second.is_none() && !is_present => {
                // The rest of the correct pegs cannot be wrong, so something else was meant.
                if self.present.is_some_and(|present| placed < present) {
                    return Err(ClueError::Vague);
                }
                return Ok(());
            }
            (Quantity::Rest, _) => self.present.ok_or(ClueError::Vague)?.saturating_sub(placed),
            (Quantity::All, Some(Misplaced)) if !is_of_present => return Err(ClueError::Vague),
            (Quantity::All, _) => self.present.unwrap_or(pegs),
        };
        let slot = match (first, second) {
            (None, _) if is_present && self.exact.or(self.misplaced).is_none() => &mut self.present,
            (Some(Absent), None) if !is_present => &mut self.absent,
            (Some(Exact), None) => &mut self.exact,
            (Some(NotExact), None) if !is_of_present => return Err(ClueError::Vague),
            (Some(Misplaced | NotExact), None) => {
                self.is_in_doubt = clause.quantity == Quantity::Exactly(count) && !clause.is_subset;
                &mut self.misplaced
            }
            _ => return Err(ClueError::Senseless),
        };
        slot.replace(count)
            .map_or(Ok(()), |_| Err(ClueError::Senseless))
    }

    /// A clue is taken to be complete: any mark that it does not mention is absent.
    fn feedback(&self, pegs: u8) -> Result<Feedback, ClueError> {
        let less = |all: u8, some: u8| all.checked_sub(some).ok_or(ClueError::Senseless);
        let (exact, misplaced) = match (self.present, self.exact, self.misplaced) {
            (_, Some(exact), Some(misplaced)) => (exact, misplaced),
            (Some(all), Some(exact), None) => (exact, less(all, exact)?),
            (Some(all), None, Some(misplaced)) if !self.is_in_doubt => {
                (less(all, misplaced)?, misplaced)
            }
            (None, Some(exact @ 1..), None) => (exact, 0),
            (None, None, Some(misplaced @ 1..)) => (0, misplaced),
            (Some(0), None, None) => (0, 0),
            (None, None, None) if self.absent == Some(pegs) => (0, 0),
            _ => return Err(ClueError::Vague),
        };
        let all = exact.saturating_add(misplaced);
        let adds_up = self.present.is_none_or(|present| present == all)
            && (self.absent).is_none_or(|absent| absent.saturating_add(all) == pegs);
        (adds_up.then(|| Feedback::new(exact, misplaced))).ok_or(ClueError::Senseless)
    }
}

/// Parses the lower-case clue `text`, for a code of length `pegs`.
pub(super) fn read(text: &str, pegs: usize) -> Result<Feedback, ClueError> {
    let words = words(text).map_err(ClueError::UnknownWord)?;
    let clauses = clauses(&words).filter(|clauses| !clauses.is_empty());
    let mut counts = Counts::default();
    for clause in clauses.ok_or(ClueError::Senseless)? {
        counts.state(&clause, pegs as u8)?;
    }
    counts.feedback(pegs as u8)
}
