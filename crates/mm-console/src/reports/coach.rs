use mm_coach::{Notebook, ReviewedMove};
use mm_config::{FeedbackObject, Variant};
use mm_core::{Code, Row};
use mm_io::Console;
use mm_play::{ArchiveError, GameReview, Lobby, TypedRows, Unit};
use mm_records::{Filter, RecordId, Seat};
use mm_tutor::Puzzle;
use mm_words::say;

use super::Printer;
use crate::{Failure, Style, json};

/// Prints what can be said about rows: a score, advice, an explanation or a review.
#[derive(Clone, Copy)]
pub struct CoachReports<'a> {
    pub(super) printer: Printer<'a>,
    pub(super) lobby: &'a Lobby,
}

impl<'a> CoachReports<'a> {
    pub(crate) fn new(console: &'a Console, lobby: &'a Lobby) -> Self {
        Self {
            printer: Printer(console),
            lobby,
        }
    }

    /// Prints the feedback for one guess.
    pub fn score(
        self,
        variant: &Variant,
        secret: Code,
        guess: Code,
        style: Style,
    ) -> Result<(), Failure> {
        let feedback = variant.rules().score(secret, guess);
        self.printer
            .report(style, &FeedbackObject::from(feedback), || {
                vec![self.printer.view().plain(variant.feedback_text(feedback))]
            })
    }

    /// Says how any row that could have meant two things was read. Beside JSON, that is a warning.
    pub fn remark_on(self, typed: &TypedRows, style: Style) -> Result<(), Failure> {
        match style {
            Style::Text => self.printer.prompter().say_all(&typed.remarks_text)?,
            Style::Json => (typed.remarks_text.iter())
                .for_each(|remark| self.printer.0.warn(&self.printer.view().words(remark))),
        }
        Ok(())
    }

    /// Prints what the rows of `notebook` prove, step by step.
    pub fn explain(self, notebook: Notebook, style: Style) -> Result<(), Failure> {
        let explained = self.lobby.explain(notebook);
        (self.printer).report(
            style,
            &json::Steps::new(&explained, self.lobby.language()),
            || self.printer.view().blocks(&explained.report().content),
        )?;
        match explained.is_contradiction() {
            true => Err(self.contradiction()),
            false => Ok(()),
        }
    }

    /// Prints `puzzles` with their answers, as JSON.
    pub fn puzzles(self, puzzles: &[Puzzle]) -> Result<(), Failure> {
        let objects: Vec<_> = puzzles.iter().map(json::PuzzleObject::from).collect();
        self.printer.json(&objects)
    }

    /// Prints the lessons of the course in order, as JSON.
    pub fn lessons(self) -> Result<(), Failure> {
        self.printer.json(&Vec::from_iter(
            Unit::all().map(|unit| json::LessonObject::new(self.lobby, unit)),
        ))
    }

    /// Reviews the guesses of `rows` as the player's own.
    pub fn review(
        self,
        variant: &Variant,
        secret: Code,
        rows: &[Row],
        style: Style,
    ) -> Result<(), Failure> {
        let review = self.lobby.review(variant, Some(secret), rows);
        self.print_review(&review.map_err(self.printer.prompter().failure())?, style)
    }

    /// Reviews a recorded game: the one with `id`, which must match `among`, or else the player's last finished one.
    pub fn review_record(
        self,
        id: Option<RecordId>,
        among: &Filter,
        style: Style,
    ) -> Result<(), Failure> {
        let (archive, prompter) = (self.lobby.archive(), self.printer.prompter());
        let game = match (archive.review(id, among), style) {
            (Err(ArchiveError::NotCodeBreaking(id)), Style::Text) => {
                return Ok(prompter.report(&archive.open(id).map_err(prompter.failure())?)?);
            }
            (game, _) => game.map_err(prompter.failure())?,
        };
        self.print_review(&game, style)?;
        let has_mistake = game.review.moves.iter().any(ReviewedMove::is_mistake);
        if style == Style::Text && has_mistake && game.seat == Some(Seat::Breaker) {
            let offer = say!("how-to-practise");
            self.printer.0.say(self.printer.view().faint(offer))?;
        }
        Ok(())
    }

    pub(super) fn contradiction(self) -> Failure {
        Failure::NoAnswer(self.printer.view().words(say!("contradiction")))
    }

    fn print_review(self, game: &GameReview, style: Style) -> Result<(), Failure> {
        if style == Style::Json {
            let habits = self
                .lobby
                .habits_in(game)
                .map_err(self.printer.prompter().failure())?;
            return self.printer.json(&json::Reviewed::new(
                &game.variant,
                game.secret,
                &game.review,
                &habits,
            ));
        }
        let blocks = [vec![game.heading_text()], game.report().content].concat();
        Ok(self
            .printer
            .0
            .say_all(self.printer.view().blocks(&blocks))?)
    }
}
