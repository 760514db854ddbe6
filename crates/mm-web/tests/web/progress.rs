//! What a player has done stays done, and stays theirs, whatever the address says.

use mm_link::Link;
use mm_records::{Outcome, Ranking};
use mm_session::Context;
use rstest::rstest;

use crate::tab::Tab;
use crate::{PUZZLE, context, records};

const SCORING: &str = "open=game&rules=classic&maker=human&breaker=simple";

/// An assistant whose three rows cannot all be true.
fn clashing(context: &Context) -> Tab {
    Tab::new(context, "open=assistant&rules=classic")
        .type_keys("+BBGG\n10\n+OOPP\n11\n+RRYY\n11\n")
        .says("No code fits")
}

fn a_match(context: &Context, second: &str) -> Tab {
    Tab::new(context, &format!("go=match&secondplayer={second}")).press("Start")
}

fn owner(tab: &Tab) -> String {
    tab.texts(".owner").concat()
}

#[test]
fn an_own_guess_after_a_clash_is_a_new_row() {
    let tab = clashing(&context()).type_keys("+GORY\n04\n");
    assert_eq!(tab.rows(), ["BBGG", "OOPP", "RRYY", "GORY"]);
    assert_eq!(tab.texts(".played .words")[0], "1 black, 0 white");
    assert_eq!(tab.texts(".suspect .code"), ["OOPP"]);
}

#[rstest]
fn the_row_being_mended_stays_chosen(#[values("Help", "Grid")] question: &str) {
    let tab = clashing(&context()).press("Fix row 2").press(question);
    assert_eq!(tab.texts(".played.current .code"), ["OOPP"]);
}

#[rstest]
#[case("open=assistant&rules=classic", "4 black|Answer")]
#[case("open=assistant&rules=classic", "Fix row 1|4 black|Change row 1")]
#[case(SCORING, "4 black|Answer")]
#[case(SCORING, "Fix row 1|4 black|Change row 1")]
fn a_slip_that_gives_a_row_all_black_can_be_undone(#[case] query: &str, #[case] slip: &str) {
    let context = context();
    let before = Tab::new(&context, query).type_keys("10\n10\n");
    let after = before.press(slip).restarted(&context).reload();
    assert_eq!(after.press("Undo").played(), before.played());
    let mut outcomes = records(&context).into_iter().map(|record| record.outcome);
    assert!(outcomes.all(|it| it == Outcome::Unfinished));
}

#[test]
fn a_slip_that_later_rows_contradict_drops_none_of_them() {
    let slip = |query: &str| {
        let tab = Tab::new(&context(), query).type_keys("10\n20\n");
        tab.press("Fix row 1|4 black|Change row 1")
    };
    let assistant = slip("open=assistant&rules=classic").says("No code fits");
    let game = slip(SCORING).says("row 2");
    assert_eq!((assistant.rows().len(), game.rows().len()), (2, 2));
}

#[test]
fn a_peg_of_an_earlier_row_can_be_changed() {
    let tab = clashing(&context()).press("Fix row 2|Change pegs");
    let tab = tab.type_keys("BGOP\n");
    assert_eq!(tab.rows(), ["BBGG", "BGOP", "RRYY"]);
}

#[test]
fn a_second_tap_on_answer_scores_nothing() {
    let tab = Tab::new(&context(), SCORING).press("1 black|Answer|Answer");
    assert_eq!(tab.says("Give the two counts first").rows().len(), 1);
}

#[test]
fn a_hidden_secret_outlives_the_site_and_takes_none_of_the_guessers_pegs() {
    let context = context();
    let tab = a_match(&context, "Ben").type_keys("RYRY\nBGO");
    let tab = tab.restarted(&context).reload();
    assert_eq!(tab.draft(), "BGO.");
    let won = tab.press("Erase|Erase|Erase").type_keys("RYRY\n");
    won.says("Ben broke the code in 1 guess");
}

#[rstest]
#[case::before_the_secret("")]
#[case::before_the_first_guess("GGGG\n")]
fn a_match_that_is_given_up_between_guesses_has_ended(#[case] keys: &str) {
    let tab = a_match(&context(), "Ben").type_keys("RRRR\nRRRR\n");
    let tab = tab.press("Next game");
    let tab = tab.type_keys(keys).press("Give up").says("the whole match");
    tab.press("Yes, give up")
        .visit("go=resume")
        .says("no unfinished game");
}

#[rstest]
fn a_person_may_share_a_name_with_a_strategy(#[values("Knuth", "Easy")] name: &str) {
    let context = context();
    let tab = a_match(&context, name).type_keys("RRRR\nBBBB\n");
    let tab = tab.restarted(&context).reload().type_keys("RRRR\n");
    tab.says(&format!("{name} broke the code in 2 guesses"));
}

#[test]
fn every_old_page_of_the_daily_code_shows_its_result() {
    let context = context();
    let left = Tab::new(&context, "go=daily-code");
    let played = left.visit("").press("Daily code").type_keys("BBGG\n");
    let won = played.type_keys(&format!("{}\n", secret_of_the_first_game(&context)));
    for tab in [left.reload(), left.restarted(&context).reload()] {
        assert_eq!(tab.says("You win").rows(), won.rows());
    }
    left.visit("").says("done: won");
    assert_eq!(records(&context).len(), 1);
}

fn secret_of_the_first_game(context: &Context) -> String {
    let mm_records::Moves::Code {
        variant,
        secret: Some(secret),
        ..
    } = records(context).remove(0).moves
    else {
        panic!("the game has a secret")
    };
    variant.write_code(secret)
}

#[test]
fn a_board_is_played_only_after_a_switch_to_its_owner() {
    let context = context();
    let adas = Tab::new(&context, "go=mastermind").type_keys("BBGG\n");
    let back = adas
        .rename("Ben")
        .visit(&adas.address())
        .says("This game is Ada's.");
    let won = back
        .press("Switch to Ada")
        .type_keys("OYOG\n")
        .says("Playing as Ada");
    assert_eq!((owner(&won).as_str(), records(&context).len()), ("Ada", 1));
}

#[test]
fn each_tab_keeps_its_name_and_a_new_one_takes_the_last() {
    let context = context();
    let ben = Tab::new(&context, "").rename("Ben");
    let cy = ben.opens("").rename("Cy");
    let name = |tab: Tab| tab.texts(".player .name").concat();
    assert_eq!(name(ben.reload()), "Ben");
    assert_eq!(name(ben.restarted(&context).reload()), "Ben");
    assert_eq!(name(cy.restarted(&context).opens("")), "Cy");
}

#[test]
fn todays_code_is_kept_from_whoever_has_yet_to_play_it() {
    let context = context();
    let begun = Tab::new(&context, "go=daily-code").type_keys("BBBB\n");
    let secret = secret_of_the_first_game(&context);
    let won = begun.type_keys(&format!("{secret}\n"));
    let ben = won.rename("Ben");
    for query in ["go=records", "game=1", "open=saved&id=1", &won.address()] {
        let page = ben.visit(query);
        let text = page.text();
        assert!(!text.contains(&secret) && !text.contains("BBBB"), "{text}");
    }
    ben.visit("go=daily-code")
        .type_keys(&format!("{secret}\n"))
        .visit("game=1")
        .says(&secret);
}

#[test]
fn a_puzzle_that_has_been_explained_is_no_clean_solve_by_any_link() {
    let context = context();
    let told = Tab::new(&context, PUZZLE).type_keys(&">".repeat(30));
    let again = told.restarted(&context).visit(PUZZLE).type_keys("RROG\n");
    again.says("It counts as a miss, because it was explained to the end.");
}

#[rstest]
fn an_edited_address_grants_nothing(
    #[values("go=mastermind", PUZZLE)] query: &str,
    #[values(("asked", "hhw"), ("ended", "abandoned"), ("ended", "won"), ("hints", "0"))] edit: (
        &str,
        &str,
    ),
    #[values(true, false)] names_its_board: bool,
) {
    let context = context();
    let tab = Tab::new(&context, query);
    let mut link = Link::from(tab.address().as_str()).with(edit.0, edit.1);
    if !names_its_board {
        link = link.without("board");
    }
    let tab = tab.restarted(&context).visit(&link.to_string());
    assert_eq!(tab.texts("#draft").len(), 1);
    assert!(tab.texts(".reply, #revealed").is_empty(), "{}", tab.text());
}

#[test]
fn hints_before_the_first_guess_are_not_forgotten() {
    let context = context();
    let hinted = Tab::new(&context, "go=mastermind").type_keys("!!");
    assert!(records(&context).is_empty());
    hinted.visit("go=records").says("Play a game");
    let reloaded = hinted.restarted(&context).reload();
    assert_eq!(reloaded.texts(".reply"), hinted.texts(".reply"));
    reloaded.type_keys("OYOG\n");
    let record = &records(&context)[0];
    assert_eq!((record.hints, record.ranking), (1, Ranking::Ranked));
}

#[test]
fn practice_goes_on_at_the_same_position() {
    let context = context();
    Tab::new(&context, "go=mastermind").type_keys("RRRR\nOYOG\n");
    let game = Tab::new(&context, "go=mastermind").type_keys("BBGG\nBBBB\nGGGG\nOYOG\n");
    let before = game.press("Review|Practise").type_keys("RY");
    let after = before.restarted(&context).reload();
    assert_eq!(after.without_its_keys(), before.without_its_keys());
    assert_eq!(after.draft(), "RY..");
}

#[test]
fn the_area_round_a_question_only_closes_it() {
    let asked = Tab::new(&context(), "go=mastermind")
        .type_keys("BBGG")
        .press("Give up");
    let tab = asked.press("Guess|Help");
    let tab = tab.send(&tab.attribute("#veil", "value").unwrap());
    assert!(tab.texts("#question, .played, .reply").is_empty());
    assert_eq!(tab.draft(), "BBGG");
}

#[test]
fn a_link_may_change_the_rules_that_it_names() {
    let tab = Tab::new(&context(), "open=game&rules=baseball&pegs=4");
    assert_eq!(tab.draft(), "....");
}

#[test]
fn a_pasted_link_opens_with_words_after_it_but_not_when_it_is_cut() {
    let paste = |text: &str| {
        let form = Link::default().with("link", text).to_string();
        Tab::new(&context(), "paste=link").post(&form)
    };
    let review = "https://example.org/?open=review&rules=classic&rows=BBGG.1.0-OYRG.3.0";
    paste(review).says("This link is incomplete");
    paste(&format!("Look: {review}-OYOG.4.0 can you beat it?")).says("Par");
}

#[test]
fn the_same_guess_takes_a_second_press() {
    let tab = Tab::new(&context(), "go=mastermind").type_keys("BBGG\nBBGG\n");
    assert_eq!(tab.says("You played that in row 1").rows().len(), 1);
    assert_eq!(tab.press("Guess").rows().len(), 2);
}

#[test]
fn nobody_can_use_up_anothers_daily_code() {
    let context = context();
    let adas = Tab::new(&context, "go=daily-code");
    let bens = adas.rename("Ben").visit(&adas.address());
    assert_eq!(owner(&bens.type_keys("BBGG\n")), "Ben");
    assert!(adas.reload().rows().is_empty());
}

#[test]
fn an_import_brings_a_match_with_only_its_secret_and_does_not_change_the_player() {
    let (theirs, ours) = (context(), context());
    let bens = Tab::new(&theirs, "").rename("Ben");
    (bens.visit("go=match&secondplayer=Ada").press("Start")).type_keys("RRRR\n");
    let file = theirs.archive().snapshot().unwrap();
    ours.archive().import(file).unwrap();
    Tab::new(&ours, "go=resume")
        .says("Playing as Ada")
        .type_keys("RRRR\n")
        .says("Ada broke the code");
}

#[test]
fn the_assistants_rows_go_with_the_records() {
    let (here, there) = (context(), context());
    let tab = Tab::new(&here, "open=assistant&rules=lock").type_keys("01\n");
    let file = here.archive().snapshot().unwrap();
    there.archive().import(file).unwrap();
    assert_eq!(Tab::new(&there, &tab.address()).played(), tab.played());
}

#[test]
fn giving_up_tic_tac_toe_counts_in_the_tally() {
    let tab = Tab::new(&context(), "open=tictactoe&x=human&o=greedy").type_keys("5");
    tab.press("Give up|Yes, give up").says("O (Medium) 1");
}
