//! One step of a lesson as a board: its worked example, or an exercise.

use std::sync::Arc;

use mm_config::{BuiltIn, Changes, PaletteKind, Registry, Variant};
use mm_core::{Dice, Repeats, Row, Seed};
use mm_records::{GameKind, Outcome, Retention};
use mm_words::{Text, ToText, say};

use super::exercise::{Exercise, Task, Verdict, scoring};
use super::setters::Setter;
use super::{Unit, kind_name};
use crate::board::Flow;
use crate::code::rules_text;
use crate::saving::Slot;
use crate::{
    Action, CodeBoard, FollowUp, Link, LinkError, Lobby, Need, Refusal, Reply, Role, Scene, Topic,
    Trial,
};

/// The rolls that are made for one exercise. The rarest takes a few hundred.
const MOST_ROLLS: usize = 50_000;

#[derive(Clone)]
pub(crate) struct Learning {
    lobby: Lobby,
    slot: Slot,
    unit: Unit,
    variant: Variant,
    /// 0 for the worked example, and then the number of the exercise.
    step: usize,
    seed: u64,
    exercise: Arc<Exercise>,
    /// The last answer, and what came of it.
    answer: Option<(Action, Verdict)>,
    /// How many hints have been asked for.
    hints: usize,
}

/// Lessons are written for the usual colours, and for digits with no rule about zero.
fn variant_for(unit: Unit, kind: PaletteKind) -> Option<Variant> {
    let name = if kind == PaletteKind::Digits {
        "baseball-9"
    } else {
        "classic"
    };
    let preset = BuiltIn
        .presets()
        .into_iter()
        .find(|preset| preset.name == name)?;
    Changes::new()
        .repeats(unit.has_repeats().then_some(Repeats::Allowed))
        .apply(&preset.variant, &BuiltIn)
        .ok()
}

impl Learning {
    fn new(
        lobby: &Lobby,
        slot: Slot,
        (unit, kind): (Unit, PaletteKind),
        step: usize,
        seed: u64,
    ) -> Option<Self> {
        let variant = variant_for(unit, kind)?;
        let mut setter = Setter {
            coach: lobby.coach(),
            variant: &variant,
            dice: Dice::seeded(Seed(seed)),
            step,
        };
        let exercise = Arc::new((0..MOST_ROLLS).find_map(|_| unit.set(&mut setter))?);
        let fresh = Self {
            lobby: lobby.clone(),
            slot,
            unit,
            variant,
            step,
            seed,
            exercise,
            answer: None,
            hints: 0,
        };
        match step {
            0 => fresh.step(fresh.model_answer()).ok(),
            _ => Some(fresh),
        }
    }

    /// The step `step` of a lesson, with an exercise that is set afresh.
    pub(super) fn board(
        lobby: &Lobby,
        lesson: (Unit, PaletteKind),
        step: usize,
    ) -> Option<CodeBoard> {
        Self::new(
            lobby,
            Slot::drawn(),
            lesson,
            step,
            Dice::new().below(u64::MAX),
        )
        .map(CodeBoard::new)
    }

    fn read(link: &Link) -> Result<(Unit, PaletteKind), LinkError> {
        let unit = link
            .read("lesson", Unit::named)?
            .ok_or(LinkError::Damaged("lesson"))?;
        let is_of_digits = link.get("pieces") == Some(kind_name(PaletteKind::Digits));
        Ok((
            unit,
            if is_of_digits {
                PaletteKind::Digits
            } else {
                PaletteKind::Colours
            },
        ))
    }

    pub(crate) fn follow(lobby: &Lobby, link: &Link) -> Result<CodeBoard, LinkError> {
        Self::board(lobby, Self::read(link)?, 0).ok_or(LinkError::Damaged("lesson"))
    }

    /// The step that is bookmarked in `slot`.
    pub(crate) fn restore(lobby: &Lobby, slot: Slot) -> Result<CodeBoard, LinkError> {
        let state = slot.state();
        let fresh = Self::new(
            lobby,
            slot,
            Self::read(&state)?,
            state.needed("step")?,
            state.needed("seed")?,
        );
        let fresh = fresh.ok_or(LinkError::Damaged("lesson"))?;
        let marks = state
            .rows("marks", &fresh.variant)?
            .pop()
            .map(|row| Action::Answer(row.feedback));
        let answer = marks.or(state.code("guess", &fresh.variant)?.map(Action::Guess));
        let answered = answer
            .and_then(|answer| fresh.step(answer).ok())
            .unwrap_or(fresh);
        Ok(CodeBoard::new(Self {
            hints: state.get_or_default("hints"),
            ..answered
        }))
    }

    fn model_answer(&self) -> Action {
        match self.exercise.task {
            Task::Score(secret) => Action::Answer(secret.score(self.exercise.model)),
            _ => Action::Guess(self.exercise.model),
        }
    }

    fn is_solved(&self) -> bool {
        self.answer
            .as_ref()
            .is_some_and(|(_, verdict)| verdict.is_right)
    }

    fn is_done(&self) -> bool {
        self.is_solved() && self.step >= self.unit.exercises()
    }

    fn step(&self, action: Action) -> Result<Self, Refusal> {
        let verdict = match (action, &self.exercise.task) {
            _ if self.is_solved() => return Err(Refusal::OutOfTurn),
            (Action::Note(_), _) => return Ok(self.clone()),
            (Action::Hint | Action::Why, _) => {
                return Ok(Self {
                    hints: self.hints + 1,
                    answer: None,
                    ..self.clone()
                });
            }
            (Action::Answer(given), &Task::Score(secret)) => {
                self.variant
                    .rules()
                    .allows(given)
                    .then_some(())
                    .ok_or(mm_core::PlayError::Feedback(given))?;
                self.exercise.judge_marks(&self.variant, secret, given)
            }
            (Action::Guess(guess), _) => {
                self.exercise
                    .judge(self.lobby.coach(), &self.variant, guess)?
            }
            _ => return Err(Refusal::OutOfTurn),
        };
        Ok(Self {
            answer: Some((action, verdict)),
            ..self.clone()
        })
    }

    fn show_hint(&self, scene: &mut Scene) {
        if let Some(hint) = &self.exercise.hint {
            (scene.findings, scene.cited) = (hint.summary.findings, hint.summary.rows.clone());
            scene.focus = Some(hint.summary.clone());
        }
    }

    /// The first hint is the conclusion that the task turns on, and the next is an answer.
    fn describe_hint(&self, scene: &mut Scene) {
        let (exercise, variant) = (&self.exercise, &self.variant);
        self.show_hint(scene);
        scene.reply(Reply::of(match (&exercise.task, &exercise.hint) {
            (Task::Score(secret), _) => scoring(variant, *secret, exercise.model),
            (_, Some(hint)) if self.hints == 1 => hint.summary.text.clone(),
            (Task::Probe(..), _) if self.hints == 1 => say!("probe-hint", kind = variant.kind()),
            _ => say!("one-answer-is", code = variant.code_text(exercise.model)),
        }));
    }

    fn describe_answer(&self, answer: Action, verdict: &Verdict, scene: &mut Scene) {
        if verdict.shows_hint {
            self.show_hint(scene);
        }
        match (answer, verdict.trial) {
            (_, Some(trial)) => scene.show_trial(trial),
            (Action::Guess(code), None) => scene.trial = Some(Trial::new(code, &[])),
            (Action::Answer(feedback), None) if verdict.is_right => {
                scene.rows = vec![Row {
                    guess: self.exercise.model,
                    feedback,
                }]
            }
            _ => {}
        }
        scene.room = scene.rows.len() + usize::from(scene.trial.is_some() || !verdict.is_right);
        let mut reply = verdict.reply.clone();
        if !verdict.is_right {
            reply.text = say!("not-quite").then(reply.text).then(say!("try-again"));
            return scene.reply(reply);
        }
        scene.replies.push(reply);
        scene.sequels.push(if self.is_done() {
            FollowUp::Again
        } else {
            FollowUp::NextGame
        });
        match self.step {
            0 => scene.say(Topic::Idea, [self.unit.idea(&self.variant)]),
            _ if !self.is_done() => scene.say(Topic::Ending, [say!("right")]),
            _ => {
                scene.sequels.retain(|_| self.unit.next().is_some());
                scene.say(
                    Topic::Win,
                    [say!("lesson-done", is_last = self.unit.next().is_none())],
                );
            }
        }
    }
}

impl Flow for Learning {
    fn scene(&self) -> Scene {
        let (exercise, variant) = (&self.exercise, &self.variant);
        let need = match exercise.task {
            _ if self.is_solved() => Need::Nothing(Outcome::Won),
            Task::Score(_) => Need::Feedback(exercise.model),
            _ => Need::Guess,
        };
        let mut scene = Scene::new(
            self.unit.title(),
            variant,
            &exercise.rows,
            Role::Learning,
            need,
        );
        scene.subtitle_text = say!(
            "lesson-step",
            number = self.unit.number(),
            step = self.step,
            steps = self.unit.exercises()
        );
        scene.room = exercise.rows.len() + 1;
        if let Task::Score(secret) = exercise.task {
            scene.secret = Some(secret);
        }
        match &self.answer {
            Some((answer, verdict)) => self.describe_answer(*answer, verdict, &mut scene),
            None if self.hints > 0 => self.describe_hint(&mut scene),
            None => {}
        }
        match self.is_solved() {
            false => scene.say(
                Topic::Turn,
                [exercise
                    .codes_left(variant)
                    .to_text()
                    .then(exercise.question(variant))],
            ),
            true if self.step == 0 => scene.say(Topic::Idea, exercise.codes_left(variant)),
            _ => {}
        }
        scene
    }

    fn act(&self, action: Action) -> Result<CodeBoard, Refusal> {
        let next = self.step(action)?;
        next.bookmark()?;
        if next.is_done() {
            self.lobby.mark_done(self.unit, &self.variant);
        }
        Ok(CodeBoard::new(next))
    }

    fn help(&self) -> Vec<Text> {
        [
            vec![self.unit.idea(&self.variant)],
            rules_text(&self.variant),
        ]
        .concat()
    }

    fn link(&self) -> Link {
        Link::to_lesson(self.unit, self.variant.kind()).with_board(self.slot.key())
    }

    fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    fn slot(&self) -> &Slot {
        &self.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        let state = (Link::to_lesson(self.unit, self.variant.kind()).with("step", self.step))
            .with("seed", self.seed)
            .with_unless("hints", self.hints, 0);
        let state = match self.answer {
            Some((Action::Guess(guess), _)) => state.with_code("guess", &self.variant, Some(guess)),
            Some((Action::Answer(feedback), _)) => state.with_rows(
                "marks",
                &self.variant,
                &[Row {
                    guess: self.exercise.model,
                    feedback,
                }],
            ),
            _ => state,
        };
        (self.slot).bookmark(
            &self.lobby,
            GameKind::of(&self.variant),
            Retention::Passing,
            &state,
        )
    }

    fn follow(&self, follow_up: FollowUp, lobby: &Lobby) -> Option<CodeBoard> {
        match follow_up {
            FollowUp::NextGame => {
                Self::board(lobby, (self.unit, self.variant.kind()), self.step + 1)
            }
            _ => Self::board(lobby, (self.unit.next()?, self.variant.kind()), 0),
        }
    }
}
