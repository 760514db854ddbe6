//! One round of a race.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use mm_config::Variant;
use mm_core::{Code, Round as Guesses, Row, Status};
use mm_link::SavedCode;
use mm_records::Outcome;
use mm_session::Refusal;

use super::Seats;
use crate::SeatId;
use crate::event::Move;

/// One player's try at a code.
#[derive(Clone)]
pub(crate) struct Attempt {
    guesses: Guesses,
    pub(crate) hints: u32,
    /// How long it took, once it is over. Only a race keeps this.
    pub(crate) time: Option<Duration>,
    pub(crate) is_given_up: bool,
}

impl Attempt {
    pub(super) fn new(variant: &Variant) -> Self {
        Self {
            guesses: Guesses::new(variant.rules()),
            hints: 0,
            time: None,
            is_given_up: false,
        }
    }

    pub(crate) fn rows(&self) -> &[Row] {
        self.guesses.rows()
    }

    /// How it stands by its rows alone.
    pub(crate) fn outcome(&self) -> Outcome {
        match self.guesses.status() {
            Status::Won => Outcome::Won,
            Status::Lost => Outcome::Lost,
            Status::Open { .. } => Outcome::Unfinished,
        }
    }

    /// The guesses that it took, if it broke the code.
    pub(crate) fn won_in(&self) -> Option<usize> {
        (self.outcome() == Outcome::Won).then_some(self.rows().len())
    }

    pub(super) fn guess(
        &mut self,
        variant: &Variant,
        secret: Code,
        guess: &SavedCode,
    ) -> Result<(), Refusal> {
        let guess = guess.read(variant).ok_or(Refusal::OutOfTurn)?;
        self.guesses = self
            .guesses
            .play(guess, variant.rules().score(secret, guess))?;
        Ok(())
    }
}

#[derive(Clone)]
pub(crate) struct Race {
    pub(crate) variant: Variant,
    pub(crate) secret: Code,
    pub(crate) attempts: BTreeMap<SeatId, Arc<Attempt>>,
    /// The attempts of those who have been removed, in case they are let back in.
    set_aside: BTreeMap<SeatId, Arc<Attempt>>,
    /// How long it took, once it is over.
    pub(crate) length: Option<Duration>,
}

impl Race {
    pub(super) fn new(variant: &Variant, secret: Code) -> Self {
        Self {
            variant: variant.clone(),
            secret,
            attempts: BTreeMap::new(),
            set_aside: BTreeMap::new(),
            length: None,
        }
    }

    pub(crate) fn still_playing(&self) -> usize {
        self.attempts
            .values()
            .filter(|it| it.time.is_none())
            .count()
    }

    /// Gives an attempt to each of `seats` that is present, and to no other.
    pub(super) fn seat(&mut self, seats: &Seats, elapsed: Duration) {
        let blank = Arc::new(Attempt::new(&self.variant));
        self.set_aside.append(&mut self.attempts);
        for seat in seats.present() {
            let attempt = self
                .set_aside
                .remove(&seat)
                .unwrap_or_else(|| blank.clone());
            self.attempts.insert(seat, attempt);
        }
        if self.still_playing() == 0 {
            self.end(elapsed);
        }
    }

    pub(super) fn play(
        &mut self,
        seat: SeatId,
        what: &Move,
        elapsed: Duration,
    ) -> Result<(), Refusal> {
        let attempt = self.attempts.get_mut(&seat).filter(|it| it.time.is_none());
        let attempt = Arc::make_mut(attempt.ok_or(Refusal::OutOfTurn)?);
        match what {
            Move::Guess(guess) => attempt.guess(&self.variant, self.secret, guess)?,
            Move::Hints(more) => attempt.hints = attempt.hints.saturating_add(*more),
            Move::GiveUp => attempt.is_given_up = true,
            Move::Hide(_) | Move::Place(_) => return Err(Refusal::OutOfTurn),
        }
        if attempt.is_given_up || attempt.outcome() != Outcome::Unfinished {
            attempt.time = Some(elapsed);
        }
        if self.still_playing() == 0 {
            self.end(elapsed);
        }
        Ok(())
    }

    pub(super) fn end(&mut self, elapsed: Duration) {
        for attempt in self.attempts.values_mut().filter(|it| it.time.is_none()) {
            Arc::make_mut(attempt).time = Some(elapsed);
        }
        self.length = Some(elapsed);
    }
}
