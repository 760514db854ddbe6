//! What a newcomer finds on a board and in a form.

use rstest::rstest;

use crate::context;
use crate::tab::Tab;

#[test]
fn help_leads_from_a_nudge_to_its_reason_to_the_best_guess_and_says_what_is_next() {
    let tab = Tab::new(&context(), "go=mastermind").type_keys("BBBB\n");
    assert_eq!(
        tab.texts(".dock .main button"),
        ["Tools", "Help", "Erase", "Guess"]
    );
    assert_eq!(tab.texts(".tool"), ["Check", "Grid", "Hold", "Cross off"]);
    let steps = [
        ("Hint: There is no Blue", "Help again gives the reason."),
        (
            "Row 1",
            "Help again gives the best guess. A turn with help counts",
        ),
        ("Hint: Play", "Help again gives the reason."),
        (
            "splits the codes that fit",
            "Help again gives the next thing that follows.",
        ),
    ];
    steps.iter().fold(tab, |tab, (reply, next)| {
        let tab = tab.press("Help").reload();
        let newest = &tab.texts(".reply")[0];
        assert!(newest.contains(reply) && newest.contains(next), "{newest}");
        tab
    });
}

#[test]
fn the_assistants_first_help_is_the_reason_for_its_guess() {
    Tab::new(&context(), "open=assistant&rules=classic")
        .press("Help")
        .says("splits the codes that fit");
}

#[test]
fn help_promises_nothing_once_it_has_no_more() {
    let tab = Tab::new(&context(), "open=assistant&rules=classic")
        .press("Help|Help")
        .says("Nothing can be said yet");
    assert!(!tab.text().contains("Help again"));
    Tab::new(&context(), crate::PUZZLE)
        .press("Help")
        .says("Help again gives what those rows show");
}

#[test]
fn the_assistant_offers_the_rule_that_a_guess_needs() {
    let tab = Tab::new(&context(), "open=assistant&rules=baseball")
        .press("Own guess")
        .type_keys("112\n");
    assert!(
        !tab.says("Does your game allow repeats?")
            .text()
            .contains("--")
    );
    assert_eq!(tab.press("Switch rules").type_keys("10\n").rows(), ["112"]);
}

#[test]
fn the_friend_who_played_last_is_offered_again_and_nobody_plays_themselves() {
    let name = |tab: &Tab| {
        tab.visit("go=on-this-device")
            .attribute("#secondplayer-answer", "value")
            .unwrap()
    };
    let duel = Tab::new(&context(), "go=duel&secondplayer=Ben")
        .press("Start")
        .type_keys("RRRR\n\nGGGG\n\nBBBB\nBBBB\n");
    assert_eq!(name(&duel), "Ben");
    assert_eq!(name(&duel.rename("Friend")), "Friend (2)");
}

#[test]
fn the_cursor_goes_round_to_the_empty_holes() {
    let tab = Tab::new(&context(), "go=mastermind")
        .send(r#"{"move-to":2}"#)
        .press("Blue|Green");
    assert_eq!(
        [tab.press("Erase").draft(), tab.reload().draft()],
        ["..B.", "..B."]
    );
    let tab = tab.reload().press("Green|Red|Yellow");
    assert_eq!([tab.draft(), tab.press("Erase").draft()], ["RYBG", "R.BG"]);
}

#[rstest]
#[case("go=custom-game&pieces=digits", "3 digits from 0 to 9")]
#[case("go=custom-game&size=hard&hardmode=yes", "5 pegs, 8 colours")]
#[case("go=custom-game&pieces=digits&size=easy", "3 digits from 0 to 5")]
#[case(
    "go=custom-game&seats=computer&opponent=hard",
    "The computer (Hard) guesses"
)]
#[case("go=tic-tac-toe&size=6x6&opponent=friend", "X against O")]
#[case(
    "go=gomoku&rule=renju&opponent=master&starter=computer",
    "Black (Master) against White (you)"
)]
#[case("go=assistant&pieces=original", "Play RRBG")]
#[case("go=on-this-device&game=baseball&size=hard", "4 digits")]
fn more_choices_keeps_what_was_chosen(#[case] query: &str, #[case] wanted: &str) {
    let form = Tab::new(&context(), query);
    let (plain, detailed) = (form.press("Start"), form.answer("more", "yes"));
    for other in [
        detailed.press("Start"),
        detailed.reload().press("Start"),
        detailed.answer("more", "no").press("Start"),
    ] {
        assert_eq!(other.says(wanted).texts(".title"), plain.texts(".title"));
    }
}

#[test]
fn an_answer_is_kept_while_its_question_is_not_asked() {
    let form = Tab::new(&context(), "go=on-this-device")
        .answer("secondplayer", "Ben")
        .answer("game", "gomoku");
    form.answer("game", "baseball")
        .press("Start")
        .says("Ada and Ben");
}

#[test]
fn results_are_listed_where_links_are_pasted() {
    let tab = Tab::new(&context(), "")
        .press("Play a friend|By a link")
        .answer("maker", "computer")
        .press("Start");
    tab.press("Home|Play a friend|Links and results|Ada's challenge")
        .says("No result has come yet");
}

#[test]
fn a_game_is_called_by_the_words_that_it_was_chosen_by() {
    let context = context();
    let won = Tab::new(&context, "open=tictactoe&x=human&o=perfect&start=XX.OO....")
        .press("Square 3, empty");
    assert_eq!(won.texts(".result"), ["You win!"]);
    won.visit("go=records").press("Game 1").says("against Hard");
    let daily = won
        .visit("go=daily-code")
        .type_keys("BBGG\n")
        .visit("go=records");
    assert_eq!(
        daily.texts("tbody .column-game"),
        ["Daily code", "Tic-Tac-Toe"]
    );
    daily
        .visit("open=game&rules=classic&maker=human")
        .says("Let your friend set out the secret");
}

#[test]
fn nobody_is_named_above_a_board_that_two_share() {
    let hiding = Tab::new(&context(), "go=match&secondplayer=Ben")
        .press("Start")
        .says("Ada, set out the secret");
    assert_eq!(hiding.texts(".title p"), ["4 pegs, 6 colours"]);
}

#[test]
fn a_leaderboard_appears_with_a_second_player() {
    let ada = Tab::new(&context(), "go=mastermind").type_keys("OYOG\n");
    assert!(
        ada.visit("go=leaderboard")
            .says("second player")
            .texts("tbody tr")
            .is_empty()
    );
    let ben = ada.rename("Ben").press("Mastermind").type_keys("OYOG\n");
    assert_eq!(ben.visit("go=leaderboard").texts("tbody tr").len(), 2);
}
