//! Parses feedback that is not two counts: a mark for each peg, or the blacks alone.

use mm_core::{Feedback, Mark, Rules};
use mm_words::{Language, Text, say};

use super::tokens::normalise;
use crate::Variant;
use crate::text::{latin_keys, quoted};

/// The signs for a black, a white and no mark, in lower case. The squares are those of Wordle, in both its sets of colours.
const SIGNS: [(&str, Option<Mark>); 3] = [
    ("b●🟩🟧흑", Some(Mark::Black)),
    ("w○🟨🟦백", Some(Mark::White)),
    ("-.·_x⬛⬜", None),
];

/// Whether `plain` has `g` for green or `y` for yellow. Beside those, `b` is for black, which is no mark.
pub(super) fn is_in_wordles_letters(plain: &str) -> bool {
    plain.contains(['g', 'y']) && !plain.contains('w')
}

fn marks(plain: &str) -> Option<Vec<Option<Mark>>> {
    let mark = |sign: char| Some(SIGNS.iter().find(|(signs, _)| signs.contains(sign))?.1);
    let is_sign = |&c: &char| !c.is_whitespace() && !",\u{fe0f}".contains(c);
    // A phone makes one long dash of two short ones.
    let mut signs = plain.replace('—', "--");
    if is_in_wordles_letters(plain) {
        signs = signs
            .replace(['b', 'k'], "-")
            .replace('g', "b")
            .replace('y', "w");
    }
    signs.chars().filter(is_sign).map(mark).collect()
}

fn numbers(text: &str) -> Vec<u8> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter_map(|number| number.parse().ok())
        .take(Rules::MAX_PEGS)
        .collect()
}

impl Variant {
    /// Whether `plain` is how the game itself words `feedback`, in any language.
    fn says(&self, feedback: Feedback, plain: &str) -> bool {
        let words = self.terms().in_words(feedback);
        Language::all().any(|language| normalise(&language.write(&words)) == plain)
    }

    /// Each feedback that the numbers in `text` could mean, if they are places with the blacks first.
    fn places_named(&self, text: &str) -> impl Iterator<Item = Feedback> {
        let named = numbers(text);
        (0..=named.len()).map(move |blacks| {
            let mark = |place: u8| {
                let is_black = named.iter().position(|&it| it == place)? < blacks;
                Some(if is_black { Mark::Black } else { Mark::White })
            };
            Feedback::of_places((1..=self.rules().pegs() as u8).map(mark))
        })
    }

    /// The initials of the game's own marks, unless those are `b` and `w`.
    fn own_initials(&self) -> Option<[char; 2]> {
        let [black, white] = self.terms().typed_marks().map(|mark| mark.chars().next());
        Some([black?, white?]).filter(|&initials| initials != ['b', 'w'])
    }

    /// Replaces the game's own initials with `b` and `w`, if `plain` is clearly written in them.
    fn with_usual_initials(&self, plain: &str) -> String {
        let uses = |initial: char| initial != 'b' && plain.contains(initial);
        match self.own_initials() {
            Some([black, white]) if (uses(black) || uses(white)) && !plain.contains('w') => {
                plain.replace(white, "w").replace(black, "b")
            }
            _ => plain.to_owned(),
        }
    }

    /// Whether `plain` has only `b`s for marks in a game where `b` could mean black or ball.
    pub(super) fn has_a_doubtful_b(&self, plain: &str) -> bool {
        self.own_initials().is_some_and(|[black, white]| {
            white == 'b'
                && plain.contains('b')
                && !is_in_wordles_letters(plain)
                && !plain.contains([black, 'w'])
                && marks(plain).is_some()
        })
    }

    /// Whether `plain` is a `b` for every peg, which a player of Wordle writes for no mark at all.
    pub(super) fn is_all_b(&self, plain: &str) -> bool {
        plain.replace([' ', ','], "") == "b".repeat(self.rules().pegs())
    }

    /// Reads a mark for each peg. Counts are accepted where unambiguous: no mark at all, or a win.
    pub(super) fn read_places(&self, text: &str, plain: &str) -> Result<Feedback, Text> {
        if let Some(said) = self.places_named(plain).find(|&it| self.says(it, plain)) {
            return Ok(said);
        }
        let (kind, pegs, counts) = (self.kind(), self.rules().pegs(), self.counts(plain));
        let text = quoted(text.trim());
        match marks(&self.with_usual_initials(plain)).or_else(|| marks(&latin_keys(plain))) {
            Some(marks) if marks.len() == pegs => Ok(Feedback::of_places(marks)),
            _ if counts == Some(Feedback::NOTHING) => Ok(Feedback::of_places(vec![None; pegs])),
            _ if counts == Some(Feedback::new(pegs as u8, 0)) => {
                Ok(self.rules().winning_feedback())
            }
            Some(marks) if !marks.is_empty() => Err(say!(
                "marks-miscounted",
                text,
                marks = marks.len(),
                kind,
                pegs
            )),
            _ if counts.is_some() => Err(say!("counts-name-no-place", text)),
            _ => Err(say!("not-feedback", text)),
        }
    }

    /// One number, as in `2` and `;2 correct`; or any way of writing two counts, with no white.
    pub(super) fn read_blacks(&self, text: &str, plain: &str) -> Result<Feedback, Text> {
        if let Some(said) = self.rules().feedbacks().find(|&it| self.says(it, plain)) {
            return Ok(said);
        }
        let number = plain.trim_start_matches(';').trim_end_matches("correct");
        let text = quoted(text.trim());
        match (number.trim().parse(), self.counts_or_clue(plain).ok()) {
            (Ok(black), _) => Ok(Feedback::of_blacks(black)),
            (_, Some(counts)) if counts.white() == 0 => Ok(Feedback::of_blacks(counts.black())),
            (_, Some(_)) => Err(say!("whites-are-not-told", text, terms = self.terms())),
            (_, None) => Err(say!("not-feedback", text)),
        }
    }
}
