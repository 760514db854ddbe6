use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use mm_config::{
    Blanks, BuiltIn, Changes, Colour, ColourChoice, Palette, Registry, RuleKey, Shade,
};
use mm_core::{Mode, Peg, Repeats};
use mm_words::Language;
use proptest::prelude::*;
use rstest::rstest;

use crate::{classic_with, colours, preset, seeded};

#[rstest]
#[case("classic", "Mastermind", "4 pegs of BGOPRY, 12 guesses", 1296)]
#[case("SUPER", "Mastermind", "5 pegs of BGOPRYMC, 12 guesses", 32_768)]
#[case(
    "baseball",
    "Number Baseball",
    "3 digits of 0123456789, no repeats, no leading 0, 9 guesses",
    648
)]
#[case(
    "baseball-9",
    "Number Baseball",
    "3 digits of 123456789, no repeats, 9 guesses",
    504
)]
#[case(
    "Bulls and Cows",
    "Bulls and Cows",
    "4 digits of 0123456789, no repeats, 10 guesses",
    5040
)]
fn the_built_in_presets(
    #[case] name: &str,
    #[case] title: &str,
    #[case] summary: &str,
    #[case] codes: u64,
) {
    let variant = preset(name);
    assert_eq!(variant.terms().title().to_string(), title);
    assert_eq!(variant.to_string(), summary);
    assert_eq!(variant.rules().codes().count(), codes);
}

#[rstest]
#[case("classic", Changes::new().pegs(5).add_colour("maroon"), "5 pegs of BGOPRYM, 12 guesses")]
#[case(
    "classic",
    colours("26"),
    "4 pegs of BGOPRYMCLSTFIKNAVDEHJQUWXZ, 12 guesses"
)]
#[case("classic", colours("２").pegs(1).guesses(1), "1 peg of BG, 1 guess")]
#[case(
    "classic",
    colours("red, émeraude,빨강,ßlack,"),
    "4 pegs of RÉ빨ß, 12 guesses"
)]
#[case("classic", Changes::new().repeats(Repeats::Forbidden).mode(Mode::Hard), "4 pegs of BGOPRY, no repeats, hard, 12 guesses")]
#[case("baseball-9", colours("4").repeats(Repeats::Allowed), "3 digits of 1234, 9 guesses")]
fn changes_alter_their_preset(#[case] base: &str, #[case] changes: Changes, #[case] summary: &str) {
    assert_eq!(
        changes.apply(&preset(base), &BuiltIn).unwrap().to_string(),
        summary
    );
}

#[rstest]
#[case("classic", Changes::new().add_colour("Black=X").add_colour("Pink=x"), RuleKey::AddColour, "Black has X")]
#[case("classic", Changes::new().add_colour("BLUE"), RuleKey::AddColour, "Blue is there twice")]
#[case("classic", Changes::new().add_colour("Sky blue"), RuleKey::AddColour, "one word")]
#[case("classic", Changes::new().add_colour("7up"), RuleKey::AddColour, "starts with a letter")]
#[case("classic", Changes::new().add_colour(&"z".repeat(33)), RuleKey::AddColour, "32 characters")]
#[case("classic", colours("26").add_colour("Écru"), RuleKey::AddColour, "not 27")]
#[case("classic", Changes::new().pegs(7).repeats(Repeats::Forbidden), RuleKey::Repeats, "6 colours cannot fill 7 pegs")]
#[case("classic", Changes::new().pegs(11).repeats(Repeats::Allowed), RuleKey::Pegs, "1 to 10")]
#[case("classic", Changes::new().guesses(100), RuleKey::Guesses, "1 to 99")]
#[case("classic", colours("27"), RuleKey::Colours, "2 to 26 colours, not 27")]
#[case("classic", colours("Red"), RuleKey::Colours, "not 1")]
#[case("classic", colours(&"Red,".repeat(40)), RuleKey::Colours, "not 40")]
#[case("baseball", colours("1"), RuleKey::Colours, "2 to 10 digits, not 1")]
#[case("baseball", colours("2"), RuleKey::Colours, "cannot fill")]
#[case("baseball-9", Changes::new().pegs(10), RuleKey::Pegs, "cannot fill")]
#[case("baseball", colours("Red,Blue"), RuleKey::Colours, "no named colours")]
#[case("baseball", Changes::new().add_colour("Red"), RuleKey::AddColour, "no named colours")]
fn a_refusal_blames_one_change(
    #[case] base: &str,
    #[case] changes: Changes,
    #[case] key: RuleKey,
    #[case] reason: &str,
) {
    let error = changes.apply(&preset(base), &BuiltIn).unwrap_err();
    assert_eq!(error.key(), key);
    assert!(error.to_string().contains(reason), "{error}");
}

#[rstest]
#[case("MAROON", BuiltIn.colours()[6].shade())]
#[case("Salmon", Some(Shade([250, 128, 114])))]
#[case("Decade", None)]
fn a_name_gets_its_well_known_shade(#[case] name: &str, #[case] shade: Option<Shade>) {
    let variant = classic_with(Changes::new().add_colour(name));
    assert_eq!(
        variant.palette().colour(Peg::new(6).unwrap()).shade(),
        shade
    );
    assert_eq!(
        Colour::named(name, &BuiltIn.colours()).unwrap().shade(),
        shade
    );
}

#[test]
fn a_digit_palette_holds_only_digits() {
    assert_eq!(
        Palette::digits("12a").unwrap_err().to_string(),
        r#""12a" is not a digit."#
    );
}

#[test]
fn all_26_colours_can_be_named() {
    let names: Vec<String> = BuiltIn
        .colours()
        .iter()
        .map(|colour| colour.name().to_owned())
        .collect();
    assert_eq!(
        classic_with(colours(&names.join(","))),
        classic_with(colours("26"))
    );
}

#[test]
fn a_colour_is_known_by_its_name_and_not_its_shade() {
    let [blue, retouched, red] = [("Blue", 0), ("Blue", 1), ("Red", 0)]
        .map(|(name, level)| Colour::new(name, Some(Shade([level; 3]))).unwrap());
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    assert!(blue == retouched && hasher.hash_one(&blue) == hasher.hash_one(&retouched));
    assert!(blue != red && hasher.hash_one(&blue) != hasher.hash_one(&red));
}

#[rstest]
#[case("Red,Blue,Green,Yellow,Black,White", "RBGYKW")]
#[case("black blue", "KB")]
#[case("Black,Red", "BR")]
#[case("Black,Blue,Khaki", "LBK")]
#[case("Purple,Pink", "PI")]
#[case("Purple,Pink,Indigo", "PNI")]
#[case("Red,Re,Ebony", "RAE")]
#[case("Blue, Black = x", "BX")]
#[case("Blue,Black=B", "LB")]
#[case("red blue green yellow white ebony", "RBGYWE")]
fn a_colour_whose_initial_is_taken_gets_another_letter(#[case] names: &str, #[case] symbols: &str) {
    let classic = mm_config::Settings::default()
        .variant(None, &BuiltIn)
        .unwrap();
    let changes = Changes::new().colours(names.parse::<mm_config::ColourChoice>().unwrap());
    assert_eq!(
        changes
            .apply(&classic, &BuiltIn)
            .unwrap()
            .palette()
            .symbols(),
        symbols
    );
}

#[test]
fn the_blank_stays_last_through_further_changes() {
    let original = mm_config::Settings::default()
        .variant(Some("original"), &BuiltIn)
        .unwrap();
    let blanks = Changes::new()
        .blanks(mm_config::Blanks::Allowed)
        .apply(&original, &BuiltIn)
        .unwrap();
    let more = Changes::new()
        .add_colour("Khaki")
        .apply(&blanks, &BuiltIn)
        .unwrap();
    assert_eq!(more.palette().symbols(), "RBGYKWH_");
    assert_eq!(
        more.read_code("black _ blank k")
            .map(|code| more.write_code(code)),
        Ok("K__K".to_owned())
    );
}

#[test]
fn a_name_that_was_put_in_lower_case_is_the_same_colour() {
    let [typed, lowered] = ["İnci", "i\u{307}nci"].map(|name| Colour::new(name, None).unwrap());
    assert_eq!((&lowered, lowered.symbol()), (&typed, 'İ'));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_list_of_colours_can_be_typed_and_stored_or_gets_a_harmless_message(
        names in prop::collection::vec(" ?(black|Blue|pink|Purple|[bBéEßİı빨][a-eé]{0,3}|\\PC)(=[kXé1])?", 1..6),
        blanks in prop::sample::select(vec![Blanks::Allowed, Blanks::Forbidden]),
    ) {
        let choice = names.join(",").parse::<ColourChoice>().map_err(|error| error.to_string());
        let changes = choice.map(|choice| Changes::new().pegs(2).colours(choice).blanks(blanks));
        match changes.and_then(|it| it.apply(&preset("classic"), &BuiltIn).map_err(|error| error.to_string())) {
            Ok(variant) => {
                for code in variant.rules().codes().iter() {
                    prop_assert_eq!(variant.read_code(&variant.write_code(code)), Ok(code));
                }
                let stored = Palette::from_spelling(&variant.palette().spelling());
                prop_assert_eq!(stored.as_ref(), Some(variant.palette()));
            }
            Err(message) => prop_assert!(!message.contains(char::is_control)),
        }
    }
}

#[test]
fn what_is_said_in_any_language_can_be_typed_back() {
    for (preset, language) in BuiltIn
        .presets()
        .iter()
        .flat_map(|it| Language::all().map(move |language| (it, language)))
    {
        let under = |&scoring| {
            Changes::new()
                .scoring(scoring)
                .apply(&preset.variant, &BuiltIn)
                .unwrap()
        };
        let variants: Vec<_> = mm_core::Scoring::ALL.iter().map(under).collect();
        for (variant, feedback) in variants.iter().flat_map(|variant| {
            variant
                .rules()
                .feedbacks()
                .map(move |feedback| (variant, feedback))
        }) {
            assert_eq!(
                variant.read_feedback(&language.write(&variant.feedback_text(feedback))),
                Ok(feedback)
            );
        }
        let variant = &preset.variant;
        let names: Vec<_> = variant
            .example()
            .pegs()
            .iter()
            .map(|&peg| language.write(&variant.colour_text(peg)))
            .collect();
        assert_eq!(variant.read_code(&names.join(" ")), Ok(variant.example()));
    }
}
