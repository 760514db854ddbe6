//! A palette as text that can be read without a registry. Records and links store this text, so
//! it must never change.

use super::{Blanks, Colour, Palette, PaletteKind, Shade};

fn spell(colour: &Colour) -> String {
    let (name, symbol) = (colour.name(), colour.symbol());
    let letter = (!name.starts_with(symbol)).then(|| format!("={symbol}"));
    let shade = colour.shade().map(|shade| shade.to_string());
    let [letter, shade] = [letter, shade].map(Option::unwrap_or_default);
    format!("{name}{letter}{shade}")
}

fn read_colour(word: &str) -> Option<Colour> {
    let (name, shade) = match word.split_once('#') {
        Some((name, hex)) => {
            let [_, shade @ ..] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
            (name, Some(Shade(shade)))
        }
        None => (word, None),
    };
    match name.split_once('=') {
        Some((name, letter)) => Colour::new(name, shade).ok()?.lettered(letter).ok(),
        None => Colour::new(name, shade).ok(),
    }
}

impl Palette {
    /// The stored form: `0123456789`, or `Blue#1e5ae6 Black=K#000000 Mauve`; and then `_` if there
    /// are blanks.
    pub fn spelling(&self) -> String {
        if self.kind() == PaletteKind::Digits {
            return self.symbols();
        }
        let names: Vec<_> = self.solid().iter().map(spell).collect();
        let blank = (self.blanks() == Blanks::Allowed).then_some(Colour::BLANK);
        names.join(" ").chars().chain(blank).collect()
    }

    /// Parses a [spelling](Palette::spelling).
    pub fn from_spelling(text: &str) -> Option<Self> {
        let (text, blanks) = match text.strip_suffix(Colour::BLANK) {
            Some(solid) => (solid, Blanks::Allowed),
            None => (text, Blanks::Forbidden),
        };
        let colours = || Self::new(text.split(' ').map(read_colour).collect::<Option<_>>()?).ok();
        let solid = Self::digits(text).ok().or_else(colours)?;
        solid.with_blanks(blanks).ok()
    }
}
