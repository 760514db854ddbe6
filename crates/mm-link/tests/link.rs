//! Reading and writing links.

use mm_config::{BuiltIn, Changes, Registry};
use mm_core::Row;
use mm_link::{BadLink, Link, LinkKind, SavedCode};
use rstest::rstest;
use serde::{Deserialize, Serialize};

#[rstest]
#[case(" https://example.org/game/?open=game&rules=lock\r\n")]
#[case("Try this: <https://example.org/?open=game&rules=lock>.")]
#[case("(https://example.org/?open=game&rules=lock#top)")]
#[case("?open=game&rules=lock")]
fn a_link_is_read_as_people_paste_it(#[case] text: &str) {
    assert_eq!(Link::from(text).to_string(), "open=game&rules=lock");
    assert_eq!(Link::all_in(text), [Link::from("open=game&rules=lock")]);
}

#[test]
fn any_text_is_a_value_and_comes_back_whole() {
    let name = "민준 & #1 = 100%?";
    let written = Link::to(LinkKind("game")).with("first", name).to_string();
    assert_eq!(Link::from(&*written).get("first"), Some(name));
}

#[test]
fn a_value_that_is_missing_or_makes_no_sense_names_its_key() {
    let link = Link::from("count=many");
    assert_eq!(link.optional::<u8>("level"), Ok(None));
    assert_eq!(link.needed::<u8>("level"), Err(BadLink::Damaged("level")));
    assert_eq!(link.optional::<u8>("count"), Err(BadLink::Damaged("count")));
}

#[test]
fn every_preset_and_its_rows_come_through_a_link() {
    for preset in BuiltIn.presets() {
        let variant = Changes::new()
            .guesses(7)
            .apply(&preset.variant, &BuiltIn)
            .unwrap();
        let (secret, guess) = (variant.example(), variant.rules().codes().get(1).unwrap());
        let rows = [Row {
            guess,
            feedback: variant.rules().score(secret, guess),
        }];
        for variant in [preset.variant, variant] {
            let link = Link::from(&*Link::default().with_position(&variant, &rows).to_string());
            assert_eq!(link.variant().as_ref(), Ok(&variant));
            assert_eq!(link.rows(&variant), Ok(rows.to_vec()));
        }
    }
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct State {
    tries: u8,
    told: bool,
    guess: SavedCode,
}

#[test]
fn state_leaves_out_its_defaults_and_survives_damage() {
    let variant = BuiltIn.presets().remove(0).variant;
    let state = State {
        tries: 2,
        told: false,
        guess: SavedCode::new(&variant, variant.read_code("BBGG").ok()),
    };
    let link = Link::to(LinkKind("puzzle")).with_state(&state);
    assert_eq!(link.to_string(), "open=puzzle&tries=2&guess=BBGG");
    assert_eq!(link.parse_state::<State>(), state);
    assert_eq!(
        link.with("tries", "-1").parse_state::<State>(),
        State { tries: 0, ..state }
    );
}
