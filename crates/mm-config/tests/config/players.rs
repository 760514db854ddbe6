use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use mm_config::{NameError, PlayerName};
use rstest::rstest;

#[rstest]
#[case("Ada", " ADA ")]
#[case("Zoë", "zoe\u{308}")]
#[case("Straße", "STRASSE")]
#[case("한", "\u{1112}\u{1161}\u{11ab}")]
#[case("Ada", "Ａｄａ")]
#[case("player", &PlayerName::default().to_string())]
fn spellings_of_a_name_are_one_player(#[case] a: PlayerName, #[case] b: &str) {
    let b: PlayerName = b.parse().unwrap();
    assert_eq!(a.key(), b.key());
    assert_eq!(HashSet::from([a, b]).len(), 1);
}

#[test]
fn a_name_keeps_its_spelling_and_differs_from_others() {
    let name: PlayerName = " Zoë ".parse().unwrap();
    assert_eq!((name.as_str(), name.key()), ("Zoë", "zoë"));
    assert_ne!(name, "Zoe".parse().unwrap());
    assert!("é".repeat(32).parse::<PlayerName>().is_ok());
}

#[rstest]
#[case("  ", NameError::Blank)]
#[case("\u{200b}", NameError::Blank)]
#[case(&"x".repeat(33), NameError::TooLong(33))]
#[case("a\x1b[31m", NameError::Control('\x1b'))]
#[case("a\u{202e}b", NameError::Control('\u{202e}'))]
fn a_bad_name_is_refused(#[case] text: &str, #[case] error: NameError) {
    assert_eq!(text.parse::<PlayerName>(), Err(error));
}

#[test]
fn different_names_hash_differently() {
    let hash = |name: &str| {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(name.parse::<PlayerName>().unwrap())
    };
    assert_ne!(hash("Ada"), hash("Bo"));
}
