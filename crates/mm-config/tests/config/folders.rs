use std::env;
use std::process::Command;

use mm_config::Folders;

const MARK: &str = "print-the-folders";

/// The two paths as a copy of this test program finds them, since a test cannot safely change its
/// own environment.
fn found_with(home: &str) -> String {
    let mut copy = Command::new(env::current_exe().unwrap());
    let output = copy
        .args(["--nocapture", "folders::", MARK])
        .env("MASTERMIND_HOME", home)
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap().replace('\\', "/")
}

#[test]
fn mastermind_home_holds_both_files_unless_it_is_empty() {
    if env::args().any(|argument| argument == MARK) {
        let folders = Folders::discover().unwrap();
        return println!(
            "<{}|{}>",
            folders.settings().display(),
            folders.records().display()
        );
    }
    assert!(found_with("my games").contains("<my games/settings.toml|my games/records.db>"));
    let usual = found_with("");
    assert!(
        usual.contains("/mastermind/settings.toml|") && usual.contains("/mastermind/records.db>"),
        "{usual}"
    );
}
