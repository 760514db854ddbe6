//! Everything that is not a board.

use mm_link::Link;
use mm_web::{ASSETS, Site, Status};
use rstest::rstest;

use crate::tab::Tab;
use crate::{PUZZLE, context};

#[test]
fn every_link_on_the_home_page_leads_to_a_page_that_a_strict_policy_allows() {
    let home = Tab::new(&context(), "go=mastermind")
        .type_keys("BBGG\n")
        .press("Home");
    let names = home.each("main a:not([lang])", |it| {
        it.attr("aria-label")
            .map_or_else(|| it.text().collect(), String::from)
    });
    assert_eq!(names.len(), 17, "{names:?}");
    for page in names.iter().map(|name| home.press(name)) {
        assert_eq!(
            (page.status, page.texts("h1").len()),
            (Status::Found, 1),
            "{}",
            page.text()
        );
        assert_eq!(page.texts("style, [style], script:not([src])").len(), 0);
        for file in page.each("[src], link", |it| {
            it.attr("src").or(it.attr("href")).unwrap().to_owned()
        }) {
            assert!(
                file == "host.js" || ASSETS.iter().any(|asset| asset.name == file),
                "{file}"
            );
        }
    }
}

#[rstest]
#[case("Progress|Records", "No games yet.")]
#[case("Progress", "No games to show.")]
#[case("Progress|Leaderboard", "No ranked games yet.")]
#[case("Learn|Practice", "nothing to practise today")]
fn an_empty_page_says_why_and_offers_a_game(#[case] name: &str, #[case] said: &str) {
    let page = Tab::new(&context(), "").press(name).says(said);
    page.press("Play a game").says("12 guesses left");
}

#[test]
fn a_guess_of_a_review_opens_to_show_its_codes() {
    let game = Tab::new(&context(), "go=mastermind").type_keys("BBGG\nBOPP\nORGY\nOYOG\n");
    let review = game.press("Home|Progress|Records|Game 1");
    assert_eq!(
        review.texts(".codes"),
        ["Codes 1,296", "Codes 256", "Codes 44", "Codes 7"]
    );
    let opened = review.visit(&review.attribute("li:nth-child(3) .guess", "href").unwrap());
    assert_eq!(
        opened.texts(".sifting h3"),
        ["Codes left: 7", "Ruled out: 37"]
    );
    assert_eq!(
        opened.texts(".sifting ul:first-of-type li").join(" "),
        "OYOG OYYG PRYG PYGR RROG YPGR YYGO"
    );
}

#[test]
fn a_link_opens_a_review_or_a_puzzle_for_someone_else() {
    let review = Tab::new(&context(), "go=mastermind")
        .type_keys("BBGG\nOYOG\n")
        .press("Review");
    let puzzle = Tab::new(&context(), "go=puzzles").type_keys("!!");
    for (own, part) in [(review, ".chart"), (puzzle, ".played .code")] {
        let link = own.attribute("#shared", "href").unwrap();
        assert!(!link.contains("table") && !link.contains("asked"), "{link}");
        let pasted = Link::default().with("link", format!(" <http://127.0.0.1:4321/{link}>.\n"));
        let other = Tab::new(&context(), "");
        assert_eq!(other.visit(&link).texts(part), own.texts(part));
        assert_eq!(
            other
                .press("Play a friend|Links and results")
                .post(&pasted.to_string())
                .texts(part),
            own.texts(part)
        );
    }
}

#[test]
fn a_pasted_link_that_is_cut_short_is_kept_with_the_reason() {
    let pasted = Link::default().with("link", &PUZZLE[..40]);
    let page = Tab::new(&context(), "paste=link").post(&pasted.to_string());
    assert!(page.texts("#problem")[0].contains("cut short"));
    assert_eq!(page.texts("textarea"), [&PUZZLE[..40]]);
}

#[test]
fn an_unfinished_game_in_the_records_can_be_gone_on_with() {
    let game = Tab::new(&context(), "go=mastermind").type_keys("BBGG\n");
    assert_eq!(
        game.press("Home|Progress|Records|Game 1|Go on with this game")
            .rows(),
        ["BBGG"]
    );
}

#[test]
fn older_games_are_a_page_further_on() {
    let home = Tab::new(&context(), "");
    (0..16).for_each(|_| drop(home.visit("go=mastermind").type_keys("BBGG\n")));
    assert_eq!(
        home.press("Progress|Records|Older games").texts("tbody a"),
        ["Game 1"]
    );
    assert_eq!(
        home.visit("go=records&before=2")
            .press("Newer games")
            .texts("tbody a")
            .len(),
        15
    );
}

#[test]
fn a_form_grows_with_its_answers_and_shows_a_problem_at_its_field() {
    let form = Tab::new(&context(), "go=custom-game")
        .answer("more", "yes")
        .answer("rules", "own")
        .answer("pegs", "11");
    assert_eq!(form.texts("#problem"), ["A code has 1 to 10 pegs, not 11."]);
    assert_eq!(
        form.attribute("#pegs-answer", "aria-invalid").unwrap(),
        "true"
    );
    assert_eq!(form.press("Start").texts("form > [role=alert] p").len(), 1);
    let form = form.answer("startfrom", "super");
    assert_eq!(form.attribute("#pegs-answer", "value").unwrap(), "5");
    assert_eq!(form.answer("pegs", " ３ ").press("Start").draft(), "...");
}

#[test]
fn a_name_stays_text_on_every_page() {
    const NAME: &str = "<b>\"Bo\"&'</b>";
    let home = Tab::new(&context(), "go=player")
        .answer("name", NAME)
        .press("Choose");
    home.press("Mastermind").type_keys("OYOG\n");
    for entry in [
        "Progress|Records",
        "Progress|Records|Game 1",
        "Progress",
        "Progress|Leaderboard",
        "Play a friend|On this device|Start",
    ] {
        assert_eq!(
            home.press(entry)
                .says(NAME)
                .texts("b")
                .iter()
                .filter(|bold| bold.contains("Bo"))
                .count(),
            0,
            "{entry}"
        );
    }
}

#[test]
fn the_records_go_to_another_site_as_a_file() {
    let (played, other) = (context(), Site::new(crate::lobby(&context())));
    Tab::new(&played, "go=mastermind").type_keys("OYOG\n");
    let file = Site::new(crate::lobby(&played)).download().unwrap();
    assert!(
        other
            .import("", file.clone())
            .html
            .contains("Imported 1 record.")
    );
    assert!(
        other
            .import("", file)
            .html
            .contains("Here already: 1 record.")
    );
    assert!(
        other
            .import("", b"id,player".to_vec())
            .html
            .contains("That file is not a records file")
    );
}

#[rstest]
#[case("682=1,0 614=0,1 206=0,2", "lock")]
#[case("1234=1A2B 1356=0A1B", "1a2b")]
#[case(
    "41207 ;2 correct\n99831 ;1 correct",
    "5 digits from 0 to 9, only the count in place"
)]
#[case("118 one is misplaced", "lock, with repeats")]
fn rows_under_the_wrong_rules_are_offered_those_that_fit(#[case] rows: &str, #[case] rules: &str) {
    let tab = Tab::new(&context(), "go=own-puzzle").answer("rows", rows);
    assert_eq!(tab.texts("[name=rulesthatfit] [selected]"), [rules]);
    assert!(!tab.texts(".reading li").is_empty());
}

#[test]
fn a_puzzle_in_words_starts_at_the_first_press_and_says_how_it_was_read() {
    let rows = "Hello\n682 one well placed\n614 one misplaced\n206 two misplaced";
    let board =
        Tab::new(&context(), "go=own-puzzle").post(&Link::default().with("rows", rows).to_string());
    board
        .says("Exactly one code fits")
        .says("was taken for a title");
}

#[test]
fn the_row_at_fault_is_named_though_the_rules_are_wrong_too() {
    let tab = Tab::new(&context(), "go=own-puzzle")
        .answer("rows", "682=1,0\n614=0,1\nShare this 3 times!");
    tab.says("Check row 3: \"Share this 3 times!\" is not a row.");
}

#[rstest]
#[case("digits", "738=0,0 780=0,1", "Rules that fit")]
#[case("colours", "738=0,2 780=0,0", "no answer")]
fn the_lock_puzzle_is_read_as_a_lock_whatever_was_tapped(
    #[case] kind: &str,
    #[case] last_rows: &str,
    #[case] words: &str,
) {
    let rows = format!("682=1,0 614=0,1 206=0,2 {last_rows}");
    (Tab::new(&context(), "go=own-puzzle").answer("pieces", kind))
        .answer("rows", &rows)
        .says(words);
}

#[test]
fn a_long_chat_in_korean_is_opened() {
    let chat = "안녕하세요 ".repeat(60_000)
        + "open=puzzle&amp;rules=lock&amp;rows=682.1.0-614.0.1-206.0.2";
    let form = mm_link::Link::default().with("link", chat).to_string();
    Tab::new(&context(), "go=open-a-link")
        .post(&form)
        .says("Exactly one code fits");
}
