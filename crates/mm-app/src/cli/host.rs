//! The command that serves rooms.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use clap::{Args, Subcommand};
use mm_config::text::fold;
use mm_console::{Failure, Host};
use mm_core::Seed;
use mm_host::{Listener, Openers, PublicUrl, RoomServer};
use mm_room::{Contest, Plan};
use mm_screen::ShareLink;
use mm_session::Context;
use mm_words::{Text, say};

use super::codes::code;
use super::gomoku::BoardOptions;
use super::options::RecordOptions;
use super::refusal::blame;
use super::rules::RuleOptions;
use super::tictactoe::ShapeOptions;
use super::tutor::RushOptions;
use super::values::{number, player, seed, within};
use super::web::{no_port, serve};
use super::wiring::Wiring;
use crate::rooms::room_server;

#[derive(Args)]
pub(super) struct Hosting {
    #[command(subcommand)]
    game: Option<RoomGame>,
    /// The port to listen on [default: 4646, or the next that is free]
    #[arg(long, global = true, value_name = "N", value_parser = number::<u16>("from 0 to 65535"))]
    port: Option<u16>,
    /// Where to listen, such as 127.0.0.1 behind a proxy [default: the local network]
    #[arg(long, global = true, value_name = "ADDRESS", value_parser = address)]
    listen: Option<(IpAddr, Option<u16>)>,
    /// The public address, behind a proxy that does TLS; it may have a path
    #[arg(long, global = true, value_name = "ADDRESS")]
    url: Option<PublicUrl>,
    /// Let any visitor open a room, and be its host
    #[arg(long, global = true)]
    anyone: bool,
    /// Only print the addresses, and open no browser
    #[arg(long, global = true)]
    no_open: bool,
    /// Whose records get the results [default: from the settings, or the login name]
    #[arg(id = "owner", long = "player", global = true, value_name = "NAME", allow_hyphen_values = true, value_parser = player)]
    player: Option<mm_config::PlayerName>,
    /// Keep rooms and results in memory only
    #[arg(id = "in-memory", long = "no-save", global = true)]
    no_save: bool,
}

#[derive(Subcommand)]
enum RoomGame {
    /// Everyone breaks the same code at once
    #[command(after_help = "Example:\n  mastermind host race --rounds 3 --seconds 180")]
    Race {
        /// The rounds, each with its own code
        #[arg(long, value_name = "N", default_value = "1", value_parser = within(1..=Plan::MOST_ROUNDS))]
        rounds: u8,
        /// The first round's secret
        #[arg(long, value_name = "CODE", conflicts_with = "seed")]
        secret: Option<String>,
        /// The same secrets, in the same order, as play has
        #[arg(long, value_name = "N", value_parser = seed)]
        seed: Option<Seed>,
        #[command(flatten)]
        terms: Terms,
        #[command(flatten)]
        rules: RuleOptions,
    },
    /// Everyone races through the same puzzles
    #[command(after_help = "Example:\n  mastermind host rush --rules lock")]
    Rush(RushOptions),
    /// Two players each hide a code, and the others watch
    #[command(after_help = "Example:\n  mastermind host duel --rules baseball")]
    Duel {
        #[command(flatten)]
        terms: Terms,
        #[command(flatten)]
        rules: RuleOptions,
    },
    /// Two players play Gomoku, and the others watch
    #[command(after_help = "Example:\n  mastermind host gomoku --rule renju --seconds 30")]
    Gomoku {
        #[command(flatten)]
        terms: Terms,
        #[command(flatten)]
        board: BoardOptions,
    },
    /// Two players play Tic-Tac-Toe, and the others watch
    #[command(
        alias = "tic-tac-toe",
        after_help = "Example:\n  mastermind host tictactoe --size 6"
    )]
    Tictactoe {
        #[command(flatten)]
        terms: Terms,
        #[command(flatten)]
        shape: ShapeOptions,
    },
}

#[derive(Args)]
struct Terms {
    /// The time for a round of a race, or for a move in a game for two [default: no clock]
    #[arg(long, value_name = "N", value_parser = within(1..=Plan::MOST_SECONDS))]
    seconds: Option<u64>,
    /// Allow help, and show it in the results
    #[arg(long)]
    hints: bool,
}

fn address(text: &str) -> Result<(IpAddr, Option<u16>), String> {
    let text = fold(text).replace("localhost", &Ipv4Addr::LOCALHOST.to_string());
    let with_port = text
        .parse()
        .map(|it: SocketAddr| (it.ip(), Some(it.port())));
    let read = with_port.or_else(|_| text.trim_matches(['[', ']']).parse().map(|it| (it, None)));
    read.map_err(|_| {
        "Give an IP address of this computer, such as 127.0.0.1, or 0.0.0.0 for all of them."
            .to_owned()
    })
}

impl Terms {
    fn of(&self, contest: Contest) -> Plan {
        Plan {
            time: self.seconds.map(Duration::from_secs),
            allows_help: self.hints,
            ..Plan::new(contest)
        }
    }
}

impl RoomGame {
    fn plan(&self, wiring: &Wiring, context: &Context) -> Result<Plan, Failure> {
        Ok(match self {
            Self::Race {
                rounds,
                secret,
                seed,
                terms,
                rules,
            } => {
                let variant = rules.variant(wiring, context, None)?;
                let secret = secret
                    .as_ref()
                    .map(|text| code(context, &variant, "--secret", text))
                    .transpose()?;
                let plan = terms.of(Contest::Race(variant));
                Plan {
                    rounds: *rounds,
                    secret,
                    seed: seed.unwrap_or(plan.seed),
                    ..plan
                }
            }
            Self::Rush(RushOptions {
                seconds,
                seed,
                rules,
            }) => {
                let plan = Plan::new(
                    Contest::rush(rules.variant(wiring, context, None)?)
                        .map_err(Failure::Refused)?,
                );
                Plan {
                    time: Some(Duration::from_secs(*seconds)),
                    seed: seed.unwrap_or(plan.seed),
                    ..plan
                }
            }
            Self::Duel { terms, rules } => {
                terms.of(Contest::Duel(rules.variant(wiring, context, None)?))
            }
            Self::Gomoku { terms, board } => terms.of(Contest::Grid(
                board.shape(&Default::default()).map_err(Failure::Refused)?,
            )),
            Self::Tictactoe { terms, shape } => terms.of(Contest::Grid(shape.shape()?)),
        })
    }
}

impl Hosting {
    fn listener(&self) -> Result<Listener, Failure> {
        let (address, own_port) = self.listen.unzip();
        let port = match (own_port.flatten(), self.port) {
            (Some(one), Some(other)) if one != other => {
                return Err(Failure::Refused(say!("host-two-ports")));
            }
            (one, other) => one.or(other),
        };
        Listener::bind(address, port).map_err(|error| match error.kind() {
            std::io::ErrorKind::AddrNotAvailable => blame("--listen")(say!("host-no-such-address")),
            _ => Failure::Refused(no_port(port.unwrap_or_default(), &error)),
        })
    }

    fn server(&self, owner: &Context) -> Result<RoomServer, Failure> {
        let openers = if self.anyone {
            Openers::Anyone
        } else {
            Openers::Owner
        };
        room_server(self.listener()?, owner, self.url.clone(), openers).map_err(Failure::Refused)
    }

    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        let host: Host = wiring.host(
            &RecordOptions {
                player: self.player.clone(),
                no_save: self.no_save,
            }
            .into(),
        )?;
        let (owner, prompter) = (host.context(), host.prompter());
        let plan = self
            .game
            .as_ref()
            .map(|game| game.plan(wiring, host.context()))
            .transpose()?;
        let mut server = self
            .server(owner)?
            .with_language(wiring.asked_language.or(owner.settings().language()));
        let earlier = Vec::from_iter(server.open_rooms().iter().map(Text::verbatim));
        let for_guests = plan
            .map(|plan| server.open(plan))
            .transpose()
            .map_err(Failure::refused)?;

        let line = |label: Text, address: &str| {
            format!(
                "{}\n",
                wiring
                    .language()
                    .write(&say!("labelled", label, text = address))
            )
        };
        let lines = [
            Some(line(say!("host-your-page"), &server.owners_address())),
            for_guests
                .as_ref()
                .map(|it| line(say!("host-for-guests"), it)),
        ];
        prompter
            .0
            .write_data(&String::from_iter(lines.into_iter().flatten()))?;
        if let Some(address) = for_guests {
            prompter.show_qr_code(&ShareLink {
                lines: Vec::new(),
                address,
                is_on_a_site: true,
            })?;
        }
        wiring.warn(
            &match self.listen {
                _ if server.addresses().is_only_for_this_computer() => say!("host-no-network"),
                Some((address, _)) => say!("host-listens-at", address = Text::verbatim(address)),
                None => say!("host-listens-locally"),
            }
            .then(say!("host-how-to-stop", is_saved = !self.no_save)),
        );
        if !earlier.is_empty() {
            wiring.warn(&say!(
                "host-rooms-go-on",
                count = earlier.len(),
                codes = Text::all_of(&earlier)
            ));
        }
        let to_open = (!self.no_open).then(|| server.one_time_address());
        serve(wiring, to_open, || server.run())
    }
}
