use mm_words::{Text, say};
use std::fmt;

/// How hard a technique or a puzzle is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The level that suits a child.
    pub const EASIEST: Self = Self(1);
    /// The level that stretches an expert.
    pub const HARDEST: Self = Self(5);

    /// The level of this number, or `None` unless it is from 1 to 5.
    pub const fn new(number: u8) -> Option<Self> {
        if Self::EASIEST.0 <= number && number <= Self::HARDEST.0 {
            Some(Self(number))
        } else {
            None
        }
    }

    /// Its number.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

macro_rules! techniques {
    ($($technique:ident = $name:literal, $level:literal, $about:literal;)+) => {
        /// A named way of reasoning.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $name, "`: ", $about, ".")] $technique,)+
        }

        impl Technique {
            /// Every technique, the simplest first.
            pub const ALL: &[Self] = &[$(Self::$technique),+];

            /// What JSON and the records call it.
            pub fn name(self) -> &'static str {
                match self { $(Self::$technique => $name,)+ }
            }

            /// The level of a puzzle in which it is the hardest technique.
            pub fn level(self) -> Level {
                match self { $(Self::$technique => Level($level),)+ }
            }

            /// A few words on it.
            pub fn about(self) -> &'static str {
                match self { $(Self::$technique => $about,)+ }
            }
        }
    };
}

techniques! {
    Clash = "clash", 1, "what is known breaks a row, or cannot be so";
    EmptyRow = "empty-row", 1, "a row that earned nothing";
    OnlyColour = "only-colour", 1, "the only colour left for a place";
    OnlyPlace = "only-place", 1, "the only place left for a colour";
    NoRoom = "no-room", 1, "no room left for a colour";
    NothingInPlace = "nothing-in-place", 1, "a row with nothing in place";
    OnlyOnesLeft = "only-ones-left", 1, "the only pegs that can have earned a row's marks";
    AccountedFor = "accounted-for", 1, "a row whose marks are all accounted for";
    InPlaceOrOut = "in-place-or-out", 2, "a row in which each colour is either in place or not in the code";
    Leftovers = "leftovers", 2, "how many pegs of the code a row missed, and what they can be";
    SeparateRows = "separate-rows", 3, "counting across rows with no colour in common";
    SimilarRows = "similar-rows", 3, "two rows that differ in a few pegs";
    Supposing = "supposing", 4, "supposing one thing, and soon meeting a clash";
    Chain = "chain", 5, "supposing one thing, and following it a long way";
    Cases = "cases", 5, "trying the cases one by one";
}

impl Technique {
    /// What a player sees it called.
    pub fn name_text(self) -> Text {
        say!("technique", name = Text::key(self.name()))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
