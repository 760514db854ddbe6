//! The phrases that arguments are made of, for colours and for digits.

use mm_core::Peg;
use mm_notation::{PaletteKind, Terms, Variant};
use mm_words::{Place, Text, say};

use crate::Counted;
use crate::claim::Claim;
use crate::group::Colours;

/// A clause names no more colours than this.
const MOST_NAMED: usize = 8;

/// The places that this many colours are barred from are given as one list.
const LISTED_FROM: usize = 3;

/// Phrases in the terms of one variant.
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
        colours.into_iter().map(|peg| self.colour(peg)).collect()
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

    /// `count` of the kind of marks that are `counted`.
    pub(crate) fn counted(self, counted: Counted, count: u8) -> Text {
        match counted {
            Counted::All => self.marks(count),
            Counted::Black => self.blacks(count),
            Counted::White => self.whites(count),
        }
    }

    /// `Red, two Greens and another Blue`.
    pub(crate) fn copies(self, group: &Colours) -> Text {
        let phrase = |(colour, from, to): (Peg, u8, u8)| {
            let (colour, count) = (self.colour(colour), to - from);
            say!("so-many-of", colour, count, is_extra = from > 0)
        };
        // "An extra" would seem to go with any colour after it.
        let mut members: Vec<_> = group.members(self.0.rules()).collect();
        members.sort_by_key(|&(_, from, _)| from > 0);
        Text::all_of(members.into_iter().map(phrase))
    }

    /// `there is no Red or Blue`, `Green is in place 2`: a clause for each kind of claim.
    pub(crate) fn clauses(self, claims: &[Claim]) -> Vec<Text> {
        let mut clauses = self.counts(claims);
        clauses.extend(self.placings(claims));
        clauses.extend(self.bars(claims));
        clauses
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
            claims.contains(&Claim::AtLeast(colour, count))
                && claims.contains(&Claim::AtMost(colour, count))
        };
        let those = |claim: fn(Peg, u8) -> Claim, count: u8| {
            let is_claimed = |&it: &Peg| claims.contains(&claim(it, count)) && !is_exact(it, count);
            self.colours(rules.palette().filter(is_claimed))
        };
        let mut clauses = Vec::new();
        for &claim in claims {
            let Claim::AtLeast(it, count) = claim else {
                continue;
            };
            if is_exact(it, count) {
                clauses.push(say!("exactly-so-many", count, colour = self.colour(it)));
            } else if count >= 2 {
                clauses.push(say!("at-least-so-many", count, colour = self.colour(it)));
            }
        }
        for names in those(Claim::AtLeast, 1).chunks(MOST_NAMED) {
            let colours = Text::all_of(names);
            clauses.push(say!("in-the-code", count = names.len(), colours));
        }
        for names in those(Claim::AtMost, 0).chunks(MOST_NAMED) {
            clauses.push(say!("not-in-the-code", colours = Text::none_of(names)));
        }
        for count in 1..=rules.pegs() as u8 {
            for names in those(Claim::AtMost, count).chunks(MOST_NAMED) {
                let (colour_count, colours) = (names.len(), Text::all_of(names));
                clauses.push(say!("at-most-so-many", count, colour_count, colours));
            }
        }
        clauses
    }

    fn placings(self, claims: &[Claim]) -> Vec<Text> {
        let clause = |(places, colour): (Vec<Place>, Peg)| {
            let (colour, count) = (self.colour(colour), places.len());
            say!("in-places", colour, count, places = Text::all_of(places))
        };
        let placings = self.places_by_colour(claims, Claim::Is);
        placings.into_iter().map(clause).collect()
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
        let phrases = bars
            .into_iter()
            .map(|(places, colour)| (Text::none_of(places), self.colour(colour)));
        if phrases.len() >= LISTED_FROM {
            let pegs = phrases.map(|(places, colour)| say!("colour-in-places", colour, places));
            return vec![say!("all-ruled-out", pegs = Text::join(pegs, ", "))];
        }
        Vec::from_iter(phrases.map(|(places, colour)| say!("not-in-places", colour, places)))
    }

    /// For each colour, the places of which `claims` hold this kind of `claim`, leftmost first.
    fn places_by_colour(
        self,
        claims: &[Claim],
        claim: fn(usize, Peg) -> Claim,
    ) -> Vec<(Vec<Place>, Peg)> {
        let rules = self.0.rules();
        let places = |colour: Peg| {
            let is_claimed = |&place: &usize| claims.contains(&claim(place, colour));
            (0..rules.pegs()).filter(is_claimed).map(Place).collect()
        };
        let mut all: Vec<(Vec<Place>, Peg)> = rules.palette().map(|it| (places(it), it)).collect();
        all.retain(|(places, _)| !places.is_empty());
        all.sort();
        all
    }
}
