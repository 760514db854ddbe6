use mm_coach::{Advice, Adviser, Notebook, ReviewedMove};
use mm_config::Variant;
use mm_core::{Code, Row};
use mm_io::{Console, Line};
use mm_play::{GameReview, Lobby, TypedRows};
use mm_records::{Filter, RecordId, Seat};
use mm_tutor::Puzzle;

use super::Printer;
use crate::{Failure, Style, json};

/// Prints what can be said about rows: a score, advice, an explanation or a review.
#[derive(Clone, Copy)]
pub struct CoachReports<'a> {
    printer: Printer<'a>,
    lobby: &'a Lobby,
}

fn contradiction() -> Failure {
    Failure::NoAnswer("The rows contradict each other. Check their feedback.".to_owned())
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
        let feedback = secret.score(guess);
        self.printer
            .report(style, &json::Marks::from(feedback), || {
                vec![variant.terms().describe(feedback).into()]
            })
    }

    /// Says how any row that could have meant two things was read. Beside JSON, that is a warning.
    pub fn remark_on(self, typed: &TypedRows, style: Style) -> Result<(), Failure> {
        match style {
            Style::Text => self.printer.0.say_all(typed.remarks.clone())?,
            Style::Json => (typed.remarks.iter()).for_each(|remark| self.printer.0.warn(remark)),
        }
        Ok(())
    }

    /// Says once what to play after the `typed` rows.
    pub fn advise(self, typed: &TypedRows, adviser: Adviser, style: Style) -> Result<(), Failure> {
        let notebook = &typed.notebook;
        let assistant = self.lobby.assistant(notebook.clone(), adviser);
        let advice = assistant.advise();
        let object = json::Assistance::new(notebook.variant(), advice.as_ref().ok());
        self.printer.report(style, &object, || {
            let answer = advice.iter().flat_map(|advice| assistant.answer(advice));
            let numbers = (advice.iter().filter(|_| typed.is_in_numbers))
                .filter_map(|advice| assistant.in_numbers(advice));
            answer.chain(numbers).map(Line::from).collect()
        })?;
        match advice? {
            Advice::Mend(_) => Err(contradiction()),
            Advice::Play(_) | Advice::Solved(_) => Ok(()),
        }
    }

    /// Prints what the rows of `notebook` prove, step by step.
    pub fn explain(self, notebook: Notebook, style: Style) -> Result<(), Failure> {
        let explained = self.lobby.explain(notebook);
        (self.printer).report(style, &json::Steps::from(&explained), || {
            mm_view::render(&explained.report().blocks)
        })?;
        match explained.is_contradiction() {
            true => Err(contradiction()),
            false => Ok(()),
        }
    }

    /// Prints `puzzles` with their answers, as JSON.
    pub fn puzzles(self, puzzles: &[Puzzle]) -> Result<(), Failure> {
        let objects: Vec<_> = puzzles.iter().map(json::PuzzleObject::from).collect();
        self.printer.json(&objects)
    }

    /// Reviews the guesses of `rows` as the player's own.
    pub fn review(
        self,
        variant: &Variant,
        secret: Code,
        rows: &[Row],
        style: Style,
    ) -> Result<(), Failure> {
        self.print_review(&self.lobby.review(variant, Some(secret), rows)?, style)
    }

    /// Reviews a recorded game: the one with `id`, which must match `among`, or else the player's last finished one.
    pub fn review_record(
        self,
        id: Option<RecordId>,
        among: &Filter,
        style: Style,
    ) -> Result<(), Failure> {
        let game = self.lobby.archive().review(id, among)?;
        self.print_review(&game, style)?;
        let has_mistake = game.review.moves.iter().any(ReviewedMove::is_mistake);
        if style == Style::Text && has_mistake && game.seat == Some(Seat::Breaker) {
            let offer = "For another try at costly guesses: mastermind practice";
            self.printer.0.say(Line::new().faint(offer))?;
        }
        Ok(())
    }

    fn print_review(self, game: &GameReview, style: Style) -> Result<(), Failure> {
        let object = json::Reviewed::new(&game.variant, game.secret, &game.review);
        self.printer.report(style, &object, || {
            mm_view::render(&[vec![game.heading()], game.report().blocks].concat())
        })
    }
}
