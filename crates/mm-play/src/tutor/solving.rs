//! Solving one puzzle.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::report::numbered_lines;
use mm_config::Variant;
use mm_core::{Code, Row};
use mm_records::{Attempt, Exercise, GameKind, Grade, Mastery, Outcome, Retention};
use mm_tutor::{Level, Puzzle};
use mm_words::{Text, say};

use super::{Lesson, Position, Puzzles, ask_again, attempts, save_attempt};
use crate::board::Flow;
use crate::code::marks_explained;
use crate::link::Kind;
use crate::saving::Slot;
use crate::{
    Action, CodeBoard, FollowUp, Link, LinkError, Lobby, Need, Refusal, Role, Scene, Topic, Trial,
    cost,
};

const OWN_LEVEL: &str = "own";

/// Where the next puzzle comes from, and the level that this one was meant to have.
type Supply = Option<(Puzzles, Level)>;

#[derive(Clone)]
pub(crate) struct Solving {
    lobby: Lobby,
    slot: Slot,
    puzzle: Arc<Puzzle>,
    supply: Supply,
    lesson: Lesson,
    /// The grade that a right answer would get now.
    grade: Grade,
    /// The wrong answer that has just been given.
    slip: Option<Code>,
    ending: Option<Ending>,
}

#[derive(Clone, Copy)]
struct Ending {
    outcome: Outcome,
    /// The player's level before the puzzle and after it; `None` if the puzzle did not count.
    levels: Option<(Level, Level)>,
}

/// Equal for the same rows in any order.
fn subject(variant: &Variant, rows: &[Row]) -> String {
    let rows: BTreeSet<String> = rows.iter().map(|&row| variant.write_row(row)).collect();
    let rows: Vec<String> = rows.into_iter().collect();
    format!("puzzle {} {}", variant.code_set(), rows.join(" "))
}

pub(super) fn read_level(text: &str) -> Option<Level> {
    Level::new(text.parse().ok()?)
}

impl Solving {
    /// `puzzle`, with whatever help the player has had with it since they last finished it.
    pub(super) fn open(lobby: &Lobby, puzzle: Puzzle, supply: Supply) -> CodeBoard {
        let slot = Slot::of_open_try(lobby, &subject(puzzle.variant(), puzzle.rows()));
        Self::in_slot(lobby, slot, puzzle, supply)
    }

    pub(crate) fn follow(lobby: &Lobby, link: &Link) -> Result<CodeBoard, LinkError> {
        let (puzzle, supply) = Self::read(lobby, link)?;
        Ok(Self::open(lobby, puzzle, supply))
    }

    /// The puzzle that is bookmarked in `slot`.
    pub(crate) fn restore(lobby: &Lobby, slot: Slot) -> Result<CodeBoard, LinkError> {
        let (puzzle, supply) = Self::read(lobby, &slot.state())?;
        Ok(Self::in_slot(lobby, slot, puzzle, supply))
    }

    fn read(lobby: &Lobby, link: &Link) -> Result<(Puzzle, Supply), LinkError> {
        let variant = link.variant()?;
        let puzzle = Puzzle::pose(&variant, &link.rows("rows", &variant)?)?;
        let level = link.read("more", |text| match text {
            OWN_LEVEL => Some(None),
            number => read_level(number).map(Some),
        })?;
        let supply = level.map(|level| (lobby.puzzles(variant).level(level), puzzle.level()));
        Ok((puzzle, supply))
    }

    fn in_slot(lobby: &Lobby, slot: Slot, puzzle: Puzzle, supply: Supply) -> CodeBoard {
        let state = slot.state();
        let (lesson, questions) = Lesson::restore(&state, puzzle.variant());
        let fresh = Self {
            lobby: lobby.clone(),
            slot,
            lesson,
            puzzle: Arc::new(puzzle),
            supply,
            grade: Grade::Clean,
            slip: None,
            ending: None,
        };
        let level = |key: &str| state.get(key).and_then(read_level);
        CodeBoard::new(Self {
            grade: (state.get("grade").and_then(Grade::named)).unwrap_or(Grade::Clean),
            slip: state
                .code("guess", fresh.puzzle.variant())
                .unwrap_or_default(),
            ending: state.ending().map(|outcome| Ending {
                outcome,
                levels: level("level-before").zip(level("level-after")),
            }),
            ..ask_again(fresh, &questions, Self::step)
        })
    }

    fn bare_link(&self) -> Link {
        Link::to(Kind::Puzzle).with_position(self.puzzle.variant(), self.puzzle.rows())
    }

    fn opening(&self) -> Link {
        let more = self.supply.as_ref().map(|(supply, _)| {
            (supply.level).map_or_else(|| OWN_LEVEL.to_owned(), |level| level.to_string())
        });
        self.bare_link().with_any("more", more)
    }

    /// The puzzle after `action`, with an ending that is yet to be counted.
    fn step(&self, action: Action) -> Result<Self, Refusal> {
        let variant = self.puzzle.variant();
        let ended = |outcome: Outcome| {
            Some(Ending {
                outcome,
                levels: None,
            })
        };
        let mut next = Self {
            slip: None,
            ..self.clone()
        };
        match action {
            _ if self.ending.is_some() => return Err(Refusal::OutOfTurn),
            Action::Guess(answer) if answer == self.puzzle.answer() => {
                next.ending = ended(Outcome::Won)
            }
            Action::Guess(answer) => {
                (variant.rules().check(answer)).map_err(mm_core::PlayError::from)?;
                next = next.helped(self.lesson.clone().having_checked(answer));
                next.slip = Some(answer);
            }
            _ if action.is_a_question() && action != Action::List => {
                let position =
                    Position::new(&self.lobby, variant, self.puzzle.rows(), Role::Solving);
                next.lesson = self.lesson.asked(action, position)?;
                if next.lesson.has_helped() {
                    next = next.clone().helped(next.lesson);
                }
            }
            Action::GiveUp => {
                (next.ending, next.grade) = (ended(Outcome::Abandoned), Grade::Missed)
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(next)
    }

    fn helped(self, lesson: Lesson) -> Self {
        let grade = match lesson.is_told_out() || self.grade == Grade::Missed {
            true => Grade::Missed,
            false => Grade::Helped,
        };
        Self {
            lesson,
            grade,
            ..self
        }
    }

    /// The attempt that has just ended, and the levels before and after it, unless the player has
    /// finished this puzzle before.
    fn first_attempt(&self) -> Option<(Attempt, (Level, Level))> {
        let (player, variant, rows) = (
            self.lobby.player(),
            self.puzzle.variant(),
            self.puzzle.rows(),
        );
        let (mut attempts, this) = (attempts(&self.lobby), subject(variant, rows));
        if (attempts.iter())
            .any(|it| it.exercise != Exercise::Practice && subject(&it.variant, &it.rows) == this)
        {
            return None;
        }
        let steps = self.puzzle.solution().steps().iter();
        let techniques: BTreeSet<_> = steps.map(|step| step.technique).collect();
        let exercise = Exercise::Puzzle(techniques.into_iter().collect());
        let now = self.lobby.now().timestamp();
        let attempt = Attempt::new(
            player.clone(),
            now,
            exercise,
            variant.clone(),
            rows.to_vec(),
            self.grade,
        );
        let before = Mastery::of(player, &attempts).level;
        attempts.push(attempt.clone());
        Some((attempt, (before, Mastery::of(player, &attempts).level)))
    }

    fn briefing(&self) -> Vec<Text> {
        let wanted = self.supply.as_ref().map(|&(_, wanted)| wanted);
        let missed = wanted.filter(|&wanted| wanted != self.puzzle.level());
        let mut lines = vec![say!("puzzle-briefing")];
        lines.push(marks_explained(self.puzzle.variant()));
        lines.extend(missed.map(|wanted| say!("puzzle-nearest-level", wanted = wanted.get())));
        lines
    }

    fn describe_ending(&self, Ending { outcome, levels }: Ending, scene: &mut Scene) {
        let answer = self.puzzle.variant().code_text(self.puzzle.answer());
        scene.secret = Some(self.puzzle.answer());
        if outcome == Outcome::Won {
            scene.say(Topic::Win, [say!("solved", code = answer)]);
        } else {
            scene.say(Topic::Ending, [say!("answer-was", answer)]);
            let steps = self.puzzle.solution().steps().iter().zip(1..);
            scene.say(
                Topic::Afterword,
                steps.flat_map(|(step, number)| numbered_lines(step, number)),
            );
        }
        let counted = match (levels, self.grade) {
            (None, _) => say!("puzzle-counted-before"),
            _ if scene.rows.iter().any(|row| row.wins()) => {
                say!("puzzle-given-away")
            }
            (_, Grade::Clean) => say!("puzzle-clean"),
            (_, Grade::Helped) => {
                say!("puzzle-helped")
            }
            _ if outcome == Outcome::Won => {
                say!("puzzle-explained")
            }
            _ => say!("puzzle-missed"),
        };
        scene.say(Topic::Ending, [counted]);
        let moved = levels
            .filter(|(before, now)| before != now)
            .map(|(before, now)| say!("level-moves", is_up = now > before, level = now.get()));
        scene.say(Topic::Afterword, moved);
        scene
            .sequels
            .extend(self.supply.as_ref().map(|_| FollowUp::Again));
    }
}

impl Flow for Solving {
    fn scene(&self) -> Scene {
        let (variant, rows) = (self.puzzle.variant(), self.puzzle.rows());
        let need = (self.ending).map_or(Need::Guess, |ending| Need::Nothing(ending.outcome));
        let title = say!("puzzle-title", level = self.puzzle.level().get());
        let mut scene = Scene::new(title, variant, rows, Role::Solving, need);
        (scene.subtitle_text, scene.room) = (variant.board_text(), rows.len() + 1);
        if let Some(ending) = self.ending {
            self.describe_ending(ending, &mut scene);
            return scene;
        }
        scene.say(
            Topic::Briefing,
            self.briefing().into_iter().filter(|_| self.slip.is_none()),
        );
        match self.slip.map(|answer| Trial::new(answer, rows)) {
            Some(trial) => {
                self.lesson.show_findings(&mut scene);
                scene.show_trial(trial);
                let wrong = say!("wrong-answer", code = variant.code_text(trial.code));
                scene.say(Topic::Turn, [wrong.then(trial.fault(variant, rows))]);
            }
            None => self.lesson.show(&mut scene),
        }
        scene
    }

    fn act(&self, action: Action) -> Result<CodeBoard, Refusal> {
        let mut next = self.step(action)?;
        let attempt = next.ending.and_then(|_| next.first_attempt());
        if let Some(ending) = &mut next.ending {
            ending.levels = attempt.as_ref().map(|&(_, levels)| levels);
        }
        // The bookmark goes first: it is refused if another window has had help with the puzzle.
        next.bookmark()?;
        if let Some((attempt, _)) = attempt {
            save_attempt(&self.lobby, &attempt)?;
        }
        Ok(CodeBoard::new(next))
    }

    fn help(&self) -> Vec<Text> {
        let grading = say!("puzzle-grading");
        [self.briefing(), vec![grading]].concat()
    }

    fn link(&self) -> Link {
        self.opening().with_board(self.slot.key())
    }

    fn link_to_share(&self) -> Option<Link> {
        Some(self.bare_link())
    }

    fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    fn slot(&self) -> &Slot {
        &self.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        let (variant, levels) = (self.puzzle.variant(), self.ending.and_then(|it| it.levels));
        let retention = match (self.grade, self.ending) {
            (Grade::Clean, None) => Retention::Passing,
            _ => Retention::Lasting,
        };
        let state = (self.lesson.added_to(self.opening(), variant))
            .with("grade", self.grade)
            .with_code("guess", variant, self.slip)
            .with_ending(
                self.ending
                    .map_or(Outcome::Unfinished, |ending| ending.outcome),
            )
            .with_any("level-before", levels.map(|(before, _)| before))
            .with_any("level-after", levels.map(|(_, after)| after));
        (self.slot).bookmark(&self.lobby, GameKind::of(variant), retention, &state)
    }

    fn cost(&self, action: Action) -> Option<Text> {
        match (action, self.grade) {
            (Action::GiveUp, _) => Some(cost::PUZZLE),
            (Action::Hint | Action::Why | Action::Check(_), Grade::Clean) => {
                Some(cost::PUZZLE_HINT)
            }
            _ => None,
        }
    }

    fn follow(&self, _: FollowUp, lobby: &Lobby) -> Option<CodeBoard> {
        let (mut supply, _) = self.supply.clone()?;
        supply.lobby = lobby.clone();
        supply.board().ok()
    }
}
