use mm_core::{Code, CodeBreaker, Round, Row, Rules};

use crate::{Arena, Entrant, EntrantError};

struct InProcess<'a> {
    rules: Rules,
    breaker: &'a dyn CodeBreaker,
}

impl Arena {
    /// `breaker` as an entrant, which plays in this process.
    pub fn entrant<'a>(&self, breaker: &'a dyn CodeBreaker) -> impl Entrant + use<'a> {
        InProcess {
            rules: self.variant.rules(),
            breaker,
        }
    }
}

impl Entrant for InProcess<'_> {
    fn guess(&mut self, rows: &[Row]) -> Result<Code, EntrantError> {
        let round = Round::replay(self.rules, rows.iter().copied())
            .map_err(|error| EntrantError::new(error.to_string()))?;
        (self.breaker.guess(&round)).ok_or_else(|| {
            EntrantError::new("The breaker has found no guess, though a code fits the rows.")
        })
    }
}
