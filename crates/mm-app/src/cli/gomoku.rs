//! The command `gomoku`.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;
use mm_config::text::fold;
use mm_console::Failure;
use mm_core::{Dice, Seed};
use mm_gridgame::{Contender, GridSetup, Transcript};
use mm_io::{Console, Stop};
use mm_reports::{analyse_grid, play_grid_series};
use mm_tictactoe::{Board, Brain, Response, Rule, Shape, Whim};
use mm_words::{Text, say};

use super::options::{Json, PlayerOptions, RecordOptions};
use super::refusal::blame;
use super::values::{number, one_of, seed, text_of};
use super::wiring::Wiring;

/// No line of the Gomocup protocol is longer.
const LONGEST_LINE: u64 = 4096;

#[derive(Args)]
pub(super) struct Gomoku {
    /// Who plays Black; from easy to hard, the levels are casual, steady, strong and master [default: human, or steady if White is human]
    #[arg(long, value_name = "WHO", value_parser = one_of(Contender::all(), Contender::name))]
    black: Option<Contender>,
    /// Who plays White [default: steady against a human, and else human]
    #[arg(long, value_name = "WHO", value_parser = one_of(Contender::all(), Contender::name))]
    white: Option<Contender>,
    #[command(flatten)]
    board: BoardOptions,
    /// Start from a game so far, such as h8h7i7
    #[arg(long, value_name = "TEXT", conflicts_with = "file")]
    moves: Option<String>,
    /// Start from the game in a file: a list of moves, SGF or PSQ; - is standard input
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Play this many games, then print the tally
    #[arg(long, value_name = "N", value_parser = number::<NonZeroU64>("from 1 up"))]
    games: Option<NonZeroU64>,
    /// The same choices by the computer, on every machine
    #[arg(long, value_name = "N", value_parser = seed)]
    seed: Option<Seed>,
    /// Play nothing, and give the forbidden points, the best move and any forced win
    #[arg(long, alias = "analyze", conflicts_with_all = ["black", "white", "games"])]
    analyse: bool,
    /// Play as master for a Gomocup manager, on standard input and output
    #[arg(long, conflicts_with_all = ["black", "white", "size", "moves", "file", "games", "analyse", "json"])]
    brain: bool,
    #[command(flatten)]
    record: RecordOptions,
    #[command(flatten)]
    json: Json,
}

#[derive(Args)]
pub(super) struct BoardOptions {
    /// What wins, and what is forbidden [default: standard]
    #[arg(long, alias = "rules", value_name = "RULE", value_parser = one_of(Rule::ALL, Rule::name))]
    rule: Option<Rule>,
    /// The lines each way, from 5 to 20 [default: 15]
    #[arg(long, value_name = "N", value_parser = side)]
    size: Option<usize>,
}

/// Reads `15` or `15x15`.
fn side(text: &str) -> Result<usize, String> {
    let shape = Shape::gomoku_on(Transcript::read_side(&fold(text)), Rule::default());
    shape.map(Shape::columns).map_err(|error| error.to_string())
}

impl BoardOptions {
    /// The board for `game`. A rule that is asked for goes before the game's own.
    pub(super) fn shape(&self, game: &Transcript) -> Result<Shape, Text> {
        if let Some((board, size)) = game.side.zip(self.size).filter(|(own, asked)| own != asked) {
            return Err(say!("size-disagrees", board, size));
        }
        let mut game = game.clone();
        game.rule = self.rule.or(game.rule);
        game.shape(
            Rule::default(),
            self.size
                .unwrap_or(Shape::gomoku(Rule::default()).columns()),
        )
    }
}

fn read_file(path: &Path) -> Result<String, Text> {
    let text = match path == Path::new("-") {
        true => text_of(io::stdin(), Transcript::LONGEST),
        false => File::open(path).and_then(|file| text_of(file, Transcript::LONGEST)),
    };
    match text {
        Ok(text) if text.trim().is_empty() => Err(say!("game-has-no-moves")),
        Ok(text) => Ok(text),
        Err(error) => Err(say!("game-file-unreadable", cause = Text::verbatim(error))),
    }
}

/// Answers a manager until it says `END`, or the input ends.
fn serve(mut brain: Brain, mut dice: Dice, console: &Console) -> Result<(), Stop> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    while input
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)?
        > 0
    {
        let came = Instant::now();
        match brain.take(
            &String::from_utf8_lossy(&line),
            Whim(dice.below(u64::MAX)),
            &|| came.elapsed(),
        ) {
            Response::Say(answer) => console.write_data(&(answer + "\n"))?,
            Response::Silence => {}
            Response::End => break,
        }
        line.clear();
    }
    Ok(())
}

impl Gomoku {
    fn setup(&self) -> Result<GridSetup, Failure> {
        let read = || {
            let text = self
                .file
                .as_deref()
                .map_or(Ok(self.moves.clone().unwrap_or_default()), read_file)?;
            let game = Transcript::read(&text)?;
            let shape = self.board.shape(&game)?;
            let setup = GridSetup::on(Board::new(shape), self.black, self.white)
                .after(&game.squares(shape)?);
            let is_a_series = self.games.is_some() || setup.player().is_none();
            match is_a_series && setup.position().outcome().is_some() {
                true => Err(say!("series-from-the-end")),
                false => Ok(setup),
            }
        };
        let culprit = self
            .file
            .as_ref()
            .map_or(Text::verbatim("--moves"), |path| {
                Text::verbatim(path.display())
            });
        Ok(read().map_err(blame::<Text>(culprit))?.seed(self.seed))
    }

    pub(super) fn run(self, wiring: &Wiring, plain: &Console) -> Result<(), Failure> {
        if self.brain {
            let dice = self.seed.map_or_else(Dice::new, Dice::seeded);
            return Ok(serve(Brain::new(self.board.rule), dice, plain)?);
        }
        let (setup, style) = (self.setup()?, self.json.style());
        match self.analyse {
            true => analyse_grid(
                &wiring.host(&PlayerOptions::without_records())?,
                &setup,
                style,
            ),
            false => play_grid_series(&wiring.host(&self.record.into())?, setup, self.games, style),
        }
    }
}
