//! The options that choose and change the rules.

use clap::Args;
use mm_config::text::for_a_shell;
use mm_config::{Blanks, Changes, ColourChoice, RuleKey, Variant};
use mm_console::Failure;
use mm_core::{LeadingZero, Mode, Repeats, Scoring};
use mm_learn::PegChoice;
use mm_session::Context;
use mm_words::{Text, say};

use super::refusal::blame;
use super::values::{number, one_of};
use super::wiring::Wiring;

#[derive(Args, Default, PartialEq, Eq)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleOptions {
    /// A preset: classic, junior, original, eight-colour, super, baseball, baseball-9, bulls-and-cows, lock, 1a2b, or one from the settings
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    /// Pegs in a code, 1 to 10
    #[arg(long, value_name = "N", value_parser = number::<usize>("from 1 to 10"))]
    pegs: Option<usize>,
    /// How many colours, 2 to 26; or their names, such as Blue,Red,Black; Black=X picks a letter
    #[arg(long, alias = "colors", value_name = "N|NAMES")]
    colours: Option<ColourChoice>,
    /// One more colour; may be repeated
    #[arg(long, alias = "add-color", value_name = "NAME")]
    add_colour: Vec<String>,
    /// Guesses in a game, 1 to 99
    #[arg(long, value_name = "N", value_parser = number::<usize>("from 1 to 99"))]
    guesses: Option<usize>,
    /// What a guess earns: two counts, a mark for each peg, or only the count in place
    #[arg(long, value_name = "KIND", value_parser = one_of(Scoring::ALL, Scoring::name))]
    feedback: Option<Scoring>,
    /// A colour may be in a code more than once
    #[arg(long, conflicts_with = "no_repeats")]
    repeats: bool,
    /// No colour twice, in secrets and in guesses
    #[arg(long)]
    no_repeats: bool,
    /// Each guess must fit all feedback so far
    #[arg(long, conflicts_with = "no_hard")]
    hard: bool,
    /// Any legal guess may be played
    #[arg(long)]
    no_hard: bool,
    /// An empty hole, typed _, is one more colour
    #[arg(long, conflicts_with = "no_blanks")]
    blanks: bool,
    /// Every hole is filled
    #[arg(long)]
    no_blanks: bool,
    /// A code of digits may start with 0
    #[arg(long, conflicts_with = "no_leading_zero")]
    leading_zero: bool,
    /// No code starts with 0
    #[arg(long)]
    no_leading_zero: bool,
}

impl RuleOptions {
    pub(super) fn are_given(&self) -> bool {
        *self != Self::default()
    }

    /// Whether they say which colours or digits the game has.
    pub(super) fn choice_of_pegs(&self) -> PegChoice {
        match self.rules.is_some() || self.colours.is_some() {
            true => PegChoice::Stated,
            false => PegChoice::Default,
        }
    }

    /// The same options again, as words for a shell.
    pub(super) fn as_typed(&self) -> Vec<String> {
        let number = |number: Option<usize>| number.map(|number| number.to_string());
        let colours = match &self.colours {
            Some(ColourChoice::First(count)) => number(Some(*count)),
            Some(ColourChoice::Named(names)) => Some(names.join(",")),
            None => None,
        };
        let values = [
            ("--rules", self.rules.clone()),
            ("--pegs", number(self.pegs)),
            ("--colours", colours),
            ("--guesses", number(self.guesses)),
            (
                "--feedback",
                self.feedback.map(|kind| kind.name().to_owned()),
            ),
        ];
        let added = (self.add_colour.iter()).map(|name| ("--add-colour", Some(name.clone())));
        let switches = [
            ("--repeats", self.repeats),
            ("--no-repeats", self.no_repeats),
            ("--hard", self.hard),
            ("--no-hard", self.no_hard),
            ("--blanks", self.blanks),
            ("--no-blanks", self.no_blanks),
            ("--leading-zero", self.leading_zero),
            ("--no-leading-zero", self.no_leading_zero),
        ];
        (values.into_iter().chain(added))
            .filter_map(|(option, value)| Some([option.to_owned(), for_a_shell(&value?)]))
            .flatten()
            .chain(
                (switches.into_iter())
                    .filter(|&(_, is_given)| is_given)
                    .map(|(option, _)| option.to_owned()),
            )
            .collect()
    }

    /// The preset with these changes. A command may have `fixed` the preset already.
    pub(super) fn variant(
        &self,
        wiring: &Wiring,
        context: &Context,
        fixed: Option<&str>,
    ) -> Result<Variant, Failure> {
        if fixed.is_some() && self.rules.is_some() {
            return Err(Failure::Refused(say!("rules-are-fixed")));
        }
        let base = context
            .variant(fixed.or(self.rules.as_deref()))
            .map_err(blame("--rules"))?;
        let changes = Changes::new()
            .pegs(self.pegs)
            .colours(self.colours.clone())
            .guesses(self.guesses)
            .scoring(self.feedback)
            .repeats(either([
                (self.repeats, Repeats::Allowed),
                (self.no_repeats, Repeats::Forbidden),
            ]))
            .mode(either([
                (self.hard, Mode::Hard),
                (self.no_hard, Mode::Normal),
            ]))
            .blanks(either([
                (self.blanks, Blanks::Allowed),
                (self.no_blanks, Blanks::Forbidden),
            ]))
            .leading_zero(either([
                (self.leading_zero, LeadingZero::Allowed),
                (self.no_leading_zero, LeadingZero::Forbidden),
            ]));
        let changes = self
            .add_colour
            .iter()
            .fold(changes, |changes, name| changes.add_colour(name));
        let variant = changes
            .apply(&base, context.registry())
            .map_err(|error| blame(option(error.key()))(error))?;
        if let Some(ColourChoice::First(count)) = self.colours {
            let [own, given] = [&base, &variant].map(|it| {
                let shared = count.min(base.palette().solid().len());
                Text::all_of(it.palette().colours().iter().take(shared))
            });
            if own.to_string() != given.to_string() {
                wiring.warn(&say!("not-the-presets-colours", count, given));
            }
        }
        Ok(variant)
    }
}

/// The value of whichever of two opposite options is given.
fn either<T>(options: [(bool, T); 2]) -> Option<T> {
    (options.into_iter()).find_map(|(is_given, value)| is_given.then_some(value))
}

fn option(key: RuleKey) -> &'static str {
    match key {
        RuleKey::Pegs => "--pegs",
        RuleKey::Colours => "--colours",
        RuleKey::AddColour => "--add-colour",
        RuleKey::Guesses => "--guesses",
        RuleKey::Repeats => "--no-repeats",
        RuleKey::Blanks => "--blanks",
        RuleKey::LeadingZero => "--no-leading-zero",
    }
}
