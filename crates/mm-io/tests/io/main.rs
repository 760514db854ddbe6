//! Reading lines, and what text and tones come to on a terminal.

use std::collections::HashSet;

use mm_io::{Audience, BadLine, Charset, ColourDepth, Echo, Input, Line, Look, Script, Stop, Tone};
use rstest::rstest;

fn lines(input: impl Into<Vec<u8>>) -> Vec<Result<String, BadLine>> {
    let script = Script::new(input);
    std::iter::from_fn(|| script.read("", Echo::Shown).ok()).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[rstest]
#[case("a\n\né\n".into())]
#[case("a\n\né".into())]
#[case("\u{feff}a\r\n\r\né\r\n".into())]
#[case("a\r\ré\r".into())]
#[case(utf16("\u{feff}a\r\n\r\né\r\n", u16::to_le_bytes))]
#[case(utf16("\u{feff}a\n\né\n", u16::to_be_bytes))]
fn lines_read_alike_however_they_were_saved(#[case] input: Vec<u8>) {
    assert_eq!(lines(input), ["a", "", "é"].map(|line| Ok(line.to_owned())));
}

#[test]
fn a_bad_line_spoils_only_itself() {
    let input = [
        &b"\xff\xfe\n"[..],
        &[b'x'; 4097],
        b"\r\n",
        &[b'y'; 4096],
        b"\n",
        &[b'z'; 9000],
    ]
    .concat();
    assert_eq!(
        lines(input),
        [
            Err(BadLine::NotText),
            Err(BadLine::TooLong),
            Ok("y".repeat(4096)),
            Err(BadLine::TooLong)
        ]
    );
}

#[test]
fn asking_names_a_bad_line_and_asks_again() {
    let script = Script::new(b"\xc3\nyes\n");
    assert_eq!(script.console().ask("? "), Ok("yes".to_owned()));
    assert!(script.transcript().contains("not UTF-8"));
    assert_eq!(script.console().ask("? "), Err(Stop::EndOfInput));
}

#[rstest]
#[case(Audience::Person, "Press Enter to go on.\n")]
#[case(Audience::Program, "")]
fn only_a_person_is_waited_for(#[case] audience: Audience, #[case] transcript: &str) {
    let script = Script::new("\n").with_audience(audience);
    script.console().wait().unwrap();
    assert_eq!(script.transcript(), transcript);
}

#[test]
fn text_cannot_steer_the_terminal() {
    assert_eq!(
        Look::default().render(&"a\x1b[2J\u{9b}\u{202e}\n".into()),
        r"a\u{1b}[2J\u{9b}\u{202e}\n"
    );
}

#[test]
fn a_line_breaks_at_spaces_by_the_width_on_screen() {
    let lines = Line::from("민준 wins ")
        .strong("in extraordinary time")
        .wrapped(9);
    assert_eq!(
        lines
            .iter()
            .map(|line| Look::default().render(line))
            .collect::<Vec<_>>(),
        ["민준 wins", "in", "extraordinary", "time"]
    );
}

#[test]
fn a_hanging_part_wraps_under_itself() {
    let lines = Line::from("7  ")
        .hanging()
        .plain("BBGG BOPP ORGY YRBY")
        .wrapped(15);
    assert_eq!(
        lines
            .iter()
            .map(|line| Look::default().render(line))
            .collect::<Vec<_>>(),
        ["7  BBGG BOPP", "   ORGY YRBY"]
    );
}

#[test]
fn ascii_keeps_the_width_of_what_it_replaces() {
    assert_eq!(
        Look::new(ColourDepth::None, Charset::Ascii).text("●○· É 민 ╭─█"),
        "*o. E ?? +-#"
    );
}

#[rstest]
#[case([250, 225, 40], "\x1b[38;2;0;0;0m\x1b[48;2;250;225;40mY\x1b[0m")]
#[case([15, 30, 115], "\x1b[38;2;255;255;255m\x1b[48;2;15;30;115mY\x1b[0m")]
fn a_swatch_takes_the_ink_that_reads_on_it(#[case] shade: [u8; 3], #[case] sent: &str) {
    let line = Line::new().toned(Tone::Swatch(shade), "Y");
    assert_eq!(
        Look::new(ColourDepth::Full, Charset::Unicode).render(&line),
        sent
    );
    assert_eq!(Look::default().render(&line), "Y");
}

#[test]
fn basic_yellow_takes_black_ink_as_most_themes_make_it_light() {
    let orange = Line::new().toned(Tone::Swatch([255, 145, 20]), "O");
    assert_eq!(
        Look::new(ColourDepth::Basic, Charset::Unicode).render(&orange),
        "\x1b[30m\x1b[43mO\x1b[0m"
    );
}

#[test]
fn six_plain_colours_stay_apart_on_a_terminal_of_sixteen() {
    let shades = [
        [30, 90, 230],
        [20, 130, 55],
        [255, 145, 20],
        [145, 60, 200],
        [215, 35, 40],
        [250, 225, 40],
    ];
    let look = Look::new(ColourDepth::Basic, Charset::Unicode);
    assert_eq!(
        HashSet::from(shades.map(|shade| look.style(Tone::Swatch(shade)).get_bg_color())).len(),
        6
    );
}
