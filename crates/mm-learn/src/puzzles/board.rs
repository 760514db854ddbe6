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

use super::daily::{DAILY_LINK, DailyPuzzle};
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
/// The ratings of a puzzle that counted before there were any.
const UNRATED: (u16, u16) = (0, 0);
const OWN_LEVEL: &str = "own";

/// Where a puzzle has come from.
#[derive(Clone)]
enum Origin {
    /// The player has brought it. These remarks on how it was read are not saved.
    Typed(Vec<Text>),
    /// This supply has made it, and meant it to have this level.
    Made(Puzzles, Level),
    Daily(DailyPuzzle),
}

#[derive(Clone)]
pub(super) struct PuzzleBoard {
    slot: Slot,
    puzzle: Arc<Puzzle>,
    origin: Origin,
    help: HintState,
    /// The grade that a right answer would get now.
    grade: Grade,
    /// The wrong answer that has just been given.
    slip: Option<Code>,
    wrong_answers: u32,
    ended: Option<Outcome>,
    /// Whether the reasons have been asked for after a right answer.
    shows_reasons: bool,
    /// The player's rating before the puzzle and after it, if it has ended and counted.
    ratings: Option<(u16, u16)>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct PuzzleState {
    grade: Option<Grade>,
    guess: SavedCode,
    ended: Option<Outcome>,
    reasons: bool,
    wrong: u32,
    rating_before: Option<u16>,
    rating_after: Option<u16>,
    /// Format 3 has this in place of the ratings.
    level_after: Option<u8>,
}

/// The grade of the puzzle in `slot`, if it has ended.
pub(super) fn final_grade(slot: &Slot) -> Option<Grade> {
    let state: PuzzleState = slot.state().parse_state();
    state.ended.and(state.grade)
}

impl Start for DailyPuzzle {
    fn start(self, context: &Context) -> Result<Play, OpenError> {
        match self.slot(context) {
            slot if slot.saved().is_some() => PuzzleBoard::restore(slot),
            slot => Ok(PuzzleBoard::in_slot(
                slot,
                self.make()?,
                Origin::Daily(self),
            )),
        }
    }
}

/// The next puzzle to solve, after which more are offered.
impl Start for Puzzles {
    fn start(mut self, context: &Context) -> Result<Play, OpenError> {
        let (puzzle, wanted) = self.next_for(context)?;
        PuzzleBoard::open(context, puzzle, Origin::Made(self, wanted))
    }
}

impl Puzzles {
    /// The one puzzle that `rows` pose, to solve.
    pub fn pose(&self, context: &Context, rows: &[Row]) -> Result<Play, OpenError> {
        self.pose_with(context, rows, &[])
    }

    pub(super) fn pose_with(
        &self,
        context: &Context,
        rows: &[Row],
        remarks: &[Text],
    ) -> Result<Play, OpenError> {
        PuzzleBoard::open(
            context,
            self.posed_by(rows)?,
            Origin::Typed(remarks.to_vec()),
        )
    }
}

impl PuzzleBoard {
    /// `puzzle`, with whatever help the player has had with it since they last finished it.
    fn open(context: &Context, puzzle: Puzzle, origin: Origin) -> Result<Play, OpenError> {
        let identity = puzzle_identity(puzzle.variant(), puzzle.rows());
        // However today's puzzle is reached, it has the one board.
        if let (Origin::Typed(_), Ok(today)) = (&origin, DailyPuzzle::today(context))
            && today.variant.code_set() == puzzle.variant().code_set()
            && puzzle_identity(&today.variant, today.make()?.rows()) == identity
        {
            return today.start(context);
        }
        let slot = Slot::of_open_try(context, &identity);
        Ok(Self::in_slot(slot, puzzle, origin))
    }

    pub(super) fn follow(context: &Context, link: &Link) -> Result<Play, OpenError> {
        let (puzzle, origin) = Self::read(link)?;
        Self::open(context, puzzle, origin)
    }

    pub(super) fn restore(slot: Slot) -> Result<Play, OpenError> {
        let (puzzle, origin) = Self::read(&slot.state())?;
        Ok(Self::in_slot(slot, puzzle, origin))
    }

    fn read(link: &Link) -> Result<(Puzzle, Origin), OpenError> {
        let variant = link.variant()?;
        let puzzle = Puzzle::pose(&variant, &link.rows(&variant)?)
            .map_err(|error| OpenError::Refused(error.to_text().then(say!("link-may-be-cut"))))?;
        let level = link.read("more", |text| match text {
            OWN_LEVEL => Some(None),
            number => read_level(number).map(Some),
        })?;
        let origin = match level {
            _ if link.is_of(DAILY_LINK) => Origin::Daily(DailyPuzzle::read(link)?),
            Some(level) => Origin::Made(Puzzles::new(variant).level(level), puzzle.level()),
            _ => Origin::Typed(Vec::new()),
        };
        Ok((puzzle, origin))
    }

    fn in_slot(slot: Slot, puzzle: Puzzle, origin: Origin) -> Play {
        let (help, questions) = HintState::restore(&slot.state(), puzzle.variant());
        let state: PuzzleState = slot.state().parse_state();
        let fresh = Self {
            slot,
            puzzle: Arc::new(puzzle),
            origin,
            help,
            grade: Grade::Clean,
            slip: None,
            wrong_answers: 0,
            ended: None,
            shows_reasons: false,
            ratings: None,
        };
        let unmoved = state.level_after.map(|_| UNRATED);
        Play::new(Self {
            grade: state.grade.unwrap_or(Grade::Clean),
            slip: state.guess.read(fresh.puzzle.variant()),
            ended: state.ended,
            shows_reasons: state.reasons,
            wrong_answers: state.wrong,
            ratings: state.rating_before.zip(state.rating_after).or(unmoved),
            ..ask_again(fresh, &questions, Self::step)
        })
    }

    fn bare_link(&self) -> Link {
        Link::to(PUZZLE_LINK).with_position(self.puzzle.variant(), self.puzzle.rows())
    }

    fn opening(&self) -> Link {
        match &self.origin {
            Origin::Typed(_) => self.bare_link(),
            Origin::Made(supply, _) => self.bare_link().with(
                "more",
                supply.level.map_or(OWN_LEVEL.into(), |it| it.to_string()),
            ),
            Origin::Daily(daily) => daily
                .link()
                .with_position(&daily.variant, self.puzzle.rows()),
        }
    }

    fn is_typed(&self) -> bool {
        matches!(self.origin, Origin::Typed(_))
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
                next.wrong_answers = self.wrong_answers.saturating_add(1);
            }
            _ if action.is_a_question() && action != Action::List => {
                let at = Position::new(coach, variant, self.puzzle.rows(), HintStyle::Puzzle);
                next.help = self.help.asked(action, at)?;
            }
            Action::GiveUp | Action::Command(Command::Own(SOLVE)) if self.is_typed() => {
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
        self.is_typed() && self.ended == Some(Outcome::Abandoned)
    }

    /// The attempt that has just ended, and what it does to the player's rating, unless the player has
    /// finished this puzzle before.
    fn first_attempt(&self) -> Option<(Attempt, (u16, u16))> {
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
                    || (self.is_typed() && has_same_answer(it)))
        };
        if attempts.iter().any(is_the_same) || Slot::has_ended_a_try(context, &identity) {
            return None;
        }
        let steps = self.puzzle.solution().steps().iter();
        let techniques: BTreeSet<_> = steps.map(|step| step.technique).collect();
        let names = techniques.iter().map(|it| TechniqueName::new(it.name()));
        let (player, now) = (context.player().clone(), context.now().timestamp());
        let (exercise, variant) = (Exercise::Puzzle(names.collect()), variant.clone());
        let attempt = Attempt {
            rating: Some(self.puzzle.rating().0),
            ..Attempt::new(player, now, exercise, variant, rows.to_vec(), self.grade)
        };
        let rating =
            |attempts: &[Attempt]| Mastery::of(context.player(), attempts).strength.rating().0;
        let before = rating(&attempts);
        attempts.push(attempt.clone());
        Some((attempt, (before, rating(&attempts))))
    }

    fn briefing(&self) -> Vec<Text> {
        let mut lines = vec![say!("puzzle-briefing")];
        lines.push(marks_explained(self.puzzle.variant()));
        if let Origin::Made(_, wanted) = self.origin
            && wanted != self.puzzle.level()
        {
            lines.push(say!("puzzle-nearest-level", wanted = wanted.get()));
        }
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
            if let Origin::Typed(remarks) = &self.origin {
                scene.say(Topic::Briefing, remarks.clone());
            }
            self.help.show(&mut scene.view);
        }
        offer_to_guesser(scene, say!("hint-about-puzzle"), |question| {
            let is_free = question == Action::Grid || self.grade != Grade::Clean;
            (!is_free).then_some(say!("cost-puzzle-hint"))
        });
        let give_up = CommandEntry::from(Command::GiveUp);
        if !self.is_typed() {
            return scene.offer([give_up.costing(Some(say!("cost-puzzle")))]);
        }
        let solve = CommandEntry::own(SOLVE, say!("solve-it"), Icon::Eye, Effect::Act);
        scene.offer([solve.described(say!("solve-it-about"))]);
        // In the line game, `quit` shows the solution of any puzzle.
        let is_in_lines = !self.slot.context().is_on_a_screen();
        scene.offer(is_in_lines.then(|| give_up.costing(Some(say!("cost-typed-puzzle")))));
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
        let counted = match (self.ratings, self.grade) {
            (None, _) if self.was_looked_up() => say!("puzzle-looked-up"),
            (None, _) => say!("puzzle-counted-before"),
            _ if self.puzzle.rows().iter().any(|row| row.wins()) => say!("puzzle-given-away"),
            (_, Grade::Clean) => say!("puzzle-clean"),
            (_, Grade::Helped) => say!("puzzle-helped"),
            _ if outcome == Outcome::Won => say!("puzzle-explained"),
            _ => say!("puzzle-missed"),
        };
        scene.say(Topic::Ending, [counted]);
        if let Some((before, after)) = self.ratings.filter(|&it| it != UNRATED) {
            let change = Text::verbatim(format!("{:+}", i32::from(after) - i32::from(before)));
            scene.say(
                Topic::Ending,
                [say!("rating-moves", rating = Text::verbatim(after), change)],
            );
        }
        if let Origin::Daily(daily) = &self.origin {
            let hints = self.help.hints().max(self.help.has_helped().into());
            let wrong = self.wrong_answers;
            let verdict = say!(
                "daily-puzzle-result",
                grade = Text::key(self.grade.name()),
                hints,
                wrong
            );
            scene.say(
                Topic::Share,
                daily.result(self.slot.context(), self.puzzle.level(), verdict),
            );
        }
        let another = CommandEntry::from(Command::Again).named(say!("another-puzzle"));
        scene.offer((!self.is_typed()).then_some(another));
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
        if let Origin::Daily(daily) = &self.origin {
            scene.caption = Text::join(
                [
                    Text::verbatim(daily.date),
                    say!("level-number", level = self.puzzle.level().get()),
                ],
                " · ",
            );
            scene.subtitle = Text::join([&scene.caption, &scene.subtitle], "; ");
            (scene.title, scene.change) = (say!("daily-puzzle"), None);
            scene.share = Some((say!("link-to-puzzle"), daily.link()));
        }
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
        let (attempt, ratings) = has_just_ended
            .then(|| next.first_attempt())
            .flatten()
            .unzip();
        next.ratings = ratings.or(self.ratings);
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
        let variant = self.puzzle.variant();
        let (rating_before, rating_after) = self.ratings.unzip();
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
            wrong: self.wrong_answers,
            rating_before,
            rating_after,
            level_after: None,
        });
        let state = self.help.added_to(state, variant);
        self.slot.bookmark(GameKind::of(variant), retention, &state)
    }

    fn link(&self) -> Link {
        self.opening().with_board(self.slot.key())
    }

    fn next(&self, _: Command) -> Option<Play> {
        let supply = match &self.origin {
            Origin::Made(supply, _) => supply.clone(),
            _ => Puzzles::new(self.puzzle.variant().clone()),
        };
        supply.start(self.slot.context()).ok()
    }
}
