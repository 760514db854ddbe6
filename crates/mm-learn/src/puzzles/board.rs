//! One puzzle as a [`Flow`].

use std::collections::BTreeSet;
use std::sync::Arc;

use mm_core::{Code, Row};
use mm_link::{Link, LinkKind, SavedCode};
use mm_records::{Attempt, Exercise, GameKind, Grade, Outcome, Retention, TechniqueName};
use mm_rows::{
    HintState, HintStyle, Position, ask_again, form_link, given_rows_scene, marks_explained,
    offer_to_guesser,
};
use mm_screen::{
    Action, Command, CommandEntry, Effect, Icon, Item, RowsView, Scene, Topic, Trial, Turn,
};
use mm_session::{Context, Flow, OpenError, Play, Refusal, Slot, Start};
use mm_tutor::{Level, Puzzle};
use mm_words::{Text, ToText, say};
use serde::{Deserialize, Serialize};

use super::supply::{Puzzles, read_level};
use crate::explained::solution_lines;
use crate::mastery::{Mastery, own_attempts, puzzle_identity};

/// The kind of a link to a puzzle, and of its bookmark.
pub(super) const PUZZLE_LINK: LinkKind = LinkKind("puzzle");
/// The menu's entry whose form takes a puzzle, or a level.
pub(super) const OWN_PUZZLE: Item = Item("own-puzzle");
/// The keys of its own commands.
const SOLVE: char = '*';
const REASONS: char = 'w';
const OWN_LEVEL: &str = "own";

/// Where the next puzzle comes from, and the level that this one was meant to have.
type Supply = Option<(Puzzles, Level)>;

#[derive(Clone)]
pub(super) struct PuzzleBoard {
    slot: Slot,
    puzzle: Arc<Puzzle>,
    supply: Supply,
    help: HintState,
    /// The grade that a right answer would get now.
    grade: Grade,
    /// The wrong answer that has just been given.
    slip: Option<Code>,
    ended: Option<Outcome>,
    /// Whether the reasons have been asked for after a right answer.
    shows_reasons: bool,
    /// The player's level before the puzzle and after it, if it has ended and counted.
    levels: Option<(u8, u8)>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct PuzzleState {
    grade: Option<Grade>,
    guess: SavedCode,
    ended: Option<Outcome>,
    reasons: bool,
    level_before: Option<u8>,
    level_after: Option<u8>,
}

/// The next puzzle to solve, after which more are offered.
impl Start for Puzzles {
    fn start(mut self, context: &Context) -> Result<Play, OpenError> {
        let wanted = self.wanted_level(context);
        let puzzle = self.draw(wanted)?;
        Ok(PuzzleBoard::open(context, puzzle, Some((self, wanted))))
    }
}

impl Puzzles {
    /// The one puzzle that `rows` pose, to solve.
    pub fn pose(&self, context: &Context, rows: &[Row]) -> Result<Play, OpenError> {
        Ok(PuzzleBoard::open(context, self.posed_by(rows)?, None))
    }
}

impl PuzzleBoard {
    /// `puzzle`, with whatever help the player has had with it since they last finished it.
    fn open(context: &Context, puzzle: Puzzle, supply: Supply) -> Play {
        let identity = puzzle_identity(puzzle.variant(), puzzle.rows());
        Self::in_slot(Slot::of_open_try(context, &identity), puzzle, supply)
    }

    pub(super) fn follow(context: &Context, link: &Link) -> Result<Play, OpenError> {
        let (puzzle, supply) = Self::read(link)?;
        Ok(Self::open(context, puzzle, supply))
    }

    pub(super) fn restore(slot: Slot) -> Result<Play, OpenError> {
        let (puzzle, supply) = Self::read(&slot.state())?;
        Ok(Self::in_slot(slot, puzzle, supply))
    }

    fn read(link: &Link) -> Result<(Puzzle, Supply), OpenError> {
        let variant = link.variant()?;
        let puzzle = Puzzle::pose(&variant, &link.rows(&variant)?)
            .map_err(|error| OpenError::Refused(error.to_text().then(say!("link-may-be-cut"))))?;
        let level = link.read("more", |text| match text {
            OWN_LEVEL => Some(None),
            number => read_level(number).map(Some),
        })?;
        let supply = level.map(|level| (Puzzles::new(variant).level(level), puzzle.level()));
        Ok((puzzle, supply))
    }

    fn in_slot(slot: Slot, puzzle: Puzzle, supply: Supply) -> Play {
        let (help, questions) = HintState::restore(&slot.state(), puzzle.variant());
        let state: PuzzleState = slot.state().parse_state();
        let fresh = Self {
            slot,
            puzzle: Arc::new(puzzle),
            supply,
            help,
            grade: Grade::Clean,
            slip: None,
            ended: None,
            shows_reasons: false,
            levels: None,
        };
        Play::new(Self {
            grade: state.grade.unwrap_or(Grade::Clean),
            slip: state.guess.read(fresh.puzzle.variant()),
            ended: state.ended,
            shows_reasons: state.reasons,
            levels: state.level_before.zip(state.level_after),
            ..ask_again(fresh, &questions, Self::step)
        })
    }

    fn bare_link(&self) -> Link {
        Link::to(PUZZLE_LINK).with_position(self.puzzle.variant(), self.puzzle.rows())
    }

    fn opening(&self) -> Link {
        let level = |supply: &Puzzles| supply.level.map_or(OWN_LEVEL.into(), |it| it.to_string());
        let more = self.supply.as_ref().map(|(supply, _)| level(supply));
        self.bare_link().with_any("more", more)
    }

    /// The puzzle after `action`, with an ending that is yet to be counted.
    fn step(&self, action: Action) -> Result<Self, Refusal> {
        let (mut next, variant, coach) = (
            self.clone(),
            self.puzzle.variant(),
            self.slot.context().coach(),
        );
        next.slip = None;
        match action {
            Action::Command(Command::Own(REASONS)) if self.ended == Some(Outcome::Won) => {
                next.shows_reasons = true
            }
            _ if self.ended.is_some() => return Err(Refusal::OutOfTurn),
            Action::Guess(answer) if answer == self.puzzle.answer() => {
                next.ended = Some(Outcome::Won)
            }
            Action::Guess(answer) => {
                variant.rules().check(answer)?;
                (next.help, next.slip) = (next.help.having_checked(answer), Some(answer));
            }
            _ if action.is_a_question() && action != Action::List => {
                let at = Position::new(coach, variant, self.puzzle.rows(), HintStyle::Puzzle);
                next.help = self.help.asked(action, at)?;
            }
            Action::GiveUp | Action::Command(Command::Own(SOLVE)) if self.supply.is_none() => {
                next.ended = Some(Outcome::Abandoned)
            }
            Action::GiveUp => (next.ended, next.grade) = (Some(Outcome::Abandoned), Grade::Missed),
            _ => return Err(Refusal::OutOfTurn),
        }
        if next.ended.is_none() && (next.slip.is_some() || next.help.has_helped()) {
            next.grade = match next.help.has_told_the_code() || self.grade == Grade::Missed {
                true => Grade::Missed,
                false => Grade::Helped,
            };
        }
        Ok(next)
    }

    /// Whether it was brought in only to see its solution, which is no try at it.
    fn was_looked_up(&self) -> bool {
        self.supply.is_none() && self.ended == Some(Outcome::Abandoned)
    }

    /// The attempt that has just ended, and the levels before and after it, unless the player has
    /// finished this puzzle before.
    fn first_attempt(&self) -> Option<(Attempt, (u8, u8))> {
        let (context, variant, rows) = (
            self.slot.context(),
            self.puzzle.variant(),
            self.puzzle.rows(),
        );
        let (mut attempts, identity) = (own_attempts(context), puzzle_identity(variant, rows));
        // Rows that are typed in can be reworded, but the player knows the answer all the same.
        let has_same_answer = |it: &Attempt| {
            let answer = it
                .variant
                .read_code(&variant.write_code(self.puzzle.answer()));
            answer.is_ok_and(|answer| it.rows.iter().all(|row| row.admits(answer)))
        };
        let is_the_same = |it: &Attempt| {
            it.exercise != Exercise::Practice
                && (puzzle_identity(&it.variant, &it.rows) == identity
                    || (self.supply.is_none() && has_same_answer(it)))
        };
        if attempts.iter().any(is_the_same) || Slot::has_ended_a_try(context, &identity) {
            return None;
        }
        let steps = self.puzzle.solution().steps().iter();
        let techniques: BTreeSet<_> = steps.map(|step| step.technique).collect();
        let names = techniques.iter().map(|it| TechniqueName::new(it.name()));
        let (player, now) = (context.player().clone(), context.now().timestamp());
        let (exercise, variant) = (Exercise::Puzzle(names.collect()), variant.clone());
        let attempt = Attempt::new(player, now, exercise, variant, rows.to_vec(), self.grade);
        let level = |attempts: &[Attempt]| Mastery::of(context.player(), attempts).level.get();
        let before = level(&attempts);
        attempts.push(attempt.clone());
        Some((attempt, (before, level(&attempts))))
    }

    fn briefing(&self) -> Vec<Text> {
        let wanted = self.supply.as_ref().map(|&(_, wanted)| wanted);
        let missed = wanted.filter(|&wanted| wanted != self.puzzle.level());
        let mut lines = vec![say!("puzzle-briefing")];
        lines.push(marks_explained(self.puzzle.variant()));
        lines.extend(missed.map(|wanted| say!("puzzle-nearest-level", wanted = wanted.get())));
        lines
    }

    fn describe_try(&self, scene: &mut Scene<RowsView>) {
        let (variant, rows) = (self.puzzle.variant(), self.puzzle.rows());
        if let Some(trial) = self.slip.map(|answer| Trial::new(answer, rows)) {
            self.help.show_findings(&mut scene.view);
            scene.view.show_trial(trial);
            let wrong = say!("wrong-answer", code = variant.code_text(trial.code));
            scene.say(Topic::Turn, [wrong.then(trial.fault(variant, rows))]);
        } else {
            scene.say(Topic::Briefing, self.briefing());
            self.help.show(&mut scene.view);
        }
        offer_to_guesser(scene, say!("hint-about-puzzle"), |question| {
            let is_free = question == Action::Grid || self.grade != Grade::Clean;
            (!is_free).then_some(say!("cost-puzzle-hint"))
        });
        let give_up = CommandEntry::from(Command::GiveUp);
        if self.supply.is_some() {
            return scene.offer([give_up.costing(Some(say!("cost-puzzle")))]);
        }
        let solve = CommandEntry::own(SOLVE, say!("solve-it"), Icon::Eye, Effect::Act);
        scene.offer([solve.described(say!("solve-it-about"))]);
        // In the line game, `quit` shows the solution of any puzzle.
        let is_typed = !self.slot.context().is_on_a_screen();
        scene.offer(is_typed.then(|| give_up.costing(Some(say!("cost-typed-puzzle")))));
    }

    fn describe_ending(&self, outcome: Outcome, scene: &mut Scene<RowsView>) {
        let answer = self.puzzle.variant().code_text(self.puzzle.answer());
        scene.view.secret = Some(self.puzzle.answer());
        if outcome == Outcome::Won {
            scene.say(Topic::Win, [say!("solved", code = answer)]);
        } else {
            scene.say(Topic::Ending, [say!("answer-was", answer)]);
        }
        let shows_reasons = self.shows_reasons || outcome != Outcome::Won;
        if shows_reasons {
            scene.say(Topic::Afterword, solution_lines(&self.puzzle));
        }
        let counted = match (self.levels, self.grade) {
            (None, _) if self.was_looked_up() => say!("puzzle-looked-up"),
            (None, _) => say!("puzzle-counted-before"),
            _ if self.puzzle.rows().iter().any(|row| row.wins()) => say!("puzzle-given-away"),
            (_, Grade::Clean) => say!("puzzle-clean"),
            (_, Grade::Helped) => say!("puzzle-helped"),
            _ if outcome == Outcome::Won => say!("puzzle-explained"),
            _ => say!("puzzle-missed"),
        };
        scene.say(Topic::Ending, [counted]);
        if let Some((before, level)) = self.levels.filter(|(before, now)| before != now) {
            let is_up = level > before;
            scene.say(Topic::Afterword, [say!("level-moves", is_up, level)]);
        }
        let another = CommandEntry::from(Command::Again).named(say!("another-puzzle"));
        scene.offer(self.supply.as_ref().map(|_| another));
        let reasons = CommandEntry::own(REASONS, say!("reasons"), Icon::Steps, Effect::Act);
        scene.offer((!shows_reasons).then(|| reasons.typed_as(say!("to-read-reasons"))));
    }
}

impl Flow for PuzzleBoard {
    fn scene(&self) -> Scene {
        let (variant, turn) = (
            self.puzzle.variant(),
            self.ended.map_or(Turn::Guess, Turn::Over),
        );
        let title = say!("puzzle-title", level = self.puzzle.level().get());
        let mut scene = given_rows_scene(title, variant, self.puzzle.rows(), turn);
        (scene.subtitle, scene.typing_tip) = (variant.board(), say!("pointer-puzzle"));
        scene.rules = [self.briefing(), vec![say!("puzzle-grading")]].concat();

        scene.change = Some(form_link(OWN_PUZZLE, variant.kind()));
        scene.share = Some((say!("link-to-puzzle"), self.bare_link()));
        scene.view.explains_marks = true;
        match self.ended {
            Some(outcome) => self.describe_ending(outcome, &mut scene),
            None => self.describe_try(&mut scene),
        }
        scene.erased()
    }

    fn act(&self, action: Action) -> Result<Play, Refusal> {
        let mut next = self.step(action)?;
        let has_just_ended = self.ended.is_none() && next.ended.is_some() && !next.was_looked_up();
        let (attempt, levels) = has_just_ended
            .then(|| next.first_attempt())
            .flatten()
            .unzip();
        next.levels = levels.or(self.levels);
        // The bookmark goes first: it is refused if another window has had help with the puzzle.
        next.bookmark()?;
        if let Some(attempt) = attempt {
            (self.slot.context()).write(|store| store.insert_attempt(&attempt))?;
        }
        Ok(Play::new(next))
    }

    fn slot(&self) -> &Slot {
        &self.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        let (variant, (level_before, level_after)) = (self.puzzle.variant(), self.levels.unzip());
        let retention = match (self.grade, self.ended) {
            (_, Some(_)) => Retention::Lasting,
            (Grade::Clean, None) if self.help.hints() == 0 => Retention::Passing,
            (_, None) => Retention::Resumable,
        };
        let state = self.opening().with_state(&PuzzleState {
            grade: Some(self.grade),
            guess: SavedCode::new(variant, self.slip),
            ended: self.ended,
            reasons: self.shows_reasons,
            level_before,
            level_after,
        });
        let state = self.help.added_to(state, variant);
        self.slot.bookmark(GameKind::of(variant), retention, &state)
    }

    fn link(&self) -> Link {
        self.opening().with_board(self.slot.key())
    }

    fn next(&self, _: Command) -> Option<Play> {
        self.supply.clone()?.0.start(self.slot.context()).ok()
    }
}
