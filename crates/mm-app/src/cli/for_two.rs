//! The commands `match` and `duel`.

use clap::Args;
use mm_config::PlayerName;
use mm_console::{Failure, Host};
use mm_core::Seed;
use mm_friends::{Duel, Match, MatchError};
use mm_screen::Item;
use mm_words::say;

use super::options::RecordOptions;
use super::refusal::blame;
use super::rules::RuleOptions;
use super::values::{number, player, seed};
use super::wiring::Wiring;

#[derive(Args)]
pub(super) struct Two {
    /// Two names, of which the first hides first; easy, knuth or another breaker is the computer [default: ask]
    #[arg(long, value_name = "NAME,NAME", value_parser = two_players)]
    players: Option<[PlayerName; 2]>,
    /// The same secrets from the computer, on every machine
    #[arg(long, value_name = "N", requires = "players", value_parser = seed)]
    seed: Option<Seed>,
    /// Allow hints between two people; against the computer they are always allowed
    #[arg(long, requires = "players")]
    hints: bool,
    /// Keep records in memory only
    #[arg(long)]
    no_save: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

#[derive(Args)]
pub(super) struct ForTwo {
    /// An even number of games [default: 4]
    #[arg(long, value_name = "N", requires = "players", value_parser = number::<usize>("from 2 to 100"))]
    games: Option<usize>,
    #[command(flatten)]
    two: Two,
}

fn two_players(text: &str) -> Result<[PlayerName; 2], String> {
    match text.split([',', '，', '、']).collect::<Vec<_>>()[..] {
        [first, second] => Ok([player(first)?, player(second)?]),
        _ => Err("Give two names with a comma between them, such as Ann,Ben.".to_owned()),
    }
}

impl Two {
    /// The host, and the match that the options settle, unless they leave it to be asked.
    fn settle(
        self,
        wiring: &Wiring,
        games: Option<usize>,
    ) -> Result<(Host, Option<Match>), Failure> {
        let record = RecordOptions {
            player: None,
            no_save: self.no_save,
        };
        let host = wiring.host(&record.into())?;
        let Some(sides) = self.players else {
            return match self.rules.are_given() {
                true => Err(Failure::Refused(say!("say-who-plays"))),
                false => Ok((host, None)),
            };
        };
        let (variant, games) = (
            self.rules.variant(wiring, host.context(), None)?,
            games.unwrap_or(Match::USUAL_GAMES),
        );
        let wanted = Match::new(variant, sides, games).map_err(|error| {
            blame(if error == MatchError::Games {
                "--games"
            } else {
                "--players"
            })(error)
        })?;
        let wanted = wanted
            .among_players_of(host.context())
            .with_help(self.hints);
        Ok((host, Some(wanted.seed(self.seed))))
    }

    pub(super) fn run_duel(self, wiring: &Wiring) -> Result<(), Failure> {
        let (host, wanted) = self.settle(wiring, None)?;
        host.farewell(match wanted {
            Some(wanted) => host.play(Duel(wanted)),
            None => host.open(Item("duel")),
        })
    }
}

impl ForTwo {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        let (host, wanted) = self.two.settle(wiring, self.games)?;
        host.farewell(match wanted {
            Some(wanted) => host.play(wanted),
            None => host.open(Item("match")),
        })
    }
}
