//! Results and puzzles in the forms in which people send and publish them.

use rstest::rstest;

use crate::preset;

fn read(rules: &str, row: &str) -> Result<String, String> {
    let row = preset(rules)
        .read_row(row)
        .map_err(|error| error.to_string())?;
    Ok(row.feedback.to_string())
}

#[rstest]
#[case("1S 1B 1O", "1,1")]
#[case("0s2b1o", "0,2")]
#[case("S1 B1 O1", "1,1")]
#[case("3 아웃", "0,0")]
#[case("쓰리아웃", "0,0")]
#[case("아웃!!", "0,0")]
#[case("0S 0B OUT", "0,0")]
#[case("1 스트라이크! 1 볼!", "1,1")]
#[case("1스트라이크1볼1아웃", "1,1")]
#[case("원스트라이크 투볼", "1,2")]
#[case("노 스트라이크 원 볼", "0,1")]
#[case("2볼 1스트라이크입니다", "1,2")]
#[case("홈런", "3,0")]
#[case("Home run!", "3,0")]
#[case(": 숫자 하나가 맞고 위치도 맞음", "1,0")]
#[case(": 숫자 하나가 맞지만 위치는 틀림", "0,1")]
#[case(": 맞는 숫자 없음", "0,0")]
#[case("- 맞는 숫자가 하나도 없습니다.", "0,0")]
#[case("아무것도 맞지 않음", "0,0")]
#[case("모두 틀림", "0,0")]
#[case("하나도 안 맞음", "0,0")]
#[case("숫자 하나는 맞는데 자리는 안 맞아요", "0,1")]
#[case("숫자 하나가 맞지만 제자리가 아님", "0,1")]
#[case("숫자 하나는 맞지만 올바른 위치에 있지 않습니다", "0,1")]
#[case("세 숫자 모두 맞지만 위치가 모두 틀림", "0,3")]
#[case("한 자리 숫자가 맞지만 위치가 틀림", "0,1")]
#[case("두 개의 숫자가 맞지만 잘못된 위치에 있다", "0,2")]
#[case("숫자 2개는 맞지만 위치는 모두 틀렸다", "0,2")]
#[case("한 숫자가 맞고 올바른 자리에 있습니다", "1,0")]
#[case("1개는 맞으나 자리는 맞지 않음", "0,1")]
#[case("맞는 숫자가 하나 있지만 위치가 다름", "0,1")]
#[case("숫자 두 개가 맞고 그중 하나만 제자리에 있음", "1,1")]
fn a_result_is_read_as_it_is_said(#[case] result: &str, #[case] counts: &str) {
    assert_eq!(
        read("baseball", &format!("135 {result}")).as_deref(),
        Ok(counts)
    );
}

#[rstest]
#[case("1S 1B 2O", "do not add up to 3")]
#[case("one correct ❌ place", "❌")]
#[case("한 자리가 틀림", "한 자리가 틀림")]
#[case("모두 맞지는 않음", "모두 맞지는 않음")]
#[case("1 아웃", "do not add up to 3")]
#[case("숫자 하나가 맞음", "숫자 하나가 맞음")]
#[case("숫자 하나가 맞고 짝수임", "\"짝수임\"")]
fn a_result_that_leaves_a_doubt_is_refused(#[case] result: &str, #[case] reason: &str) {
    let refusal = read("baseball", &format!("135 {result}")).unwrap_err();
    assert!(refusal.contains(reason), "{refusal}");
}

#[rstest]
fn the_marks_of_wordle_are_read(#[values("🟦⬛⬛🟧", "y--g", "YBBG")] marks: &str) {
    assert_eq!(
        read("junior", &format!("BGOP={marks}")),
        read("junior", "BGOP=W--B")
    );
}

#[rstest]
#[case("548 one well placed\n530 nothing is correct\nCan you open it?", 1)]
#[case("One number is well placed: 548\nNothing is correct in 5 3 0.", 0)]
#[case("One well placed\n548\n\nNothing is correct\n530\nGood luck!", 1)]
#[case(
    "Hint 1: (5, 4, 8) one well placed\nHint 2: (5, 3, 0) nothing is correct",
    0
)]
#[case(
    "Hint 1: (5, 4, 8)\n👉 one well placed\nHint 2: (5, 3, 0)\n👉 nothing is correct",
    0
)]
#[case("① 548 one well placed\n2️⃣ 530 nothing is correct", 0)]
#[case("A) 548 - one well placed\nB) 530 - nothing is correct", 0)]
#[case("1. **548** 👉 one well placed\n2. **530**: *nothing is correct*", 0)]
#[case(
    "힌트1: 548 하나가 맞고 위치도 맞음\n2번: 530 맞는 숫자 없음\n비밀번호는?",
    1
)]
#[case("1회: 548 → 1S 2O\n2회: 530 → 아웃", 0)]
fn a_puzzle_is_read_by_what_its_lines_hold(#[case] text: &str, #[case] asides: usize) {
    let lock = preset("lock");
    let pasted = lock.cut_into_rows(text);
    let rows = pasted
        .rows
        .iter()
        .map(|row| lock.write_row(lock.read_row(row).unwrap()));
    assert_eq!(Vec::from_iter(rows), ["548=1,0", "530=0,0"]);
    assert_eq!((pasted.title.len(), pasted.asides.len()), (0, asides));
}
