//! The commonest mistake of a class in one round.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use mm_coach::Habit;
use mm_core::Row;
use mm_words::{Text, ToText, say};

use crate::live::LiveRoom;
use crate::room::{Game, Race};

/// The games that have not been reviewed in this time are left out.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub(crate) struct Mistake {
    /// The habit that most players have shown, and their number.
    commonest: Option<(Habit, usize)>,
    reviewed: usize,
}

impl ToText for Mistake {
    fn to_text(&self) -> Text {
        match self.commonest {
            Some((habit, count)) => say!("race-mistake", habit, count, games = self.reviewed),
            None if self.reviewed == 0 => Text::NOTHING,
            None => say!("race-no-mistake", games = self.reviewed),
        }
    }
}

impl LiveRoom {
    /// Finds the mistake of the latest round, if that is over and has not been studied.
    pub(crate) fn study(&self) {
        let room = self.room();
        let Some((index, Game::Race(race))) = room
            .latest()
            .filter(|_| !room.is_in_play() && !room.is_closed)
        else {
            return;
        };
        if self
            .mistake
            .lock()
            .is_some_and(|(studied, _)| studied == index)
        {
            return;
        }
        let mistake = self.mistake_in(race);
        *self.mistake.lock() = Some((index, mistake));
        (self.services.on_change)(room.code);
    }

    fn mistake_in(&self, race: &Race) -> Mistake {
        let (reviewer, rules) = (self.services.guests.reviewer(), race.variant.rules());
        let habits_of = |rows: &[Row]| {
            let (review, habits) = (
                reviewer.review(rules, rows).ok()?,
                reviewer.habits(rules, rows).ok()?,
            );
            let moves = review.moves.iter().zip(habits);
            Some(Vec::from_iter(moves.filter_map(|(played, habit)| {
                habit.filter(|_| played.is_mistake())
            })))
        };
        let deadline = Instant::now() + PATIENCE;
        let games = race
            .attempts
            .values()
            .map(|it| it.rows())
            .filter(|rows| !rows.is_empty());
        let games = games.take_while(|_| Instant::now() < deadline);
        let all = Vec::from_iter(
            games.filter_map(|rows| self.services.coach.run_in_turn(|| habits_of(rows))),
        );
        let counted = Habit::ALL
            .iter()
            .map(|habit| (*habit, all.iter().filter(|it| it.contains(habit)).count()));
        Mistake {
            commonest: counted.filter(|it| it.1 > 0).min_by_key(|it| Reverse(it.1)),
            reviewed: all.len(),
        }
    }
}
