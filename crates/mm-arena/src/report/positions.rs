//! The guesses that an entrant has played, and which of them cost the most.

use std::cmp::Reverse;
use std::iter;

use foldhash::HashMap;
use mm_coach::{Coach, Figure};
use mm_core::{Code, Feedback, Row, Rules};

use crate::PlayedGame;

/// Only this many games are recorded. Their order is random, so they are a fair sample.
const GAMES_RECORDED: u64 = 50_000;
/// The coach is asked about so many guesses, or until it runs out of steps.
const GUESSES_WEIGHED: usize = 400;
const POSITIONS_NAMED: usize = 3;
/// A guess that loses less than this would be written as losing 0.00.
const LEAST_LOSS: f64 = 0.005;

/// A position in which an entrant has lost guesses.
#[derive(Clone, Debug, PartialEq)]
pub struct CostlyPosition {
    /// The rows before it.
    pub rows: Vec<Row>,
    /// What the entrant played there.
    pub guess: Code,
    /// The share of the games, from 0 to 1, in which it did.
    pub share: f64,
    /// The guesses that this gives away, on average, each time.
    pub lost: Figure,
    /// A better guess.
    pub better: Code,
    /// The secret of one of those games.
    pub secret: Code,
}

/// The guess before a position, as an index into the choices, and its feedback.
type Origin = Option<(usize, Feedback)>;

/// One guess in one position.
struct Choice {
    origin: Origin,
    guess: Code,
    secret: Code,
    games: u32,
    /// The guesses that its games took from here on, beyond the fewest that could have done.
    excess: i64,
}

#[derive(Default)]
pub(crate) struct Positions {
    games: u64,
    choices: Vec<Choice>,
    places: HashMap<(Origin, Code), usize>,
}

impl Positions {
    pub(crate) fn add(&mut self, rules: Rules, game: PlayedGame<'_>) {
        if self.games == GAMES_RECORDED {
            return;
        }
        self.games += 1;
        let (length, mut origin) = (game.rows.len() + usize::from(!game.is_won()), None);
        for (index, row) in game.rows.iter().enumerate().take(rules.guesses()) {
            let place = *self.places.entry((origin, row.guess)).or_insert_with(|| {
                // At best one game is won at once, and each other with the next guess.
                let (guess, secret, games, excess) = (row.guess, game.secret, 0, 1);
                self.choices.push(Choice {
                    origin,
                    guess,
                    secret,
                    games,
                    excess,
                });
                self.choices.len() - 1
            });
            self.choices[place].games += 1;
            self.choices[place].excess += (length - index) as i64 - 2;
            // A repeated guess leaves the position as it was, so what follows would only repeat this.
            if game.rows[..index].contains(row) {
                break;
            }
            origin = Some((place, row.feedback));
        }
    }

    fn rows_before(&self, choice: &Choice) -> Vec<Row> {
        let origins = iter::successors(choice.origin, |&(place, _)| self.choices[place].origin);
        let row = |(place, feedback): (usize, Feedback)| Row {
            guess: self.choices[place].guess,
            feedback,
        };
        let mut rows: Vec<Row> = origins.map(row).collect();
        rows.reverse();
        rows
    }

    /// Par, and the costliest positions. The guesses that could have lost the most are weighed first.
    pub(super) fn weigh(
        &self,
        rules: Rules,
        coach: &Coach,
    ) -> (Option<Figure>, Vec<CostlyPosition>) {
        let mut suspects = Vec::from_iter(self.choices.iter().filter(|it| it.excess > 0));
        suspects.sort_by_key(|choice| Reverse(choice.excess));
        suspects.truncate(GUESSES_WEIGHED);
        let asked: Vec<(Vec<Row>, Code)> = (suspects.iter())
            .map(|choice| (self.rows_before(choice), choice.guess))
            .collect();
        let Ok(weighing) = coach.weigh(rules, &asked) else {
            return (None, Vec::new());
        };
        let weighed = suspects.into_iter().zip(asked).zip(weighing.guesses);
        let mut costly: Vec<CostlyPosition> = weighed
            .map(|((choice, (rows, guess)), weighed)| CostlyPosition {
                rows,
                guess,
                share: f64::from(choice.games) / self.games as f64,
                lost: weighed.lost,
                better: weighed.best,
                secret: choice.secret,
            })
            .filter(|position| position.lost.guesses >= LEAST_LOSS)
            .collect();
        // What a position adds to the entrant's average.
        let cost = |position: &CostlyPosition| position.share * position.lost.guesses;
        costly.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        costly.truncate(POSITIONS_NAMED);
        (Some(weighing.par), costly)
    }
}
