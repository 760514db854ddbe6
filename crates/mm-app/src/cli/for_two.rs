//! The commands `match` and `duel`.

use clap::Args;
use mm_config::PlayerName;
use mm_console::{Failure, Host};
use mm_core::Seed;
use mm_play::{Lobby, Match, MatchError};
use mm_words::say;

use super::options::RecordOptions;
use super::rules::RuleOptions;
use super::values::{number, player, seed};
use super::wiring::Wiring;

#[derive(Args)]
pub(super) struct Two {
    /// Two names, of which the first hides first; easy, knuth or another breaker is the computer [default: ask]
    #[arg(long, value_name = "NAME,NAME", value_parser = two_players)]
    players: Option<[PlayerName; 2]>,
    /// The same secrets from the computer, on every machine
    #[arg(long, value_name = "N", requires = "players", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<Seed>,
    /// Keep records in memory only
    #[arg(long)]
    no_save: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

#[derive(Args)]
pub(super) struct ForTwo {
    /// An even number of games [default: 4]
    #[arg(long, value_name = "N", requires = "players", allow_negative_numbers = true, value_parser = number::<usize>("from 2 to 100"))]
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
    ) -> Result<(Host, Lobby, Option<Match>), Failure> {
        let record = RecordOptions {
            player: None,
            no_save: self.no_save,
        };
        let (host, lobby) = wiring.host(&record.into())?;
        let Some(sides) = self.players else {
            return match self.rules.are_given() {
                true => Err(wiring.refusal(say!("say-who-plays"))),
                false => Ok((host, lobby, None)),
            };
        };
        let (variant, games) = (
            self.rules.variant(wiring, &lobby, None)?,
            games.unwrap_or(Match::USUAL_GAMES),
        );
        let wanted = Match::new(variant, sides, games).map_err(|error| {
            wiring.blame(if error == MatchError::Games {
                "--games"
            } else {
                "--players"
            })(error)
        })?;
        Ok((host, lobby, Some(wanted.seed(self.seed))))
    }

    pub(super) fn run_duel(self, wiring: &Wiring) -> Result<(), Failure> {
        let (host, lobby, wanted) = self.settle(wiring, None)?;
        host.farewell(match wanted.map(|wanted| lobby.start_duel(wanted)) {
            Some(duel) => host
                .dialogues()
                .board(duel.map_err(|error| wiring.refusal(error))?),
            None => host.dialogues().duel(),
        })
    }
}

impl ForTwo {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        let (host, lobby, wanted) = self.two.settle(wiring, self.games)?;
        host.farewell(match wanted {
            Some(wanted) => host.dialogues().board(lobby.start_match(wanted).into()),
            None => host.dialogues().match_for_two(),
        })
    }
}
