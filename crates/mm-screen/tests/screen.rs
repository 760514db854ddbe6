//! What can be read off a scene, and how typed answers are understood.

use mm_config::{BuiltIn, Registry, Variant};
use mm_core::Row;
use mm_screen::{Command, Count, Item, Menu, MenuEntry, RowsView, Scene, Turn, marks_by_place};
use mm_words::Text;
use rstest::rstest;

fn classic() -> Variant {
    BuiltIn.presets().remove(0).variant
}

fn menu(names: &[&'static str]) -> Menu {
    let entry = |(&name, key): (&&'static str, char)| MenuEntry {
        key,
        ..MenuEntry::new(Item(name), Text::verbatim(name), Text::NOTHING)
    };
    let entries: Vec<MenuEntry> = names.iter().zip('1'..).map(entry).collect();
    Menu {
        title: None,
        everything: entries.clone(),
        entries,
        welcome: None,
    }
}

#[rstest]
#[case("OGBB", "BGBO", "○●●○")]
#[case("BOPY", "GBBB", "·○··")]
#[case("BOPY", "OOOO", "·●··")]
fn each_mark_is_put_down_to_one_peg(
    #[case] secret: &str,
    #[case] guess: &str,
    #[case] marks: &str,
) {
    let [secret, guess] = [secret, guess].map(|code| classic().read_code(code).unwrap());
    let glyphs = marks_by_place(Some(secret), Row::scored(secret, guess))
        .into_iter()
        .map(|mark| mark.map_or('·', Count::glyph));
    assert_eq!(glyphs.collect::<String>(), marks);
}

#[test]
fn a_mistyped_secret_is_refused_without_being_repeated() {
    let refusal = |turn| {
        RowsView::new(&classic(), &[], turn)
            .read_code("RRYZ")
            .unwrap_err()
            .to_string()
    };
    assert!(refusal(Turn::Guess).contains('Z') && !refusal(Turn::Hide).contains('Z'));
}

#[rstest]
#[case("2", Some("Chess problems"))]
#[case("２", Some("Chess problems"))]
#[case(" CHESS ", Some("Chess"))]
#[case("prob", Some("Chess problems"))]
#[case("g", Some("Go"))]
#[case("4", None)]
#[case("", None)]
fn an_entry_is_chosen_by_its_key_or_its_name(
    #[case] text: &str,
    #[case] name: Option<&'static str>,
) {
    assert_eq!(
        menu(&["Chess", "Chess problems", "Go"]).find(text).ok(),
        name.map(Item)
    );
}

#[test]
fn a_price_is_put_only_on_a_command_that_is_on_offer() {
    let mut scene = Scene::new(Text::NOTHING, RowsView::new(&classic(), &[], Turn::Guess));
    scene.offer([Command::Hint]);
    for command in [Command::Hint, Command::Why] {
        scene.price(command, Text::verbatim("A penny."));
    }
    let scene = scene.erased();
    assert_eq!(
        scene.entry(Command::Hint).unwrap().cost,
        Some(Text::verbatim("A penny."))
    );
    assert_eq!(scene.entry(Command::Why), None);
}
