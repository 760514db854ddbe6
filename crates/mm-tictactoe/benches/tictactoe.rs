//! Solves the known boards, plays the levels against each other, and times the slowest move and review.

use std::time::{Duration, Instant};

use mm_tictactoe::{
    Advice, Board, Casual, MASTER, Mark, Outcome, Random, Review, Rule, STRONG, Shape, Solution,
    Steady, Strategy, Whim,
};

use mm_words::ToText;

const X_WINS: Outcome = Outcome::Win(Mark::X);
const KNOWN: [(&str, usize, Outcome); 5] = [
    ("4x3", 3, X_WINS),
    ("4x4", 3, X_WINS),
    ("4x4", 4, Outcome::Draw),
    ("5x5", 4, Outcome::Draw),
    ("6x5", 4, X_WINS),
];
const GAMES: u64 = 10;

fn board(size: &str, line: usize) -> Board {
    let shape = size
        .parse::<Shape>()
        .and_then(|shape| shape.with_line(line));
    Board::new(shape.expect("a legal shape"))
}

fn timed<T>(slowest: &mut Duration, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = work();
    *slowest = began.elapsed().max(*slowest);
    result
}

/// The slowest move, hint and review so far.
#[derive(Default)]
struct Slowest([Duration; 3]);

/// One game, in which `seed` picks among equal moves.
fn play(start: Board, seats: [&dyn Strategy; 2], mut seed: u64, slowest: &mut Slowest) -> Outcome {
    let (mut board, mut squares) = (start, Vec::new());
    loop {
        if let Some(outcome) = board.outcome() {
            timed(&mut slowest.0[2], || Review::of(start, &squares));
            return outcome;
        }
        if squares.len() % 16 == 9 {
            timed(&mut slowest.0[1], || Advice::on(board));
        }
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let thought = timed(&mut slowest.0[0], || {
            seats[squares.len() % 2].think(board, Whim(seed >> 33))
        });
        let square = thought.square.expect("a move");
        board = board.play(square).expect("a legal move");
        squares.push(square);
    }
}

fn main() {
    for (size, line, outcome) in KNOWN {
        let mut time = Duration::ZERO;
        let solution = timed(&mut time, || Solution::of(board(size, line), || false));
        assert_eq!(solution.map(|it| it.outcome), Some(outcome));
        println!("{size}, {line} in a row: {outcome}, in {time:.1?}");
    }
    let pairs: [[&dyn Strategy; 2]; 3] =
        [[&Casual, &Random], [&Steady, &Casual], [&STRONG, &Steady]];
    for start in [
        board("6", 4),
        board("9", 5),
        Board::new(Shape::gomoku(Rule::Renju)),
    ] {
        let shape = start.shape().to_text();
        let mut slowest = Slowest::default();
        for [one, other] in pairs {
            let (mut won, mut lost) = (0, 0);
            for seed in 0..GAMES {
                let (seats, own) = if seed % 2 == 0 {
                    ([one, other], Mark::X)
                } else {
                    ([other, one], Mark::O)
                };
                match play(start, seats, seed, &mut slowest) {
                    Outcome::Win(mark) if mark == own => won += 1,
                    Outcome::Win(_) => lost += 1,
                    Outcome::Draw => {}
                }
            }
            println!(
                "{shape}: {} won {won} and lost {lost} of {GAMES} against {}",
                one.name(),
                other.name()
            );
        }
        println!("  slowest move, hint and review: {:.0?}", slowest.0);
    }
    let (mut board_of_master, mut times) = (Board::new(Shape::gomoku(Rule::Freestyle)), Vec::new());
    while board_of_master.outcome().is_none() && times.len() < 16 {
        let mut time = Duration::ZERO;
        let square = timed(&mut time, || MASTER.think(board_of_master, Whim(1))).square;
        board_of_master = board_of_master
            .play(square.expect("a move"))
            .expect("a legal move");
        times.push(time);
    }
    println!("The moves of master against itself: {times:.2?}");
    // Other lines make the longest games and the most threats.
    let mut slowest = Slowest::default();
    for line in [3, 4, 6, 7, 15] {
        for seats in [[&STRONG as &dyn Strategy, &Random], [&Steady, &Steady]] {
            play(board("15", line), seats, 1, &mut slowest);
        }
    }
    println!(
        "15, other lines: slowest move, hint and review: {:.0?}",
        slowest.0
    );
}
