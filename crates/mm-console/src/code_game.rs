//! The dialogue of a code-breaking game, for any seats.

use std::time::Duration;
use std::{panic, thread};

use mm_coach::NoteError;
use mm_config::text::counted;
use mm_config::{Countdown, PaletteKind, Variant};
use mm_core::{RowNumber, Status};
use mm_io::{Audience, Echo, Line, Stop, Tone};
use mm_play::{Action, CodeGame, Maker, Setup, Turn, WATCHING_PACE};
use mm_records::{Outcome, Seat};

use crate::command::Amendment;
use crate::questions::{Answer, Typed, commands};
use crate::{Failure, Host};

const COUNTDOWN_STEP: Duration = Duration::from_millis(330);

impl Host {
    /// Plays games of `setup` until the player has had enough.
    pub fn play(&self, setup: Setup) -> Result<(), Failure> {
        setup.check()?;
        self.code_series(self.counting_down(&setup.clone(), || self.lobby.start(setup))??)
    }

    pub(crate) fn code_series(&self, mut game: CodeGame) -> Result<(), Failure> {
        loop {
            game = self.code_game(game)?;
            if game.turn() == Turn::Over(Outcome::Abandoned) {
                return Ok(());
            }
            if game.daily().is_some() {
                if self.console.audience() == Audience::Person
                    && self.confirm("Review this game?")?
                {
                    self.review_game(&game)?;
                }
                return Ok(());
            }
            loop {
                match self.play_again(Some("review"))? {
                    Answer::Yes => break,
                    Answer::No => return Ok(()),
                    Answer::Other => self.review_game(&game)?,
                }
            }
            let Some(next) = self.counting_down(game.setup(), || game.again())? else {
                return Ok(());
            };
            game = next;
        }
    }

    /// Runs `deal`: for a digit game on a terminal, in the background of a countdown.
    fn counting_down<T: Send>(
        &self,
        setup: &Setup,
        deal: impl FnOnce() -> T + Send,
    ) -> Result<T, Stop> {
        let wanted = self.console.audience() == Audience::Person
            && self.lobby.settings().countdown() == Countdown::On;
        if !wanted
            || setup.variant.palette().kind() != PaletteKind::Digits
            || setup.maker != Maker::Random
        {
            return Ok(deal());
        }
        thread::scope(|scope| {
            let dealer = scope.spawn(deal);
            for count in ["3...", "2...", "1..."] {
                self.console.say(Line::new().strong(count))?;
                self.console.pause(COUNTDOWN_STEP);
            }
            Ok(dealer
                .join()
                .unwrap_or_else(|panic| panic::resume_unwind(panic)))
        })
    }

    fn code_game(&self, mut game: CodeGame) -> Result<CodeGame, Failure> {
        let variant = &game.variant().clone();
        self.console.say_all([
            Line::new(),
            Line::new()
                .strong(game.title())
                .plain(format!(": {variant}")),
            mm_view::palette(variant),
        ])?;
        self.console.say_all(game.briefing())?;
        self.console.say_all(game.seat().map(|_| {
            Line::new().faint("Type help for the rules and commands, or quit to give up.")
        }))?;
        self.show_board(&game)?;
        self.announce(&game)?;
        while !matches!(game.turn(), Turn::Over(_)) {
            let Some(action) = self.code_action(&game)? else {
                continue;
            };
            let Some(next) = self.accept(game.act(action))? else {
                continue;
            };
            self.show_change(&game, action, &next)?;
            game = next;
        }
        let tone = if game.turn() == Turn::Over(Outcome::Won) {
            Tone::Good
        } else {
            Tone::Strong
        };
        self.console.say_all([
            Line::new(),
            Line::new().toned(tone, game.conclusion().unwrap_or_default()),
        ])?;
        self.show_record(game.final_record())?;
        let share = game.share();
        self.console.say_all(
            share
                .first()
                .map(|_| String::new())
                .into_iter()
                .chain(share),
        )?;
        let standing = game.daily_standing().map(|line| [String::new(), line]);
        self.console.say_all(standing.into_iter().flatten())?;
        self.lobby.judge_in_background();
        Ok(game)
    }

    fn show_board(&self, game: &CodeGame) -> Result<(), Stop> {
        let rows = mm_view::rows(game.variant(), game.round().rows());
        self.console
            .say_all(rows.first().map(|_| Line::new()).into_iter().chain(rows))
    }

    fn show_change(&self, before: &CodeGame, action: Action, game: &CodeGame) -> Result<(), Stop> {
        let rows = game.round().rows();
        match action {
            Action::Hint => {
                return self
                    .console
                    .say_all(game.hints().last().map(|hint| format!("Hint: {hint}")));
            }
            _ if rows == before.round().rows() => {}
            // A person sees the whole board each turn; a transcript needs each row once.
            Action::Guess(_) | Action::Answer(_) if self.console.audience() == Audience::Person => {
                self.show_board(game)?
            }
            Action::Correct(..) | Action::Undo => self.show_board(game)?,
            _ => self
                .console
                .say_all(mm_view::rows(game.variant(), rows).pop())?,
        }
        if action == Action::Think {
            let fallback = game.fallback().map(|note| Line::new().faint(note));
            self.console.say_all(fallback)?;
        }
        self.announce(game)
    }

    /// Says what the player needs to know for the turn that begins.
    fn announce(&self, game: &CodeGame) -> Result<(), Stop> {
        let variant = game.variant();
        let secret = game
            .shown_secret()
            .map(|secret| format!("Secret: {}", variant.write_code(secret)));
        let left = match game.round().status() {
            Status::Open { guesses_left } => format!("{} left  ", counted(guesses_left, "guess")),
            _ => String::new(),
        };
        match game.turn() {
            Turn::Guess => {
                self.console
                    .say_all([String::new()].into_iter().chain(secret))?;
                self.console.say(
                    Line::from(left).then(
                        variant
                            .rules()
                            .palette()
                            .map(|peg| mm_view::peg(variant, peg))
                            .collect(),
                    ),
                )
            }
            Turn::Answer(guess) => self.console.say_all([
                Line::new(),
                Line::from(left)
                    .plain("My guess: ")
                    .then(mm_view::code(variant, guess)),
            ]),
            Turn::Mend(diagnosis) => self.console.say_all(
                [String::new()]
                    .into_iter()
                    .chain(diagnosis.describe(variant)),
            ),
            Turn::Think => self.console.say_all(secret),
            Turn::Hide | Turn::Over(_) => Ok(()),
        }
    }

    /// The next action, or `None` if what was typed asks for none.
    fn code_action(&self, game: &CodeGame) -> Result<Option<Action>, Failure> {
        let variant = game.variant();
        let (prompt, echo) = match game.turn() {
            Turn::Think => {
                self.console.pause(if game.seat().is_none() {
                    WATCHING_PACE
                } else {
                    Duration::ZERO
                });
                return Ok(Some(Action::Think));
            }
            Turn::Hide => (
                "Maker, type the secret (it is not shown): ".to_owned(),
                Echo::Hidden,
            ),
            Turn::Answer(guess) => (
                format!("Feedback for {}: ", variant.write_code(guess)),
                Echo::Shown,
            ),
            Turn::Mend(_) => ("Row to fix, or undo: ".to_owned(), Echo::Shown),
            Turn::Guess | Turn::Over(_) => (
                format!("Guess {}: ", game.round().rows().len() + 1),
                Echo::Shown,
            ),
        };
        let text = match self.turn(&prompt, echo, &|| help(game))? {
            Typed::GiveUp => return Ok(Some(Action::GiveUp)),
            Typed::Hint if game.turn() == Turn::Guess => return Ok(Some(Action::Hint)),
            Typed::Hint => return self.refuse(&"Hints are for whoever is guessing."),
            Typed::Board => {
                return Ok(self
                    .show_board(game)
                    .and_then(|()| self.announce(game))
                    .map(|()| None)?);
            }
            Typed::Text(text) => text,
        };
        match (game.turn(), Amendment::read(&text)) {
            (Turn::Hide, _) => variant
                .read_code(&text)
                .map(|secret| Some(Action::Hide(secret)))
                .or_else(|_| self.refuse(&game.secret_refusal())),
            (Turn::Answer(_) | Turn::Mend(_), Some(amendment)) => self.amend(game, amendment),
            (Turn::Answer(_), None) => Ok(self
                .understood(&text, variant.read_feedback(&text))?
                .map(Action::Answer)),
            (Turn::Mend(_), None) => {
                self.amend(game, Amendment::row(&text).unwrap_or(Amendment::FixWhich))
            }
            _ => Ok(self
                .understood(&text, variant.read_code(&text))?
                .map(Action::Guess)),
        }
    }

    fn amend(&self, game: &CodeGame, amendment: Amendment) -> Result<Option<Action>, Failure> {
        let (variant, rows) = (game.variant(), game.round().rows().len());
        match amendment {
            Amendment::Undo => Ok(Some(Action::Undo)),
            Amendment::FixWhich => self.refuse(&Amendment::FIX_WHICH),
            Amendment::Fix(number, _) if number.index() >= rows => {
                self.refuse(&NoteError::NoSuchRow(rows))
            }
            Amendment::Fix(number, text) => {
                let text = self.correction(number, text)?;
                Ok(self
                    .understood(&text, variant.read_feedback(&text))?
                    .map(|feedback| Action::Correct(number, feedback)))
            }
        }
    }

    /// `text`, or if that is blank, what the player now says that the row should be.
    pub(crate) fn correction(&self, number: RowNumber, text: String) -> Result<String, Stop> {
        if !text.is_empty() {
            return Ok(text);
        }
        let answer = self.console.ask(&format!("Feedback for row {number}: "))?;
        Ok(match Amendment::read(&answer) {
            Some(Amendment::Fix(same, text)) if same == number => text,
            _ => answer,
        })
    }
}

/// How feedback is typed.
pub(crate) fn feedback_help(variant: &Variant) -> Line {
    let [exact, misplaced] = variant.terms().marks();
    format!("Type feedback as the {exact} count, then the {misplaced} count: 1,2 or 1{}2{}, or 0 for neither.", &exact[..1], &misplaced[..1]).into()
}

fn help(game: &CodeGame) -> Vec<Line> {
    let (variant, mut lines): (_, Vec<Line>) = (
        game.variant(),
        mm_play::rules_of(game.variant())
            .into_iter()
            .map(Line::from)
            .collect(),
    );
    lines.extend([Line::new(), mm_view::palette(variant)]);
    if game.seat() == Some(Seat::Maker) {
        lines.push(feedback_help(variant));
        lines.extend(commands(&[
            ("fix 2 1,0", "change the feedback of row 2"),
            ("undo", "take back the last feedback"),
        ]));
    } else {
        let others = if variant.palette().kind() == PaletteKind::Digits {
            ""
        } else {
            " Lower case, whole names and the numbers 1 to 9 work too."
        };
        lines.push(
            format!(
                "Type a code such as {}, with or without spaces.{others}",
                variant.write_code(variant.example())
            )
            .into(),
        );
        lines.extend(commands(&[(
            "hint",
            "what the rows tell you; twice, a guess to play. Each costs a guess on the leaderboard",
        )]));
    }
    lines.extend(commands(&[
        ("board", "show the rows again"),
        ("help", "show this"),
        ("quit", "give up; Ctrl-D leaves a saved game to resume"),
    ]));
    lines
}
