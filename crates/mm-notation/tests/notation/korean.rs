use mm_core::Feedback;
use mm_notation::Terms;
use mm_notation::text::latin_keys;

use rstest::rstest;
use unicode_normalization::UnicodeNormalization;

use crate::{coloured, preset};

#[rstest]
#[case::keys("ㅠㅠㅎㅐ", "BBGO")]
#[case::keys_that_compose("휴휴", "GBGB")]
#[case::a_key_that_is_no_colour("뀨얘", "")]
#[case::capitals("뀨햬", "RBGO")]
#[case::a_final_consonant("굫ㄱ", "RYGR")]
#[case::a_cluster("ㅛㄱㄱㅔ", "YRRP")]
#[case::names("빨강 파랑, 초록 노랑", "RBGY")]
#[case::names_run_together("보라보라주황빨강", "PPOR")]
#[case::first_syllables("빨파초노", "RBGY")]
fn a_code_is_read_as_a_hangul_keyboard_types_it(#[case] typed: &str, #[case] code: &str) {
    let classic = preset("classic");
    for form in [typed.to_owned(), typed.nfd().collect()] {
        assert_eq!(
            classic
                .read_code(&form)
                .map(|it| classic.write_code(it))
                .unwrap_or_default(),
            code
        );
    }
}

#[test]
fn too_few_hangul_keys_are_called_too_few() {
    let refusal = preset("classic").read_code("ㅠㅎㅐ").unwrap_err();
    assert!(
        refusal
            .to_string()
            .starts_with("That is too short: 3 pegs.")
    );
}

#[test]
fn a_players_own_hangul_colours_come_first() {
    let own = coloured("보통,파도,빨래", 4);
    assert_eq!(
        own.write_code(own.read_code("보파빨빨").unwrap()),
        "보파빨빨"
    );
}

#[test]
fn every_hangul_letter_has_its_keys() {
    assert_eq!(
        latin_keys("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ"),
        "qwertyuiopasdfghjklzxcvbnm"
    );
    assert_eq!(
        latin_keys("ㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ 뷁 é1"),
        "rtswsgfrfafqftfxfvfgqt qnpfr é1"
    );
    assert!(('가'..='힣').all(|syllable| latin_keys(&syllable.to_string()).is_ascii()));
}

#[rstest]
#[case("baseball", "1ㄴ2ㅠ")]
#[case("baseball", "1스 2볼")]
#[case("classic", "흑1개 백2개")]
#[case("classic", "1ㅠ2ㅈ")]
fn feedback_is_read_in_korean(#[case] rules: &str, #[case] typed: &str) {
    assert_eq!(preset(rules).read_feedback(typed), Ok(Feedback::new(1, 2)));
}

#[rstest]
#[case(Terms::Pegs, ["black", "white"], "no pegs")]
#[case(Terms::Baseball, ["strike", "ball"], "out")]
#[case(Terms::BullsAndCows, ["bull", "cow"], "nothing")]
#[case(Terms::AB, ["A", "B"], "0A0B")]
fn the_catalogue_has_the_english_that_is_typed(
    #[case] terms: Terms,
    #[case] marks: [&str; 2],
    #[case] nothing: &str,
) {
    assert_eq!(terms.marks().map(|word| word.to_string()), marks);
    assert_eq!(terms.in_words(Feedback::NOTHING).to_string(), nothing);
}

#[rstest]
#[case("빨간색 파란색 노란색 초록색", "RBYG")]
#[case("빨강 초록 파랑 노렁", "\"노렁\" is not a colour")]
#[case("빨초파놀", "\"놀\" is not a colour")]
fn everyday_names_are_taken_and_only_a_slip_is_blamed(#[case] typed: &str, #[case] read: &str) {
    let classic = preset("classic");
    let said = classic
        .read_code(typed)
        .map_or_else(|error| error.to_string(), |code| classic.write_code(code));
    assert!(said.starts_with(read), "{said}");
}
