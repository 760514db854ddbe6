//! The command `tictactoe`.

use std::num::NonZeroU64;
use std::time::Duration;

use clap::Args;
use mm_config::text::fold;
use mm_console::Failure;
use mm_core::Seed;
use mm_gridgame::{Contender, GridSetup};
use mm_reports::{SolverReports, play_grid_series};
use mm_tictactoe::{Board, BoardError, Shape};
use mm_words::{Text, say};

use super::options::{Json, RecordOptions};
use super::refusal::blame;
use super::values::{number, one_of, seconds, seed};
use super::wiring::Wiring;

#[derive(Args)]
pub(super) struct TicTacToe {
    /// Who plays X [default: human, or the computer if O is human]
    #[arg(long, value_name = "WHO", value_parser = one_of(Contender::all(), Contender::name))]
    x: Option<Contender>,
    /// Who plays O [default: against a human, greedy on 3x3 and steady on a larger board; else human]
    #[arg(long, value_name = "WHO", value_parser = one_of(Contender::all(), Contender::name))]
    o: Option<Contender>,
    #[command(flatten)]
    shape: ShapeOptions,
    /// Play this many games, then print the tally
    #[arg(long, value_name = "N", value_parser = number::<NonZeroU64>("from 1 up"))]
    games: Option<NonZeroU64>,
    /// Start from this position, such as XXO/OX./O..
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
    board: Option<String>,
    /// The same choices by the computer, on every machine
    #[arg(long, value_name = "N", value_parser = seed)]
    seed: Option<Seed>,
    /// Play nothing, and say who wins the position with perfect play
    #[arg(long, conflicts_with_all = ["x", "o", "games"])]
    solve: bool,
    /// How long --solve may take
    #[arg(long, value_name = "SECONDS", default_value = "60", requires = "solve", value_parser = seconds)]
    timeout: Duration,
    #[command(flatten)]
    record: RecordOptions,
    #[command(flatten)]
    json: Json,
}

#[derive(Args)]
pub(super) struct ShapeOptions {
    /// The board: N or COLUMNSxROWS, from 3 to 15 [default: 3]
    #[arg(long, value_name = "SIZE", value_parser = |text: &str| fold(text).parse::<Shape>())]
    size: Option<Shape>,
    /// The marks in a row that win [default: 3 if the shorter side is 3, 4 if it is up to 7, else 5]
    #[arg(long, value_name = "K", value_parser = number::<usize>("from 3 to 15"))]
    line: Option<usize>,
}

impl ShapeOptions {
    pub(super) fn shape(&self) -> Result<Shape, Failure> {
        let size = self.size.unwrap_or_default();
        let shape = size.with_line(self.line.unwrap_or(size.line()));
        shape.map_err(|error| blame("--line")(Text::verbatim(error)))
    }
}

impl TicTacToe {
    fn start(&self) -> Result<Board, Failure> {
        let read = match (self.board.as_deref().map(fold), self.shape.line) {
            (Some(rows), None) => {
                rows.parse()
                    .and_then(|board: Board| match board.shape().rule() {
                        Some(_) => Err(BoardError::Shape),
                        None => Ok(board),
                    })
            }
            (Some(rows), line) => Board::read(&rows, line),
            (None, _) => return self.shape.shape().map(Board::new),
        };
        let start = read.map_err(|error| {
            let option = if matches!(error, BoardError::Line(_)) {
                "--line"
            } else {
                "--board"
            };
            blame(option)(Text::verbatim(error))
        })?;
        match [start.shape(), self.shape.size.unwrap_or(start.shape())]
            .map(|shape| shape.to_string())
        {
            [board, size] if board != size => {
                Err(Failure::Refused(say!("size-disagrees", board, size)))
            }
            _ => Ok(start),
        }
    }

    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        let (start, style) = (self.start()?, self.json.style());
        let host = wiring.host(&self.record.into())?;
        if self.solve {
            return SolverReports(&host).solve_board(start, self.timeout, style);
        }
        let setup = GridSetup::on(start, self.x, self.o).seed(self.seed);
        play_grid_series(&host, setup, self.games, style)
    }
}
