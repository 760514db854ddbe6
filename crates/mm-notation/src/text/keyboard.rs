//! Recovers the Latin keys behind text that was typed with the keyboard in Hangul mode.

use unicode_normalization::UnicodeNormalization;

/// The keys of each initial, vowel and final on the standard two-set layout, in Unicode's order.
const JAMO: [(char, &str); 5] = [
    ('\u{1100}', "r r s e e f a q q t t d w w c z x v g"),
    (
        '\u{1161}',
        "k o i o j p u p h hk ho hl y n nj np nl b m ml l",
    ),
    (
        '\u{11a8}',
        "r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g",
    ),
    // Two clusters that stand alone decompose to these, and not to finals.
    ('\u{111a}', "fg"),
    ('\u{1121}', "qt"),
];

/// `text` with each Hangul letter as the Latin keys that type it: `ㅠ휴` is `bgb`.
pub fn latin_keys(text: &str) -> String {
    let keys = |jamo: char| {
        JAMO.iter().find_map(|&(first, keys)| {
            keys.split(' ')
                .nth(u32::from(jamo).checked_sub(first.into())? as usize)
        })
    };
    let each = |typed: char| {
        let keys: Option<String> = std::iter::once(typed).nfkd().map(keys).collect();
        keys.unwrap_or_else(|| typed.into())
    };
    text.chars().map(each).collect()
}
