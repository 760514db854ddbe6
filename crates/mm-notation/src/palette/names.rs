//! Finds colours by their names in languages other than English.

use mm_core::Peg;
use mm_words::{Language, say};

use super::Palette;
use crate::text::{fold, spellings};

impl Palette {
    /// The pegs that `text` names one after another, as in `빨강파랑`. A name's first syllable is
    /// enough, as in `빨파`, unless another name starts with it too.
    pub(crate) fn pegs_named_in(&self, text: &str) -> Option<Vec<Peg>> {
        // `빨간색` and `빨강` are the same colour, so names are compared without such endings.
        let endings = spellings(&say!("typed-colour-endings"));
        let stem = |text: &str| {
            endings
                .iter()
                .fold(fold(text), |text, ending| text.replace(ending, ""))
        };
        let mut names = Vec::new();
        for language in Language::all().skip(1) {
            let translated = self.colours.iter().map(|it| stem(&language.write(it)));
            names.extend((0..).map_while(Peg::new).zip(translated));
        }
        names.retain(|(_, name)| !name.is_empty());

        let text = stem(text);
        let (mut pegs, mut rest) = (Vec::new(), text.as_str());
        while let Some(first) = rest.chars().next() {
            let whole = names.iter().filter(|(_, name)| rest.starts_with(name));
            let longest = whole.max_by_key(|(_, name)| name.len());
            let mut begun = names.iter().filter(|(_, name)| name.starts_with(first));
            let (peg, length) = match (longest, begun.next(), begun.next()) {
                (Some((peg, name)), ..) => (*peg, name.len()),
                (None, Some((peg, _)), None) if !first.is_ascii() => (*peg, first.len_utf8()),
                _ => return None,
            };
            pegs.push(peg);
            rest = &rest[length..];
        }
        Some(pegs)
    }
}
