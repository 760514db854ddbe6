//! What a board shows on its pegs and marks, beyond the rows themselves.

use mm_core::{Code, Row, RowNumber, Scoring};
use mm_tutor::{Counted, Findings, Light};

use crate::{Count, Need, Scene};

/// The mark that each peg of `row` earned, as far as the row itself or the `secret` shows that. Of
/// two pegs that could have earned one white, it goes to the left one.
pub fn marks_by_place(secret: Option<Code>, row: Row) -> Vec<Option<Count>> {
    let by_place = match (row.feedback.places(), secret) {
        (None, Some(secret)) => Scoring::Places.score(secret, row.guess).places(),
        (own, _) => own,
    };
    let mut marks: Vec<_> = by_place
        .into_iter()
        .flatten()
        .map(|mark| {
            mark.map(Count::from)
                .filter(|count| count.of(row.feedback) > 0)
        })
        .collect();
    marks.resize(row.guess.pegs().len(), None);
    marks
}

impl Scene {
    /// Whether the line on show holds only under a supposition.
    pub fn is_supposing(&self) -> bool {
        self.focus.as_ref().is_some_and(|line| line.is_supposed)
    }

    /// The findings, with whatever the line on show supposes.
    pub fn findings_supposed(&self) -> Findings {
        (self.focus.as_ref().filter(|line| line.is_supposed))
            .map_or(self.findings, |line| line.findings)
    }

    /// What the line on show, or else what is known, makes of the peg at `place` of `row`.
    pub fn light(&self, row: RowNumber, place: usize) -> Option<Light> {
        let peg = *self.rows.get(row.index())?.guess.pegs().get(place)?;
        let lit = self
            .focus
            .as_ref()
            .and_then(|line| line.light(row, place, peg));
        self.findings_supposed()
            .is_out(peg)
            .then_some(Light::Out)
            .or(lit)
    }

    /// Whether the line on show counts the marks of this kind in `row`.
    pub fn counts(&self, row: RowNumber, marks: Count) -> bool {
        let counted = self
            .focus
            .as_ref()
            .filter(|line| line.rows.contains(&row))
            .map(|line| line.counted);
        matches!(
            (counted, marks),
            (Some(Counted::All), _)
                | (Some(Counted::Black), Count::Black)
                | (Some(Counted::White), Count::White)
        )
    }

    /// The mark that the peg at `place` of `row` earned, if the row says or the board has ended with its secret shown.
    pub fn mark_of(&self, row: RowNumber, place: usize) -> Option<Count> {
        let secret = self
            .secret
            .filter(|_| matches!(self.need, Need::Nothing(_)));
        *marks_by_place(secret, *self.rows.get(row.index())?).get(place)?
    }
}
