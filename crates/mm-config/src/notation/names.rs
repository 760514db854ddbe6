//! Colours by their names in other languages.

use mm_core::Peg;
use mm_words::say;

use crate::Palette;
use crate::text::{fold, spellings};

impl Palette {
    /// The pegs that `text` names one after another, as in `빨강파랑`. In a script of syllables a
    /// name's first will do, as in `빨파`, unless another name starts with it too.
    pub(super) fn pegs_named_in(&self, text: &str) -> Option<Vec<Peg>> {
        // `빨간색` is `빨강`, so every name is taken without such an ending.
        let endings = spellings(&say!("typed-colour-endings"));
        let bare = |text: &str| {
            endings
                .iter()
                .fold(text.to_owned(), |text, ending| text.replace(ending, ""))
        };
        let names: Vec<_> = (self.translated_names().into_iter())
            .map(|(peg, name)| (peg, bare(&name)))
            .filter(|(_, name)| !name.is_empty())
            .collect();
        let text = bare(&fold(text));
        let (mut pegs, mut rest) = (Vec::new(), text.as_str());
        while let Some(first) = rest.chars().next() {
            let whole = names.iter().filter(|(_, name)| rest.starts_with(name));
            let mut begun = names.iter().filter(|(_, name)| name.starts_with(first));
            let (peg, length) = match (
                whole.max_by_key(|(_, name)| name.len()),
                begun.next(),
                begun.next(),
            ) {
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
