//! One step of a lesson as a board: its worked example, or an exercise.

use std::sync::Arc;

use mm_config::{BuiltIn, Changes, PaletteKind, Registry, Variant};
use mm_core::{Dice, Repeats, Row, Seed};
use mm_link::{BadLink, Link, SavedCode, SavedRows};
use mm_records::{GameKind, Outcome, Retention};
use mm_rows::{form_link, given_rows_scene};
use mm_screen::{
    Action, Command, CommandEntry, Item, Leaving, PlayerEnters, Reply, RowsView, Scene, Topic,
    Trial, Turn,
};
use mm_session::{Context, Flow, OpenError, Play, Refusal, Saved, Slot};
use mm_tutor::Hint;
use mm_words::{ToText, say};
use serde::{Deserialize, Serialize};

use super::exercise::{Exercise, Task, Verdict, scoring};
use super::lesson::Lesson;
use super::progress::Course;
use super::setters::Setter;

/// The menu's entry whose form chooses a lesson.
pub(super) const LESSONS: Item = Item("lessons");
/// The rolls that are made for one exercise. The rarest takes a few hundred.
const MOST_ROLLS: usize = 50_000;

#[derive(Clone)]
pub(crate) struct LessonBoard {
    slot: Slot,
    lesson: Lesson,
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

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct LessonState {
    step: usize,
    seed: u64,
    hints: usize,
    /// The last answer: a guess, or a row with the marks that were given.
    guess: SavedCode,
    marks: SavedRows,
}

impl Lesson {
    /// Its worked example, played with colours or with digits, or else the step at which it was left.
    pub fn start(self, context: &Context, kind: PaletteKind) -> Result<Play, OpenError> {
        let left = self.left_half_way(context).filter(|it| {
            it.scene()
                .rows()
                .is_some_and(|board| board.variant.kind() == kind)
        });
        let afresh = || LessonBoard::set_afresh(self.slot(context), self, kind, 0).map(Play::new);
        left.or_else(afresh)
            .ok_or(OpenError::Refused(say!("no-exercise")))
    }

    /// All the steps of a lesson are saved in one slot, so that only the latest is resumed.
    fn slot(self, context: &Context) -> Slot {
        Slot::personal(context, |player| {
            format!("step of lesson {}\n{player}", self.name())
        })
    }

    pub(super) fn left_half_way(self, context: &Context) -> Option<Play> {
        let slot = self.slot(context);
        let is_left =
            matches!(slot.saved()?, Saved::Bookmark(it) if it.retention == Retention::Resumable);
        is_left.then(|| LessonBoard::restore(slot).ok().map(Play::new))?
    }
}

/// Lessons are written for the usual colours, and for digits with no rule about zero.
fn variant_for(lesson: Lesson, kind: PaletteKind) -> Option<Variant> {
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
        .repeats(lesson.has_repeats().then_some(Repeats::Allowed))
        .apply(&preset.variant, &BuiltIn)
        .ok()
}

impl LessonBoard {
    fn new(slot: Slot, lesson: Lesson, kind: PaletteKind, step: usize, seed: u64) -> Option<Self> {
        let variant = variant_for(lesson, kind)?;
        let mut setter = Setter {
            coach: slot.context().coach(),
            variant: &variant,
            dice: Dice::seeded(Seed(seed)),
            step,
        };
        let exercise = Arc::new((0..MOST_ROLLS).find_map(|_| lesson.set(&mut setter))?);
        let fresh = Self {
            slot,
            lesson,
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
    fn set_afresh(slot: Slot, lesson: Lesson, kind: PaletteKind, step: usize) -> Option<Self> {
        Self::new(slot, lesson, kind, step, Dice::new().below(u64::MAX))
    }

    pub(super) fn restore(slot: Slot) -> Result<Self, BadLink> {
        let ((lesson, kind), state) = (
            Lesson::read(&slot.state())?,
            slot.state().parse_state::<LessonState>(),
        );
        let fresh = Self::new(slot, lesson, kind, state.step, state.seed);
        let fresh = fresh.ok_or(BadLink::Damaged("lesson"))?;
        let marks = state.marks.read(&fresh.variant).and_then(|mut it| it.pop());
        let guess = state.guess.read(&fresh.variant).map(Action::Guess);
        let answer = marks.map(|row| Action::Answer(row.feedback)).or(guess);
        let mut board = answer.and_then(|it| fresh.step(it).ok()).unwrap_or(fresh);
        board.hints = state.hints;
        Ok(board)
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
        self.is_solved() && self.step >= self.lesson.exercises()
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
                    .judge(self.slot.context().coach(), &self.variant, guess)?
            }
            _ => return Err(Refusal::OutOfTurn),
        };
        Ok(Self {
            answer: Some((action, verdict)),
            ..self.clone()
        })
    }

    fn show_hint(&self, board: &mut RowsView) {
        if let Some(Hint { summary, .. }) = &self.exercise.hint {
            (board.findings, board.cited) = (summary.findings, summary.rows.clone());
            board.focus = Some(summary.clone());
        }
    }

    /// The first hint is a nudge, and the next is an answer.
    fn describe_hint(&self, board: &mut RowsView) {
        let (exercise, variant) = (&self.exercise, &self.variant);
        if self.hints > 1 {
            self.show_hint(board);
        }
        board.replies.push(Reply::of(match exercise.task {
            _ if self.hints == 1 => exercise.nudge(variant),
            Task::Score(secret) => scoring(variant, secret, exercise.model),
            _ => say!("one-answer-is", code = variant.code_text(exercise.model)),
        }));
    }

    fn describe_answer(&self, answer: Action, verdict: &Verdict, board: &mut RowsView) {
        if verdict.shows_hint {
            self.show_hint(board);
        }
        match (answer, verdict.trial) {
            (_, Some(trial)) => board.show_trial(trial),
            (Action::Guess(code), None) => board.trial = Some(Trial::new(code, &[])),
            (Action::Answer(feedback), None) if verdict.is_right => {
                let guess = self.exercise.model;
                board.rows = vec![Row { guess, feedback }];
            }
            _ => {}
        }
        board.room = board.rows.len() + usize::from(board.trial.is_some() || !verdict.is_right);
        let mut reply = verdict.reply.clone();
        reply.is_a_verdict = true;
        if !verdict.is_right {
            reply.text = say!("not-quite").then(reply.text).then(say!("try-again"));
        }
        board.replies.push(reply);
    }

    /// The lesson after this one or, after the last, the first that has not been done.
    fn next_lesson(&self) -> Option<Lesson> {
        let course = Course(self.slot.context());
        let is_to_do = |&it: &Lesson| it != self.lesson && !course.has_done(it);
        self.lesson.next().or_else(|| Lesson::all().find(is_to_do))
    }

    fn describe_success(&self, scene: &mut Scene<RowsView>) {
        if self.is_done() {
            let is_last = self.next_lesson().is_none();
            let next = CommandEntry::from(Command::Again).named(say!("next-lesson"));
            scene.offer((!is_last).then_some(next));
            return scene.say(Topic::Win, [say!("lesson-done", is_last)]);
        }
        scene.offer([CommandEntry::from(Command::NextGame).named(say!("next"))]);
        if self.step > 0 {
            return scene.say(Topic::Ending, [say!("right")]);
        }
        scene.say(Topic::Idea, [self.lesson.idea(&self.variant)]);
        scene.say(Topic::Idea, self.exercise.codes_left(&self.variant));
    }
}

impl Flow for LessonBoard {
    fn scene(&self) -> Scene {
        let (exercise, variant, lesson) = (&self.exercise, &self.variant, self.lesson);
        let turn = match exercise.task {
            _ if self.is_solved() => Turn::Over(Outcome::Won),
            Task::Score(_) => Turn::Answer(exercise.model),
            _ => Turn::Guess,
        };
        let mut scene = given_rows_scene(lesson.title(), variant, &exercise.rows, turn);
        let (number, step, steps) = (lesson.number(), self.step, lesson.exercises());
        scene.subtitle = say!("lesson-step", number, step, steps);
        (scene.caption, scene.typing_tip) = (scene.subtitle.clone(), say!("pointer-lesson"));
        (scene.leaving, scene.instruction, scene.view.is_wordy) = (Leaving::Free, None, true);
        scene.change = Some(form_link(LESSONS, variant.kind()));
        scene.rules.insert(0, lesson.idea(variant));
        if let Task::Score(secret) = exercise.task {
            (scene.view.secret, scene.view.enters) = (Some(secret), PlayerEnters::Marks);
            scene.view.guess_label = Some(say!("guess"));
        }
        match &self.answer {
            Some((answer, verdict)) => self.describe_answer(*answer, verdict, &mut scene.view),
            None if self.hints > 0 => self.describe_hint(&mut scene.view),
            None => {}
        }
        if self.is_solved() {
            self.describe_success(&mut scene);
        } else {
            let task = exercise.codes_left(variant).to_text();
            scene.say(Topic::Turn, [task.then(exercise.question(variant))]);
            scene.offer([CommandEntry::from(Command::Hint).described(say!("hint-about-lesson"))]);
        }
        scene.erased()
    }

    fn act(&self, action: Action) -> Result<Play, Refusal> {
        let next = self.step(action)?;
        next.bookmark()?;
        if next.is_done() {
            Course(self.slot.context()).mark_done(self.lesson, &self.variant);
        }
        Ok(Play::new(next))
    }

    fn slot(&self) -> &Slot {
        &self.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        let (variant, guess) = (&self.variant, self.exercise.model);
        let mut state = LessonState::default();
        (state.step, state.seed, state.hints) = (self.step, self.seed, self.hints);
        match self.answer {
            Some((Action::Guess(own), _)) => state.guess = SavedCode::new(variant, Some(own)),
            Some((Action::Answer(feedback), _)) => {
                state.marks = SavedRows::new(variant, &[Row { guess, feedback }])
            }
            _ => {}
        }
        let state = self.lesson.link(variant.kind()).with_state(&state);
        let retention = match self.step {
            0 => Retention::Passing,
            _ if self.is_done() => Retention::Lasting,
            _ => Retention::Resumable,
        };
        self.slot.bookmark(GameKind::of(variant), retention, &state)
    }

    fn link(&self) -> Link {
        (self.lesson.link(self.variant.kind())).with_board(self.slot.key())
    }

    fn next(&self, command: Command) -> Option<Play> {
        let (context, kind) = (self.slot.context(), self.variant.kind());
        if command != Command::NextGame {
            return self.next_lesson()?.start(context, kind).ok();
        }
        let next = Self::set_afresh(self.slot.clone(), self.lesson, kind, self.step + 1)?;
        match next.bookmark() {
            Ok(()) => Some(Play::new(next)),
            // Another window has gone on already.
            Err(_) => self.lesson.start(context, kind).ok(),
        }
    }
}
