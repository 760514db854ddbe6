use std::fmt;

use mm_core::{
    Code, Feedback, LeadingZero, Mode, Peg, Repeats, Rules, RulesBuilder, RulesError, Scoring,
};
use mm_words::{Subject, Text, ToText, say};

use crate::{Palette, PaletteKind, Terms};

/// A playable game: its rules, its palette, and its words for feedback.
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
    /// The rules are invalid with that many colours.
    pub fn new(rules: RulesBuilder, palette: Palette, terms: Terms) -> Result<Self, RulesError> {
        let rules = rules.colours(palette.colours().len()).build()?;
        Ok(Self {
            rules,
            palette,
            terms,
        })
    }

    /// The rules, without names for the colours.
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

    /// Whether it has colours or digits.
    pub fn kind(&self) -> PaletteKind {
        self.palette.kind()
    }

    /// `code` as its symbols: `BBGR`.
    pub fn write_code(&self, code: Code) -> String {
        let symbol = |&peg: &Peg| self.palette.colour(peg).symbol();
        code.pegs().iter().map(symbol).collect()
    }

    /// `code` in a sentence, where it can be drawn as pegs.
    pub fn code_text(&self, code: Code) -> Text {
        let swatch = |&peg: &Peg| self.palette.colour(peg).swatch();
        Text::verbatim(self.write_code(code))
            .about(Subject::Code(code.pegs().iter().map(swatch).collect()))
    }

    /// The colour of `peg` in a sentence.
    pub fn colour_text(&self, peg: Peg) -> Text {
        self.palette.colour(peg).to_text()
    }

    /// `feedback` in a sentence, where it can be drawn as marks. Drawn marks replace the words
    /// only for [`Terms::Pegs`]; other terms show both.
    pub fn feedback_text(&self, feedback: Feedback) -> Text {
        let words = self.terms.in_words(feedback);
        let marks = Subject::Feedback(feedback, self.rules.pegs());
        match self.terms {
            Terms::Pegs => words.about(marks),
            _ => Text::join([Text::NOTHING.about(marks), words], ""),
        }
    }

    /// A short description, for screens that also draw the pegs: `4 pegs, 6 colours`.
    pub fn caption(&self) -> Text {
        let (rules, kind, symbols) = (self.rules, self.kind(), self.palette.symbols());
        let (pegs, colours) = (rules.pegs(), rules.colours());
        let (first, last) = (symbols.chars().min(), symbols.chars().max());
        self.with_further_rules(
            say!("board-caption", kind, pegs, colours, first, last),
            say!("hard-mode-on"),
        )
    }

    /// Describes every rule except the number of guesses: `4 pegs of BGOPRY, no repeats`.
    pub fn board(&self) -> Text {
        let (rules, kind, symbols) = (self.rules, self.kind(), self.palette.symbols());
        self.with_further_rules(
            say!("board-size", kind, pegs = rules.pegs(), symbols),
            say!("hard"),
        )
    }

    /// `size`, and then every rule that is not the usual one. `hard` is the word for that mode.
    fn with_further_rules(&self, size: Text, hard: Text) -> Text {
        let rules = self.rules;
        let parts = [
            Some(size),
            (rules.repeats() == Repeats::Forbidden).then_some(say!("no-repeats")),
            (rules.leading_zero() == LeadingZero::Forbidden).then_some(say!("no-leading-zero")),
            self.unusual_scoring().map(scoring_text),
            (rules.mode() == Mode::Hard).then_some(hard),
        ];
        Text::join(parts, ", ")
    }

    /// The scoring, or `None` for the default of two counts.
    pub fn unusual_scoring(&self) -> Option<Scoring> {
        Some(self.rules.scoring()).filter(|&scoring| scoring != Scoring::Counts)
    }

    /// A key that is equal for variants with the same legal codes and scoring. It seeds the daily
    /// code, so it must never change.
    pub fn code_set(&self) -> String {
        let mut symbols: Vec<char> = self.palette.symbols().chars().collect();
        symbols.sort_unstable();
        let symbols = String::from_iter(symbols);
        let (pegs, codes) = (self.rules.pegs(), self.rules.codes().count());
        let scoring = self.unusual_scoring().map_or("", Scoring::name);
        format!("{pegs} {symbols} {codes}{scoring}")
    }
}

/// Describes `scoring`: `a mark on each peg`.
pub fn scoring_text(scoring: Scoring) -> Text {
    say!("scoring", name = scoring)
}

/// `4 pegs of BGOPRY, 12 guesses`, and any further rule.
impl ToText for Variant {
    fn to_text(&self) -> Text {
        let limit = say!("guess-limit", guesses = self.rules.guesses());
        Text::join([self.board(), limit], ", ")
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_text().fmt(f)
    }
}
