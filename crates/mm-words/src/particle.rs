//! Korean particles, whose form follows the last sound before them.

enum Sound {
    Vowel,
    /// The consonant ㄹ, after which (으)로 has its short form.
    Rieul,
    Consonant,
}

/// Digits and capitals are read by their names, and other Latin letters as the end of a word.
fn last_sound(words: &str) -> Sound {
    const FINALS: u32 = 28;
    const FINAL_RIEUL: u32 = 8;
    // What stands in brackets after a word is not read before its particle.
    let before_brackets = words
        .strip_suffix(')')
        .and_then(|it| it.rsplit_once('('))
        .map(|(word, _)| word);
    let spoken = before_brackets
        .filter(|it| !it.trim().is_empty())
        .unwrap_or(words)
        .trim_end_matches(|c: char| !c.is_alphanumeric());
    match spoken.chars().next_back() {
        Some(syllable @ '가'..='힣') => match (u32::from(syllable) - u32::from('가')) % FINALS {
            0 => Sound::Vowel,
            FINAL_RIEUL => Sound::Rieul,
            _ => Sound::Consonant,
        },
        Some('1' | '7' | '8' | 'L' | 'R' | 'l' | 'ㄹ') => Sound::Rieul,
        Some('0' | '3' | '6' | 'M' | 'N' | 'm' | 'n' | 'ㄱ'..='ㅎ') => Sound::Consonant,
        _ if spoken.ends_with("ng") || spoken.ends_with("ck") => Sound::Consonant,
        _ => Sound::Vowel,
    }
}

/// The one of `forms`, such as `은/는`, that goes after `words`. The first is for a consonant.
pub(crate) fn after<'a>(words: &str, forms: &'a str) -> &'a str {
    let (long, short) = forms.split_once('/').unwrap_or((forms, forms));
    match last_sound(words) {
        Sound::Vowel => short,
        Sound::Rieul if long.starts_with('으') => short,
        Sound::Rieul | Sound::Consonant => long,
    }
}
