use mm_core::{Code, CodeError, LeadingZero, Peg};
use mm_words::{Text, ToText, say};

use super::NotationError;
use crate::text::{latin_keys, quoted, suggestion, tidy};
use crate::{Colour, PaletteKind, Variant};

/// Ten of the longest names fit in this many characters, however their accents are written.
const LONGEST_CODE: usize = 1000;

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '-' | '、' | '\u{2010}'..='\u{2015}')
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

impl Variant {
    /// `code` as colour numbers: `1122`. It is `None` for digits, or if a number is over 9.
    pub fn write_numbers(&self, code: Code) -> Option<String> {
        let number = |peg: &Peg| char::from_digit(peg.index() as u32 + 1, 10);
        (self.palette().kind() == PaletteKind::Colours)
            .then(|| code.pegs().iter().map(number).collect())?
    }

    /// A legal code, as varied as the palette allows, to show how one is written.
    pub fn example(&self) -> Code {
        let rules = self.rules();
        let from = usize::from(rules.leading_zero() == LeadingZero::Forbidden);
        let first = rules.codes().get(0).expect("all rules have a legal code");
        first.map(|position, peg| Peg::new((from + position) % rules.colours()).unwrap_or(peg))
    }

    /// Reads a legal code: symbols in either case, colour names or colour numbers, with or
    /// without spaces, commas or hyphens between them.
    ///
    /// # Errors
    /// A sentence that names what is wrong with it.
    pub fn read_code(&self, text: &str) -> Result<Code, NotationError> {
        if let Some(code) = self.read_written(text.trim()) {
            return Ok(code);
        }
        let mut symbols = text.chars().filter(|&c| !is_separator(c));
        if symbols.nth(LONGEST_CODE).is_some() {
            let (kind, pegs) = (self.kind(), self.rules().pegs());
            return Err(NotationError(say!("code-far-too-long", kind, pegs)));
        }
        let text = tidy(text);
        self.read_typed(&text)
            .or_else(|error| self.read_in_another_script(&text).unwrap_or(Err(error)))
    }

    /// Reads colours named in another language, or their letters typed with the keyboard left in
    /// Hangul. It is `None` if `text` is neither.
    fn read_in_another_script(&self, text: &str) -> Option<Result<Code, NotationError>> {
        let joined = text.replace(is_separator, "");
        let keys = Some(latin_keys(&joined)).filter(|keys| *keys != joined);
        let by_keys = keys.and_then(|keys| self.pegs(&[&keys], |_| None).ok());
        let by_names = self.palette().pegs_named_in(&joined);
        let readings = by_names.into_iter().chain(by_keys);
        Some(
            match readings.min_by_key(|pegs| pegs.len() != self.rules().pegs()) {
                Some(pegs) => self.code_of(&pegs),
                None => Err(self.unknown(&self.misnamed(text)?)),
            },
        )
    }

    /// Among colours that are named in another script, the first word or syllable that names none.
    fn misnamed(&self, text: &str) -> Option<String> {
        let parts: Vec<String> = match text.contains(is_separator) {
            true => words(text).map(String::from).collect(),
            false => text.chars().map(String::from).collect(),
        };
        let is_named = |parts: &[String]| self.palette().pegs_named_in(&parts.concat()).is_some();
        let named = (1..=parts.len()).rfind(|&count| is_named(&parts[..count]))?;
        parts.get(named).filter(|_| !parts[0].is_ascii()).cloned()
    }

    fn code_of(&self, pegs: &[Peg]) -> Result<Code, NotationError> {
        (self.rules().code(pegs.iter().map(|peg| peg.index()))).map_err(|error| self.explain(error))
    }

    fn read_typed(&self, text: &str) -> Result<Code, NotationError> {
        let words: Vec<&str> = words(text).collect();
        // With enough colours a name is also a run of symbols: RED is one peg, or three.
        let fits = |pegs: &Vec<Peg>| pegs.len() == self.rules().pegs();
        let by_name = self.pegs(&words, |word| self.palette().peg_named(word))?;
        let by_symbol = self.pegs(&words, |_| None).ok().filter(fits);
        self.code_of(&by_symbol.filter(|_| !fits(&by_name)).unwrap_or(by_name))
    }

    /// The fast path, for a legal code exactly as [`Variant::write_code`] writes it. Bots send
    /// millions of those.
    fn read_written(&self, text: &str) -> Option<Code> {
        let colours = self.palette().colours();
        let index = |symbol: char| colours.iter().position(|colour| colour.symbol() == symbol);
        let indices = text.chars().take(self.rules().pegs() + 1).map(index);
        let indices: Vec<usize> = indices.collect::<Option<_>>()?;
        self.rules().code(indices).ok()
    }

    /// Checks that `code` is legal.
    ///
    /// # Errors
    /// A sentence that names the rule that it breaks.
    pub fn check(&self, code: Code) -> Result<(), NotationError> {
        self.rules()
            .check(code)
            .map_err(|error| self.explain(error))
    }

    fn pegs(
        &self,
        words: &[&str],
        named: impl Fn(&str) -> Option<Peg>,
    ) -> Result<Vec<Peg>, NotationError> {
        let mut pegs = Vec::new();
        for word in words {
            // One character is a symbol, even where another colour's whole name comes close to it.
            if let Some(peg) = named(word).filter(|_| word.chars().count() > 1) {
                pegs.push(peg);
                continue;
            }
            // A long word among others was meant as a name, so the error quotes all of it.
            let meant_as_name = words.len() > 1 && word.chars().count() > 2;
            for symbol in word.chars() {
                match self.palette().peg(symbol) {
                    Some(peg) => pegs.push(peg),
                    None if meant_as_name => return Err(self.unknown(word)),
                    None => return Err(self.unknown(&symbol.to_string())),
                }
            }
        }
        Ok(pegs)
    }

    fn unknown(&self, typed: &str) -> NotationError {
        let (kind, colours) = (self.kind(), self.palette().colours());
        let slip = suggestion(typed, colours.iter().map(Colour::name))
            .filter(|_| kind == PaletteKind::Colours);
        let symbols = Text::any_of(colours.iter().map(Colour::symbol));
        NotationError(say!("not-a-colour", kind, typed = quoted(typed), symbols).then(slip))
    }

    fn explain(&self, error: CodeError) -> NotationError {
        let (kind, example) = (self.kind(), self.code_text(self.example()));
        let zero = self.colour_text(Peg::ZERO);
        NotationError(match error {
            CodeError::Length { expected, found: 0 } => {
                say!("code-empty", kind, pegs = expected, example)
            }
            CodeError::Length { expected, found } if found < expected => {
                say!("code-too-short", kind, pegs = found, expected, example)
            }
            CodeError::Length { expected, found } => {
                say!("code-too-long", kind, pegs = found, expected, example)
            }
            CodeError::Repeat(peg) => say!("colour-twice", kind, colour = self.colour_text(peg)),
            CodeError::LeadingZero => say!("code-starts-with-zero", kind, zero),
            CodeError::Size(_) | CodeError::Colour(_) => error.to_text(),
        })
    }
}
