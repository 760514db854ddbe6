//! Which language the program speaks, and what stays the same in all.

use std::fs;

use crate::{Home, Run};

#[test]
fn a_whole_game_is_played_in_korean_by_korean_words() {
    let home = Home::new();
    let run = home.run(
        "play --secret YRBY --lang ko",
        "도움말\nㅠㅠㅎㅎ\n도움만\n노랑 빨강 파랑 노랑\n네\n그만\nㅛ\n",
    );
    run.says("추측 2:")
        .says("흑 0, 백 1")
        .says("혹시 \"도움말\" 아닌가요?")
        .says("2번 만에 맞혔어요! 암호는 YRBY예요.")
        .says("포기했어요.");
    home.run("--lang ko", "숫자야구\n")
        .says("3자리 (0123456789)");
    home.run("score 123 132 --rules baseball --lang ko", "")
        .says("1스트라이크 2볼");
}

#[test]
fn an_option_beats_the_settings_and_ascii_beats_both() {
    let home = Home::new();
    fs::write(home.file("settings.toml"), "language = \"ko\"").unwrap();
    home.run("score BBGG BGBG", "").says("흑 2, 백 2");
    home.run("score BBGG BGB", "")
        .fails(2, "오류: GUESS: 3자리라서");
    home.run("score BBGG BGBG --lang EN", "").says("2 black");
    home.run("score BBGG BGBG --lang ko --ascii", "")
        .says("2 black");
    home.run("score BBGG BGBG --lang xx", "")
        .fails(2, "Use en or ko.");
    fs::write(home.file("settings.toml"), "language = \"xx\"").unwrap();
    home.run("--lang ko", "")
        .fails(2, "1번째 줄, 키 \"language\": 없는 언어예요.");
}

#[test]
fn a_pipe_gets_english_whatever_the_locale() {
    let home = Home::new();
    let child = home
        .command("score BBGG BGBG")
        .env("LC_ALL", "ko_KR.UTF-8")
        .spawn();
    Run::of(child.unwrap(), "").says("2 black, 2 white");
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_follows_the_locale_and_takes_hangul() {
    let (home, binary) = (Home::new(), shlex::try_quote(crate::BINARY).unwrap());
    let arguments = format!("-u LANGUAGE LC_ALL=ko_KR.UTF-8 {binary} tui --secret GBGB");
    let mut terminal = crate::screen::open_program(&home, "env", &arguments);
    terminal
        .sees("남은 기회 12번")
        .press("휴휴\r")
        .sees("1번 만에 맞혔어요!");
}

#[test]
fn data_is_the_same_in_every_language() {
    let home = Home::new();
    home.run("play --secret YRBY --lang ko", "빨파초노\nyrby\n");
    for command in [
        "records export",
        "records export --format csv",
        "records stats --json",
        "review --json",
        "assist BBGG=1,0 --json",
        "solve",
    ] {
        let [english, korean] =
            ["en", "ko"].map(|tag| home.run(&format!("{command} --lang {tag}"), "").out);
        assert!(english == korean && !english.is_empty(), "{command}");
    }
}

#[test]
fn trouble_with_the_records_is_told_in_korean() {
    let home = Home::new();
    fs::write(
        home.file("records.db"),
        "not a database, but long enough to be read as one",
    )
    .unwrap();
    home.run("records --lang ko", "")
        .fails(2, "손상됐거나 기록 파일이 아니어서");
}
