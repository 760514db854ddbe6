use mm_gridgame::Transcript;
use mm_tictactoe::Rule;
use proptest::prelude::{ProptestConfig, prop_assert, proptest};
use proptest::test_runner::RngSeed;
use rstest::rstest;

fn read(text: &str) -> Result<String, String> {
    let names = Transcript::read(text).and_then(|game| {
        let shape = game.shape(Rule::Standard, 15)?;
        Ok(Vec::from_iter(game.squares(shape)?.into_iter().map(|it| shape.name(it))).join(" "))
    });
    names.map_err(|error| error.to_string())
}

#[rstest]
#[case("h8h12i7")]
#[case(" H8, H12, I7.\r\n")]
#[case("1. h8 2. h12 3. i7")]
#[case("1.h82.h123.i7")]
#[case("1) h8 h12\n2) i7")]
#[case("1 h8 2 h12 3 i7")]
#[case("h8-h12-i7")]
#[case("\u{feff}ｈ８　ㅗ12 i 7")]
#[case("(;GM[4]FF[4]SZ[15]C[a comment; with B[aa\\]]\n;B[hh];W[hd](;B[ii])(;B[aa]))")]
#[case::as_go("(;GM[1]SZ[15];B[hh];W[hd];B[ii])")]
#[case::set_out("( ;GM[4]AB[ii][hh]AW[hd])")]
#[case(
    "Piskvorky 15x15, 11:11, 0\r\n8,8,120\r\n8,4,0\r\n9,9,31\r\npbrain-a.exe\r\nb.zip\r\n-1\r\n2,Freestyle15\r\n"
)]
fn a_game_reads_as_it_is_written(#[case] text: &str) {
    assert_eq!(read(text).as_deref(), Ok("h8 h12 i7"));
}

#[rstest]
#[case("h8 h7 pass i7", "Move 3, \"pass\", is not a point")]
#[case("8,8 7,7", "Move 1, \"8,8\", is not a point")]
#[case("h8 h7 i", "Move 3, \"i\", is not a point")]
#[case("h8 p1", "Move 2, \"p1\", is off the board, which is 15 × 15")]
#[case("1. h8 h22. i7", "Move 2, \"h22\", is off the board")]
#[case("(;GM[4];B[hh];AE[hh];W[aa])", "adds or removes stones")]
#[case("(;GM[4];B[hh];AW[aa])", "adds or removes stones")]
#[case("(;GM[4]AB[aa:ab])", "Move 2, \"B[ab]\", is out of turn")]
#[case("h8 h0", "Move 2, \"h0\", is off the board")]
#[case("h8 h7 h8", "Move 3: h8 is taken by Black")]
#[case(
    "a1 b1 a2 b2 a3 b3 a4 b4 a5 b5",
    "Move 10, \"b5\", comes after the end"
)]
#[case(
    "(;GM[4];B[hh];B[hi])",
    "Move 2, \"B[hi]\", is out of turn: White is to move"
)]
#[case("(;GM[4];B[hh];W[])", "Move 2, \"W[]\", is not a point")]
#[case(
    "(;GM[4]RU[RIF];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag];B[hh])",
    "Move 9: h8 is forbidden to Black"
)]
#[case("(;GM[4];B[hh];W[h", "cut short or damaged")]
#[case("(;GM[3];B[hh])", "another game")]
#[case("(;GM[4]SZ[15:9];B[hh])", "from 5 to 20")]
#[case(
    "Piskvorky 20x20, 11:11, 0\n8,8,1\n8,x,1\n9,9,1",
    "Move 2, \"8,x,1\", is not a point"
)]
#[case(
    "Piskvorky 20x20, 11:11, 0\n0,8,1",
    "Move 1, \"0,8,1\", is off the board"
)]
#[case(&format!("({})", ";".repeat(30_000)), "more than 2")]
#[case(&"h8 ".repeat(20_000), "limit of 32 KiB")]
fn a_bad_game_is_refused_with_the_move_and_the_reason(#[case] text: &str, #[case] reason: &str) {
    let error = read(text).unwrap_err();
    assert!(error.contains(reason), "{error}");
}

#[rstest]
#[case("Renju", Some(Rule::Renju))]
#[case("Free-style Gomoku", Some(Rule::Freestyle))]
#[case("Standard Renju", Some(Rule::Renju))]
#[case("omok", Some(Rule::Omok))]
#[case("Gomoku", None)]
fn an_sgf_names_its_rule(#[case] name: &str, #[case] rule: Option<Rule>) {
    assert_eq!(
        Transcript::read(&format!("(;GM[4]RU[{name}])"))
            .unwrap()
            .rule,
        rule
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]
    #[test]
    fn any_text_is_a_game_or_a_harmless_message(text in r"\(;((B|W|AB|SZ|GM)\[[a-z1-9:\x1b]{0,5}\]|[;()]){0,8}\)|(Piskvorky 9x9\n)?[a-p0-9 .,\n\x1b한]{0,30}") {
        prop_assert!(!read(&text).unwrap_or_else(|error| error).contains(char::is_control));
    }
}
