//! Tunes the weights of the search by self-play, and prints the file `src/search/weights.rs`:
//!
//! ```sh
//! cargo run --release -p mm-tictactoe --features tuning --example tune -- GAMES STEPS > weights.rs
//! ```
//!
//! The worth of the patterns is fitted by logistic regression, to the odds that the search gives in a
//! position and in those that follow it. Some moves are only likely ones, so that the positions are
//! as mixed as those at the leaves of a search. Their promise is fitted by a softmax, to the moves that the search chose.

#[path = "../benches/openings.rs"]
mod openings;

use mm_core::{Dice, Seed};
use mm_tictactoe::tuning::{PAIRS, Player, Sample};
use mm_tictactoe::{Board, Rule, Shape, Square, Whim};

/// The value of one natural logarithm of the odds of a win.
const WORTH_SCALE: f32 = 200.0;
/// The same for the promise of a move.
const PROMISE_SCALE: f32 = 128.0;
/// How hard each weight is pulled towards 0, which keeps those of rare patterns tame.
const PULL: f32 = 4.0;
/// A game is cut short after so many moves.
const MOST_MOVES: usize = 60;
/// Two tables, and then the worth of having the move.
type Weights = [f32; 2 * PAIRS + 1];
/// The weights that something uses, each with how many times.
type Uses = Vec<(u8, i16)>;

/// What is to be learnt from one position.
struct Lesson {
    uses: Uses,
    /// The chance that the side to move wins.
    chance: f32,
    /// The weights of each move, the best one first. There are none if all moves lose.
    moves: Vec<[u8; 12]>,
}

impl Lesson {
    fn new(sample: &Sample, best: Option<Square>, chance: f32) -> Self {
        let mut counts = [0; 2 * PAIRS + 1];
        counts[2 * PAIRS] = 1;
        let mut moves = Vec::new();
        for (square, [own, other]) in &sample.squares {
            own.iter().for_each(|&it| counts[it] += 1);
            other.iter().for_each(|&it| counts[PAIRS + it] -= 1);
            let weights = std::array::from_fn(|it| if it < 6 { own[it] } else { PAIRS + other[it - 6] } as u8);
            match *square {
                _ if best.is_none() => {}
                square if Some(square) == best => moves.insert(0, weights),
                square if sample.moves.contains(square) => moves.push(weights),
                _ => {}
            }
        }
        let uses = (0..).zip(counts).filter(|it| it.1 != 0).collect();
        Self {
            uses,
            chance,
            moves,
        }
    }

    /// Adds the slope of the loss in worth to `slope`, and gives that loss.
    fn of_worth(&self, weights: &Weights, slope: &mut Weights) -> f32 {
        let chance = logistic(
            self.uses
                .iter()
                .map(|&(it, times)| weights[usize::from(it)] * f32::from(times))
                .sum(),
        );
        for &(it, times) in &self.uses {
            slope[usize::from(it)] += (chance - self.chance) * f32::from(times);
        }
        (chance - self.chance).powi(2)
    }

    /// The same for the loss in promise.
    fn of_promise(&self, weights: &Weights, slope: &mut Weights) -> f32 {
        let odds = Vec::from_iter(self.moves.iter().map(|uses| {
            uses.iter()
                .map(|&it| weights[usize::from(it)])
                .sum::<f32>()
                .exp()
        }));
        let total: f32 = odds.iter().sum();
        for (place, (uses, odds)) in self.moves.iter().zip(&odds).enumerate() {
            uses.iter()
                .for_each(|&it| slope[usize::from(it)] += odds / total - f32::from(place == 0));
        }
        odds.first().map_or(0.0, |best| -(best / total).ln())
    }
}

fn logistic(value: f32) -> f32 {
    1.0 / (1.0 + (-value).exp())
}

fn game(seed: u64, steps: u64) -> Vec<Lesson> {
    let (shape, mut dice) = (Shape::gomoku(Rule::Freestyle), Dice::seeded(Seed(!seed)));
    let opening = openings::scattered(shape, seed, 1 + seed as usize % 6);
    let mut board = Board::new(shape).play_all(&opening).expect("legal moves");
    let (mut player, mut turns) = (Player::new(shape, steps, Whim(seed)), Vec::new());
    while let Some(turn) = player.play(board).filter(|_| turns.len() < MOST_MOVES) {
        // The side that leads slips more often, which keeps the game open.
        let slips =
            turn.sample.is_some() && dice.below(100) < if turn.value > 200 { 50 } else { 12 };
        let square = slips
            .then(|| player.likely_move(dice.below(8) as usize))
            .flatten()
            .unwrap_or(turn.best);
        board = board.play(square).expect("a legal move");
        turns.push((turn, square));
    }
    let (mut lessons, mut later) = (Vec::new(), None);
    for (turn, played) in turns.iter().rev() {
        let own = logistic(turn.value as f32 / WORTH_SCALE);
        let chance = later
            .filter(|_| *played == turn.best)
            .map_or(own, |later: f32| 0.2 * own + 0.8 * (1.0 - later));
        lessons.extend(
            turn.sample
                .as_ref()
                .map(|it| Lesson::new(it, Some(turn.best).filter(|_| own > 1e-6), chance)),
        );
        later = Some(chance);
    }
    lessons
}

/// Minimises `loss` by Adam. `rates` are the sizes of the first steps of each weight.
fn fit(
    lessons: &[Lesson],
    epochs: usize,
    rates: &Weights,
    loss: fn(&Lesson, &Weights, &mut Weights) -> f32,
) -> Weights {
    let [mut weights, mut mean, mut square] = [[0.0; 2 * PAIRS + 1]; 3];
    let batches = lessons.len() / 256;
    for epoch in 0..epochs {
        let (mut total, left) = (0.0, 1.0 - epoch as f32 / epochs as f32);
        for batch in 0..batches {
            let mut slope = [0.0; 2 * PAIRS + 1];
            total += lessons[batch..]
                .iter()
                .step_by(batches)
                .map(|it| loss(it, &weights, &mut slope))
                .sum::<f32>();
            for it in 0..weights.len() {
                slope[it] += PULL * weights[it] / batches as f32;
                mean[it] = 0.9 * mean[it] + 0.1 * slope[it];
                square[it] = 0.999 * square[it] + 0.001 * slope[it] * slope[it];
                weights[it] -= rates[it] * left * left * mean[it] / (square[it].sqrt() + 1e-3);
            }
        }
        if epoch + 1 == epochs {
            eprintln!("loss {:.5}", total / lessons.len() as f32);
        }
    }
    weights
}

fn print_table(name: &str, about: &str, weights: &[f32], scale: f32) {
    let mut numbers = weights
        .iter()
        .map(|it| format!("{},", (it * scale).round() as i16));
    println!("\n/// {about}\n#[rustfmt::skip]\npub(super) const {name}: [i16; PAIRS] = [");
    for length in 1..=(2 * PAIRS).isqrt() {
        println!(
            "    {}",
            Vec::from_iter(numbers.by_ref().take(length)).join(" ")
        );
    }
    println!("];");
}

fn main() {
    let argument = |place: usize| -> u64 {
        std::env::args()
            .nth(place)
            .and_then(|it| it.parse().ok())
            .expect("GAMES and STEPS")
    };
    let (games, steps) = (argument(1), argument(2));
    let lessons: Vec<Lesson> = std::thread::scope(|scope| {
        let half = |first: u64| {
            scope.spawn(move || {
                Vec::from_iter(
                    (first..games)
                        .step_by(2)
                        .flat_map(|seed| game(1000 + seed, steps)),
                )
            })
        };
        [half(0), half(1)]
            .into_iter()
            .flat_map(|it| it.join().expect("no panic"))
            .collect()
    });
    eprintln!("{} positions", lessons.len());
    // A weight that a position uses hundreds of times must move that much more slowly.
    let mut rates = [1.0; 2 * PAIRS + 1];
    for &(it, times) in lessons.iter().flat_map(|it| &it.uses) {
        rates[usize::from(it)] += f32::from(times).abs() / lessons.len() as f32;
    }
    let worth = fit(
        &lessons,
        200,
        &rates.map(|uses| 0.003 / uses),
        Lesson::of_worth,
    );
    let promise = fit(&lessons, 5, &[0.01; 2 * PAIRS + 1], Lesson::of_promise);
    println!(
        "//! The weights of each pair of patterns, as the example `tune` prints them. The rows and the columns\n//! are the patterns from `Dead` to `OpenFour`.\n\nuse super::rating::PAIRS;\n"
    );
    println!(
        "/// The worth of having the move.\npub(super) const TEMPO: i32 = {};",
        (worth[2 * PAIRS] * WORTH_SCALE * 16.0).round()
    );
    print_table(
        "MOVER",
        "The worth of a free square to the side to move, in sixteenths.",
        &worth[..PAIRS],
        WORTH_SCALE * 16.0,
    );
    print_table(
        "WAITER",
        "Its worth to the other side.",
        &worth[PAIRS..2 * PAIRS],
        WORTH_SCALE * 16.0,
    );
    print_table(
        "ATTACK",
        "The promise of a move, by the mover's patterns there, in 128ths.",
        &promise[..PAIRS],
        PROMISE_SCALE,
    );
    print_table(
        "DEFENCE",
        "Its promise by the other side's patterns.",
        &promise[PAIRS..2 * PAIRS],
        PROMISE_SCALE,
    );
}
