use std::fmt::Display;

use mm_core::{CodeError, Feedback, Peg, PlayError, RowNumber, RulesError};
use mm_words::{Language, Subject, Text, ToText, say};
use rstest::rstest;

use crate::korean;

#[rstest]
#[case("파랑", "파랑이에요", "파랑은", "파랑으로")]
#[case("보라", "보라예요", "보라는", "보라로")]
#[case("하늘", "하늘이에요", "하늘은", "하늘로")]
#[case(
    "컴퓨터(어려움)",
    "컴퓨터(어려움)예요",
    "컴퓨터(어려움)는",
    "컴퓨터(어려움)로"
)]
#[case("BGOP", "BGOP예요", "BGOP는", "BGOP로")]
#[case("BGOR", "BGOR이에요", "BGOR은", "BGOR로")]
#[case("YRBM", "YRBM이에요", "YRBM은", "YRBM으로")]
#[case("042", "042예요", "042는", "042로")]
#[case("120", "120이에요", "120은", "120으로")]
#[case("987", "987이에요", "987은", "987로")]
#[case("\"Ben\"", "\"Ben\"이에요", "\"Ben\"은", "\"Ben\"으로")]
fn a_particle_follows_the_last_sound(
    #[case] word: &str,
    #[case] is: &str,
    #[case] topic: &str,
    #[case] by: &str,
) {
    assert_eq!(
        say!(korean() => "secret-was", secret = word),
        format!("암호는 {is}.")
    );
    assert!(say!(korean() => "not-a-digit", text = word).starts_with(topic));
    assert!(say!(korean() => "remark-lower-chance", best = "", own = word).contains(by));
}

#[rstest]
#[case(1, "1 guess left", "남은 기회 1번")]
#[case(1296, "1,296 guesses left", "남은 기회 1,296번")]
fn a_count_is_grouped_and_chooses_its_plural(
    #[case] guesses: u64,
    #[case] english: &str,
    #[case] translated: &str,
) {
    let text = say!("guesses-left", guesses);
    assert_eq!(
        [text.to_string(), korean().write(&text)],
        [english, translated]
    );
}

#[test]
fn a_list_is_made_by_its_language() {
    let list = Text::all_of(["1", "2", "3"]);
    assert_eq!(
        [list.to_string(), korean().write(&list)],
        ["1, 2 and 3", "1, 2, 3"]
    );
}

#[test]
fn a_persons_text_stays_text() {
    let name = "{ $winner } \u{e000}0\u{e000}";
    assert_eq!(
        say!("match-won", winner = name).to_string(),
        format!("{name} wins the match!")
    );
}

#[test]
fn what_a_sentence_speaks_of_is_kept_in_every_language() {
    let [won, later] = [0, 2].map(RowNumber::from_index);
    let text = say!("later-row", won, later);
    assert_eq!(text.subjects(), [&Subject::Row(won), &Subject::Row(later)]);
    for language in Language::all() {
        let rows: Vec<_> = language
            .spans(&text)
            .into_iter()
            .filter_map(|span| Some((span.subject?, span.words)))
            .collect();
        assert_eq!(
            rows,
            [
                (Subject::Row(won), "1".into()),
                (Subject::Row(later), "3".into())
            ]
        );
    }
}

#[rstest]
#[case("ko_KR.UTF-8", Some("ko"))]
#[case("fr-CH, KO;q=0.9, en;q=0.8", Some("ko"))]
#[case("en-US,ko", Some("en"))]
#[case("한국어", Some("ko"))]
#[case("kok-IN", None)]
#[case("", None)]
fn the_first_known_locale_is_taken(#[case] locales: &str, #[case] tag: Option<&str>) {
    assert_eq!(Language::first_of(locales).map(Language::tag), tag);
}

#[test]
fn the_rules_keep_the_same_english_of_their_own() {
    fn check(all: impl IntoIterator<Item = impl Display + ToText>) {
        all.into_iter()
            .for_each(|it| assert_eq!(it.to_text().to_string(), it.to_string()));
    }
    check([
        RulesError::Pegs(0),
        RulesError::Colours(1),
        RulesError::Guesses(0),
        RulesError::TooFewColours {
            pegs: 4,
            colours: 3,
        },
    ]);
    check([
        CodeError::Size(0),
        CodeError::Length {
            expected: 4,
            found: 3,
        },
        CodeError::Colour(9),
        CodeError::Repeat(Peg::ZERO),
        CodeError::LeadingZero,
    ]);
    check([
        PlayError::Over,
        PlayError::RuledOut(RowNumber::from_index(0)),
        PlayError::Feedback(Feedback::new(3, 1)),
    ]);
}
