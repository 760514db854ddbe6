//! The language that the system's locale asks for.

use mm_words::Language;

/// The first of `variables` that is set decides, as POSIX has it.
fn first_set(variables: [&str; 3], read: &impl Fn(&str) -> Option<String>) -> Option<String> {
    variables
        .into_iter()
        .filter_map(read)
        .find(|value| !value.is_empty())
}

/// `None` if no locale is set. One that is not UTF-8 can show only English.
fn from_variables(read: impl Fn(&str) -> Option<String>) -> Option<Language> {
    let messages = first_set(["LC_ALL", "LC_MESSAGES", "LANG"], &read)?;
    let characters = first_set(["LC_ALL", "LC_CTYPE", "LANG"], &read).unwrap_or(messages.clone());
    let is_unicode = characters.to_lowercase().replace('-', "").contains("utf8");
    let preferred = read("LANGUAGE")
        .filter(|_| !messages.starts_with("C."))
        .unwrap_or_default();
    let mut tags = preferred
        .split(':')
        .chain([messages.as_str()])
        .filter(|_| is_unicode);
    Some(
        tags.find_map(|tag| tag.split(['_', '.', '@']).next()?.parse().ok())
            .unwrap_or_default(),
    )
}

pub(super) fn system_language() -> Language {
    from_variables(|name| std::env::var(name).ok())
        .or_else(|| sys_locale::get_locales().find_map(|locale| locale.parse().ok()))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("LANG=ko_KR.UTF-8", "ko")]
    #[case("LC_ALL= LANG=ko_KR.utf8", "ko")]
    #[case("LANGUAGE=fr:ko LANG=en_US.UTF-8", "ko")]
    #[case("LC_ALL=C LANG=ko_KR.UTF-8", "en")]
    #[case("LC_ALL=C.UTF-8 LANGUAGE=ko LANG=ko_KR.UTF-8", "en")]
    #[case("LC_CTYPE=C LANG=ko_KR.UTF-8", "en")]
    #[case("LANG=ko_KR.EUC-KR", "en")]
    fn the_locale_decides(#[case] variables: &str, #[case] language: &str) {
        let read = |name: &str| {
            let mut all = variables.split(' ').filter_map(|it| it.split_once('='));
            Some(all.find(|it| it.0 == name)?.1.to_owned())
        };
        assert_eq!(from_variables(read), language.parse().ok());
    }
}
