//! The phrases that arguments are made of, for colours and for digits.

use mm_config::{PaletteKind, Terms, Variant};
use mm_core::Peg;
use mm_words::{Place, Text, say};

use crate::claim::Claim;
use crate::group::Colours;

/// A clause names no more colours than this.
const MOST_NAMED: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Words<'a>(pub(crate) &'a Variant);

impl Words<'_> {
    pub(crate) fn kind(self) -> PaletteKind {
        self.0.kind()
    }

    pub(crate) fn terms(self) -> Terms {
        self.0.terms()
    }

    pub(crate) fn colour(self, colour: Peg) -> Text {
        self.0.colour_text(colour)
    }

    pub(crate) fn colours(self, colours: impl IntoIterator<Item = Peg>) -> Vec<Text> {
        colours
            .into_iter()
            .map(|colour| self.colour(colour))
            .collect()
    }

    /// `two marks`, or `two right digits`.
    pub(crate) fn marks(self, count: u8) -> Text {
        say!("so-many-marks", kind = self.kind(), count)
    }

    /// `two blacks`, or `two strikes`.
    pub(crate) fn blacks(self, count: u8) -> Text {
        say!("so-many-blacks", terms = self.terms(), count)
    }

    /// `two whites`, or `two balls`.
    pub(crate) fn whites(self, count: u8) -> Text {
        say!("so-many-whites", terms = self.terms(), count)
    }

    /// `Red, two Greens and another Blue`.
    pub(crate) fn copies(self, group: &Colours) -> Text {
        let phrase = |(colour, from, to): (Peg, u8, u8)| {
            say!(
                "so-many-of",
                colour = self.colour(colour),
                count = to - from,
                is_extra = from > 0
            )
        };
        // "An extra" would seem to go with any colour after it.
        let mut members: Vec<_> = group.members(self.0.rules()).collect();
        members.sort_by_key(|&(_, from, _)| from > 0);
        Text::all_of(members.into_iter().map(phrase))
    }

    /// `there is no Red or Blue`, `Green is in place 2`: a clause for each kind of claim.
    pub(crate) fn clauses(self, claims: &[Claim]) -> Vec<Text> {
        [
            self.counts(claims),
            self.placings(claims),
            self.bars(claims),
        ]
        .concat()
    }

    /// All of `claims` as one clause.
    pub(crate) fn clause(self, claims: &[Claim]) -> Text {
        let clauses = self.clauses(claims).into_iter();
        clauses
            .reduce(|first, second| say!("and-also", first, second))
            .unwrap_or_default()
    }

    fn counts(self, claims: &[Claim]) -> Vec<Text> {
        let rules = self.0.rules();
        let is_exact = |colour: Peg, count: u8| {
            [Claim::AtLeast(colour, count), Claim::AtMost(colour, count)]
                .iter()
                .all(|claim| claims.contains(claim))
        };
        let those = |claim: fn(Peg, u8) -> Claim, count: u8| {
            let colours = rules
                .palette()
                .filter(|&it| claims.contains(&claim(it, count)) && !is_exact(it, count));
            let names = self.colours(colours);
            names
                .chunks(MOST_NAMED)
                .map(<[Text]>::to_vec)
                .collect::<Vec<_>>()
        };
        let mut clauses = Vec::new();
        for &claim in claims {
            clauses.extend(match claim {
                Claim::AtLeast(it, count) if is_exact(it, count) => {
                    Some(say!("exactly-so-many", count, colour = self.colour(it)))
                }
                Claim::AtLeast(it, count @ 2..) => {
                    Some(say!("at-least-so-many", count, colour = self.colour(it)))
                }
                _ => None,
            });
        }
        for names in those(Claim::AtLeast, 1) {
            clauses.push(say!(
                "in-the-code",
                count = names.len(),
                colours = Text::all_of(&names)
            ));
        }
        for names in those(Claim::AtMost, 0) {
            clauses.push(say!("not-in-the-code", colours = Text::none_of(&names)));
        }
        for count in 1..=rules.pegs() as u8 {
            for names in those(Claim::AtMost, count) {
                clauses.push(say!(
                    "at-most-so-many",
                    count,
                    colour_count = names.len(),
                    colours = Text::all_of(&names)
                ));
            }
        }
        clauses
    }

    fn placings(self, claims: &[Claim]) -> Vec<Text> {
        let clause = |(places, colour): (Vec<Place>, Peg)| {
            say!(
                "in-places",
                colour = self.colour(colour),
                count = places.len(),
                places = Text::all_of(&places)
            )
        };
        self.places_by_colour(claims, Claim::Is)
            .into_iter()
            .map(clause)
            .collect()
    }

    fn bars(self, claims: &[Claim]) -> Vec<Text> {
        let bars = self.places_by_colour(claims, Claim::IsNot);
        if let [(places, _), _, ..] = &bars[..]
            && let [place] = places[..]
            && bars.iter().all(|(others, _)| others == places)
        {
            let names = self.colours(bars.iter().map(|&(_, colour)| colour));
            let clause =
                |names: &[Text]| say!("place-is-not", place, colours = Text::none_of(names));
            return names.chunks(MOST_NAMED).map(clause).collect();
        }
        let clause = |(places, colour): (Vec<Place>, Peg)| {
            say!(
                "not-in-places",
                colour = self.colour(colour),
                places = Text::none_of(places)
            )
        };
        bars.into_iter().map(clause).collect()
    }

    /// The places of each colour that `claims` have such a `claim` of, from the left.
    fn places_by_colour(
        self,
        claims: &[Claim],
        claim: fn(usize, Peg) -> Claim,
    ) -> Vec<(Vec<Place>, Peg)> {
        let rules = self.0.rules();
        let places = |colour: Peg| {
            (0..rules.pegs())
                .filter(|&hole| claims.contains(&claim(hole, colour)))
                .map(Place)
                .collect()
        };
        let mut all: Vec<(Vec<Place>, Peg)> = rules.palette().map(|it| (places(it), it)).collect();
        all.retain(|(places, _)| !places.is_empty());
        all.sort();
        all
    }
}
