use std::fs;
use std::path::Path;

use mm_words::say;
use rstest::rstest;

use crate::contents::Contents;
use crate::pseudo;

const ENGLISH: &str = include_str!("../../catalogues/en.ftl");
const KOREAN: &str = include_str!("../../catalogues/ko.ftl");

#[rstest]
#[case("left = { $count }\n", "won is missing")]
#[case("left = none\nwon = yes\n", "left leaves out $count")]
#[case("left = { $count } { $cuont }\nwon = yes\n", "left has no $cuont")]
#[case("left = { $count }\nwon = yes\nlost = no\n", "lost is not in en.ftl")]
#[case(
    "left = { part-count }\nwon = yes\n",
    "part-count is used, but missing"
)]
#[case("left = { $count }\nwon = yes\nwon = no\n", "won is there twice")]
#[case("won = yes\nleft = { $count\n", "line 2")]
fn a_faulty_translation_is_refused_with_its_fault(#[case] translation: &str, #[case] fault: &str) {
    let mut english = Contents::read("left = { $count } left\nwon = You win\n").unwrap();
    let refusal = Contents::read(translation)
        .and_then(|other| english.merge(other))
        .unwrap_err();
    assert!(refusal.starts_with(fault), "{refusal}");
}

#[test]
fn one_new_file_is_a_whole_language() {
    let mut english = Contents::read(ENGLISH).unwrap();
    assert!(english.messages["hint"].is_empty());
    assert_eq!(
        english.merge(Contents::read(&pseudo::catalogue()).unwrap()),
        Ok(())
    );
    let said = say!(pseudo::language() => "guesses-left", guesses = 1u8);
    assert_eq!(said, "1 ｇｕｅｓｓ ｌｅｆｔ");
    pseudo::assert_has_no_english(&said, "");
}

#[test]
#[should_panic(expected = "[\"guess\"]")]
fn english_is_found_among_the_pseudo_language() {
    pseudo::assert_has_no_english("1 guess ｌｅｆｔ", "");
}

fn sources_in(folder: &Path) -> String {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.extension() {
        _ if path.ends_with("tests") || path.ends_with("node_modules") => String::new(),
        _ if path.is_dir() => sources_in(&path),
        Some(extension) if extension == "rs" => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    paths.map(read).collect()
}

#[test]
fn every_message_is_said_somewhere() {
    let sources: String = sources_in(Path::new("..")).split_whitespace().collect();
    let is_said = |name: &String| {
        ["say!(", "=>"]
            .iter()
            .any(|start| sources.contains(&format!("{start}\"{name}\"")))
    };
    let unused: Vec<String> = (Contents::read(ENGLISH).unwrap().messages.into_keys())
        .filter(|name| !is_said(name))
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn korean_keeps_one_register_and_never_hedges_a_particle() {
    for line in KOREAN.lines().filter(|line| !line.starts_with(['#', '-'])) {
        for fault in [
            "니다",
            "십시오",
            "이(가)",
            "은(는)",
            "을(를)",
            "(으)로",
            "과(와)",
        ] {
            assert!(!line.contains(fault), "{line}");
        }
        // A particle that is typed straight after an argument could not follow its sound.
        let particles = [
            "은",
            "는",
            "이",
            "가",
            "을",
            "를",
            "과",
            "와",
            "로",
            "으로",
            "예요",
            "이에요",
        ];
        let after_arguments = line
            .split("{ $")
            .skip(1)
            .filter_map(|rest| Some(rest.split_once('}')?.1));
        for rest in after_arguments {
            assert!(
                !particles.contains(&rest.split([' ', '.', ',']).next().unwrap()),
                "{line}"
            );
        }
    }
}

#[test]
fn a_messages_piece_holds_what_it_refers_to_and_no_comment() {
    let source = "-it = peg\npart-one = a { -it }\n# A note.\nlost = No\nwon = { part-one }!\n";
    assert_eq!(
        Contents::read(source).unwrap().pieces,
        [
            "lost = No\n",
            "-it = peg\npart-one = a { -it }\nwon = { part-one }!\n"
        ]
    );
}
