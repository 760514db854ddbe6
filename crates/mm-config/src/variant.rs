use std::fmt;

use mm_core::{LeadingZero, Mode, Repeats, Rules, RulesBuilder, RulesError};

use crate::text::counted;
use crate::{Palette, PaletteKind, Terms};

/// One game as a player meets it: the rules, their palette, and the words for feedback.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    rules: Rules,
    palette: Palette,
    terms: Terms,
}

impl Variant {
    /// `rules`, with as many colours as `palette` has.
    ///
    /// # Errors
    /// There can be no game under those rules.
    pub fn new(rules: RulesBuilder, palette: Palette, terms: Terms) -> Result<Self, RulesError> {
        let rules = rules.colours(palette.colours().len()).build()?;
        Ok(Self {
            rules,
            palette,
            terms,
        })
    }

    /// The bare rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The colours or digits.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// The words for feedback.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// The word for one hole of a code: `peg` or `digit`.
    pub fn peg_word(&self) -> &'static str {
        self.word("peg")
    }

    /// The word for one entry of the palette: `colour` or `digit`.
    pub fn colour_word(&self) -> &'static str {
        self.word("colour")
    }

    fn word(&self, for_colours: &'static str) -> &'static str {
        match self.palette.kind() {
            PaletteKind::Colours => for_colours,
            PaletteKind::Digits => "digit",
        }
    }
}

/// `4 pegs of BGOPRY, 12 guesses`, and any further rule.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, symbols) = (self.rules, self.palette.symbols());
        write!(f, "{} of {symbols}", counted(rules.pegs(), self.peg_word()))?;
        if rules.repeats() == Repeats::Forbidden {
            f.write_str(", no repeats")?;
        }
        if rules.leading_zero() == LeadingZero::Forbidden {
            f.write_str(", no leading 0")?;
        }
        if rules.mode() == Mode::Hard {
            f.write_str(", hard")?;
        }
        write!(f, ", {}", counted(rules.guesses(), "guess"))
    }
}
