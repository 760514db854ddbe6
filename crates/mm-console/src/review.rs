//! The review of a game, printed.

use mm_coach::{Answers, Coach};
use mm_config::Variant;
use mm_core::{Code, Row};
use mm_io::{Line, Stop};
use mm_play::{CodeGame, Maker};
use mm_records::{Filter, GameKind, Moves, Outcome, RecordId, Seat, Stage};

use crate::{Failure, Host, Style, json};

impl Host {
    /// Reviews the guesses of `rows` as the player's own.
    pub fn review(
        &self,
        variant: &Variant,
        secret: Code,
        rows: &[Row],
        style: Style,
    ) -> Result<(), Failure> {
        self.review_from(
            Seat::Breaker,
            Answers::Honest,
            variant,
            Some(secret),
            rows,
            style,
        )
    }

    fn review_from(
        &self,
        seat: Seat,
        answers: Answers,
        variant: &Variant,
        secret: Option<Code>,
        rows: &[Row],
        style: Style,
    ) -> Result<(), Failure> {
        let review = Coach::default()
            .review(variant.rules(), rows)?
            .with_answers(answers);
        if style == Style::Json {
            return self.json(&json::Reviewed::new(variant, secret, &review));
        }
        let secret = secret.map_or_else(String::new, |secret| {
            format!("; the secret was {}", variant.write_code(secret))
        });
        self.console.say(
            Line::new()
                .strong("Review")
                .plain(format!(": {variant}{secret}")),
        )?;
        Ok(self
            .console
            .say_all(mm_view::review(variant, &review, Some(seat)))?)
    }

    /// Reviews a recorded game: the one with `id`, which must match `among`, or else the player's last finished one.
    pub fn review_record(
        &self,
        id: Option<RecordId>,
        among: &Filter,
        style: Style,
    ) -> Result<(), Failure> {
        let finished = self
            .lobby
            .own()
            .stage(Stage::Over)
            .games([GameKind::Mastermind, GameKind::Baseball]);
        let nothing = || {
            Failure::NoAnswer(format!(
                "{} has no finished game to review. Play one first.",
                self.lobby.player()
            ))
        };
        let stored = match id {
            Some(id) => self.record(id, among)?,
            None => self.lobby.last_played(&finished)?.ok_or_else(nothing)?,
        };
        let id = stored.receipt.id;
        let maker =
            (Maker::all().into_iter()).find(|maker| maker.name() == stored.record.opponent.name());
        let answers = maker.unwrap_or_default().answers();
        match &stored.record.moves {
            _ if stored.record.outcome == Outcome::Unfinished => Err(Failure::Refused(format!(
                "Game {id} is unfinished, and a review would give its secret away. Resume it first."
            ))),
            Moves::Code {
                variant,
                rows,
                secret,
                ..
            } => self.review_from(stored.record.seat, answers, variant, *secret, rows, style),
            _ => Err(Failure::Refused(format!(
                "Game {id} is Tic-Tac-Toe, and a review is of code-breaking. See it with: records show {id}"
            ))),
        }
    }

    pub(crate) fn review_game(&self, game: &CodeGame) -> Result<(), Stop> {
        let lines = game.review().map_or_else(
            |error| vec![error.to_string().into()],
            |review| mm_view::review(game.variant(), &review, game.seat()),
        );
        self.console
            .say_all([vec![Line::new()], lines, vec![Line::new()]].concat())
    }
}
