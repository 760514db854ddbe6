use std::ops::RangeInclusive;

use mm_core::{Code, LeadingZero, Mark, Peg, Repeats, Row, Rules};
use web_time::Instant;

/// A search for one code that fits some rows, without listing all codes. Its limits narrow the
/// codes that it may give.
#[derive(Clone, Debug)]
#[must_use]
pub struct Search {
    pub(super) rules: Rules,
    /// For each place, a bit for each colour that may not stand there.
    pub(super) barred: [u32; Rules::MAX_PEGS],
    /// For each colour, the fewest pegs and the most.
    copies: [(u8, u8); Rules::MAX_COLOURS],
    pub(super) except: Option<Code>,
    pub(super) steps: u64,
    pub(super) deadline: Option<Instant>,
}

fn most_copies(rules: Rules) -> u8 {
    match rules.repeats() {
        Repeats::Allowed => rules.pegs() as u8,
        Repeats::Forbidden => 1,
    }
}

impl Search {
    /// A search of every legal code, however long that takes.
    pub fn new(rules: Rules) -> Self {
        let mut barred = [0; Rules::MAX_PEGS];
        barred[0] = u32::from(rules.leading_zero() == LeadingZero::Forbidden);
        Self {
            rules,
            barred,
            copies: [(0, most_copies(rules)); Rules::MAX_COLOURS],
            except: None,
            steps: u64::MAX,
            deadline: None,
        }
    }

    /// Keeps `colour` out of `place`, which is counted from 0.
    pub fn bar(mut self, place: usize, colour: Peg) -> Self {
        if let Some(barred) = self.barred.get_mut(place) {
            *barred |= 1 << colour.index();
        }
        self
    }

    /// Keeps the number of pegs of `colour` within `range`.
    pub fn copies(mut self, colour: Peg, range: RangeInclusive<u8>) -> Self {
        let (least, most) = &mut self.copies[colour.index()];
        (*least, *most) = ((*least).max(*range.start()), (*most).min(*range.end()));
        self
    }

    /// Skips `code`.
    pub fn except(self, code: Code) -> Self {
        let except = Some(code);
        Self { except, ..self }
    }

    /// Gives up after so many `steps`, which are counted alike on every machine.
    pub fn steps(self, steps: u64) -> Self {
        Self { steps, ..self }
    }

    /// Gives up at `deadline`.
    pub fn deadline(self, deadline: Instant) -> Self {
        let deadline = Some(deadline);
        Self { deadline, ..self }
    }

    /// Adds the limits that `row` implies, if its feedback has a mark for each peg.
    pub(super) fn within_marks(mut self, row: &Row) -> Self {
        let marks = || row.feedback.places().into_iter().flatten();
        let pegs = || row.guess.pegs().iter().copied().zip(marks());
        for (place, (peg, mark)) in pegs().enumerate() {
            for colour in self.rules.palette() {
                if (colour == peg) != (mark == Some(Mark::Black)) {
                    self = self.bar(place, colour);
                }
            }
            let marked = pegs().filter(|&(other, mark)| other == peg && mark.is_some());
            let marked = marked.count() as u8;
            self = self.copies(peg, marked..=mark.map_or(marked, |_| u8::MAX));
        }
        self
    }

    pub(super) fn copies_of(&self, colour: Peg) -> RangeInclusive<u8> {
        let (least, most) = self.copies[colour.index()];
        least..=most
    }

    pub(super) fn has_limited_copies(&self, colour: Peg) -> bool {
        self.copies_of(colour) != (0..=most_copies(self.rules))
    }

    pub(super) fn is_barred_somewhere(&self, colour: Peg) -> bool {
        self.barred.iter().any(|set| set >> colour.index() & 1 == 1)
    }
}
