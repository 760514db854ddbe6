use std::sync::Arc;

use mm_core::{Code, CodeMaker, Rules};
use mm_records::{MockStore, Outcome, StoreError};

use crate::tab::Tab;
use crate::{PUZZLE, context, context_on, records};

fn game() -> Tab {
    Tab::new(&context(), "").press("Mastermind")
}

#[test]
fn a_game_is_one_press_from_home_and_is_saved() {
    let context = context();
    let tab = Tab::new(&context, "").press("Mastermind|Orange|Orange|Yellow|Blue|Guess");
    assert_eq!(tab.texts(".played .words"), ["1 black, 2 white"]);
    let won = tab
        .says("11 guesses left")
        .type_keys("OYOG\n")
        .says("You win in 2 guesses!");
    assert_eq!(won.texts(".secret .code"), ["OYOG"]);
    assert_eq!(records(&context)[0].outcome, Outcome::Won);
    assert!(
        won.says("Perfect play averages 4.3.")
            .press("Play again")
            .rows()
            .is_empty()
    );
}

#[test]
fn two_secrets_that_answer_alike_give_the_same_pages() {
    struct Pypg;
    impl CodeMaker for Pypg {
        fn hide(&self, rules: Rules) -> Option<Code> {
            rules.code([3, 5, 3, 1]).ok()
        }
    }
    let pages = [context(), context().with_maker(Arc::new(Pypg))].map(|context| {
        let game = Tab::new(&context, "go=mastermind").type_keys("BBGG\n!!>#RR");
        ["", "go=records", "game=1", "go=resume", &game.address()]
            .map(|query| game.visit(query).without_its_keys())
    });
    assert_eq!(pages[0], pages[1]);
}

#[test]
fn a_secret_that_is_being_hidden_is_in_neither_page_nor_address() {
    let query = "open=game&rules=classic&maker=human";
    let [one, other] = ["RYY", "BGP"].map(|keys| Tab::new(&context(), query).type_keys(keys));
    assert_eq!(one.texts("#draft .concealed").len(), 3);
    assert_eq!(one.without_its_keys(), other.without_its_keys());
    other
        .press("Red|Hide")
        .type_keys("BGPR\n")
        .says("You win in 1 guess!");
}

#[test]
fn a_row_can_be_held_copied_dragged_and_annotated() {
    let tab = game().type_keys("RG BB\n");
    assert_eq!(tab.draft(), ".G..");
    let tab = tab.send(r#"{"place":[3,5]}"#);
    assert_eq!(tab.draft(), ".G.Y");
    let tab = tab
        .press("Copy row 1")
        .send(r#"{"clear-at":0}"#)
        .press("Cross off|Purple");
    assert_eq!(tab.draft(), ".GBB");
    assert_eq!(tab.texts(".swatch.crossed"), ["P"]);
}

#[test]
fn a_refused_row_stays_with_its_reason() {
    let tab = Tab::new(&context(), "")
        .press("Number Baseball")
        .type_keys("112\n");
    assert_eq!((tab.draft().as_str(), tab.rows().len()), ("112", 0));
    assert!(
        tab.texts(".talk [role=alert]")[0].contains("twice"),
        "{}",
        tab.text()
    );
    assert_eq!(tab.press("Erase").texts(".talk [role=alert]"), [""]);
}

#[test]
fn a_hint_lights_up_the_rows_that_it_cites() {
    let tab = game()
        .type_keys("OOGG\nBBRR\n")
        .press("Help")
        .says("Look at row 2");
    assert!(tab.texts(".cited .code").contains(&"BBRR".to_owned()));
    assert_eq!(tab.press("Grid").texts(".possibilities li").len(), 4);
}

#[test]
fn the_daily_code_ends_with_a_block_to_copy() {
    let tab = Tab::new(&context(), "")
        .press("Daily code")
        .type_keys("BBGG\n")
        .press("Give up|Yes, give up");
    assert!(tab.texts("#result-block")[0].starts_with("Mastermind 2026-12-25 X/12"));
    assert_eq!(
        tab.attribute("[data-copy]", "data-copy").unwrap(),
        "result-block"
    );
}

#[test]
fn the_computer_guesses_and_a_wrong_answer_can_be_mended() {
    let tab = Tab::new(&context(), "go=custom-game&maker=human&breaker=simple").press("Start");
    let tab = tab
        .says("Feedback for BBBB")
        .type_keys("00\n00\n00\n00\n00\n00\n")
        .says("No code fits");
    assert!(!tab.texts(".suspect").is_empty());
    tab.press("Fix row 2|4 black|Change row 2")
        .says("the computer broke your code in 2 guesses");
}

#[test]
fn two_computers_are_watched_at_a_pace() {
    let tab = Tab::new(&context(), "");
    let query = "open=game&rules=classic&breaker=knuth";
    let first = tab.ask(mm_web::Request::get(query));
    assert_eq!(first.attribute("#due", "data-pause").unwrap(), "700");
    tab.visit(query).says("The computer broke the code");
}

#[test]
fn the_assistant_takes_a_guess_of_ones_own() {
    let tab = Tab::new(&context(), "")
        .press("Assistant|Start|Own guess")
        .type_keys("RRYY\n");
    let tab = tab.says("You play RRYY").press("2 black|1 white|Answer");
    assert_eq!(tab.texts(".played .words"), ["2 black, 1 white"]);
    assert!(
        tab.press("List")
            .says("Left: ")
            .press("Undo")
            .rows()
            .is_empty()
    );
}

#[test]
fn a_match_goes_on_to_its_result() {
    let tab = Tab::new(&context(), "go=match&secondplayer=Ben").press("Start");
    let tab = tab
        .type_keys("RRRR\nBBBB\nRRRR\n")
        .says("Ada scores 2 points");
    (0..3)
        .fold(tab, |tab, _| {
            tab.press("Next game").type_keys("GGGG\nGGGG\n")
        })
        .says("Ada wins the match");
}

#[test]
fn a_puzzle_names_the_row_that_a_wrong_answer_breaks() {
    let tab = Tab::new(&context(), PUZZLE)
        .type_keys("OYOG\n")
        .says("OYOG is wrong. It breaks row 4");
    assert_eq!(tab.texts(".cited .code"), ["BPYG"]);
    tab.type_keys("RROG\n").says("Solved: the code is RROG.");
}

#[test]
fn a_costly_game_leads_to_practice() {
    let tab = game()
        .type_keys("BBBB\nOYOG\n")
        .press("Review|Practise")
        .says("You once opened with BBBB");
    tab.type_keys("BBGO\n").says("Well played");
}

#[test]
fn tic_tac_toe_keeps_its_tally() {
    let tab = Tab::new(&context(), "go=tic-tac-toe&o=human")
        .press("Start")
        .type_keys("1425");
    let tab = tab.press("Square 5, O").says("taken").press("Help");
    assert_eq!(tab.texts(".advised"), ["3"]);
    let tab = tab.press("Square 3, empty").says("X wins");
    assert_eq!(tab.texts(".winning").len(), 3);
    tab.press("Swap sides").says("X 0, O 1, drawn 0");
}

#[test]
fn a_store_that_fails_leaves_a_warning_until_it_is_dismissed() {
    let store = MockStore::failing(StoreError::Unavailable(mm_words::Text::verbatim(
        "The disk is full.",
    )));
    let tab = Tab::new(&context_on(Arc::new(store)), "go=mastermind").type_keys("BBGG\nR");
    let tab = tab.says("The disk is full.").post("dismiss=yes");
    assert_eq!(
        (
            tab.texts(".warning").len(),
            tab.rows().len(),
            tab.draft().as_str()
        ),
        (0, 1, "R...")
    );
}

#[test]
fn no_slip_of_a_key_gives_feedback_or_takes_a_row_back() {
    let tab = Tab::new(&context(), "open=assistant")
        .type_keys("10\n\n")
        .says("Give the two counts first");
    let erase = tab.attribute("[data-key=Backspace]", "value").unwrap();
    let tab = tab
        .type_keys("2")
        .send(&erase)
        .send(&erase)
        .type_keys("0\n");
    assert_eq!(tab.texts(".played .words"), ["1 black, 0 white", "no pegs"]);
}

#[test]
fn on_a_large_board_a_tap_only_aims() {
    let aimed = Tab::new(&context(), "open=tictactoe&size=15&x=human&o=human")
        .press("Square h8, empty|Right");
    assert_eq!(
        aimed.attribute(".aimed", "aria-label").unwrap(),
        "Square i8, empty"
    );
    let played = aimed
        .press("Place|Square a1, empty|Square a1, empty")
        .reload();
    assert_eq!(
        played.attribute(".last", "aria-label").unwrap(),
        "Square a1, O"
    );
    assert_eq!(
        played
            .press("Undo")
            .attribute(".last", "aria-label")
            .unwrap(),
        "Square i8, X"
    );
}

#[test]
fn under_places_each_mark_is_given_and_shown_on_its_own_peg() {
    let tab = Tab::new(&context(), "open=assistant&rules=junior").type_keys("233");
    assert_eq!(
        tab.texts("#next-row [data-look=black], #next-row [data-look=white]")
            .len(),
        2
    );
    let played = tab.type_keys("\n");
    assert_eq!(played.texts(".played .words"), ["black on 2, white on 3"]);
    assert_eq!(played.texts(".played [data-look=white]").len(), 1);
}

#[test]
fn under_blacks_there_is_one_count_to_give() {
    let tab = Tab::new(&context(), "open=assistant&feedback=blacks");
    assert_eq!(tab.texts(".count").len(), 1);
    assert_eq!(tab.type_keys("21\n").texts(".played .words"), ["1 black"]);
}
