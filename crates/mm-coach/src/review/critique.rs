//! The critique of one guess. A fault is named only if the better guess is free of it.

use mm_candidates::Edge;
use mm_core::{Code, Peg, RowNumber};
use mm_notation::Variant;
use mm_words::{Text, say};

use super::{Hindsight, Review, ReviewedMove};

pub(super) struct Critique<'a> {
    variant: &'a Variant,
    review: &'a Review,
    number: RowNumber,
    played: &'a ReviewedMove,
    hindsight: &'a Hindsight,
}

impl<'a> Critique<'a> {
    pub(super) fn new(variant: &'a Variant, review: &'a Review, number: RowNumber) -> Self {
        Self {
            variant,
            review,
            number,
            played: &review.moves[number.index()],
            hindsight: &review.hindsight[number.index()],
        }
    }

    pub(super) fn as_the_costliest(&self) -> Vec<Text> {
        let (number, guess, cost) = (self.number, self.guess(), self.cost());
        self.lines(match self.played.is_mistake() {
            true => say!("the-costliest", number, guess, cost),
            false => say!("the-weakest", number, guess, cost),
        })
    }

    pub(super) fn on_its_own(&self) -> Vec<Text> {
        let (guess, cost, is_proven) = (self.guess(), self.cost(), self.played.lost.proven);
        match self.played.better() {
            None => vec![say!("no-guess-is-better", is_proven, guess)],
            Some(_) if self.played.is_mistake() => self.lines(say!("falls-short", guess, cost)),
            Some(_) => vec![say!("nearly-the-best", guess, cost), self.alternative()],
        }
    }

    pub(super) fn tip(&self) -> Text {
        let Hindsight { played, best, .. } = self.hindsight;
        if self.number.index() == 0 {
            say!("tip-opening", best = self.variant.code_text(best.guess))
        } else if self.repetition().is_some() {
            say!("tip-repeat")
        } else if self.dead_colours().is_some() {
            say!("tip-dead-colour", kind = self.variant.kind())
        } else if self.misfit().is_some() {
            say!("tip-misfit")
        } else if played.could_win && !best.could_win && !self.hindsight.few.is_empty() {
            say!("tip-probe")
        } else if best.edge_over(played).is_none() {
            say!("tip-look-ahead")
        } else {
            say!("tip-split")
        }
    }

    fn lines(&self, opening: Text) -> Vec<Text> {
        let faults = self.repetition().unwrap_or_else(|| {
            Text::join([self.misfit(), self.dead_colours(), self.poor_split()], " ")
        });
        let few = Some(&self.hindsight.few).filter(|few| few.len() > 1);
        let few = few.map(|few| say!("codes-that-fitted", codes = self.list(few)));
        let lines = [Some(opening.then(faults)), few, Some(self.alternative())];
        lines.into_iter().flatten().collect()
    }

    fn guess(&self) -> Text {
        self.variant.code_text(self.played.row.guess)
    }

    fn list(&self, codes: &[Code]) -> Text {
        Text::all_of(codes.iter().map(|&code| self.variant.code_text(code)))
    }

    fn is_last_guess(&self) -> bool {
        self.played
            .chance
            .is_some_and(|chance| chance.guesses_left == 1)
    }

    fn cost(&self) -> Text {
        let part = self.played.behind;
        match (self.played.lowered_chance(), part.hundredths()) {
            (Some(_), _) if self.is_last_guess() => say!("cost-last-guess"),
            (Some((own, best)), _) => say!("cost-chance", guesses = own.guesses_left, own, best),
            (None, 0) => say!("cost-tiny"),
            (None, 100) => say!("cost-whole"),
            (None, _) => say!("cost-part", part),
        }
    }

    fn repetition(&self) -> Option<Text> {
        let mut earlier = self.review.moves[..self.number.index()].iter();
        let same = earlier.position(|played| played.row.guess == self.played.row.guess)?;
        Some(say!("fault-repeat", row = RowNumber::from_index(same)))
    }

    fn misfit(&self) -> Option<Text> {
        let number = (self.played.ignored).filter(|_| self.hindsight.best.could_win)?;
        let row = self.review.moves[number.index()].row;
        let [would, did] = [row.feedback_if(self.played.row.guess), row.feedback]
            .map(|it| self.variant.feedback_text(it));
        Some(say!("fault-misfit", row = number, would, did))
    }

    fn dead_colours(&self) -> Option<Text> {
        let (ruled_out, guess) = (&self.hindsight.ruled_out, self.played.row.guess);
        let is_dead = |peg: &&Peg| ruled_out.contains(peg);
        let dead = |code: Code| code.pegs().iter().filter(is_dead).count();
        let used = (ruled_out.iter()).filter(|peg| guess.pegs().contains(peg));
        let colours = Text::all_of(used.map(|&peg: &Peg| self.variant.colour_text(peg)));
        (dead(guess) > dead(self.played.best)).then(|| say!("fault-dead-colours", colours))
    }

    fn poor_split(&self) -> Option<Text> {
        let Hindsight {
            few, played, best, ..
        } = self.hindsight;
        // If only winning at once could have done better, how it splits is beside the point.
        if self.is_last_guess() || best.edge_over(played)? != Edge::SmallerWorst {
            return None;
        }
        let &(commonest, worst) = played.parts.first()?;
        let alike: Vec<Code> = (few.iter().copied())
            .filter(|&code| self.variant.rules().score(code, played.guess) == commonest)
            .collect();
        let answer = self.variant.feedback_text(commonest);
        let [worst, codes] = [worst, self.played.before].map(|it| played.precision.count_text(it));
        Some(match (played.parts.len(), &alike[..]) {
            (1, _) => say!("fault-one-answer", answer),
            (_, []) => say!("fault-large-part", worst, codes, answer),
            _ => say!("fault-alike", codes = self.list(&alike), answer),
        })
    }

    fn alternative(&self) -> Text {
        let guess = self.variant.code_text(self.played.best);
        match self.played.best_chance.filter(|_| self.is_last_guess()) {
            _ if self.played.before == 1 => say!("only-one-fitted", guess),
            Some(chance) => say!("any-that-fitted", guess, chance),
            None => {
                // That counts a lowered chance of winning too.
                let lead = self.played.waste();
                (self.hindsight.best).advantage_over(&self.hindsight.played, lead, self.variant)
            }
        }
    }
}
