//! A review in words: how the game went, which guess cost most, and what to do better.

use mm_core::RowNumber;
use mm_notation::Variant;
use mm_words::{Text, say};

use super::critique::Critique;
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
    pub fn remark(&self) -> Option<Text> {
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
        let guesses = self.moves.len();
        Some(say!("review-result", is_won, who, guesses))
    }

    /// `Perfect play averages 4.3. Guess 4 cost you the most.`
    pub fn headline(&self, reviewed: Reviewed) -> Text {
        let who = reviewed.key();
        let (is_proven, par) = (self.par.proven, format!("{:.1}", self.par.guesses));
        let par = say!("perfect-play-averages", is_proven, par);
        let Some(number) = self.costliest() else {
            return par.then(self.praise());
        };
        let played = &self.moves[number.index()];
        par.then(match played.lowered_chance() {
            _ if !played.is_mistake() => say!("no-real-mistake"),
            Some((own, best)) => say!("cut-the-chance", number, who, own, best),
            None => say!("cost-the-most", number, who),
        })
    }

    /// The one thing for the player to do better, if they made a mistake.
    pub fn tip(&self, variant: &Variant) -> Option<Text> {
        let number = self.costliest()?;
        let is_mistake = self.moves[number.index()].is_mistake();
        is_mistake.then(|| Critique::new(variant, self, number).tip())
    }

    /// A few lines for the player: the costliest guess, what was wrong with it, and a better one.
    pub fn advice(&self, variant: &Variant) -> Vec<Text> {
        let Some(last) = self.moves.last() else {
            return Vec::new();
        };
        let mut lines = match self.costliest() {
            Some(number) => Critique::new(variant, self, number).as_the_costliest(),
            None => vec![self.praise()],
        };
        if let Some(shot) = last.long_shot() {
            lines.push(say!("long-shot-came-off", number = self.moves.len(), shot));
        }
        lines
    }

    /// A few lines on the last guess alone, for a player who is retrying that position.
    pub fn critique(&self, variant: &Variant) -> Vec<Text> {
        let last = self.moves.len().checked_sub(1).map(RowNumber::from_index);
        last.map_or_else(Vec::new, |number| {
            Critique::new(variant, self, number).on_its_own()
        })
    }

    fn praise(&self) -> Text {
        match self.lost().proven {
            true => say!("perfect-play"),
            false => say!("no-better-found"),
        }
    }
}
