//! Solving puzzles.

use std::collections::BTreeSet;
use std::sync::Arc;

use mm_config::Variant;
use mm_core::{Code, Dice, Row, RowNumber, Seed};
use mm_records::{Exercise, Grade, Outcome};
use mm_tutor::{Level, Puzzle, PuzzleError};

use super::Lesson;
use crate::access::RecordReader;
use crate::board::Flow;
use crate::code::marks_explained;
use crate::link::Kind;
use crate::{Action, CodeBoard, Link, LinkError, Lobby, Need, Refusal, Role, Scene, Sequel, Topic};

/// What a link can say of a puzzle that has been started.
const GRADES: [Grade; 2] = [Grade::Helped, Grade::Missed];
const OUTCOMES: [Outcome; 2] = [Outcome::Won, Outcome::Abandoned];
const OWN_LEVEL: &str = "own";

/// A supply of puzzles under one set of rules.
#[derive(Clone)]
#[must_use]
pub struct Puzzles {
    lobby: Lobby,
    variant: Variant,
    level: Option<Level>,
    /// That of the next puzzle.
    seed: Seed,
}

impl Lobby {
    /// New puzzles, at the player's own level as it moves.
    pub fn puzzles(&self, variant: Variant) -> Puzzles {
        Puzzles {
            lobby: self.clone(),
            variant,
            level: None,
            seed: Seed(Dice::new().below(u64::MAX)),
        }
    }
}

#[expect(
    clippy::missing_errors_doc,
    reason = "each fails as `PuzzleError` says"
)]
impl Puzzles {
    /// The same at one level; for `None`, at the player's own.
    pub fn level(self, level: Option<Level>) -> Self {
        Self { level, ..self }
    }

    /// The same, but the puzzles of `seed`, if there is one.
    pub fn seed(self, seed: impl Into<Option<Seed>>) -> Self {
        Self {
            seed: seed.into().unwrap_or(self.seed),
            ..self
        }
    }

    /// The next `count` puzzles.
    pub fn make(mut self, count: usize) -> Result<Vec<Puzzle>, PuzzleError> {
        let level = self.wanted_level();
        (0..count).map(|_| self.draw(level)).collect()
    }

    /// The next puzzle to solve, after which more are offered.
    pub fn board(mut self) -> Result<CodeBoard, PuzzleError> {
        let wanted = self.wanted_level();
        let puzzle = self.draw(wanted)?;
        let solving = Solving::new(self.lobby.clone(), puzzle);
        Ok(CodeBoard::new(Solving {
            supply: Some((self, wanted)),
            ..solving
        }))
    }

    /// The one puzzle that `rows` pose, to solve.
    pub fn pose(self, rows: &[Row]) -> Result<CodeBoard, PuzzleError> {
        let puzzle = Puzzle::pose(&self.variant, rows)?;
        Ok(CodeBoard::new(Solving::new(self.lobby, puzzle)))
    }

    pub(crate) fn follow(lobby: &Lobby, link: &Link) -> Result<CodeBoard, LinkError> {
        let variant = link.variant()?;
        let puzzle = Puzzle::pose(&variant, &link.rows(&variant)?)?;
        let level = link.read("more", |text| match text {
            OWN_LEVEL => Some(None),
            number => Level::new(number.parse().ok()?).map(Some),
        })?;
        let named = |text: &str| GRADES.into_iter().find(|grade| grade.name() == text);
        let grade = link.read("grade", named)?.unwrap_or(Grade::Clean);
        let named = |text: &str| OUTCOMES.into_iter().find(|it| it.name() == text);
        let ending = link.read("ended", named)?.map(|outcome| Ending {
            outcome,
            levels: (puzzle.level(), puzzle.level()),
        });
        Ok(CodeBoard::new(Solving {
            supply: level.map(|level| (lobby.puzzles(variant).level(level), puzzle.level())),
            grade,
            ending,
            source: Source::Link,
            ..Solving::new(lobby.clone(), puzzle)
        }))
    }

    fn draw(&mut self, level: Level) -> Result<Puzzle, PuzzleError> {
        let mut dice = Dice::seeded(self.seed);
        self.seed = Seed(dice.below(u64::MAX));
        Puzzle::make(&self.variant, level, &mut dice)
    }

    fn wanted_level(&self) -> Level {
        self.level.unwrap_or_else(|| self.lobby.mastery().level)
    }
}

#[derive(Clone)]
struct Solving {
    lobby: Lobby,
    puzzle: Arc<Puzzle>,
    /// Where the next one comes from, and the level that this one was meant to have.
    supply: Option<(Puzzles, Level)>,
    lesson: Lesson,
    /// The grade that a right answer would get now.
    grade: Grade,
    /// The answer that has just been given, and the first row that it breaks.
    slip: Option<(Code, RowNumber)>,
    ending: Option<Ending>,
    source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    MadeOrTyped,
    /// It can be opened any number of times, but counts once.
    Link,
}

#[derive(Clone, Copy)]
struct Ending {
    outcome: Outcome,
    /// The player's level before it and after it.
    levels: (Level, Level),
}

impl Solving {
    fn new(lobby: Lobby, puzzle: Puzzle) -> Self {
        Self {
            lobby,
            lesson: Lesson::of(puzzle.solution().clone()),
            puzzle: Arc::new(puzzle),
            supply: None,
            grade: Grade::Clean,
            slip: None,
            ending: None,
            source: Source::MadeOrTyped,
        }
    }

    fn bare_link(&self) -> Link {
        Link::to(Kind::Puzzle).with_position(self.puzzle.variant(), self.puzzle.rows())
    }

    fn helped(self, lesson: Lesson) -> Self {
        let grade = match lesson.is_told_out() {
            true => Grade::Missed,
            false => Grade::Helped,
        };
        Self {
            lesson,
            grade,
            ..self
        }
    }

    fn answered(self, answer: Code) -> Self {
        let broken = (self.puzzle.rows().iter()).position(|row| !row.admits(answer));
        let Some(index) = broken else {
            let grade = self.grade;
            return self.ended(Outcome::Won, grade);
        };
        let lesson = self.lesson.clone();
        Self {
            slip: Some((answer, RowNumber::from_index(index))),
            ..self.helped(lesson)
        }
    }

    fn ended(self, outcome: Outcome, grade: Grade) -> Self {
        let (lobby, puzzle) = (&self.lobby, &self.puzzle);
        let steps = puzzle.solution().steps().iter();
        let techniques: BTreeSet<_> = steps.map(|step| step.technique).collect();
        let before = lobby.mastery().level;
        let exercise = Exercise::Puzzle(techniques.into_iter().collect());
        if self.source != Source::Link || !self.was_tried_before() {
            lobby.save_attempt(exercise, puzzle.variant(), puzzle.rows(), grade);
        }
        let levels = (before, lobby.mastery().level);
        Self {
            ending: Some(Ending { outcome, levels }),
            ..self
        }
    }

    fn was_tried_before(&self) -> bool {
        let attempts = self.lobby.reader().read_attempts(&self.lobby.own());
        (attempts.unwrap_or_default().iter()).any(|attempt| {
            attempt.rows == self.puzzle.rows() && attempt.variant == *self.puzzle.variant()
        })
    }

    fn briefing(&self) -> Vec<String> {
        let wanted = self.supply.as_ref().map(|&(_, wanted)| wanted);
        let missed = wanted.filter(|&wanted| wanted != self.puzzle.level());
        let mut lines = vec!["Exactly one code fits all the rows. Work out which.".to_owned()];
        lines.push(marks_explained(self.puzzle.variant()));
        lines.extend(missed.map(|wanted| {
            format!("These rules gave no puzzle of level {wanted}, so this is the nearest.")
        }));
        lines
    }

    fn slip(&self, answer: Code, number: RowNumber) -> String {
        let (variant, row) = (self.puzzle.variant(), self.puzzle.rows()[number.index()]);
        format!(
            "{} breaks row {number}: {} {}.",
            variant.write_code(answer),
            variant.write_code(row.guess),
            variant.describe_misfit(answer, row),
        )
    }

    fn describe_ending(&self, Ending { outcome, levels }: Ending, scene: &mut Scene) {
        let answer = self.puzzle.variant().write_code(self.puzzle.answer());
        scene.secret = Some(self.puzzle.answer());
        if outcome == Outcome::Won {
            scene.say(Topic::Win, [format!("Solved: the code is {answer}.")]);
        } else {
            scene.say(Topic::Ending, [format!("The answer was {answer}.")]);
            let steps = self.puzzle.solution().steps().iter().zip(1..);
            let numbered =
                |(step, number): (&mm_tutor::Step, usize)| format!("{number}. {}", step.text);
            scene.say(Topic::Afterword, steps.map(numbered));
        }
        let (before, now) = levels;
        let way = if now > before { "up" } else { "down" };
        let moved = (now != before).then(|| format!("Your level goes {way} to {now}."));
        scene.say(Topic::Afterword, moved);
        scene
            .sequels
            .extend(self.supply.as_ref().map(|_| Sequel::Again));
    }
}

impl Flow for Solving {
    fn scene(&self) -> Scene {
        let (variant, rows) = (self.puzzle.variant(), self.puzzle.rows());
        let need = (self.ending).map_or(Need::Guess, |ending| Need::Nothing(ending.outcome));
        let title = format!("Puzzle, level {}", self.puzzle.level());
        let mut scene = Scene::new(title, variant, rows, Role::Solving, need);
        (scene.subtitle, scene.room) = (variant.board(), rows.len() + 1);
        match (self.ending, self.slip) {
            (Some(ending), _) => self.describe_ending(ending, &mut scene),
            (None, Some((answer, row))) => {
                scene.cited = vec![row];
                scene.say(Topic::Turn, [self.slip(answer, row)]);
            }
            (None, None) => {
                scene.say(Topic::Briefing, self.briefing());
                self.lesson.show(&mut scene);
            }
        }
        scene
    }

    fn act(&self, action: Action) -> Result<CodeBoard, Refusal> {
        let (variant, lesson) = (self.puzzle.variant(), &self.lesson);
        let next = Self {
            slip: None,
            ..self.clone()
        };
        Ok(CodeBoard::new(match action {
            _ if self.ending.is_some() => return Err(Refusal::OutOfTurn),
            Action::Guess(answer) => {
                (variant.rules().check(answer)).map_err(mm_core::PlayError::from)?;
                next.answered(answer)
            }
            Action::Hint => next.helped(lesson.nudge()),
            Action::Why => next.helped(lesson.next_step()),
            Action::Grid => Self {
                lesson: lesson.grid_so_far(variant),
                ..next
            },
            Action::GiveUp => next.ended(Outcome::Abandoned, Grade::Missed),
            _ => return Err(Refusal::OutOfTurn),
        }))
    }

    fn help(&self) -> Vec<String> {
        let grading = "Two puzzles in a row with no hint and no wrong answer raise your level, and two that you give up or have explained to the end lower it.";
        [self.briefing(), vec![grading.to_owned()]].concat()
    }

    fn link(&self) -> Link {
        let more = self.supply.as_ref().map(|(supply, _)| {
            (supply.level).map_or_else(|| OWN_LEVEL.to_owned(), |level| level.to_string())
        });
        (self.bare_link().with_any("more", more))
            .with_unless("grade", self.grade.name(), Grade::Clean.name())
            .with_any("ended", self.ending.map(|ending| ending.outcome.name()))
    }

    fn link_to_share(&self) -> Option<Link> {
        Some(self.bare_link())
    }

    fn follow(&self, _: Sequel) -> Option<CodeBoard> {
        self.supply.clone()?.0.board().ok()
    }
}
