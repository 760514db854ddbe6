//! Cards, sheets, endings and the calendar.

use crate::tab::Tab;
use crate::{context, records};

#[test]
fn a_card_starts_its_game_as_it_was_last_played_or_goes_on_with_it() {
    let sheet = Tab::new(&context(), "")
        .press("Change Mastermind")
        .answer("size", "hard");
    let game = sheet.press("Start").type_keys("BBGGO\n");
    assert_eq!(
        game.press("Home")
            .says("go on: 1 guess so far")
            .press("Mastermind")
            .rows(),
        ["BBGGO"]
    );
    let home = game
        .press("Give up|Yes, give up|Home")
        .says("5 pegs, 8 colours");
    assert_eq!(home.press("Mastermind").draft(), ".....");
    assert_eq!(home.press("Number Baseball").draft(), "...");
    home.press("Daily code")
        .type_keys("BBBB\n")
        .press("Home")
        .says("Daily codego on: 1 guess");
}

#[test]
fn the_sheet_names_no_strategy_but_a_released_address_still_may() {
    let sheet = Tab::new(&context(), "go=custom-game")
        .answer("seats", "computer")
        .answer("opponent", "hard");
    assert!(sheet.texts("select").is_empty() && !sheet.text().contains("knuth"));
    sheet.press("Start").says("The computer (Hard) guesses");
    sheet
        .visit("go=custom-game&rules=lock&maker=human&breaker=knuth")
        .press("Start")
        .says("(knuth)");
}

#[test]
fn an_ending_marks_this_game_in_the_spread() {
    let first = Tab::new(&context(), "go=mastermind").type_keys("OYOG\n");
    let second = first.press("Play again").type_keys("BBGG\nBBBB\nOYOG\n");
    assert_eq!(
        second.texts(".tiles li"),
        ["2 played", "100% won", "2 in a row", "2.0 average"]
    );
    assert_eq!(
        second
            .attribute(".spread .marked svg", "aria-label")
            .unwrap(),
        "1 won in 3 guesses, as this game was"
    );
}

#[test]
fn after_a_loss_the_player_may_guess_on_and_the_record_stays_a_loss() {
    let context = context();
    let lost = Tab::new(&context, "open=game&rules=classic&guesses=1")
        .type_keys("BBBB\n")
        .says("You lose");
    let later = lost.type_keys("GGGG\n").restarted(&context).reload();
    assert_eq!((later.rows().len(), later.texts("#revealed").len()), (2, 0));
    later
        .type_keys("OYOG\n")
        .says("You found it in the end, with guess 3.");
    let record = &records(&context)[0];
    assert_eq!(
        (record.outcome, record.moves.count()),
        (mm_records::Outcome::Lost, 1)
    );
    later
        .visit("go=mastermind")
        .type_keys("BBBB\n")
        .press("Show the secret")
        .says("The secret was OYOG");
}

#[test]
fn the_share_block_has_the_sites_link_and_marks_hard_mode() {
    let tab = Tab::blank(&context());
    tab.site.set_address("https://example.org/mm/");
    let ending = tab
        .visit("open=game&rules=classic&hard=true&daily=2026-12-25")
        .type_keys("GOGP\n");
    assert_eq!(
        ending.texts("#result-block"),
        [
            "Mastermind 2026-12-25 1/12 · hard mode ●●●● Skill 100% · luck +3.4 https://example.org/mm/"
        ]
    );
}

#[test]
fn the_calendar_shows_each_days_result_and_opens_no_day_to_come() {
    let calendar = Tab::new(&context(), "go=daily-code")
        .type_keys("BBGG\nGOGP\n")
        .press("Home|Past days");
    assert_eq!(calendar.texts(".calendar .won"), ["25 ✓2won in 2 guesses"]);
    assert_eq!(
        calendar
            .says("The next code comes in 15 h")
            .texts(".calendar a")
            .len(),
        25
    );
    calendar
        .press("Earlier month")
        .says("November 2026")
        .press("3")
        .says("for practice");
    calendar
        .answer("day", "2026-12-26")
        .says("is not today or an earlier day");
}

#[test]
fn a_match_has_a_peek_a_hand_over_a_score_and_a_rematch() {
    let hiding = Tab::new(&context(), "go=match")
        .press("Start")
        .type_keys("RRGG");
    assert_eq!(
        [hiding.draft(), hiding.press("Peek").draft()],
        ["....", "RRGG"]
    );
    let first = hiding
        .reload()
        .press("Hide")
        .says("Pass it to Friend")
        .press("Ready")
        .type_keys("RRGG\n");
    assert_eq!(first.texts(".scores"), ["Ada 1 Friend 0"]);
    let last = (0..3).fold(first, |tab, _| {
        tab.press("Next game").type_keys("BBBB\nBBBB\n")
    });
    last.press("Rematch").says("Friend, set out the secret");
}

#[test]
fn the_records_are_narrowed_to_one_person() {
    let ada = Tab::new(&context(), "go=mastermind").type_keys("OYOG\n");
    let records = ada
        .rename("Ben")
        .press("Mastermind")
        .type_keys("BBGG\n")
        .visit("go=records");
    assert_eq!(records.press("Ada").texts("tbody a"), ["Game 1"]);
    assert_eq!(records.press("Ada|Everyone").texts("tbody a").len(), 2);
}

#[test]
fn a_shared_review_is_not_the_readers() {
    let review = Tab::new(
        &context(),
        "open=review&rules=classic&rows=BBBB.0.0-OYOG.4.0",
    );
    review
        .says("The code was found in 2 guesses.")
        .says("so they took 2")
        .press("Practise")
        .says("Practice 1 of 1");
}
