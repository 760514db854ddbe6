//! The commands that play at breaking codes.

use clap::Args;
use jiff::civil::Date;
use mm_config::PlayerName;
use mm_console::{Failure, Host};
use mm_core::Seed;
use mm_words::say;

use mm_play::{Breaker, CodeBoard, Lobby, Maker, Setup, Source, Surface};

use super::codes::code;
use super::effort::EffortOption;
use super::options::{PlayerOptions, RecordOptions};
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
    #[arg(long, value_name = "N", conflicts_with = "daily", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<Seed>,
    /// One game with that date's secret [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "reveal", value_parser = date)]
    daily: Option<Option<Date>>,
    /// Who hides the code [default: random]
    #[arg(long, value_name = "WHO", value_parser = one_of(Maker::all(), Maker::name))]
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
        lobby: &Lobby,
        preset: Option<&str>,
    ) -> Result<Setup, Failure> {
        let (variant, maker) = (
            self.rules.variant(wiring, lobby, preset)?,
            self.maker.unwrap_or_default(),
        );
        if maker != Maker::Random
            && (self.who.reveal || self.secret.is_some() || self.daily.is_some())
        {
            return Err(wiring.refusal(say!("options-need-random-maker", maker = maker.name())));
        }
        let source = match (&self.secret, self.seed, self.daily) {
            (Some(secret), ..) => Source::Given(code(wiring, lobby, &variant, "--secret", secret)?),
            (_, Some(seed), _) => Source::Seeded(seed),
            (_, _, Some(date)) => Source::Daily(date.unwrap_or_else(|| lobby.now().date())),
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
        setup.check().map_err(wiring.blame("--maker"))?;
        Ok(setup)
    }

    pub(super) fn run(&self, wiring: &Wiring, preset: Option<&str>) -> Result<(), Failure> {
        let (host, lobby) = wiring.host(&self.who)?;
        host.farewell(host.play(self.setup(wiring, &lobby, preset)?))
    }

    pub(super) fn run_full_screen(&self, wiring: &Wiring) -> Result<(), Failure> {
        let (game, lobby) = wiring.game_and_lobby(&self.who)?;
        let first = self.first_board(wiring, &lobby.clone().with_surface(Surface::Screen))?;
        Host::new(game.console(), lobby.clone()).farewell(game.full_screen(&lobby, first))
    }

    /// For a front end with a home screen: the board to open in its place, if the options name a game.
    pub(super) fn first_board(
        &self,
        wiring: &Wiring,
        lobby: &Lobby,
    ) -> Result<Option<CodeBoard>, Failure> {
        let sourced = self.secret.is_some() || self.seed.is_some() || self.daily.is_some();
        if sourced || self.maker.is_some() || self.breaker.is_some() || self.rules.are_given() {
            Ok(Some(lobby.start(self.setup(wiring, lobby, None)?)?.into()))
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
        let (host, lobby) = wiring.host(&self.record.into())?;
        let setup = Setup::new(self.rules.variant(wiring, &lobby, None)?);
        host.farewell(host.play(setup.source(Source::Daily(lobby.now().date()))))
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
        let (host, _) = wiring.host(&PlayerOptions::of(self.player))?;
        host.farewell(host.resume())
    }
}
