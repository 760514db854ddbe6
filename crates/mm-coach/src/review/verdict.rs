//! A review in words: how the game went, which guess cost most, and what to do better.

use mm_config::Variant;
use mm_core::RowNumber;
use mm_words::{Text, say};

use super::lesson::Lesson;
use super::{Review, Reviewed, ReviewedMove};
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
    pub fn remark_text(&self) -> Option<Text> {
        let fit = self.ignored.and_then(|row| match self.is_mistake() {
            // That is no fault where the best guess does not fit either.
            true => self.best_could_win.then(|| say!("remark-misfit", row)),
            false => Some(say!("remark-good-probe", row)),
        });
        let chance = match (self.lowered_chance(), self.chance) {
            (Some((own, best)), _) => Some(say!("remark-lower-chance", own, best)),
            (None, Some(own)) if self.better().is_none() && self.lost.hundredths() > 0 => {
                Some(say!("remark-best-chance", own))
            }
            _ => None,
        };
        Some(Text::join([fit, chance, self.long_shot()], "; ")).filter(|all| !all.is_empty())
    }

    /// Its chance of winning in time and the best one, if its own was lower.
    pub(super) fn lowered_chance(&self) -> Option<(Chance, Chance)> {
        (self.chance.zip(self.best_chance)).filter(|(own, best)| own.found < best.found)
    }

    fn long_shot(&self) -> Option<Text> {
        let odds = self.precision.count_text(self.before);
        (self.row.wins() && self.before >= LONG_SHOT).then(|| match self.precision {
            Precision::Exact => say!("long-shot", odds),
            Precision::Estimate => say!("rough-long-shot", odds),
        })
    }
}

impl Review {
    /// `You found the code in 6 guesses.` It is `None` if no guess was played.
    pub fn result(&self, reviewed: Reviewed) -> Option<Text> {
        let (is_won, who) = (self.moves.last()?.row.wins(), reviewed.key());
        Some(say!(
            "review-result",
            is_won,
            who,
            guesses = self.moves.len()
        ))
    }

    /// `Perfect play averages 4.3. Guess 4 cost you the most.`
    pub fn headline(&self, reviewed: Reviewed) -> Text {
        let who = reviewed.key();
        let par = say!(
            "perfect-play-averages",
            is_proven = self.par.proven,
            par = format!("{:.1}", self.par.guesses)
        );
        let costliest = self
            .costliest()
            .map(|number| (number, &self.moves[number.index()]));
        par.then(match costliest {
            Some((number, played))
                if let Some((own, best)) = played.lowered_chance()
                    && played.is_mistake() =>
            {
                say!("cut-the-chance", number, who, own, best)
            }
            Some((number, played)) if played.is_mistake() => {
                say!("cost-the-most", number, who)
            }
            Some(_) => say!("no-real-mistake"),
            None => self.praise(),
        })
    }

    /// The one thing for the player to do better, if they made a mistake.
    pub fn tip(&self, variant: &Variant) -> Option<Text> {
        let number = self
            .costliest()
            .filter(|it| self.moves[it.index()].is_mistake())?;
        Some(Lesson::new(variant, self, number).tip())
    }

    /// A few lines for the player: the costliest guess, what was wrong with it, and a better one.
    pub fn advice_text(&self, variant: &Variant) -> Vec<Text> {
        let Some(last) = self.moves.last() else {
            return Vec::new();
        };
        let mut lines = match self.costliest() {
            Some(number) => Lesson::new(variant, self, number).as_the_costliest(),
            None => vec![self.praise()],
        };
        lines.extend(
            (last.long_shot())
                .map(|shot| say!("long-shot-came-off", number = self.moves.len(), shot)),
        );
        lines
    }

    /// A few lines on the last guess alone, as a try at its position.
    pub fn critique_text(&self, variant: &Variant) -> Vec<Text> {
        let last = self.moves.len().checked_sub(1).map(RowNumber::from_index);
        last.map_or_else(Vec::new, |number| {
            Lesson::new(variant, self, number).alone()
        })
    }

    fn praise(&self) -> Text {
        match self.lost().proven {
            true => say!("perfect-play"),
            false => say!("no-better-found"),
        }
    }
}
