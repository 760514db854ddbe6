use std::fmt;

use mm_words::{Text, say};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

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

    /// The level as a number from 1 to 5.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A named way of reasoning. It is displayed as its keyword.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    /// What is known breaks a row, or cannot be so.
    Clash,
    /// A row that earned nothing.
    EmptyRow,
    /// The only colour left for a place.
    OnlyColour,
    /// The only place left for a colour.
    OnlyPlace,
    /// No room left for a colour.
    NoRoom,
    /// A row with nothing in place.
    NothingInPlace,
    /// The only pegs that can have earned a row's marks.
    OnlyOnesLeft,
    /// A row whose marks are all accounted for.
    AccountedFor,
    /// A row in which each colour is either in place or not in the code.
    InPlaceOrOut,
    /// How many pegs of the code a row missed, and what they can be.
    Leftovers,
    /// Counting across rows with no colour in common.
    SeparateRows,
    /// Two rows that differ in a few pegs.
    SimilarRows,
    /// Supposing one thing, and soon meeting a clash.
    Supposing,
    /// Supposing one thing, and following it a long way.
    Chain,
    /// Trying the cases one by one.
    Cases,
}

impl Technique {
    /// Every technique, the simplest first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its keyword in JSON and in the records.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The technique with this keyword.
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// Its name as a player sees it.
    pub fn title(self) -> Text {
        say!("technique", name = Text::key(self.name()))
    }

    /// The level of a puzzle in which it is the hardest technique.
    pub fn level(self) -> Level {
        Level(match self {
            Self::Clash
            | Self::EmptyRow
            | Self::OnlyColour
            | Self::OnlyPlace
            | Self::NoRoom
            | Self::NothingInPlace
            | Self::OnlyOnesLeft
            | Self::AccountedFor => 1,
            Self::InPlaceOrOut | Self::Leftovers => 2,
            Self::SeparateRows | Self::SimilarRows => 3,
            Self::Supposing => 4,
            Self::Chain | Self::Cases => 5,
        })
    }
}
