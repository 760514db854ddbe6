//! The commands.

use std::ffi::OsString;

use clap::{FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;

use super::arena::Referee;
use super::coach::{Assist, Review, Score};
use super::for_two::{ForTwo, Two};
use super::friends::{Challenge, Open};
use super::games::{Daily, Play, Resume};
use super::gomoku::Gomoku;
use super::host::Hosting;
use super::options::{GlobalOptions, PlayerOptions};
use super::records::Records;
use super::solve::Solve;
use super::tictactoe::TicTacToe;
use super::tutor::{Explain, Learn, PlayRush, Practice, Puzzle};
use super::web::Web;

/// Mastermind, Number Baseball, Tic-Tac-Toe and Gomoku, with a coach, records and a solver.
///
/// With no command, it opens the menu. Each command has its own --help.
#[derive(Parser)]
#[command(
    name = "mastermind",
    bin_name = "mastermind",
    version,
    max_term_width = 100
)]
#[command(after_help = "Example:\n  mastermind --player Ada")]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) who: PlayerOptions,
    #[command(flatten)]
    pub(super) global: GlobalOptions,
}

/// The arguments that lead to the menu.
#[derive(Parser)]
struct WithoutCommand {
    #[command(flatten)]
    who: PlayerOptions,
    #[command(flatten)]
    global: GlobalOptions,
}

impl Arguments {
    /// To describe every command takes a quarter of a start, so the menu goes without that.
    pub(super) fn read(arguments: &[OsString]) -> Result<Self, clap::Error> {
        if let Ok(WithoutCommand { who, global }) = WithoutCommand::try_parse_from(arguments) {
            return Ok(Self {
                command: None,
                who,
                global,
            });
        }
        Self::from_arg_matches(&super::help::command().try_get_matches_from(arguments)?)
    }
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play Mastermind, line by line
    #[command(after_help = "Example:\n  mastermind play --pegs 5 --add-colour Maroon")]
    Play(Play),
    /// Play Number Baseball: the same as play --rules baseball
    #[command(after_help = "Example:\n  mastermind baseball --daily")]
    Baseball(Play),
    /// Play today's code: the same as play --daily
    #[command(after_help = "Example:\n  mastermind daily --rules baseball")]
    Daily(Daily),
    /// Play Tic-Tac-Toe, line by line
    #[command(
        alias = "tic-tac-toe",
        after_help = "Example:\n  mastermind tictactoe --size 6 --o strong"
    )]
    Tictactoe(TicTacToe),
    /// Play Gomoku, line by line, or analyse a game of it
    #[command(
        after_help = "Example:\n  mastermind gomoku --rule renju --white master\n  mastermind gomoku --moves h8h7i7 --analyse"
    )]
    Gomoku(Gomoku),
    /// Open the full-screen board: its home screen or, with options for a game, that game
    #[command(after_help = "Example:\n  mastermind tui --rules super")]
    Tui(Play),
    /// Open the games in a browser: the home page or, with options for a game, that game
    #[command(after_help = "Example:\n  mastermind web --player Ada")]
    Web(Web),
    /// Serve live rooms to phones: a race for a class, or a game for two
    #[command(after_help = "Example:\n  mastermind host race --rounds 3")]
    Host(Hosting),
    /// Play a match for two, who take turns to hide the code
    #[command(after_help = "Example:\n  mastermind match --players Ann,Ben --rules original")]
    Match(ForTwo),
    /// Play a duel: each hides a code, and the first to break the other's wins
    #[command(after_help = "Example:\n  mastermind duel --players Ann,Ben --rules baseball")]
    Duel(Two),
    /// Challenge friends by a link, and see their results
    #[command(subcommand, after_help = "Example:\n  mastermind challenge new")]
    Challenge(Challenge),
    /// Open the links that friends have sent: challenges, results, puzzles and reviews
    #[command(after_help = "Example:\n  mastermind open - < chat.txt")]
    Open(Open),
    /// Go on with whatever you left last
    #[command(after_help = "Example:\n  mastermind resume --player Ada")]
    Resume(Resume),
    /// Print the feedback for one guess
    #[command(after_help = "Example:\n  mastermind score BGOP BBGG")]
    Score(Score),
    /// Say what to play next on a real board
    #[command(
        after_help = "Example:\n  mastermind assist BBGG=1,0 BOPP=0,1\n  mastermind assist --rules original"
    )]
    Assist(Assist),
    /// Show how well a game was played
    #[command(after_help = "Example:\n  mastermind review --secret OYOG BBGG BOPP OYOG")]
    Review(Review),
    /// Show what some rows prove, step by step
    #[command(after_help = "Example:\n  mastermind explain BBGG=0,0 OOPP=0,2")]
    Explain(Explain),
    /// Go on with the course, or take one of its lessons
    #[command(
        alias = "course",
        after_help = "Example:\n  mastermind learn marks --rules baseball"
    )]
    Learn(Learn),
    /// Solve rows that have exactly one answer
    #[command(
        alias = "puzzles",
        after_help = "Example:\n  mastermind puzzle --rules lock --level 2"
    )]
    Puzzle(Puzzle),
    /// Solve as many puzzles as you can in three minutes
    #[command(after_help = "Example:\n  mastermind rush --rules lock --seconds 60")]
    Rush(PlayRush),
    /// Try again where your guesses cost the most
    #[command(
        alias = "practise",
        after_help = "Example:\n  mastermind practice --player Ada"
    )]
    Practice(Practice),
    /// Play a strategy against every secret
    #[command(after_help = "Example:\n  mastermind solve --strategy optimal")]
    Solve(Solve),
    /// Play your own bot or strategy tree against every secret
    #[command(
        after_help = "Example:\n  mastermind arena --games 200 -- python3 bot.py\n  mastermind arena --tree tree.json"
    )]
    Arena(Referee),
    /// Show history, statistics and leaderboards, or export them
    #[command(after_help = "Example:\n  mastermind records stats --player Ada")]
    Records(Records),
    /// Print shell completions
    #[command(after_help = "Example:\n  mastermind completions bash > mastermind.bash")]
    Completions {
        /// The shell to complete for
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  mastermind man > mastermind.1")]
    Man,
}
