use mm_config::PlayerName;

use crate::context;
use crate::tab::Tab;

fn link_on(page: &Tab) -> String {
    let text = page.texts("pre").concat();
    let mut words = text.split_whitespace();
    words
        .find(|word| word.contains("open="))
        .unwrap()
        .to_owned()
}

#[test]
fn a_friend_is_asked_only_for_a_name_which_stays_text() {
    let sent = Tab::new(&context(), "go=challenge")
        .press("Start")
        .type_keys("RRYB\n");
    let stranger = context().with_player(PlayerName::default());
    let asked = Tab::new(&stranger, &link_on(&sent)).says("Who is playing?");
    let board = asked.post("name=%3Cb%3EBen").says("Ada dares you");
    assert!(!board.html.contains("RRYB"));
    let ended = board.type_keys("BBGG\n").reload().type_keys("RRYB\n");
    ended.press("Challenge them back").says("Hide a code");

    let table = sent
        .visit(&link_on(&ended))
        .says("1 result is added: <b>Ben.")
        .reload();
    assert_eq!(table.texts("tbody bdi"), ["<b>Ben"]);
    assert_eq!(table.texts(".shown li .code"), ["BBGG", "RRYB"]);
}

#[test]
fn a_duel_on_one_device_is_handed_over_and_shows_both_boards() {
    let hidden = Tab::new(&context(), "go=duel")
        .press("Start")
        .type_keys("RRYB\n");
    let playing = hidden
        .says("Friend")
        .press("Ready")
        .type_keys("BBGG\n")
        .press("Ready");
    let second = playing.type_keys("OOOO\n").reload();
    assert_eq!(second.texts(".rival .code"), ["OOOO"]);
    assert_eq!(second.rows(), [""; 0]);
    second.type_keys("RRYB\n").says("Friend wins the duel!");
}
