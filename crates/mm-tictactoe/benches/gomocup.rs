//! A match between two Gomocup brains, in freestyle on 15 × 15:
//!
//! ```sh
//! cargo bench -p mm-tictactoe --bench gomocup -- GAMES 'BRAIN ARGS' NODES 'BRAIN ARGS' NODES
//! ```
//!
//! Each opening is played from both sides, and two games run at once. `NODES` is sent as
//! `INFO max_node`, where 0 is no limit.

mod openings;

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use mm_tictactoe::{Board, Mark, Outcome, Rule, Shape, Square};

const SHAPE: Shape = Shape::gomoku(Rule::Freestyle);
const OPENING_STONES: usize = 4;

struct Brain {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Brain {
    fn start(command: &str, nodes: &str) -> Self {
        let mut words = command.split_whitespace();
        let mut command = Command::new(words.next().expect("a program"));
        let mut process = command
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("a brain");
        let (input, output) = process
            .stdin
            .take()
            .zip(process.stdout.take())
            .expect("pipes");
        let mut brain = Self {
            process,
            input,
            output: BufReader::new(output).lines(),
        };
        assert_eq!(brain.ask("START 15"), "OK");
        brain.tell(&format!("INFO rule 0\nINFO timeout_match 0\nINFO timeout_turn 600000\nINFO thread_num 1\nINFO max_node {nodes}"));
        brain
    }

    fn tell(&mut self, lines: &str) {
        writeln!(self.input, "{lines}").expect("a brain that listens");
    }

    fn ask(&mut self, lines: &str) -> String {
        self.tell(lines);
        let is_an_answer =
            |line: &String| !line.starts_with("MESSAGE") && !line.starts_with("DEBUG");
        self.output
            .by_ref()
            .map_while(Result::ok)
            .find(is_an_answer)
            .expect("an answer")
    }

    fn play(&mut self, squares: &[Square]) -> Square {
        let stone = |(number, &square): (usize, &Square)| {
            let (x, y) = SHAPE.place(square);
            format!("{x},{y},{}\n", 1 + (squares.len() - number) % 2)
        };
        let answer = self.ask(&format!(
            "BOARD\n{}DONE",
            String::from_iter(squares.iter().enumerate().map(stone))
        ));
        let point = answer
            .split_once(',')
            .and_then(|(x, y)| SHAPE.at(x.parse().ok()?, y.parse().ok()?));
        point.unwrap_or_else(|| panic!("{answer} is no move"))
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        self.tell("END");
        self.process.wait().expect("an exit");
    }
}

/// The first brain's score in game `number`, and how long each of its moves took.
fn play(number: u64, commands: &[String]) -> (f64, Vec<Duration>) {
    let mut brains = [0, 2].map(|it| Brain::start(&commands[it], &commands[it + 1]));
    let (mut squares, mut times) = (
        openings::scattered(SHAPE, number / 2, OPENING_STONES),
        Vec::new(),
    );
    let own = [Mark::X, Mark::O][number as usize % 2];
    loop {
        let board = Board::new(SHAPE).play_all(&squares).expect("legal moves");
        match board.outcome() {
            Some(Outcome::Win(winner)) => return (f64::from(winner == own), times),
            Some(Outcome::Draw) => return (0.5, times),
            None => {}
        }
        // A brain may print its move a moment before it listens again.
        std::thread::sleep(Duration::from_millis(3));
        let began = Instant::now();
        squares.push(brains[usize::from(board.turn() != own)].play(&squares));
        times.extend((board.turn() == own).then(|| began.elapsed()));
    }
}

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    let [games, commands @ ..] = &arguments[..] else {
        return println!("Name the games and two brains, as the top of this file says.");
    };
    let (games, next): (u64, _) = (games.parse().expect("a number of games"), AtomicU64::new(0));
    let numbers = || {
        std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&it| it < games)
    };
    let results: Vec<_> = std::thread::scope(|scope| {
        let table =
            |()| scope.spawn(|| Vec::from_iter(numbers().map(|it| (it, play(it, commands)))));
        [(); 2]
            .map(table)
            .into_iter()
            .flat_map(|it| it.join().expect("no panic"))
            .collect()
    });
    for (side, name) in [(0, "Black"), (1, "White")] {
        let count = |score: f64| {
            results
                .iter()
                .filter(|(number, it)| number % 2 == side && it.0 == score)
                .count()
        };
        println!(
            "As {name}: won {}, drew {}, lost {}",
            count(1.0),
            count(0.5),
            count(0.0)
        );
    }
    let mut times = Vec::from_iter(results.iter().flat_map(|(_, it)| it.1.iter().copied()));
    times.sort();
    let score: f64 = results.iter().map(|(_, it)| it.0).sum();
    println!(
        "Score: {score} of {games}. A move took {:.2?} at the median, and {:.2?} at most.",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}
