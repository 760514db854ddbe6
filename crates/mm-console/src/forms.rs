//! Setting up a game by questions, for a player who knows no options.

use mm_config::text::{fold, quoted};
use mm_config::{Changes, ColourChoice, PaletteKind, PlayerName, Variant};
use mm_core::{Mode, Repeats};
use mm_io::{Line, Stop};
use mm_play::{Breaker, Contender, GridSetup, Maker, Setup};
use mm_tictactoe::Mark;

use crate::Host;
use crate::questions::Choice;

/// Gives the answer, or leaves the form if the player backed out.
macro_rules! answer {
    ($question:expr) => {
        match $question? {
            Some(answer) => answer,
            None => return Ok(None),
        }
    };
}

fn number(text: &str) -> Result<usize, String> {
    fold(text)
        .parse()
        .map_err(|_| format!("{} is not a whole number.", quoted(text)))
}

fn switch<T>(text: &str, yes: T, no: T) -> Result<T, String> {
    match fold(text).as_str() {
        "y" | "yes" => Ok(yes),
        "n" | "no" => Ok(no),
        _ => Err("Please answer y or n.".to_owned()),
    }
}

impl Host {
    /// Asks for a preset, or for rules of the player's own.
    pub(crate) fn ask_variant(&self) -> Result<Option<Variant>, Stop> {
        let presets = self.lobby.presets();
        let usual = self.lobby.variant(None).ok();
        let mut choices: Vec<_> = presets
            .iter()
            .map(|preset| {
                Choice::new(
                    Some(preset.variant.clone()),
                    &preset.name,
                    preset.variant.to_string(),
                )
            })
            .collect();
        choices.push(Choice::new(
            None,
            "own",
            "set the pegs, the colours and more",
        ));
        let at = choices
            .iter()
            .position(|choice| choice.value == usual)
            .unwrap_or(0);
        match (answer!(self.choose("Rules", &choices, at)), usual) {
            (None, Some(usual)) => self.ask_changes(usual),
            (chosen, _) => Ok(chosen),
        }
    }

    fn ask_changes(&self, base: Variant) -> Result<Option<Variant>, Stop> {
        let (rules, yes) = (base.rules(), |is: bool| if is { "y" } else { "n" });
        let colours = if base.palette().kind() == PaletteKind::Digits {
            "Digits, how many"
        } else {
            "Colours: how many, or names with commas"
        };
        let repeats = |text: &str| {
            Ok(Changes::new().repeats(switch(text, Repeats::Allowed, Repeats::Forbidden)?))
        };
        type Question<'a> = (&'a str, String, &'a dyn Fn(&str) -> Result<Changes, String>);
        let questions: [Question<'_>; 5] = [
            ("Pegs", rules.pegs().to_string(), &|text| {
                Ok(Changes::new().pegs(number(text)?))
            }),
            (colours, rules.colours().to_string(), &|text| {
                Ok(Changes::new().colours(text.parse::<ColourChoice>().ok()))
            }),
            (
                "Allow repeats, y/n",
                yes(rules.repeats() == Repeats::Allowed).to_owned(),
                &repeats,
            ),
            ("Guesses", rules.guesses().to_string(), &|text| {
                Ok(Changes::new().guesses(number(text)?))
            }),
            (
                "Hard mode, y/n",
                yes(rules.mode() == Mode::Hard).to_owned(),
                &|text| Ok(Changes::new().mode(switch(text, Mode::Hard, Mode::Normal)?)),
            ),
        ];
        let mut variant = base;
        for (question, usual, read) in questions {
            let change = |text: &str| {
                let changes = if text.is_empty() {
                    Changes::new()
                } else {
                    read(text)?
                };
                changes
                    .apply(&variant, self.lobby.registry())
                    .map_err(|error| error.to_string())
            };
            variant = answer!(self.ask_for(question, &usual, change));
        }
        Ok(Some(variant))
    }

    /// Asks for rules, and who sits where.
    pub(crate) fn ask_setup(&self) -> Result<Option<Setup>, Stop> {
        self.console
            .say(Line::new().faint("Enter takes the answer in brackets, and back leaves."))?;
        let setup = Setup::new(answer!(self.ask_variant()));
        let makers: Vec<_> = Maker::all()
            .into_iter()
            .map(|maker| Choice::new(maker, maker.name(), maker.about()))
            .collect();
        let setup = loop {
            let setup = setup
                .clone()
                .maker(answer!(self.choose("Who hides the code", &makers, 0)));
            match setup.check() {
                Ok(()) => break setup,
                Err(reason) => self.console.say(reason.to_string())?,
            }
        };
        let breakers: Vec<_> = Breaker::all()
            .into_iter()
            .map(|breaker| Choice::new(breaker, breaker.name(), breaker.about()))
            .collect();
        Ok(Some(setup.breaker(answer!(self.choose(
            "Who guesses",
            &breakers,
            0
        )))))
    }

    /// Asks who plays X and who plays O.
    pub(crate) fn ask_grid_setup(&self) -> Result<Option<GridSetup>, Stop> {
        let choices: Vec<_> = Contender::all()
            .into_iter()
            .map(|seat| Choice::new(seat, seat.name(), seat.about()))
            .collect();
        let x = answer!(self.choose("Who plays X, which goes first", &choices, 0));
        let usual = GridSetup::new(Some(x), None).contender(Mark::O);
        let o = answer!(
            self.choose(
                "Who plays O",
                &choices,
                choices
                    .iter()
                    .position(|choice| choice.value == usual)
                    .unwrap_or(0)
            )
        );
        Ok(Some(GridSetup::new(Some(x), Some(o))))
    }

    pub(crate) fn ask_player(&self) -> Result<Option<PlayerName>, Stop> {
        let usual = self.lobby.player();
        self.ask_for("Your name", usual.as_str(), |text| {
            if text.is_empty() {
                Ok(usual.clone())
            } else {
                text.parse().map_err(|error| format!("{error}"))
            }
        })
    }
}
