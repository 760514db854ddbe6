//! The commands that play at breaking codes.

use clap::Args;
use jiff::civil::Date;
use mm_codegame::{Breaker, Maker, Setup, Source};
use mm_config::PlayerName;
use mm_console::{Failure, Host};
use mm_core::Seed;
use mm_screen::{Item, Surface};
use mm_session::Context;
use mm_session::Start;
use mm_words::say;

use super::codes::code;
use super::effort::EffortOption;
use super::options::{PlayerOptions, RecordOptions};
use super::refusal::blame;
use super::rules::RuleOptions;
use super::values::{date, one_of, player, seed};
use super::wiring::Wiring;

#[derive(Args)]
pub(super) struct Play {
    #[command(flatten)]
    pub(super) who: PlayerOptions,
    /// The first game's secret
    #[arg(long, value_name = "CODE", conflicts_with_all = ["seed", "daily"])]
    secret: Option<String>,
    /// The same secrets, in the same order, on every machine
    #[arg(long, value_name = "N", conflicts_with = "daily", value_parser = seed)]
    seed: Option<Seed>,
    /// One game with that date's secret [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "reveal", value_parser = date)]
    daily: Option<Option<Date>>,
    /// Who hides the code [default: random]
    #[arg(long, value_name = "WHO", value_parser = one_of(Maker::ALL, Maker::name))]
    maker: Option<Maker>,
    /// Who guesses [default: human]
    #[arg(long, value_name = "WHO", value_parser = one_of(Breaker::all(), Breaker::name))]
    breaker: Option<Breaker>,
    #[command(flatten)]
    effort: EffortOption,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Play {
    fn setup(
        &self,
        wiring: &Wiring,
        context: &Context,
        preset: Option<&str>,
    ) -> Result<Setup, Failure> {
        let (variant, maker) = (
            self.rules.variant(wiring, context, preset)?,
            self.maker.unwrap_or_default(),
        );
        if maker != Maker::Random
            && (self.who.reveal || self.secret.is_some() || self.daily.is_some())
        {
            return Err(Failure::Refused(say!(
                "options-need-random-maker",
                maker = maker.name()
            )));
        }
        let source = match (&self.secret, self.seed, self.daily) {
            (Some(secret), ..) => Source::Given(code(context, &variant, "--secret", secret)?),
            (_, Some(seed), _) => Source::Seeded(seed),
            (_, _, Some(date)) => Source::Daily(date.unwrap_or_else(|| context.now().date())),
            _ => Source::Drawn,
        };
        let strategy = match self.breaker {
            Some(Breaker::Strategy(strategy)) => Some(strategy),
            _ => None,
        };
        let setup = Setup::new(variant)
            .effort(self.effort.of(strategy)?)
            .maker(maker)
            .breaker(self.breaker.unwrap_or_default())
            .source(source);
        setup.check().map_err(blame("--maker"))?;
        Ok(setup)
    }

    pub(super) fn run(&self, wiring: &Wiring, preset: Option<&str>) -> Result<(), Failure> {
        let host = wiring.host(&self.who)?;
        host.farewell(host.play(self.setup(wiring, host.context(), preset)?))
    }

    pub(super) fn run_full_screen(&self, wiring: &Wiring) -> Result<(), Failure> {
        let (game, lobby) = wiring.game_and_lobby(&self.who)?;
        let session = lobby.session().with_surface(Surface::Screen);
        let first = self.first_board(wiring, session.context())?;
        Host::new(game.console(), lobby).farewell(game.full_screen(&session, first))
    }

    /// For a front end with a home screen: the board to open in its place, if the options name a game.
    pub(super) fn first_board(
        &self,
        wiring: &Wiring,
        context: &Context,
    ) -> Result<Option<mm_session::Play>, Failure> {
        let sourced = self.secret.is_some() || self.seed.is_some() || self.daily.is_some();
        if sourced || self.maker.is_some() || self.breaker.is_some() || self.rules.are_given() {
            Ok(Some(self.setup(wiring, context, None)?.start(context)?))
        } else {
            Ok(None)
        }
    }
}

#[derive(Args)]
pub(super) struct Daily {
    #[command(flatten)]
    record: RecordOptions,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Daily {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        let host = wiring.host(&self.record.into())?;
        let setup = Setup::new(self.rules.variant(wiring, host.context(), None)?);
        host.farewell(host.play(setup.source(Source::Daily(host.context().now().date()))))
    }
}

#[derive(Args)]
pub(super) struct Resume {
    /// Whose game it is [default: from the settings, or the login name]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, value_parser = player)]
    player: Option<PlayerName>,
}

impl Resume {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        let host = wiring.host(&PlayerOptions::of(self.player))?;
        host.farewell(host.open(Item::RESUME))
    }
}
