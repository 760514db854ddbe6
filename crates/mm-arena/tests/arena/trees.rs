use std::io::{self, Read};

use mm_arena::{Run, TreeError, WrittenTree};
use mm_config::{Changes, Variant};
use mm_core::Mode;
use proptest::prelude::*;
use rstest::rstest;

use crate::{arena, classic_with, run, seeded};

/// The depth that the manual promises.
const MOST_DEPTH: usize = 60;

const SOUND: &str =
    r#"{"guess":"B","next":{"0,0":{"guess":"G","next":{"0,0":{"guess":"O","next":{}}}}}}"#;

/// One peg of B, G or O.
fn tiny(changes: Changes) -> Variant {
    classic_with(changes.pegs(1).colours("3".parse().ok()))
}

fn play(variant: &Variant, text: impl AsRef<[u8]>) -> Result<Run, String> {
    let tree = WrittenTree::read(variant, text.as_ref()).map_err(|error| error.to_string())?;
    run(&arena(variant, 0), &mut tree.entrant())
}

fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}

#[rstest]
#[case(SOUND.into())]
#[case(format!("\u{feff}{}\r\n", SOUND.replace(',', ", ").to_lowercase()).into())]
#[case(utf_16(SOUND))]
#[case(SOUND.replace(r#","next":{}"#, r#","note":[1]"#).into())]
fn a_tree_is_read_as_people_save_it_and_no_limit_of_guesses_binds_it(#[case] file: Vec<u8>) {
    let run = play(&tiny(Changes::new().guesses(1)), file).unwrap();
    assert_eq!(run.tally().histogram(), [1, 1, 1]);
}

#[rstest]
#[case(r#"{"guess":"B","next":{"0,0":{"guess":"G"}}}"#.to_owned(), r#"move 3, after B=0,0 G=0,0: The tree has no answer: its "next" there lacks "0,0". The secret was O"#)]
#[case(SOUND.replace('O', "R"), r#"move 3, after B=0,0 G=0,0: The tree's guess "R" is not legal."#)]
#[case(SOUND.replace("{}", r#"{"0,1":{"guess":"BB"}}"#), "At move 4, after 0,0 then 0,0 then 0,1, where no game came")]
fn a_tree_that_misses_a_secret_or_breaks_a_rule_is_a_foul(
    #[case] text: String,
    #[case] said: &str,
) {
    let foul = play(&tiny(Changes::new()), text).err().unwrap();
    assert!(foul.contains(said), "{foul}");
}

#[test]
fn a_tree_keeps_to_hard_mode() {
    let wasteful = format!(r#"{{"guess":"B","next":{{"0,0":{SOUND}}}}}"#);
    assert_eq!(
        play(&tiny(Changes::new()), &wasteful)
            .unwrap()
            .tally()
            .total(),
        8
    );
    let foul = play(&tiny(Changes::new().mode(Mode::Hard)), &wasteful)
        .err()
        .unwrap();
    assert!(foul.contains("Row 1 rules B out"), "{foul}");
}

fn nested(depth: usize) -> String {
    r#"{"guess":"B","next":{"0,0":"#.repeat(depth - 3) + SOUND + &"}}".repeat(depth - 3)
}

#[test]
fn a_tree_may_be_as_deep_as_the_limit() {
    let run = play(&tiny(Changes::new()), nested(MOST_DEPTH)).unwrap();
    assert_eq!(run.tally().worst(), Some(MOST_DEPTH));
}

#[rstest]
#[case(String::new(), "EOF")]
#[case("digraph strategy {}".to_owned(), "line 1 column 1")]
#[case("[]".to_owned(), "an object with a guess")]
#[case(r#"{"total":5801}"#.to_owned(), r#"a "guess" is missing"#)]
#[case(SOUND.replacen("0,0", "none", 1), r#""none" is not a feedback"#)]
#[case(SOUND.replace("{}", r#"{"0,0":{"guess":"B"},"0, 0":{"guess":"G"}}"#), "is there twice")]
#[case(SOUND.repeat(2), "trailing characters")]
#[case(nested(MOST_DEPTH + 1), "deeper than the limit of 60")]
#[case(nested(100_000), "deeper than the limit of 60")]
fn a_file_that_is_no_tree_says_why(#[case] text: String, #[case] said: &str) {
    let error = WrittenTree::read(&tiny(Changes::new()), text.as_bytes()).unwrap_err();
    assert!(
        matches!(&error, TreeError::Shape(reason) if reason.contains(said)),
        "{error}"
    );
}

#[test]
fn a_file_that_fails_is_not_blamed_for_its_shape() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let error = WrittenTree::read(&tiny(Changes::new()), Broken).unwrap_err();
    assert!(matches!(error, TreeError::Unreadable(_)), "{error}");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_tree_is_refused_or_still_finds_every_secret(at in 0..SOUND.len(), cut in 0..4usize, patch in r#"[BGO0-9,:{}" ]{0,3}|\PC"#) {
        let text = format!("{}{patch}{}", &SOUND[..at], SOUND.get(at + cut..).unwrap_or(""));
        if let Ok(run) = play(&tiny(Changes::new()), text) {
            prop_assert_eq!(run.tally().histogram(), [1, 1, 1]);
        }
    }
}
