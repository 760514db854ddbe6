//! The phrases that arguments are made of, for colours and for digits.

use mm_config::text::{counted, list};
use mm_config::{PaletteKind, Variant};
use mm_core::Peg;

use crate::claim::Claim;
use crate::group::{Colours, Places};
use crate::rows::Cited;

const NUMBERS: [&str; 11] = [
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];
const ORDINALS: [&str; 10] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
];

pub(crate) struct Words<'a>(pub(crate) &'a Variant);

/// `text` with a capital at its start.
pub(crate) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    (letters.next().into_iter().flat_map(char::to_uppercase))
        .chain(letters)
        .collect()
}

/// Small numbers are spelt out, so that none is taken for a digit of the code.
pub(crate) fn number(count: u8) -> String {
    (NUMBERS.get(usize::from(count))).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// `one mark`, `two marks`.
pub(crate) fn some(count: u8, noun: &str) -> String {
    counted(count, noun).replacen(&count.to_string(), &number(count), 1)
}

/// Whole clauses as one sentence's worth. They may hold lists of their own, so commas part them.
fn clauses(clauses: &[String]) -> String {
    match clauses {
        [first, second] if !first.contains(" and ") && !first.contains(" or ") => {
            format!("{first} and {second}")
        }
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{}, and {last}", earlier.join(", "))
        }
        _ => clauses.concat(),
    }
}

impl Words<'_> {
    fn has_digits(&self) -> bool {
        self.0.palette().kind() == PaletteKind::Digits
    }

    /// `peg` or `digit`.
    pub(crate) fn peg_word(&self) -> &'static str {
        self.0.peg_word()
    }

    /// `colour` or `digit`.
    pub(crate) fn colour_word(&self) -> &'static str {
        self.0.colour_word()
    }

    /// `Red`, or `7`.
    pub(crate) fn name(&self, colour: Peg) -> &str {
        self.0.palette().colour(colour).name()
    }

    /// `Red`, or `the 7`.
    pub(crate) fn the(&self, colour: Peg) -> String {
        let article = if self.has_digits() { "the " } else { "" };
        format!("{article}{}", self.name(colour))
    }

    /// `a Red`, or `an 8`.
    fn a(&self, colour: Peg) -> String {
        let name = self.name(colour);
        let article = if name.starts_with(['A', 'E', 'I', 'O', 'U', '8']) {
            "an"
        } else {
            "a"
        };
        format!("{article} {name}")
    }

    /// `one Red`, or `two Reds`.
    pub(crate) fn several(&self, count: u8, colour: Peg) -> String {
        some(count, self.name(colour))
    }

    /// `peg 2`, `pegs 1 and 3`, or `place 2` among digits.
    pub(crate) fn holes(&self, holes: &[usize], conjunction: &str) -> String {
        let word = if self.has_digits() { "place" } else { "peg" };
        let plural = if holes.len() > 1 && conjunction == "and" {
            "s"
        } else {
            ""
        };
        format!(
            "{word}{plural} {}",
            list(holes.iter().map(|hole| hole + 1), conjunction)
        )
    }

    pub(crate) fn hole(&self, hole: usize) -> String {
        self.holes(&[hole], "and")
    }

    /// `row 2, BBGG,`
    pub(crate) fn row(&self, cited: Cited) -> String {
        format!(
            "row {}, {},",
            cited.number,
            self.0.write_code(cited.row.guess)
        )
    }

    /// `row 2, BBGG, earned three marks`
    pub(crate) fn earned(&self, cited: Cited) -> String {
        match cited.marks() {
            0 => format!("{} earned nothing", self.row(cited)),
            1 => format!("{} earned one mark", self.row(cited)),
            marks => format!("{} earned {} in all", self.row(cited), some(marks, "mark")),
        }
    }

    /// `row 2, BBGG, has one peg in place`
    pub(crate) fn in_place(&self, cited: Cited) -> String {
        match cited.black() {
            0 => format!("{} has nothing in place", self.row(cited)),
            black => format!(
                "{} has {} in place",
                self.row(cited),
                some(black, self.peg_word())
            ),
        }
    }

    /// `one white`, or `two balls`.
    pub(crate) fn whites(&self, count: u8) -> String {
        let word = self.0.terms().marks()[1];
        if count == 0 {
            format!("no {word}")
        } else {
            some(count, word)
        }
    }

    /// `Red and a second Blue`.
    pub(crate) fn colours(&self, group: &Colours) -> String {
        let phrase = |(colour, from, to): (Peg, u8, u8)| match (from, to) {
            (0, 1) => self.a(colour),
            (0, _) => self.several(to, colour),
            _ => format!(
                "a {} {}",
                list(&ORDINALS[from.into()..to.into()], "and"),
                self.name(colour)
            ),
        };
        list(group.members(self.0.rules()).map(phrase), "and")
    }

    /// The holes of `group`.
    pub(crate) fn places(&self, group: &Places) -> String {
        self.holes(
            &group.members().map(|(hole, _)| hole).collect::<Vec<_>>(),
            "and",
        )
    }

    /// `there is no Red or Blue, and peg 2 is Green`.
    pub(crate) fn claims(&self, claims: &[Claim]) -> String {
        clauses(
            &[
                self.counts(claims),
                self.placings(claims),
                self.bars(claims),
            ]
            .concat(),
        )
    }

    fn counts(&self, claims: &[Claim]) -> Vec<String> {
        let (mut present, mut absent) = (Vec::new(), Vec::new());
        let is_exact = |colour: Peg, count: u8| {
            claims.contains(&Claim::AtLeast(colour, count))
                && claims.contains(&Claim::AtMost(colour, count))
        };
        let there = |count: u8| if count > 1 { "there are" } else { "there is" };
        let mut exact = Vec::new();
        let mut limited: Vec<(u8, Vec<Peg>)> = Vec::new();
        for &claim in claims {
            match claim {
                Claim::AtLeast(colour, count) if is_exact(colour, count) => {
                    exact.push(format!(
                        "{} exactly {}",
                        there(count),
                        self.several(count, colour)
                    ));
                }
                Claim::AtMost(colour, count) if is_exact(colour, count) => {}
                Claim::AtLeast(colour, 1) => present.push((1, self.a(colour))),
                Claim::AtLeast(colour, count) => present.push((count, self.several(count, colour))),
                Claim::AtMost(colour, 0) => absent.push(self.name(colour)),
                Claim::AtMost(colour, count) => {
                    match limited.iter_mut().find(|limit| limit.0 == count) {
                        Some((_, colours)) => colours.push(colour),
                        None => limited.push((count, vec![colour])),
                    }
                }
                Claim::Is(..) | Claim::IsNot(..) => {}
            }
        }
        let present = present.first().map(|&(count, _)| {
            let at_least = if present.iter().any(|found| found.0 > 1) {
                " at least"
            } else {
                ""
            };
            format!(
                "{}{at_least} {}",
                there(count),
                list(present.iter().map(|found| &found.1), "and")
            )
        });
        let absent = absent
            .first()
            .map(|_| format!("there is no {}", list(&absent, "or")));
        let limited = limited.iter().map(|(count, colours)| match colours[..] {
            [colour] => format!("{} at most {}", there(*count), self.several(*count, colour)),
            _ => {
                let names = list(colours.iter().map(|&colour| self.name(colour)), "and");
                format!(
                    "{} at most {} each of {names}",
                    there(*count),
                    number(*count)
                )
            }
        });
        exact
            .into_iter()
            .chain(present)
            .chain(absent)
            .chain(limited)
            .collect()
    }

    fn placings(&self, claims: &[Claim]) -> Vec<String> {
        let placed = |colour: Peg| {
            let holes = self.holes_where(claims, |hole| Claim::Is(hole, colour));
            let verb = if holes.len() > 1 { "are" } else { "is" };
            let phrase = format!("{} {verb} {}", self.holes(&holes, "and"), self.the(colour));
            Some((*holes.first()?, phrase))
        };
        let mut phrases: Vec<(usize, String)> =
            self.0.rules().palette().filter_map(placed).collect();
        phrases.sort();
        phrases.into_iter().map(|(_, phrase)| phrase).collect()
    }

    fn bars(&self, claims: &[Claim]) -> Vec<String> {
        let bars = || {
            claims.iter().filter_map(|claim| match *claim {
                Claim::IsNot(hole, colour) => Some((hole, colour)),
                _ => None,
            })
        };
        if let Some((hole, _)) = bars().next()
            && bars().all(|bar| bar.0 == hole)
        {
            let colours = bars().map(|(_, colour)| self.the(colour));
            return vec![format!(
                "{} is not {}",
                self.hole(hole),
                list(colours, "or")
            )];
        }
        let barred = |colour: Peg| {
            let holes = self.holes_where(claims, |hole| Claim::IsNot(hole, colour));
            let phrase = format!(
                "{} is not in {}",
                self.the(colour),
                self.holes(&holes, "or")
            );
            Some((*holes.first()?, phrase))
        };
        let mut phrases: Vec<(usize, String)> =
            self.0.rules().palette().filter_map(barred).collect();
        phrases.sort();
        phrases.into_iter().map(|(_, phrase)| phrase).collect()
    }

    fn holes_where(&self, claims: &[Claim], claim: impl Fn(usize) -> Claim) -> Vec<usize> {
        (0..self.0.rules().pegs())
            .filter(|&hole| claims.contains(&claim(hole)))
            .collect()
    }
}
