use mm_coach::Notebook;
use mm_config::{FeedbackObject, Variant};
use mm_console::{Failure, Host};
use mm_core::{Code, Row};
use mm_gridgame::review_of_record;
use mm_learn::{Explained, Lesson, TypedRows};
use mm_progress::{last_finished_game, replay, review_of};
use mm_records::{Filter, Outcome, RecordId, Seat};
use mm_screen::{Block, GameReview};
use mm_session::OpenError;
use mm_tutor::Level;
use mm_tutor::Puzzle;
use mm_words::say;

use crate::json;
use crate::printer::{Printer, Style};

/// Prints what can be said about rows: a score, advice, an explanation or a review.
#[derive(Clone, Copy)]
pub struct CoachReports<'a>(pub &'a Host);

impl CoachReports<'_> {
    /// Prints the feedback for one guess.
    pub fn score(
        self,
        variant: &Variant,
        secret: Code,
        guess: Code,
        style: Style,
    ) -> Result<(), Failure> {
        let (printer, feedback) = (Printer::of(self.0), variant.rules().score(secret, guess));
        printer.report(style, &FeedbackObject::from(feedback), || {
            vec![printer.view().plain(variant.feedback_text(feedback))]
        })
    }

    /// Says how any row that could have meant two things was read. Beside JSON, that is a warning.
    pub fn remark_on(self, typed: &TypedRows, style: Style) -> Result<(), Failure> {
        let prompter = self.0.prompter();
        match style {
            Style::Text => prompter.say_all(&typed.remarks)?,
            Style::Json => typed.remarks.iter().for_each(|it| prompter.warn(it)),
        }
        Ok(())
    }

    /// Prints what the rows of `notebook` prove, step by step.
    pub fn explain(self, notebook: Notebook, style: Style) -> Result<(), Failure> {
        let explained = Explained::new(self.0.context().coach(), notebook);
        let steps = json::Steps::new(&explained, self.0.context().language());
        Printer::of(self.0).blocks(style, &steps, || explained.report().content)?;
        match explained.is_contradiction() {
            true => Err(Failure::NoAnswer(say!("contradiction"))),
            false => Ok(()),
        }
    }

    /// Prints `puzzles` with their answers, as JSON.
    /// Each is written as soon as it is made, and the first that is not of the `wanted` level is remarked on.
    pub fn puzzles(
        self,
        puzzles: impl IntoIterator<Item = Result<Puzzle, OpenError>>,
        mut wanted: Option<Level>,
    ) -> Result<(), Failure> {
        let objects = puzzles.into_iter().map(|puzzle| {
            let puzzle = puzzle?;
            if let Some(wanted) = wanted.take_if(|level| *level != puzzle.level()) {
                (self.0.prompter()).warn(say!("puzzle-nearest-level", wanted = wanted.get()));
            }
            serde_json::to_string(&json::PuzzleObject::from(&puzzle))
                .map_err(|error| Failure::refused(error.to_string()))
        });
        let console = self.0.prompter().0;
        for (object, place) in objects.zip(0_usize..) {
            console.write_data(&format!(
                "{}{}",
                if place == 0 { '[' } else { ',' },
                object?
            ))?;
        }
        Ok(console.write_data("]\n")?)
    }

    /// Prints the lessons of the course in order, as JSON.
    pub fn lessons(self) -> Result<(), Failure> {
        let objects = Lesson::all().map(|it| json::LessonObject::new(self.0.context(), it));
        Printer::of(self.0).json(&Vec::from_iter(objects))
    }

    /// Reviews the guesses of `rows` as the player's own.
    pub fn review(
        self,
        variant: &Variant,
        secret: Code,
        rows: &[Row],
        style: Style,
    ) -> Result<(), Failure> {
        let review = self
            .0
            .context()
            .reviewer()
            .game(variant, Some(secret), rows);
        self.print_review(&review.map_err(OpenError::from)?, style)
    }

    /// Reviews a recorded game: the one with `id`, which must match `among`, or else the player's last finished one.
    pub fn review_record(
        self,
        id: Option<RecordId>,
        among: &Filter,
        style: Style,
    ) -> Result<(), Failure> {
        let (context, prompter) = (self.0.context(), self.0.prompter());
        let stored = match id {
            Some(id) => context.archive().record(id, among)?,
            None => last_finished_game(context)?,
        };
        let mistakes = (style == Style::Text && stored.record.outcome != Outcome::Unfinished)
            .then(|| review_of_record(context, &stored.record));
        if let Some(mistakes) = mistakes.filter(|blocks| !blocks.is_empty()) {
            return Ok(prompter.report(&replay(context, &stored)?.followed_by(mistakes))?);
        }
        let game = review_of(context, &stored)?;
        self.print_review(&game, style)?;
        let can_be_practised =
            game.link_to_practise().is_some() && game.seat == Some(Seat::Breaker);
        if style == Style::Text && can_be_practised {
            prompter.blocks(&[Block::faint(say!("how-to-practise"))])?;
        }
        Ok(())
    }

    fn print_review(self, game: &GameReview, style: Style) -> Result<(), Failure> {
        if style == Style::Text {
            let report = game.report().headed_by([game.heading()]);
            return Ok(self.0.prompter().blocks(&report.content)?);
        }
        let habits = (self.0.context().reviewer()).habits(game.variant.rules(), &game.rows());
        let habits = habits.map_err(OpenError::from)?;
        let object = json::Reviewed::new(&game.variant, game.secret, &game.review, &habits);
        Printer::of(self.0).json(&object)
    }
}
