//! Another try at a position where the player went wrong.

use std::sync::Arc;

use mm_core::{Code, Round, Row};
use mm_records::{Exercise, Grade, Outcome, StoreError};

use super::{Drill, Lesson, drills};
use crate::access::RecordReader;
use crate::board::Flow;
use crate::link::Kind;
use crate::{Action, CodeBoard, Link, Lobby, Need, Refusal, Role, Scene, Sequel, Topic, rules_of};

#[derive(Clone)]
struct Practice {
    lobby: Lobby,
    drills: Arc<[Drill]>,
    /// The place of the one on the board.
    place: usize,
    lesson: Lesson,
    verdict: Option<Verdict>,
}

#[derive(Clone)]
struct Verdict {
    outcome: Outcome,
    critique: Vec<String>,
    outlook: Option<&'static str>,
}

impl Lobby {
    /// The first of the positions that are due for practice, if any is. It reviews the player's
    /// recent games, which may take a moment.
    ///
    /// # Errors
    /// The records cannot be read.
    pub(crate) fn practice(&self) -> Result<Option<CodeBoard>, StoreError> {
        Ok(self.practice_of(drills::due(self)?))
    }

    pub(crate) fn practice_of(&self, drills: Vec<Drill>) -> Option<CodeBoard> {
        Practice::at(self.clone(), drills.into(), 0)
    }
}

impl Practice {
    fn at(lobby: Lobby, drills: Arc<[Drill]>, place: usize) -> Option<CodeBoard> {
        (place < drills.len()).then(|| {
            CodeBoard::new(Self {
                lobby,
                drills,
                place,
                lesson: Lesson::default(),
                verdict: None,
            })
        })
    }

    fn drill(&self) -> &Drill {
        &self.drills[self.place]
    }

    fn judge(&self, guess: Code) -> Result<Verdict, Refusal> {
        let (drill, lobby) = (self.drill(), &self.lobby);
        let (variant, rules) = (&drill.variant, drill.variant.rules());
        let round = Round::replay(rules, drill.position.iter().copied())?;
        round.check(guess)?;
        // What a guess loses does not depend on the secret, so any code that fits will do.
        let secret = (lobby.coach().find(rules, round.rows())?).ok_or(Refusal::Stuck)?;
        let feedback = secret.score(guess);
        let rows = [round.rows(), &[Row { guess, feedback }]].concat();
        let review = lobby.coach().review(rules, &rows)?;
        let (outcome, grade) = match review.moves.last() {
            Some(played) if played.is_mistake() => (Outcome::Lost, Grade::Missed),
            _ if self.lesson.has_helped() => (Outcome::Won, Grade::Helped),
            _ => (Outcome::Won, Grade::Clean),
        };
        lobby.save_attempt(Exercise::Practice, variant, &drill.rows(), grade);
        Ok(Verdict {
            outcome,
            critique: review.critique(variant),
            outlook: self.outlook(grade),
        })
    }

    fn outlook(&self, grade: Grade) -> Option<&'static str> {
        let attempts = self.lobby.reader().read_attempts(&self.lobby.own()).ok()?;
        Some(
            match (self.drill().days_to_go(&self.lobby, &attempts), grade) {
                (0, _) => "You have played this position well twice, so it is done.",
                (_, Grade::Clean) => "Play it well on one more day, and it is done.",
                (_, Grade::Helped) => "It comes back on another day, to be played without a hint.",
                _ => "It comes back on another day.",
            },
        )
    }

    fn briefing(&self) -> String {
        let drill = self.drill();
        let played = drill.variant.write_code(drill.mistake.guess);
        match drill.position.len() {
            0 => format!("You once opened with {played}. Find a better first guess."),
            _ => format!("After these rows you once played {played}. Find a better guess."),
        }
    }
}

impl Flow for Practice {
    fn scene(&self) -> Scene {
        let (variant, rows) = (&self.drill().variant, &self.drill().position);
        let title = format!("Practice {} of {}", self.place + 1, self.drills.len());
        let need = (self.verdict.as_ref()).map_or(Need::Guess, |it| Need::Nothing(it.outcome));
        let mut scene = Scene::new(title, variant, rows, Role::Practising, need);
        let Some(verdict) = &self.verdict else {
            scene.guesses_left = Some(scene.room.saturating_sub(rows.len()));
            scene.say(Topic::Briefing, [self.briefing()]);
            self.lesson.show(&mut scene);
            return scene;
        };
        let mut critique = verdict.critique.iter().cloned();
        scene.say(Topic::of(verdict.outcome), critique.next());
        scene.say(
            Topic::Afterword,
            critique.chain(verdict.outlook.map(String::from)),
        );
        let has_next = self.place + 1 < self.drills.len();
        scene.sequels.extend(has_next.then_some(Sequel::Again));
        scene
    }

    fn act(&self, action: Action) -> Result<CodeBoard, Refusal> {
        let (mut next, drill) = (self.clone(), self.drill());
        match action {
            _ if self.verdict.is_some() => return Err(Refusal::OutOfTurn),
            Action::Guess(guess) => next.verdict = Some(self.judge(guess)?),
            Action::Hint | Action::Why | Action::Grid => {
                next.lesson =
                    (self.lesson).asked(action, &self.lobby, &drill.variant, &drill.position)?;
            }
            Action::GiveUp => {
                next.verdict = Some(Verdict {
                    outcome: Outcome::Abandoned,
                    critique: Vec::new(),
                    outlook: None,
                });
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(CodeBoard::new(next))
    }

    fn help(&self) -> Vec<String> {
        let judged = "Your guess is judged at once against the best play. It need not win.";
        [
            vec![self.briefing(), judged.to_owned()],
            rules_of(&self.drill().variant),
        ]
        .concat()
    }

    fn link(&self) -> Link {
        Link::to(Kind::Practice)
    }

    fn follow(&self, _: Sequel) -> Option<CodeBoard> {
        Self::at(self.lobby.clone(), self.drills.clone(), self.place + 1)
    }
}
