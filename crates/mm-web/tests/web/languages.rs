use std::sync::Arc;

use mm_web::Site;

use crate::tab::Tab;
use crate::{PUZZLE, context, pseudo};

fn language(tab: &Tab) -> String {
    tab.attribute("html", "lang").unwrap()
}

#[test]
fn a_page_follows_the_browser_until_the_player_chooses() {
    let context = context();
    let tab = Tab::blank(&context);
    tab.site.set_browser_languages("ko-KR,en;q=0.8");
    let home = tab
        .visit("")
        .says("숫자야구")
        .press("English")
        .says("Number Baseball");
    let later = home.restarted(&context);
    later.site.set_browser_languages("ko");
    assert_eq!(
        [language(&home.reload()), language(&later.reload())],
        ["en-GB"; 2]
    );
}

#[test]
fn an_address_chooses_the_language_and_no_link_carries_it_on() {
    let mut tab = Tab::blank(&context());
    tab.site = Arc::new(Site::new(crate::lobby(&context())).with_language("en".parse().unwrap()));
    let puzzle = tab.visit(&format!("{PUZZLE}&lang=ko")).says("퍼즐, 레벨");
    assert!(!(puzzle.address() + &puzzle.attribute("#shared", "href").unwrap()).contains("lang"));
    assert_eq!(language(&puzzle.visit("lang=xx")), "ko");
}

#[test]
fn a_game_goes_on_in_another_language() {
    let game = Tab::new(&context(), "go=mastermind").type_keys("BBGG\n");
    let game = game
        .visit(&format!("{}&lang=ko", game.address()))
        .says("남은 기회 11번");
    game.press("주황|노랑|주황|초록|추측")
        .says("2번 만에 맞혔어요!");
}

#[test]
fn a_form_sends_the_same_answers_in_every_language() {
    let form = Tab::new(&context(), "go=custom-game&lang=ko&more=yes").answer("rules", "baseball");
    assert_eq!(form.texts("#rules-answer [selected]"), ["숫자야구"]);
    assert!(form.address().contains("rules=baseball&maker=random"));
}

#[test]
fn a_sentence_draws_its_code_and_lights_its_row() {
    let game = Tab::new(&context(), "open=game&rules=classic&hard=true").type_keys("BBGG\nRRRR\n");
    assert_eq!(game.texts(".notice [data-row]"), ["1"]);
    assert_eq!(game.texts(".cited .code"), ["BBGG"]);
    let ending = game.press("Give up|Yes, give up");
    let label = ending.attribute("#ending .in-prose .code", "aria-label");
    assert_eq!(label.as_deref(), Some("Orange, Yellow, Orange, Green"));
}

#[test]
fn no_page_has_english_that_bypasses_the_catalogue() {
    let mut tab = Tab::blank(&context());
    tab.site = Arc::new(Site::new(crate::lobby(&context())).with_language(pseudo::language()));
    let check = |page: &Tab| {
        let labels = page.each("*", |it| {
            let said = ["aria-label", "aria-description", "title"]
                .map(|key| it.attr(key).unwrap_or_default());
            said.join(" ")
                + " "
                + &it
                    .text()
                    .filter(|_| it.value().name() == "body")
                    .collect::<Vec<_>>()
                    .join(" ")
        });
        pseudo::assert_has_no_english(&labels.join(" "), "English rows");
    };
    let game = tab.visit("go=mastermind");
    for keys in ["BBGG\nBBBB\nRRRR/", "!", "!", ">", "#", "\nOYOG\n"] {
        check(&game.reload().type_keys(keys));
    }
    check(&tab.visit(PUZZLE).type_keys("!!>BBBB\n"));
    check(&tab.visit("open=assistant&rules=lock").type_keys(">"));
    for lesson in mm_learn::Lesson::all() {
        let example = tab.visit(&format!("open=lesson&lesson={}", lesson.name()));
        check(&example);
    }
    check(&tab.visit("open=sheet&count=1&level=2&seed=1"));
    check(
        &tab.visit("go=duel")
            .post("opponent=hard")
            .type_keys("RRYB\nBBGG\nOYOG\n"),
    );
    check(
        &tab.visit("open=tictactoe&size=9&o=perfect")
            .type_keys("!\n"),
    );
    check(&tab.visit("open=tictactoe").type_keys("5!"));
    let entries = "custom-game match assistant own-puzzle practice records statistics leaderboard player help tic-tac-toe daily-code calendar learn play-a-friend challenge duel results open-a-link sheet custom-game&more=yes";
    let others = ["", "game=1&show=2", "paste=link", "open=puzzle&rows=B"].map(String::from);
    for query in entries
        .split(' ')
        .map(|entry| format!("go={entry}"))
        .chain(others)
    {
        check(&tab.visit(&query));
    }
}
