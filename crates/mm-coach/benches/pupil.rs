//! A simulated pupil takes up the course's rules one at a time, to show what each is worth.

use std::collections::HashSet;

use mm_config::{BuiltIn, Settings, Variant};
use mm_core::{Code, Dice, Feedback, Peg, Row, Seed};

/// Each secret is played so many times.
const ROUNDS: u64 = 20;
/// The most codes that a person is taken to keep in their head.
const FEW: usize = 6;

/// The last lesson that the pupil has had. Each keeps the rules of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Taught {
    /// Plays any new code that fits the newest row.
    Marks,
    /// Leaves out the colours of a row that has no marks.
    DeadColours,
    /// Shares as many pegs with every row as it has marks.
    ColoursFirst,
    /// Fits every row.
    Fit,
    /// Opens with one pair, where the rules allow it.
    Opening,
    /// With many codes left, plays one of three colours or more, if one fits.
    Variety,
    /// With few codes left, plays the one that gets the most different answers.
    Split,
    /// With few codes left, plays a code that cannot win if that gets two more answers still.
    Probe,
}

const LADDER: [Taught; 8] = [
    Taught::Marks,
    Taught::DeadColours,
    Taught::ColoursFirst,
    Taught::Fit,
    Taught::Opening,
    Taught::Variety,
    Taught::Split,
    Taught::Probe,
];

fn answers(guess: Code, left: &[Code]) -> usize {
    let answers: HashSet<Feedback> = left.iter().map(|code| code.score(guess)).collect();
    answers.len()
}

fn is_varied(code: &Code) -> bool {
    code.pegs().iter().collect::<HashSet<_>>().len() >= 3
}

fn is_dead(peg: &Peg, row: &Row) -> bool {
    row.feedback == Feedback::NOTHING && row.guess.pegs().contains(peg)
}

impl Taught {
    fn heeds(self, code: Code, row: &Row) -> bool {
        code != row.guess
            && match self {
                Self::Marks => true,
                Self::DeadColours => !code.pegs().iter().any(|peg| is_dead(peg, row)),
                Self::ColoursFirst => code.score(row.guess).total() == row.feedback.total(),
                _ => row.admits(code),
            }
    }

    /// The guesses that the rules leave open after `newest`, given the codes that heed every row.
    fn choices(self, all: &[Code], heeding: &[Code], newest: Row) -> Vec<Code> {
        let mut left = heeding.to_vec();
        left.retain(|&code| newest.admits(code));
        if self >= Self::Variety && left.len() > FEW && left.iter().any(is_varied) {
            left.retain(is_varied);
            return left;
        } else if self < Self::Split || left.len() > FEW {
            return left;
        }
        let best_of = |codes: &[Code]| {
            let most = codes.iter().map(|&code| answers(code, &left)).max();
            let best = codes.iter().filter(|&&it| Some(answers(it, &left)) == most);
            (most.unwrap_or(0), best.copied().collect::<Vec<_>>())
        };
        let (most, fitting) = best_of(&left);
        let probes = (self == Self::Probe && most + 2 <= left.len()).then(|| best_of(all));
        (probes.filter(|(more, _)| *more >= most + 2)).map_or(fitting, |(_, probes)| probes)
    }

    fn guesses(self, variant: &Variant, all: &[Code], secret: Code, dice: &mut Dice) -> usize {
        let pair = variant.read_code("BBGO").ok();
        let mut guess = (pair.filter(|_| self >= Self::Opening))
            .unwrap_or_else(|| variant.rules().codes().draw(dice));
        let (mut heeding, mut guesses) = (all.to_vec(), 1);
        while guess != secret {
            let row = Row::scored(secret, guess);
            heeding.retain(|&code| self.heeds(code, &row));
            guess = (dice.pick(self.choices(all, &heeding, row).into_iter()))
                .expect("the secret is always a choice");
            guesses += 1;
        }
        guesses
    }
}

fn main() {
    for preset in ["classic", "baseball-9"] {
        let variant =
            (Settings::default().variant(Some(preset), &BuiltIn)).expect("the preset is built in");
        let all: Vec<Code> = variant.rules().codes().iter().collect();
        for taught in LADDER {
            let mut dice = Dice::seeded(Seed(1));
            let games: Vec<f64> = (0..ROUNDS)
                .flat_map(|_| &all)
                .map(|&secret| taught.guesses(&variant, &all, secret, &mut dice) as f64)
                .collect();
            let count = games.len() as f64;
            let mean = games.iter().sum::<f64>() / count;
            let spread = games.iter().map(|it| (it - mean).powi(2)).sum::<f64>();
            let error = spread.sqrt() / count;
            println!("{preset}: after {taught:?}, {mean:.3} ± {error:.3} guesses");
        }
    }
}
