//! Feedback that is not two counts: a mark for each peg, or the blacks alone.

use mm_core::{Feedback, Mark, Rules};
use mm_words::{Language, Text, say};

use super::feedback::plain;
use crate::Variant;
use crate::text::{latin_keys, quoted};

/// The signs for a black, a white and no mark, in lower case. The squares are those of Wordle.
const SIGNS: [(&str, Option<Mark>); 3] = [
    ("b●🟩흑", Some(Mark::Black)),
    ("w○🟨백", Some(Mark::White)),
    ("-.·_x⬛⬜", None),
];

fn marks(plain: &str) -> Option<Vec<Option<Mark>>> {
    let mark = |sign: char| {
        SIGNS
            .iter()
            .find(|(signs, _)| signs.contains(sign))
            .map(|&(_, mark)| mark)
    };
    // A phone makes one long dash of two short ones.
    let signs = plain.replace('—', "--");
    signs
        .chars()
        .filter(|&sign| !sign.is_whitespace() && !",\u{fe0f}".contains(sign))
        .map(mark)
        .collect()
}

fn numbers(text: &str) -> Vec<u8> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter_map(|number| number.parse().ok())
        .take(Rules::MAX_PEGS)
        .collect()
}

impl Variant {
    /// The one of `meanings` for which the game itself says `text`, in any language.
    fn as_said(
        &self,
        text: &str,
        mut meanings: impl Iterator<Item = Feedback>,
    ) -> Option<Feedback> {
        meanings.find(|&feedback| {
            Language::all()
                .any(|language| plain(&language.write(&self.terms().in_words(feedback))) == text)
        })
    }

    /// What the numbers of `text` could mean as places, of which the black ones come first.
    fn places_named(&self, text: &str) -> impl Iterator<Item = Feedback> {
        let named = numbers(text);
        (0..=named.len()).map(move |blacks| {
            let mark = |place: u8| {
                Some(if named.iter().position(|&it| it == place)? < blacks {
                    Mark::Black
                } else {
                    Mark::White
                })
            };
            Feedback::of_places((1..=self.rules().pegs() as u8).map(mark))
        })
    }

    /// The initials of the game's own marks, unless those are `b` and `w`.
    fn own_initials(&self) -> Option<[char; 2]> {
        let [black, white] = self
            .terms()
            .marks()
            .map(|mark| mark.to_lowercase().chars().next());
        Some([black?, white?]).filter(|&initials| initials != ['b', 'w'])
    }

    /// `plain` with `b` and `w` for the game's own initials, if it is plainly written in those.
    fn with_usual_initials(&self, plain: &str) -> String {
        let own = self.own_initials().filter(|own| {
            own.iter().any(|&it| it != 'b' && plain.contains(it)) && !plain.contains('w')
        });
        let usual = |sign: char| {
            own.and_then(|own| {
                own.into_iter()
                    .zip(['b', 'w'])
                    .find(|&(own, _)| own == sign)
            })
            .map_or(sign, |(_, usual)| usual)
        };
        plain.chars().map(usual).collect()
    }

    /// Whether `plain` has only `b`s for marks, in a game whose own `b` is for a wrong place.
    pub(super) fn has_a_doubtful_b(&self, plain: &str) -> bool {
        self.own_initials().is_some_and(|[black, white]| {
            white == 'b'
                && plain.contains('b')
                && !plain.contains([black, 'w'])
                && marks(plain).is_some()
        })
    }

    /// Counts will do where they leave no doubt: for no mark at all, and for the win.
    pub(super) fn read_places(&self, text: &str, plain: &str) -> Result<Feedback, Text> {
        if let Some(said) = self.as_said(plain, self.places_named(plain)) {
            return Ok(said);
        }
        let (pegs, counts) = (self.rules().pegs(), self.counts(plain));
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
                kind = self.kind(),
                pegs
            )),
            _ if counts.is_some() => Err(say!("counts-name-no-place", text)),
            _ => Err(say!("not-feedback", text)),
        }
    }

    /// One number, as in `2` and `;2 correct`; or any way of writing two counts, with no white.
    pub(super) fn read_blacks(&self, text: &str, plain: &str) -> Result<Feedback, Text> {
        if let Some(said) = self.as_said(plain, self.rules().feedbacks()) {
            return Ok(said);
        }
        let number = plain
            .trim_start_matches(';')
            .trim_end_matches("correct")
            .trim()
            .parse();
        let text = quoted(text.trim());
        match (number, self.counts(plain).or_else(|| self.clue(plain).ok())) {
            (Ok(black), _) => Ok(Feedback::of_blacks(black)),
            (_, Some(counts)) if counts.white() == 0 => Ok(Feedback::of_blacks(counts.black())),
            (_, Some(_)) => Err(say!("whites-are-not-told", text, terms = self.terms())),
            (_, None) => Err(say!("not-feedback", text)),
        }
    }
}
