use std::fs;

use mm_config::{BuiltIn, Countdown, Registry, Settings};
use rstest::rstest;

const CLEAN: &str = r#"player = "Zoë"
rules = "long"
countdown = false

[presets.long]
base = "classic"
pegs = 5
colours = ["Blue", "Green", "Orange", "Purple", "Red", "Yellow", "Maroon"]
guesses = 15
repeats = false
hard = true
"#;

fn load(bytes: impl AsRef<[u8]>) -> Result<Settings, String> {
    let folder = tempfile::Builder::new()
        .prefix("my games ")
        .tempdir()
        .unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, bytes).unwrap();
    Settings::load(&path, &BuiltIn).map_err(|error| error.to_string())
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[test]
fn every_key_takes_effect() {
    let settings = load(CLEAN).unwrap();
    assert_eq!(settings.player().unwrap().as_str(), "Zoë");
    assert_eq!(settings.countdown(), Countdown::Off);
    let long = settings.variant(None, &BuiltIn).unwrap();
    assert_eq!(
        long.to_string(),
        "5 pegs of BGOPRYM, no repeats, hard, 15 guesses"
    );
    assert_eq!(
        settings
            .variant(Some("classic"), &BuiltIn)
            .unwrap()
            .rules()
            .pegs(),
        4
    );
    assert_eq!(
        settings.presets(&BuiltIn).len(),
        BuiltIn.presets().len() + 1
    );
    assert_eq!(load(""), Ok(Settings::default()));
}

#[rstest]
#[case::bom(format!("\u{feff}{CLEAN}").into())]
#[case::crlf(CLEAN.replace('\n', "\r\n").into())]
#[case::cr(CLEAN.replace('\n', "\r").into())]
#[case::utf16_le(utf16(&format!("\u{feff}{CLEAN}"), u16::to_le_bytes))]
#[case::utf16_be(utf16(&format!("\u{feff}{CLEAN}"), u16::to_be_bytes))]
#[case::bare_utf16_le(utf16(CLEAN, u16::to_le_bytes))]
#[case::bare_utf16_be(utf16(CLEAN, u16::to_be_bytes))]
#[case::american(CLEAN.replace("colours", "Colors").into())]
#[case::any_case(CLEAN.replace("Maroon", "MAROON").replace("classic", "Classic").into())]
#[case::a_count(CLEAN.replace(r#"["Blue", "Green", "Orange", "Purple", "Red", "Yellow", "Maroon"]"#, "7").into())]
#[case::one_text(CLEAN.replace(r#"", ""#, ", ").replace("[\"", "\"").replace("\"]", "\"").into())]
#[case::at_the_limit(format!("{CLEAN}{}", " ".repeat((1 << 20) - CLEAN.len())).into())]
fn a_file_as_people_save_it_is_the_clean_file(#[case] bytes: Vec<u8>) {
    assert_eq!(load(bytes), Ok(load(CLEAN).unwrap()));
}

#[test]
fn a_base_may_be_defined_further_down() {
    let settings = load("[presets.a]\nbase = \"b\"\nguesses = 3\n[presets.b]\npegs = 2").unwrap();
    assert_eq!(
        settings.variant(Some("A"), &BuiltIn).unwrap().to_string(),
        "2 pegs of BGOPRY, 3 guesses"
    );
}

#[rstest]
#[case(
    "\nplyer = \"Ada\"",
    r#"line 2, key "plyer": There is no such key here. Did you mean "player"?"#
)]
#[case(
    "rules = \"clasic\"",
    r#"line 1, key "rules": There is no preset called "clasic". Did you mean "classic"?"#
)]
#[case("player = 7", r#"line 1, key "player": This must be text"#)]
#[case("player = \"\"", r#"line 1, key "player": A name cannot be blank"#)]
#[case("player = Ada", r#"line 1: "player = Ada" is not valid TOML"#)]
#[case("\nplayer = “Ada”", "straight quotes")]
#[case("countdown = \"no\"", r#"key "countdown": This must be true or false"#)]
#[case("presets = 1", "must be a section")]
#[case(
    "[presets.x]\npegs = 11",
    r#"line 2, key "presets.x.pegs": A code has 1 to 10 pegs"#
)]
#[case(
    "[presets.x]\npegs = -1",
    r#"line 2, key "presets.x.pegs": This must be a small"#
)]
#[case("[presets.x]\n\nguesses = 0", r#"line 3, key "presets.x.guesses""#)]
#[case(
    "[presets.x]\npegs = 7\nrepeats = false",
    r#"line 3, key "presets.x.repeats""#
)]
#[case(
    "[presets.x]\ncolours = [\"Blue=X\", \"Black=X\"]",
    r#"line 2, key "presets.x.colours": Black cannot"#
)]
#[case("[presets.x]\ncolours = [1]", "Each item must be text")]
#[case("[presets.x]\ncolours = true", "a number, or a list")]
#[case(
    "[presets.x]\ncolours = 3\ncolors = 4",
    r#"line 3, key "presets.x.colors": This is set twice"#
)]
#[case(
    "[presets.x]\nbase = \"x\"",
    r#"line 2, key "presets.x.base": There is no preset called "x""#
)]
#[case("[presets.Classic]", "has this name")]
#[case("[presets.\" \"]", "printable name")]
#[case(
    "[presets.\"a\\u001b\"]",
    r#"key "presets.a\u{1b}": A preset needs a printable name"#
)]
#[case(&(0..101).map(|n| format!("[presets.p{n}]\n")).collect::<String>(), "line 101, key \"presets.p100\": The limit is 100")]
#[case(&" ".repeat((1 << 20) + 1), "limit of 1 MiB")]
fn a_fault_names_the_file_line_and_key(#[case] text: &str, #[case] message: &str) {
    let error = load(text).unwrap_err();
    assert!(
        error.contains("settings.toml") && error.contains(message),
        "{error}"
    );
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    assert!(
        load(b"\nplayer = \"Zo\xeb\"")
            .unwrap_err()
            .contains("line 2: This is not UTF-8")
    );
}

#[test]
fn a_missing_file_is_named() {
    let path = tempfile::tempdir().unwrap().path().join("gone.toml");
    assert!(
        Settings::load(&path, &BuiltIn)
            .unwrap_err()
            .to_string()
            .contains("gone.toml: It cannot be read")
    );
}

#[rstest]
#[case("[presets.Lock]\npegs = 5", "BGOPRY")]
#[case("[presets.lock]\nbase = 'lock'\npegs = 5", "0123456789")]
fn a_preset_of_the_file_wins_over_a_newer_built_in_one(#[case] own: &str, #[case] symbols: &str) {
    let settings = load(format!("[presets.child]\nbase = 'lock'\n{own}")).unwrap();
    for name in ["lock", "child"] {
        let variant = settings.variant(Some(name), &BuiltIn).unwrap();
        assert_eq!(
            (variant.rules().pegs(), variant.palette().symbols()),
            (5, symbols.to_owned())
        );
    }
    assert_eq!(
        settings.presets(&BuiltIn).len(),
        BuiltIn.presets().len() + 1
    );
}
