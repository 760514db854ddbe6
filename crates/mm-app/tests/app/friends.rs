use serde_json::json;

use crate::Home;

fn link_in(text: &str) -> &str {
    let mut words = text.split_whitespace();
    words.find(|word| word.contains("open=")).unwrap()
}

#[test]
fn a_challenge_goes_to_a_friend_and_its_result_comes_back() {
    let (ann, ben) = (Home::new(), Home::new());
    std::fs::write(
        ann.file("settings.toml"),
        "site = \"https://example.org/mm/\"",
    )
    .unwrap();
    let sent = ann.run("challenge new --player Ann --secret RRYB", "").out;
    let link = sent.lines().next().unwrap();
    assert!(link.starts_with("https://example.org/mm/#open=") && link.len() < 120);

    let played = ben.run(
        &format!("open --player '=Ben' 'See ({link}).'"),
        "bbgg\nhint\nrryb\n",
    );
    let result = link_in(&played.says("You win in 2 guesses").out);
    ann.run("open - --player Ann", format!("{result}, {result}"))
        .says("1 result is added: =Ben.");
    let tables = ann.json("challenge list --json");
    assert_eq!(tables[0]["from"], "Ann");
    assert_eq!(tables[0]["rules"]["pegs"], 4);
    assert_eq!(
        tables[0]["results"],
        json!([{"player": "=Ben", "won": true, "guesses": 2, "hints": 1}])
    );
    ann.run("challenge list --csv", "")
        .says(",Ann,'=Ben,true,2,1");
}

#[test]
fn a_link_with_no_site_says_how_to_open_it_and_one_that_is_cut_is_refused() {
    let home = Home::new();
    let sent = home.run("challenge new", "");
    let link = link_in(&sent.says("mastermind open").out);
    home.run(&format!("open '{}'", &link[..link.len() - 3]), "")
        .fails(2, "cut short or altered");
    home.run("open hello", "").fails(2, "link");
}

#[test]
fn a_duel_says_each_row_once_and_never_echoes_a_secret() {
    let run = Home::new().run(
        "duel --players Ann,Ben",
        "rryb\nbbgg\nbbgo\noooo\nbbgg\nrryg\n",
    );
    run.says("3 black, 0 white  Ann").says("Ann wins the duel");
    assert_eq!(run.out.matches("no pegs  Ben").count(), 1);
    assert!(
        !run.out
            .split("wins the duel")
            .next()
            .unwrap()
            .contains("RRYB")
    );
}

#[test]
fn a_sheet_is_one_file_with_its_answers_on_a_later_page() {
    let home = Home::new();
    home.run("puzzle --count 3 --seed 1 --sheet s.html", "")
        .fails(0, "s.html");
    let sheet = std::fs::read_to_string(home.file("s.html")).unwrap();
    let (front, back) = sheet.split_once("class=\"new-page\"").unwrap();
    assert_eq!(
        [front, back].map(|page| page.matches("Answer ").count()),
        [0, 3]
    );
    assert!(front.contains("Puzzle 3") && !sheet.contains("src=") && !sheet.contains("href="));
}
