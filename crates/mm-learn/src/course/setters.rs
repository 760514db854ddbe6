//! Setting an exercise for each lesson. Each function rolls once, and gives `None` for a poor roll.

use mm_coach::{Advice, Adviser, Coaching};
use mm_config::Variant;
use mm_core::{Code, Dice, Feedback, Peg, Row};
use mm_solver::Split;
use mm_tutor::{Hint, Hinter};

use super::exercise::{Exercise, Task};

pub(super) struct Setter<'a> {
    pub(super) coach: &'a dyn Coaching,
    pub(super) variant: &'a Variant,
    pub(super) dice: Dice,
    /// 0 for the worked example, and then the number of the exercise. Later ones are harder.
    pub(super) step: usize,
}

fn sorted(code: Code) -> Vec<Peg> {
    let mut pegs = code.pegs().to_vec();
    pegs.sort_unstable();
    pegs
}

fn kinds(code: Code) -> usize {
    sorted(code).chunk_by(PartialEq::eq).count()
}

fn exercise(rows: Vec<Row>, task: Task, model: Code) -> Exercise {
    Exercise {
        rows,
        task,
        model,
        hint: None,
    }
}

impl Setter<'_> {
    fn draw(&mut self) -> Code {
        self.variant.rules().codes().draw(&mut self.dice)
    }

    fn pegs(&self) -> usize {
        self.variant.rules().pegs()
    }

    /// So many rows against one secret, none of which wins, and that secret.
    fn rows(&mut self, count: usize) -> Option<(Vec<Row>, Code)> {
        let secret = self.draw();
        let rows: Vec<Row> = (0..count)
            .map(|_| Row::scored(secret, self.draw()))
            .collect();
        rows.iter()
            .all(|row| row.feedback.total() < self.pegs())
            .then_some((rows, secret))
    }

    fn codes(&self, fits: impl Fn(Code) -> bool) -> Vec<Code> {
        self.variant
            .rules()
            .codes()
            .iter()
            .filter(|&code| fits(code))
            .collect()
    }

    fn fitting(&self, rows: &[Row]) -> Vec<Code> {
        self.codes(|code| rows.iter().all(|row| row.admits(code)))
    }

    /// Two or three rows, and the codes that they leave if there are so many.
    fn ending(&mut self, left: usize) -> Option<(Vec<Row>, Vec<Code>)> {
        let count = 2 + self.dice.below(2) as usize;
        let (rows, _) = self.rows(count)?;
        let codes = self.fitting(&rows);
        (codes.len() == left).then_some((rows, codes))
    }

    /// The first hint on `rows`, if it takes one line.
    fn plain_hint(&self, rows: &[Row]) -> Option<Hint> {
        let survey = self.coach.survey(self.variant.rules(), rows).ok()?;
        Hinter::new(self.variant, rows, &survey)
            .find()
            .filter(|hint| hint.lines.len() == 1)
    }

    fn shuffled(&mut self, [one, other]: [Code; 2]) -> [Code; 2] {
        if self.dice.below(2) == 0 {
            [one, other]
        } else {
            [other, one]
        }
    }
}

pub(super) fn marks(setter: &mut Setter<'_>) -> Option<Exercise> {
    let (secret, guess) = (setter.draw(), setter.draw());
    let feedback = secret.score(guess);
    let wanted = [(true, true), (true, false), (false, true), (true, true)][setter.step % 4];
    let is_plain =
        kinds(secret) + kinds(guess) == 2 * setter.pegs() && feedback.total() < setter.pegs();
    (is_plain && (feedback.black() > 0, feedback.white() > 0) == wanted)
        .then(|| exercise(Vec::new(), Task::Score(secret), guess))
}

pub(super) fn repeats(setter: &mut Setter<'_>) -> Option<Exercise> {
    let (secret, guess) = (setter.draw(), setter.draw());
    // The trap is to give a mark to every peg whose colour is there.
    let (many, few) = if setter.step == 2 {
        (secret, guess)
    } else {
        (guess, secret)
    };
    let naive = many
        .pegs()
        .iter()
        .filter(|peg| few.pegs().contains(peg))
        .count();
    (naive == secret.score(guess).total() + 1)
        .then(|| exercise(Vec::new(), Task::Score(secret), guess))
}

pub(super) fn dead_colours(setter: &mut Setter<'_>) -> Option<Exercise> {
    let (rows, secret) = setter.rows(2)?;
    rows.iter().find(|row| row.feedback == Feedback::NOTHING)?;
    let codes = setter.fitting(&rows);
    let dead: Vec<Peg> = (setter.variant.rules().palette())
        .filter(|peg| !codes.iter().any(|code| code.pegs().contains(peg)))
        .collect();
    let hint = setter.plain_hint(dead.first().map(|_| &rows)?)?;
    dead.iter()
        .all(|&peg| hint.summary.findings.is_out(peg))
        .then(|| Exercise {
            hint: Some(hint),
            ..exercise(rows, Task::Avoid(dead), secret)
        })
}

pub(super) fn colours_first(setter: &mut Setter<'_>) -> Option<Exercise> {
    let (rows, secret) = setter.rows(3)?;
    rows.iter().find(|row| row.feedback == Feedback::NOTHING)?;
    let by_totals = setter.codes(|code| {
        rows.iter()
            .all(|row| code.score(row.guess).total() == row.feedback.total())
    });
    let is_plain = rows.iter().all(|row| kinds(row.guess) <= 2) || kinds(secret) == setter.pegs();
    (is_plain && by_totals.iter().all(|&code| sorted(code) == sorted(secret)))
        .then(|| exercise(rows, Task::Colours, secret))
}

pub(super) fn fit(setter: &mut Setter<'_>) -> Option<Exercise> {
    let (rows, secret) = setter.rows(if setter.step == 1 { 1 } else { 2 })?;
    (rows.iter().all(|row| row.feedback.total() > 0) && setter.fitting(&rows).len() >= 15)
        .then(|| exercise(rows, Task::Fit, secret))
}

pub(super) fn opening(setter: &mut Setter<'_>) -> Option<Exercise> {
    match setter.coach.ask(Adviser::Best, setter.variant.rules(), &[]) {
        Ok(Advice::Play(plan)) => Some(exercise(Vec::new(), Task::Open, plan.guess)),
        _ => None,
    }
}

pub(super) fn compare(setter: &mut Setter<'_>) -> Option<Exercise> {
    let (secret, other) = (setter.draw(), setter.draw());
    let place = setter.dice.below(setter.pegs() as u64) as usize;
    let better = other.map(|at, peg| if at == place { secret.pegs()[at] } else { peg });
    setter
        .variant
        .rules()
        .check(better)
        .ok()
        .filter(|()| better != other && better != secret)?;
    let rows = setter
        .shuffled([other, better])
        .map(|guess| Row::scored(secret, guess))
        .to_vec();
    let hint = setter
        .plain_hint(&rows)
        .filter(|hint| hint.summary.findings.colour_of(place).is_some())?;
    Some(Exercise {
        hint: Some(hint),
        ..exercise(rows, Task::Place(place), secret)
    })
}

fn worst(guess: Code, codes: &[Code]) -> u32 {
    Split::new(guess, codes.iter().copied()).worst()
}

pub(super) fn split(setter: &mut Setter<'_>) -> Option<Exercise> {
    let (rows, codes) = setter.ending(if setter.step < 3 { 3 } else { 4 })?;
    let best = *codes.iter().find(|&&code| worst(code, &codes) == 1)?;
    let other = *codes.iter().find(|&&code| worst(code, &codes) > 1)?;
    let pair = setter.shuffled([best, other]);
    Some(exercise(rows, Task::Split(codes, pair), best))
}

pub(super) fn probe(setter: &mut Setter<'_>) -> Option<Exercise> {
    let (rows, codes) = setter.ending(4)?;
    // Each of them leaves the other three alike.
    codes
        .iter()
        .all(|&code| worst(code, &codes) == 3)
        .then_some(())?;
    let rules = setter.variant.rules();
    let best = setter
        .coach
        .best_guesses(rules, &rows, 1)
        .ok()?
        .pop()?
        .partition
        .guess;
    let to_beat = setter
        .coach
        .rate(rules, &rows, &codes[..1])
        .ok()?
        .pop()?
        .lost
        .guesses
        - 0.01;
    (to_beat > 0.0).then(|| exercise(rows, Task::Probe(codes, to_beat), best))
}

pub(super) fn last_guess(setter: &mut Setter<'_>) -> Option<Exercise> {
    let (rows, codes) = setter.ending(3)?;
    let probes = setter.codes(|code| !codes.contains(&code) && worst(code, &codes) == 1);
    let (probe, fitting) = (
        *setter.dice.pick(probes.iter())?,
        *setter.dice.pick(codes.iter())?,
    );
    let pair = setter.shuffled([probe, fitting]);
    Some(exercise(rows, Task::Last(codes, pair), fitting))
}
