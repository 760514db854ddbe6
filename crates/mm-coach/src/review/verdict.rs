//! A review in words: which guess cost most, and what was wrong with it.

use mm_config::text::{counted, list};
use mm_config::{PaletteKind, Variant};
use mm_core::{Code, Peg, RowNumber};

use super::{Hindsight, Review, ReviewedMove};
use crate::{Chance, Precision};

/// A guess that wastes less than this is no mistake.
const SLIGHT: f64 = 0.1;
/// A win among this many codes or more is a long shot.
const LONG_SHOT: u64 = 10;

impl ReviewedMove {
    /// Whether it gave away enough to be worth another try.
    pub fn is_mistake(&self) -> bool {
        self.waste() >= SLIGHT
    }

    /// A few words on a guess that could not have won, changed the chance of winning, or won
    /// against long odds; otherwise nothing.
    pub fn remark(&self) -> Option<String> {
        let fit = self.ignored.map(|row| match self.waste() {
            ..SLIGHT => format!("a good guess, though it does not fit row {row}"),
            _ => format!("does not fit row {row}"),
        });
        let chance = match (self.lowered_chance(), self.chance) {
            (Some((own, best)), _) => Some(format!("chance of winning {own}, down from {best}")),
            (None, Some(own)) if self.better().is_none() && self.lost.hundredths() > 0 => {
                Some(format!("the best chance of winning in time, {own}"))
            }
            _ => None,
        };
        let remarks: Vec<String> = [fit, chance, self.long_shot()]
            .into_iter()
            .flatten()
            .collect();
        (!remarks.is_empty()).then(|| remarks.join("; "))
    }

    /// Its chance of winning in time and the best one, if its own was lower.
    fn lowered_chance(&self) -> Option<(Chance, Chance)> {
        (self.chance.zip(self.best_chance)).filter(|(own, best)| own.found < best.found)
    }

    fn long_shot(&self) -> Option<String> {
        let odds = self.precision.write(self.before);
        (self.row.wins() && self.before >= LONG_SHOT).then(|| match odds.strip_prefix("about ") {
            Some(odds) => format!("about a 1-in-{odds} shot"),
            None => format!("a 1-in-{odds} shot"),
        })
    }
}

impl Review {
    /// A few lines for the player: the costliest guess, what was wrong with it, and a better one.
    pub fn advice(&self, variant: &Variant) -> Vec<String> {
        let Some(last) = self.moves.last() else {
            return Vec::new();
        };
        let mut lines = match self.costliest() {
            Some(number) => {
                let lesson = self.lesson(variant, number);
                lesson.lines(lesson.as_the_costliest())
            }
            None if self.lost().proven => {
                vec!["Perfect play: no guess could be bettered.".to_owned()]
            }
            None => vec!["Well played: the coach found no better guess than yours.".to_owned()],
        };
        let number = self.moves.len();
        lines.extend(
            (last.long_shot()).map(|shot| format!("Guess {number} was {shot}, and it came off.")),
        );
        lines
    }

    /// A few lines on the last guess alone, as a try at its position.
    pub fn critique(&self, variant: &Variant) -> Vec<String> {
        let Some(last) = self.moves.len().checked_sub(1) else {
            return Vec::new();
        };
        let lesson = self.lesson(variant, RowNumber::from_index(last));
        let (played, cost) = (lesson.played, lesson.cost());
        let guess = variant.write_code(played.row.guess);
        match played.better() {
            None if played.lost.proven => {
                vec![format!("Well played: no guess is better than {guess}.")]
            }
            None => vec![format!(
                "Well played: the coach found no better guess than {guess}."
            )],
            Some(_) if played.is_mistake() => lesson.lines(format!("{guess} falls short: {cost}.")),
            Some(_) => vec![
                format!("Well played: {guess} is nearly the best, and {cost}."),
                lesson.alternative(),
            ],
        }
    }

    fn lesson<'a>(&'a self, variant: &'a Variant, number: RowNumber) -> Lesson<'a> {
        Lesson {
            variant,
            review: self,
            number,
            played: &self.moves[number.index()],
            hindsight: &self.hindsight[number.index()],
        }
    }
}

/// What one guess has to teach.
struct Lesson<'a> {
    variant: &'a Variant,
    review: &'a Review,
    number: RowNumber,
    played: &'a ReviewedMove,
    hindsight: &'a Hindsight,
}

impl Lesson<'_> {
    fn lines(&self, opening: String) -> Vec<String> {
        let mut sentences = vec![opening];
        match self.repetition() {
            Some(repetition) => sentences.push(repetition),
            None => {
                let faults = [self.clash(), self.spent_colours(), self.confusion()];
                sentences.extend(faults.into_iter().flatten());
            }
        }
        [
            Some(sentences.join(" ")),
            self.codes_left(),
            Some(self.alternative()),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn write(&self, codes: &[Code]) -> String {
        list(
            codes.iter().map(|&code| self.variant.write_code(code)),
            "and",
        )
    }

    fn is_last_guess(&self) -> bool {
        self.played
            .chance
            .is_some_and(|chance| chance.guesses_left == 1)
    }

    /// Whether only winning at once could have done better, so that how it splits is beside the point.
    fn had_to_win(&self) -> bool {
        self.is_last_guess() || self.played.before == 1
    }

    fn cost(&self) -> String {
        let played = self.played;
        match (played.lowered_chance(), played.behind.hundredths()) {
            (Some(_), _) if self.is_last_guess() => {
                "it was your last guess, and it had no chance of winning".to_owned()
            }
            (Some((own, best)), _) => format!(
                "with {} left, it cut your chance of winning from {best} to {own}",
                counted(own.guesses_left, "guess")
            ),
            (None, 0) => "it gave away less than 0.01 of a guess".to_owned(),
            (None, 100) => "it gave away a whole guess".to_owned(),
            (None, _) => format!("it gave away {} of a guess", played.behind),
        }
    }

    fn as_the_costliest(&self) -> String {
        let (number, cost) = (self.number, self.cost());
        let guess = self.variant.write_code(self.played.row.guess);
        if self.played.is_mistake() {
            format!("Guess {number}, {guess}, cost the most: {cost}.")
        } else {
            format!("No guess was a real mistake. The weakest was guess {number}, {guess}: {cost}.")
        }
    }

    fn repetition(&self) -> Option<String> {
        let earlier = &self.review.moves[..self.number.index()];
        let same = (earlier.iter()).position(|played| played.row.guess == self.played.row.guess)?;
        let row = RowNumber::from_index(same);
        Some(format!(
            "You had played it in row {row}, so it told you nothing new."
        ))
    }

    /// A clash is no fault in a good probe, if the best guess was a probe too.
    fn clash(&self) -> Option<String> {
        let matters = self.hindsight.best.could_win || self.played.is_mistake();
        let number = self.played.ignored.filter(|_| matters)?;
        let row = self.review.moves[number.index()].row;
        Some(format!(
            "It could not be the secret: row {number}, {}, {}.",
            self.variant.write_code(row.guess),
            self.variant.describe_misfit(self.played.row.guess, row)
        ))
    }

    /// A colour that is ruled out is no fault where the best guess pads with as many such pegs.
    fn spent_colours(&self) -> Option<String> {
        let (ruled_out, guess) = (&self.hindsight.ruled_out, self.played.row.guess);
        let spent = |code: Code| {
            code.pegs()
                .iter()
                .filter(|peg| ruled_out.contains(peg))
                .count()
        };
        let name = |&peg: &Peg| match self.variant.palette().kind() {
            PaletteKind::Digits => format!("the {}", self.variant.palette().colour(peg).name()),
            _ => self.variant.palette().colour(peg).name().to_owned(),
        };
        let used = ruled_out.iter().filter(|peg| guess.pegs().contains(peg));
        (spent(guess) > spent(self.played.best)).then(|| {
            let names = list(used.map(name), "and");
            format!("It used {names}, which the rows above had already ruled out.")
        })
    }

    fn confusion(&self) -> Option<String> {
        let Hindsight {
            few, played, best, ..
        } = self.hindsight;
        if self.had_to_win() || played.worst == 1 {
            return None;
        }
        let (guess, count) = (self.played.row.guess, |count| {
            self.played.precision.write(count)
        });
        let answer = self.variant.terms().describe(played.commonest);
        let alike: Vec<Code> = (few.iter().copied())
            .filter(|code| code.score(guess) == played.commonest)
            .collect();
        if played.answers == 1 {
            Some(format!(
                "It was bound to earn \"{answer}\", so it told you nothing."
            ))
        } else if !alike.is_empty() {
            let alike = self.write(&alike);
            Some(format!(
                "It could not tell {alike} apart: each would answer \"{answer}\"."
            ))
        } else if played.worst > best.worst {
            Some(format!(
                "It could not tell {} of the {} codes apart: each would answer \"{answer}\".",
                count(played.worst),
                count(self.played.before)
            ))
        } else if played.answers < best.answers {
            Some(format!(
                "It could get only {} different answers.",
                played.answers
            ))
        } else {
            let expected = self.played.expected;
            (self.leaves_more_on_average())
                .then(|| format!("It leaves {expected:.1} codes on average."))
        }
    }

    fn leaves_more_on_average(&self) -> bool {
        let tenths = |mean: f64| (mean * 10.0).round();
        self.played.precision == Precision::Exact
            && tenths(self.played.expected) > tenths(self.played.best_expected)
    }

    fn codes_left(&self) -> Option<String> {
        let few = Some(&self.hindsight.few).filter(|few| few.len() > 1)?;
        Some(format!(
            "The codes that fitted then were {}.",
            self.write(few)
        ))
    }

    fn alternative(&self) -> String {
        let Hindsight { played, best, .. } = self.hindsight;
        let (guess, before) = (
            self.variant.write_code(self.played.best),
            self.played.before,
        );
        let count = |count| self.played.precision.write(count);
        if before == 1 {
            return format!("By then only {guess} fitted every row.");
        }
        if let Some(chance) = self.played.best_chance.filter(|_| self.is_last_guess()) {
            return format!("Any code that fitted, such as {guess}, had a chance of {chance}.");
        }
        let merit = if best.worst == 1 && played.worst > 1 {
            format!("each of the {before} codes would answer it differently")
        } else if best.worst < played.worst {
            format!("it leaves {} codes at most", count(best.worst))
        } else if best.answers > played.answers {
            format!("it can get {} different answers", best.answers)
        } else if self.leaves_more_on_average() {
            format!(
                "it leaves {:.1} codes on average",
                self.played.best_expected
            )
        } else if best.could_win && !played.could_win {
            return format!("{guess} was better: it could have won at once.");
        } else {
            "the codes that it leaves are easier to tell apart".to_owned()
        };
        match (played.could_win, best.could_win) {
            (false, true) => format!("{guess} was better: it could have won, and {merit}."),
            (true, false) => format!("{guess} was better, though it could not win: {merit}."),
            (false, false) => format!("{guess} could not win either, but it was better: {merit}."),
            (true, true) => format!("{guess} was better: {merit}."),
        }
    }
}
