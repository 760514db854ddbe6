use std::fmt;

use mm_core::{
    Code, Feedback, LeadingZero, Mode, Peg, Repeats, Rules, RulesBuilder, RulesError, Scoring,
};
use mm_words::{Subject, Text, ToText, say};

use crate::{Colour, Palette, PaletteKind, Terms};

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

    /// Whether it has colours or digits.
    pub fn kind(&self) -> PaletteKind {
        self.palette.kind()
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

    /// `feedback` in a sentence, where it can be drawn as marks. Only pegs are known by their marks
    /// alone, so other terms keep their words.
    pub fn feedback_text(&self, feedback: Feedback) -> Text {
        let words = self.terms.in_words(feedback);
        let marks = Subject::Feedback(feedback, self.rules.pegs());
        match self.terms {
            Terms::Pegs => words.about(marks),
            _ => Text::join([Text::NOTHING.about(marks), words], ""),
        }
    }

    /// `4 pegs, 6 colours`, for where the pegs themselves are on show.
    pub fn caption(&self) -> Text {
        let rules = self.rules;
        let symbols = self.palette.colours().iter().map(Colour::symbol);
        let parts = [
            Some(say!(
                "board-caption",
                kind = self.kind(),
                pegs = rules.pegs(),
                colours = rules.colours(),
                first = symbols.clone().min(),
                last = symbols.max()
            )),
            (rules.repeats() == Repeats::Forbidden).then_some(say!("no-repeats")),
            self.unusual_scoring().map(scoring_text),
            (rules.mode() == Mode::Hard).then_some(say!("hard-mode-on")),
        ];
        Text::join(parts, ", ")
    }

    /// `4 pegs of BGOPRY`, and any further rule but the number of guesses.
    pub fn board_text(&self) -> Text {
        let (rules, symbols) = (self.rules, self.palette.symbols());
        let parts = [
            Some(say!(
                "board-size",
                kind = self.kind(),
                pegs = rules.pegs(),
                symbols
            )),
            (rules.repeats() == Repeats::Forbidden).then_some(say!("no-repeats")),
            (rules.leading_zero() == LeadingZero::Forbidden).then_some(say!("no-leading-zero")),
            self.unusual_scoring().map(scoring_text),
            (rules.mode() == Mode::Hard).then_some(say!("hard")),
        ];
        Text::join(parts, ", ")
    }

    /// Its scoring, unless that is two counts, which goes without saying.
    pub fn unusual_scoring(&self) -> Option<Scoring> {
        Some(self.rules.scoring()).filter(|&scoring| scoring != Scoring::Counts)
    }

    /// Text that is equal for rules with the same legal codes and scoring. The daily code is drawn
    /// from it, so it never changes.
    pub fn code_set(&self) -> String {
        let mut symbols: Vec<char> = self
            .palette
            .colours()
            .iter()
            .map(|it| it.symbol())
            .collect();
        symbols.sort_unstable();
        let (symbols, rules) = (String::from_iter(symbols), self.rules);
        let scoring = self.unusual_scoring().map_or("", Scoring::name);
        format!(
            "{} {symbols} {}{scoring}",
            rules.pegs(),
            rules.codes().count()
        )
    }
}

/// `a mark on each peg`.
pub fn scoring_text(scoring: Scoring) -> Text {
    say!("scoring", name = scoring)
}

/// `4 pegs of BGOPRY, 12 guesses`, and any further rule.
impl ToText for Variant {
    fn to_text(&self) -> Text {
        Text::join(
            [
                self.board_text(),
                say!("guess-limit", guesses = self.rules.guesses()),
            ],
            ", ",
        )
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_text().fmt(f)
    }
}
